#include "client/io/seat_file.hpp"

#include "catfish/v1/store.pb.h"
#include "common/fair/messages.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"
#include "common/os/files.hpp"
#include "common/text/utf8.hpp"
#include "common/wire/convert.hpp"
#include "common/wire/fingerprint.hpp"

namespace catfish::client {
namespace {

constexpr std::size_t kLargestSeatFile = 16384;

/// The lock is a separate file, because each write replaces the seat's file and would lose its
/// lock.
std::filesystem::path lock_of(std::filesystem::path file) {
  return file.replace_extension(".lock");
}

DealSecret read_deal_secret(const v1::StoredSeat& stored) {
  const fair::Transcript terms = fair::read(stored.transcript());
  return {.secret = stored.secret(),
          .seat = wire::read(stored.seat()).value_or(Seat::First),
          .made_in = stored.told_in_match(),
          .for_rematch = stored.told_in_match() != terms.match_id,
          .rules = terms.rules,
          .revealed_on = terms};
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
    SeatCredentials credentials{
        .server_id = stored.server_id(),
        .server_name = text::printable(stored.server_name(), kMaxServerNameLength),
        .token = stored.resume_token(),
        .name = fair::read_name(stored.name()),
        .opponent = fair::read_name(stored.opponent()),
        .match_id = stored.match_id(),
        .key = text::printable(stored.fingerprint())};
    if (stored.has_transcript()) credentials.deal_secret = read_deal_secret(stored);
    const net::Address address{text::printable(stored.host()),
                               static_cast<std::uint16_t>(stored.port())};
    return Content{
        {file_.string(), address, credentials.server_name, credentials.name, credentials.opponent,
         stored.hosted(), valid_date_or_zero(stored.saved_at()), stored.put_aside(),
         credentials.match_id, credentials.server_id, false, short_fingerprint(credentials.key)},
        credentials};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void SeatFile::write(const SeatCredentials& credentials, const net::Address& address, bool hosted,
                     bool put_aside) const {
  v1::StoredSeat out;
  out.set_host(address.host);
  out.set_port(address.port);
  out.set_server_name(credentials.server_name);
  out.set_server_id(credentials.server_id);
  out.set_resume_token(credentials.token);
  out.set_name(credentials.name);
  out.set_opponent(credentials.opponent);
  out.set_match_id(credentials.match_id);
  out.set_fingerprint(credentials.key);
  out.set_hosted(hosted);
  out.set_put_aside(put_aside);
  out.set_saved_at(os::since_1970() / std::chrono::seconds(1));
  if (credentials.deal_secret) {
    out.set_secret(credentials.deal_secret->secret);
    fair::write(*credentials.deal_secret->revealed_on, *out.mutable_transcript());
    out.set_seat(wire::write(credentials.deal_secret->seat));
    out.set_told_in_match(credentials.deal_secret->made_in);
  }
  os::write_file_atomically(file_, out.SerializeAsString(), os::Readers::OwnerOnly);
}

void SeatFile::remove() const {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
  std::filesystem::remove(lock_of(file_), ignored);
}

}  // namespace catfish::client
