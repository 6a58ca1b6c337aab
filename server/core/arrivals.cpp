#include "server/core/arrivals.hpp"

#include <spdlog/spdlog.h>

#include "server/core/log_text.hpp"
#include "server/core/names.hpp"

namespace catfish::server {
namespace {

/// Moves a guest's old connection to a new guest id. Its client has usually abandoned it, but
/// while it stays open the host must still see it.
void give_another_id(ServerState& state, const Guest& guest) {
  Guest& copy = state.guests.add(state.tokens.new_guest(), guest.name);
  state.guests.set_person(copy, guest.name, guest.person);
  copy.device = guest.device;
  copy.role = guest.role;
  copy.is_host = guest.is_host;
  copy.is_renamed = guest.is_renamed;
  state.guests.connect(copy, *guest.client);
  spdlog::info("{} was guest {}, which has connected again", describe(copy), guest.id);
}

}  // namespace

Guest& guest_for(ServerState& state, Client& client, GuestId claimed,
                 const std::string& token_hash) {
  Guest* guest = state.guests.find(claimed);
  const bool has_place = guest != nullptr && state.place_of(*guest).room != nullptr;
  if (guest != nullptr && !(has_place && guest->token_hash() == token_hash)) {
    if (has_place) {
      claimed = 0;
      guest = nullptr;
    } else if (guest->client != nullptr) {
      give_another_id(state, *guest);
      guest->client = nullptr;
    }
  }
  if (guest == nullptr) {
    guest = &state.guests.add(claimed != 0 ? claimed : state.tokens.new_guest(), "");
  }
  state.guests.connect(*guest, client);
  return *guest;
}

void log_arrival(const Guest& guest, bool resumed) {
  spdlog::log(guest.role == v1::ROLE_COMMAND ? spdlog::level::debug : spdlog::level::info,
              "{} {}{}", describe(guest), resumed ? "is back" : "arrives",
              guest.is_host ? " as the host" : "");
}

void list_as_guest(Guest& guest) {
  if (guest.role != v1::ROLE_COMMAND) return;
  guest.role = v1::ROLE_UNSPECIFIED;
  log_arrival(guest, false);
}

void note_departure(ServerState& state, Client& client) {
  if (client.guest == nullptr) return;
  Guest& guest = *client.guest;
  if (guest.role == v1::ROLE_COMMAND) return state.guests.remove(guest);
  state.guests.disconnect(guest, {client.token_hash, client.address, state.now});
  forget_if_back(state, guest);
  forget_old_guests(state);
}

void forget_old_guests(ServerState& state) {
  state.guests.forget_some(
      state.now, [&](const Guest& guest) { return state.place_of(guest).seat.has_value(); });
}

}  // namespace catfish::server
