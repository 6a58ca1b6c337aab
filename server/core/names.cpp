#include "server/core/names.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/net/address.hpp"
#include "server/core/arena_entry.hpp"
#include "server/core/log_text.hpp"
#include "server/core/persons.hpp"
#include "server/core/refused.hpp"
#include "server/core/removals.hpp"
#include "server/core/status.hpp"

namespace catfish::server {
namespace {

// In seconds. A class's tablet goes to another pupil after the lesson, who must get their own name.
constexpr UnixTime kRenameCoversADeviceFor = 3600;

void set_name(const ServerState& state, Player& player, const std::string& name) {
  player.name = name;
  player.tag_length = 0;
  update_tag(state, player);
}

/// The names in a deal that is on offer or has been made are part of its proof, so they stay.
void rename_waiting_seat(ServerState& state, const Guest& guest) {
  const Place place = state.place_of(guest);
  if (!place.seat || !place.room->is_waiting() || place.room->exchange) return;
  Player& player = *place.room->players[*place.seat];
  if (player.name == guest.name) return;
  set_name(state, player, guest.name);
  state.save_and_show(*place.room);
}

const Sanction* rename_of(const ServerState& state, const Guest& guest) {
  if (const Sanction* own = state.renames.covering({guest.id, guest.token_hash()})) return own;
  // Bots share a device, and so do the windows on the host's own machine.
  const bool device_is_theirs =
      guest.role == v1::ROLE_UNSPECIFIED && !net::is_loopback(guest.address());
  for (const Sanction& one : state.renames.all()) {
    if (guest.device.empty() || ShortId(one.device()) != guest.device) continue;
    const bool is_recent = state.environment.date() - one.since() < kRenameCoversADeviceFor;
    if ((device_is_theirs && is_recent) || one.name() == guest.name || one.new_name() == guest.name)
      return &one;
  }
  return nullptr;
}

bool seem_the_same(const Guest& one, const Guest& another) {
  return one.person == another.person &&
         (!one.person.empty() || one.address() == another.address());
}

}  // namespace

void identify(ServerState& state, Client& client, const v1::Identify& request) {
  require_state(!client.has_identified, "you have sent Identify already");
  if (request.secret().size() != kDeviceSecretSize) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "a device's secret is 32 bytes");
  }
  Guest& guest = *client.guest;
  client.has_identified = true;
  guest.device = ShortId(device_id(request.secret()));
  if (const Sanction* ban = guest.is_host ? nullptr : state.bans.covering(marks_of(guest))) {
    if (state.may_log_refusal()) spdlog::info("{} is refused: ban {}", describe(guest), ban->id());
    return remove_guest(state, guest, v1::Refusal::CODE_BANNED);
  }
  // A renamed person keeps their id, and so their points.
  const Sanction* renamed = rename_of(state, guest);
  const ShortId person(
      person_id(request.secret(), renamed != nullptr ? renamed->name() : guest.name));
  state.guests.set_person(guest, renamed != nullptr ? renamed->new_name() : guest.name, person);
  guest.is_renamed = renamed != nullptr;
  rename_waiting_seat(state, guest);
  meet_namesakes(state, guest);
  if (guest.is_renamed || state.mute_of(guest) != nullptr) send_status(state, client);
  rejoin_arena_as_person(state, client);
}

void name_guest(ServerState& state, Guest& guest, const std::string& own_name) {
  // Someone who is back under their name is the same person until Identify says otherwise.
  const ShortId person = guest.person;
  const bool keeps_name = guest.name == own_name;
  state.guests.set_person(guest, own_name, {});
  const Sanction* renamed = rename_of(state, guest);
  guest.is_renamed = renamed != nullptr;
  state.guests.set_person(guest, guest.is_renamed ? renamed->new_name() : own_name,
                          keeps_name || guest.is_renamed ? person : ShortId());
}

void rename_guest(ServerState& state, Guest& guest, const std::string& name) {
  std::string own_name = guest.name;
  if (const Sanction* earlier = rename_of(state, guest)) {
    own_name = earlier->name();
    state.renames.lift(earlier->id());
  }
  state.renames.add({guest.id, guest.token_hash(), guest.device.bytes()}, own_name,
                    state.environment.date(), name, guest.person.bytes());
  state.results_have_changed = true;
  guest.is_renamed = true;
  if (const std::optional<EntrantId> id = entrant_of(state, guest)) state.arena.rename(*id, name);
  state.guests.set_person(guest, name, guest.person);
  rename_waiting_seat(state, guest);
  meet_namesakes(state, guest);
  if (guest.client != nullptr) send_status(state, *guest.client);
}

void take_new_names(ServerState& state, Room& room) {
  for (const Seat seat : kSeats) {
    Player& player = *room.players[seat];
    if (!player.is_cat() && player.name != player.client->guest->name) {
      set_name(state, player, player.client->guest->name);
    }
  }
}

// A client checks the proof against the names in its first view of the result.
void show_result_as_dealt(ServerState& state, Room& room, Client& client) {
  if (!room.is_over() || !room.match->proof) return;
  BySeat<std::string> names = room.match->proof->transcript.names;
  if (names.first == room.players.first->name && names.second == room.players.second->name) return;
  for (const Seat seat : kSeats) std::swap(room.players[seat]->name, names[seat]);
  state.clients.send(client, state.view_for(client));
  for (const Seat seat : kSeats) std::swap(room.players[seat]->name, names[seat]);
}

void meet_namesakes(ServerState& state, const Guest& guest) {
  if (guest.role == v1::ROLE_COMMAND) return;
  for (Guest* namesake : state.guests.namesakes(guest.name, guest.person)) {
    if (namesake != &guest) forget_if_back(state, *namesake);
  }
  for (const Guest* namesake : state.guests.namesakes(guest.name, guest.person)) {
    if (namesake->person.empty()) continue;
    const Place place = state.place_of(*namesake);
    if (place.seat && update_tag(state, *place.room->players[*place.seat])) {
      state.save_and_show(*place.room);
    }
  }
}

bool update_tag(const ServerState& state, Player& player) {
  const std::size_t length = state.guests.tag_of(player.name, player.person).size();
  if (length <= player.tag_length) return false;
  player.tag_length = static_cast<std::uint8_t>(length);
  return true;
}

void forget_if_back(ServerState& state, Guest& guest) {
  if (guest.client != nullptr || state.place_of(guest).seat) return;
  const auto is_them = [&](const Guest* one) {
    return one->client != nullptr && seem_the_same(*one, guest);
  };
  if (std::ranges::any_of(state.guests.namesakes(guest.name, guest.person), is_them)) {
    state.guests.remove(guest);
  }
}

}  // namespace catfish::server
