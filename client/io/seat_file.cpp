#include "client/io/seat_file.hpp"

#include "catfish/v1/store.pb.h"
#include "common/fair/messages.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"
#include "common/os/files.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLargestSeatFile = 16384;

/// A file of its own, since each write replaces the seat's.
std::filesystem::path lock_of(std::filesystem::path file) {
  return file.replace_extension(".lock");
}

Pledge read_pledge(const v1::StoredSeat& stored) {
  const fair::Transcript terms = fair::read(stored.transcript());
  return {.secret = stored.secret(),
          .seat = wire::read(stored.seat()).value_or(Seat::First),
          .made_in = stored.told_in_match(),
          .for_rematch = stored.told_in_match() != terms.match_id,
          .rules = terms.rules,
          .told_on = terms};
}

}  // namespace

std::optional<SeatFile> SeatFile::claim(const std::filesystem::path& file) {
  try {
    auto lock = os::FileLock::try_take(lock_of(file), os::FileLock::Kind::Exclusive);
    if (!lock) return std::nullopt;
    return SeatFile(file, std::move(*lock));
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

SeatFile SeatFile::make(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / (fair::to_hex(os::random_bytes(8)) + ".seat");
  return {file, os::FileLock::take(lock_of(file), os::FileLock::Kind::Exclusive)};
}

std::optional<SeatFile::Content> SeatFile::read() const {
  try {
    v1::StoredSeat stored;
    if (!wire::parse(os::read_file(file_, kLargestSeatFile), stored) ||
        stored.resume_token().empty() || stored.name().empty()) {
      return std::nullopt;
    }
    Ticket ticket{.server_id = stored.server_id(),
                  .server_name = text::printable(stored.server_name(), kMaxServerNameLength),
                  .token = stored.resume_token(),
                  .name = fair::read_name(stored.name()),
                  .opponent = fair::read_name(stored.opponent()),
                  .match_id = stored.match_id()};
    if (stored.has_transcript()) ticket.pledge = read_pledge(stored);
    const net::Address address{text::printable(stored.host()),
                               static_cast<std::uint16_t>(stored.port())};
    return Content{
        {file_, address, ticket.server_name, ticket.name, ticket.opponent, stored.hosted(),
         valid_date_or_zero(stored.saved_at()), stored.put_aside(), ticket.match_id},
        ticket};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void SeatFile::write(const Ticket& ticket, const net::Address& address, bool hosted,
                     bool put_aside) const {
  v1::StoredSeat out;
  out.set_host(address.host);
  out.set_port(address.port);
  out.set_server_name(ticket.server_name);
  out.set_server_id(ticket.server_id);
  out.set_resume_token(ticket.token);
  out.set_name(ticket.name);
  out.set_opponent(ticket.opponent);
  out.set_match_id(ticket.match_id);
  out.set_hosted(hosted);
  out.set_put_aside(put_aside);
  out.set_saved_at(os::since_1970() / std::chrono::seconds(1));
  if (ticket.pledge) {
    out.set_secret(ticket.pledge->secret);
    fair::write(*ticket.pledge->told_on, *out.mutable_transcript());
    out.set_seat(wire::write(ticket.pledge->seat));
    out.set_told_in_match(ticket.pledge->made_in);
  }
  os::write_file_atomically(file_, out.SerializeAsString(), os::Readers::OwnerOnly);
}

void SeatFile::remove() const {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
  std::filesystem::remove(lock_of(file_), ignored);
}

}  // namespace catfish::client
