#include "server/api/removals.hpp"

#include "server/api/room_runner.hpp"
#include "server/api/services.hpp"

namespace catfish::server {
namespace {

constexpr Duration kLongestWaitForDeal = std::chrono::seconds(2);

}  // namespace

Refused removal_refusal(v1::Refusal::Code code) {
  return {code, code == v1::Refusal::CODE_BANNED ? "the host has banned you from this server"
                                                 : "the host has removed you from this server"};
}

void Removals::remove_guest(const Guest& guest, v1::Refusal::Code code) {
  // Each of their tabs and windows has a token of its own.
  for (const auto& [id, one] : services_->people.by_id()) {
    const bool is_them = !one.person.public_id.empty() && one.person.is_same_as(guest.person);
    if (is_them || &one == &guest) services_->moderation.revoked_tokens.add(one.person);
  }
  begin({.person = guest.person.id, .code = code});
}

void Removals::close_match(RoomId room) {
  begin({.room = room});
}

void Removals::finish_waiting() {
  std::erase_if(waiting_, [this](const Removal& removal) { return try_now(removal); });
}

void Removals::begin(Removal removal) {
  removal.latest = services_->now() + kLongestWaitForDeal;
  if (!try_now(removal)) waiting_.push_back(removal);
}

bool Removals::try_now(const Removal& removal) {
  const Lobby& lobby = services_->lobby;
  const Guest* guest = services_->people.find(removal.person);
  const RoomState* room = guest != nullptr ? lobby.room_of(guest->token) : lobby.find(removal.room);
  const bool would_stop_deal =
      room != nullptr && room->exchange && (guest == nullptr || room->seat_of(guest->token));
  if (would_stop_deal && services_->now() < removal.latest) return false;
  guest != nullptr ? put_out(*guest, removal.code)
                   : run_room(*services_, removal.room, input::CloseByHost{});
  return true;
}

void Removals::put_out(const Guest& guest, v1::Refusal::Code code) {
  if (Connection* connection = services_->connection_of(guest)) {
    services_->connections.send(*connection, removal_refusal(code).message());
    services_->connections.hang_up(*connection);
  }
  services_->arena.leave(guest.token, v1::TAKEN_OUT_BY_HOST);
  services_->writer.forget_member(guest.token);
  if (const RoomState* room = services_->lobby.room_of(guest.token)) {
    run_room(*services_, room->id, input::Remove{guest.token});
  }
}

}  // namespace catfish::server
