#include "server/core/guest_controls.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/wire/convert.hpp"
#include "server/core/arena_entry.hpp"
#include "server/core/log_text.hpp"
#include "server/core/names.hpp"
#include "server/core/removals.hpp"
#include "server/core/status.hpp"

namespace catfish::server {
namespace {

constexpr int kGuestPage = 100;

Guest& guest_with(ServerState& state, GuestId id) {
  Guest* guest = state.guests.find(id);
  if (guest == nullptr) {
    throw Refused(v1::Refusal::CODE_NO_SUCH_GUEST, fmt::format("nobody here has the id {}", id));
  }
  return *guest;
}

Guest& guest_to_remove(ServerState& state, GuestId id) {
  Guest& guest = guest_with(state, id);
  require_state(!guest.is_host, "they have the host's key, and can't be kicked or banned");
  return guest;
}

/// Returns its id. One that they have already is renewed, since their address may have changed.
std::uint64_t add_sanction(ServerState& state, Sanctions& list, const Guest& guest) {
  const Sanction* own = list.covering({guest.id});
  require_state(own != nullptr || !list.is_full(),
                "there are 100 of those already; lift one first");
  if (own != nullptr) list.lift(own->id());
  return list.add(marks_of(guest), guest.name, state.environment.date());
}

std::string lift_sanction(Sanctions& list, std::uint64_t id, const char* kind) {
  const Sanction* found = list.find(id);
  if (found == nullptr) {
    throw Refused(v1::Refusal::CODE_NO_SUCH_GUEST, fmt::format("no {} has the id {}", kind, id));
  }
  std::string done = fmt::format("lifted {} {} of {}", kind, id, in_quotes(found->name()));
  list.lift(id);
  return done;
}

std::string describe_reach(const Marks& marks) {
  if (!marks.address.empty()) {
    return marks.device.empty()
               ? "It covers everyone at that address, and their token"
               : "It covers everyone at that address, their device and their token";
  }
  return marks.device.empty() ? "It covers only their token, so a program that starts afresh gets "
                                "past it"
                              : "It covers their device and their token, but no address";
}

/// Their other windows and tabs go too. Those who only share their address stay while connected.
std::vector<GuestId> on_device_of(const ServerState& state, const Guest& banned) {
  const bool device_is_theirs = !marks_of(banned).address.empty();
  std::vector<GuestId> ids{banned.id};
  if (banned.device.empty()) return ids;
  for (const auto& [id, one] : state.guests.by_id()) {
    if (one.device == banned.device && id != banned.id && !one.is_host &&
        (device_is_theirs || one.name == banned.name)) {
      ids.push_back(id);
    }
  }
  return ids;
}

void write_guest(const ServerState& state, const Guest& guest, v1::Guest& out) {
  out.set_id(guest.id);
  out.set_name(guest.name);
  out.set_tag(state.guests.tag_of(guest.name, guest.person));
  out.set_address(guest.address());
  out.set_connected(guest.client != nullptr);
  const Place place = state.place_of(guest);
  if (place.room != nullptr) out.set_match_id(place.room->match_id);
  out.set_seat(wire::write(place.seat));
  out.set_role(guest.role);
  out.set_is_host(guest.is_host);
  out.set_is_screen(guest.client != nullptr && guest.client->is_screen);
  out.set_in_arena(is_in_arena(state, guest));
  if (const Sanction* muted = state.mute_of(guest)) out.set_mute_id(muted->id());
  out.set_has_secret(!guest.device.empty());
}

void write_sanction(const Sanction& sanction, v1::Sanction& out) {
  out.set_id(sanction.id());
  out.set_name(sanction.name());
  out.set_address(sanction.address());
  out.set_since(sanction.since());
}

}  // namespace

std::string kick(ServerState& state, GuestId id) {
  const Guest& guest = guest_to_remove(state, id);
  if (guest.client == nullptr && state.kicks.covering({guest.id}) == nullptr) {
    state.kicks.add({guest.id, guest.token_hash()}, "", state.environment.date());
  }
  remove_guest(state, guest, v1::Refusal::CODE_KICKED);
  return "kicked " + describe(guest);
}

std::string ban(ServerState& state, GuestId id) {
  const Guest& guest = guest_to_remove(state, id);
  const std::uint64_t ban_id = add_sanction(state, state.bans, guest);
  for (const GuestId one : on_device_of(state, guest)) {
    remove_guest(state, *state.guests.find(one), v1::Refusal::CODE_BANNED);
  }
  return fmt::format("banned {}, as ban {}. {}", describe(guest), ban_id,
                     describe_reach(marks_of(guest)));
}

std::string lift_ban(ServerState& state, std::uint64_t id) {
  return lift_sanction(state.bans, id, "ban");
}

std::string mute(ServerState& state, GuestId id) {
  const Guest& guest = guest_with(state, id);
  const std::uint64_t mute_id = add_sanction(state, state.mutes, guest);
  note_status_change(state);
  return fmt::format("muted {}, as mute {}. {}", describe(guest), mute_id,
                     describe_reach(marks_of(guest)));
}

std::string lift_mute(ServerState& state, std::uint64_t id) {
  std::string done = lift_sanction(state.mutes, id, "mute");
  note_status_change(state);
  return done;
}

std::string rename(ServerState& state, const v1::HostCommand::Rename& request) {
  Guest& guest = guest_with(state, request.guest_id());
  require_name(request.name());
  const std::string before = describe(guest);
  rename_guest(state, guest, request.name());
  return fmt::format("renamed {} to {}, from their next match", before, in_quotes(guest.name));
}

void write_guest_list(const ServerState& state, GuestId after_id, v1::GuestList& out) {
  const std::map<GuestId, Guest>& guests = state.guests.by_id();
  for (auto next = guests.upper_bound(after_id); next != guests.end(); ++next) {
    if (next->second.role == v1::ROLE_COMMAND) continue;
    out.set_more(out.guests_size() == kGuestPage);
    if (out.more()) break;
    write_guest(state, next->second, *out.add_guests());
  }
  if (after_id != 0) return;
  for (const Sanction& one : state.bans.all()) write_sanction(one, *out.add_bans());
  for (const Sanction& one : state.mutes.all()) write_sanction(one, *out.add_mutes());
}

}  // namespace catfish::server
