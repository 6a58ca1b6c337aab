#include "server/api/guest_controls.hpp"

#include <fmt/format.h>

#include "common/wire/convert.hpp"
#include "server/api/arena_requests.hpp"
#include "server/api/greeting.hpp"
#include "server/api/past_arenas.hpp"
#include "server/base/log_text.hpp"

namespace catfish::server {
namespace {

const Guest& guest_with(const Services& services, PersonId id) {
  const Guest* guest = services.people.find(id);
  if (guest == nullptr) {
    throw Refused(v1::Refusal::CODE_NO_SUCH_GUEST, fmt::format("nobody here has the id {}", id));
  }
  return *guest;
}

const Guest& guest_to_remove(const Services& services, PersonId id) {
  const Guest& guest = guest_with(services, id);
  require_state(!guest.is_host, "they have the host's key, and can't be kicked or banned");
  return guest;
}

BanKeys keys_to_sanction(const Services& services, const Guest& guest) {
  BanKeys keys = ban_keys_of(guest);
  if (services.moderation.addresses.has_had_others_than(guest)) keys.address.clear();
  return keys;
}

/// Returns its id. One that they have already is renewed, since their address may have changed.
std::uint64_t add_sanction(const Services& services, Sanctions& list, const Guest& guest) {
  const Sanction* own = list.covering({guest.person.id});
  if (own == nullptr && list.is_full()) {
    throw Refused(v1::Refusal::CODE_WRONG_STATE,
                  fmt::format("there are {} of those already; lift one first", list.all().size()));
  }
  if (own != nullptr) list.lift(own->id());
  Sanction added;
  added.set_name(guest.person.name);
  added.set_since(services.environment.date());
  added.set_first_newcomer(services.tokens.next_person_id());
  return list.add(keys_to_sanction(services, guest), std::move(added));
}

std::string describe_reach(const BanKeys& keys) {
  if (!keys.address.empty()) {
    return keys.device.empty()
               ? "It covers their token, and newcomers from their address"
               : "It covers their device, their token, and newcomers from their address";
  }
  return keys.device.empty()
             ? "It covers only their token, so a program that starts afresh gets past it"
             : "It covers their device and their token, but no address";
}

/// Their other windows and tabs go too.
std::vector<const Guest*> on_device_of(const People& people, const Guest& banned) {
  const bool device_is_theirs = !ban_keys_of(banned).address.empty();
  std::vector<const Guest*> guests{&banned};
  if (banned.person.device.empty()) return guests;
  for (const auto& [id, one] : people.by_id()) {
    if (one.person.device == banned.person.device && &one != &banned && !one.is_host &&
        (device_is_theirs || one.person.name == banned.person.name)) {
      guests.push_back(&one);
    }
  }
  return guests;
}

bool is_idle_in_arena(const Services& services, const Guest& guest) {
  const Arena& arena = services.arena;
  const std::optional<EntrantId> id = entrant_of(arena, guest);
  if (!id || !arena.is_running()) return false;
  const v1::TakenOut why = arena.entrants()[*id].taken_out;
  if (why == v1::TAKEN_OUT_NOT_READY || why == v1::TAKEN_OUT_IDLE) return true;
  const RoomState* room = services.lobby.room_of(guest.token);
  if (room == nullptr || !room->is_running() || room->terms.arena != arena.number()) return false;
  const std::optional<Seat> seat = room->seat_of(guest.token);
  return seat && room->match->attendance[*seat].auto_play == AutoPlay::OutOfTime;
}

void write_guest(const Services& services, const Guest& guest, v1::Guest& out) {
  out.set_id(guest.person.id);
  out.set_name(guest.person.name);
  out.set_tag(services.people.tag_of(guest.person));
  out.set_address(guest.address);
  out.set_connected(guest.connection.has_value());
  if (const RoomState* room = services.lobby.room_of(guest.token)) {
    out.set_match_id(room->match_id);
    out.set_seat(wire::write(room->seat_of(guest.token)));
  }
  out.set_role(guest.person.role);
  out.set_is_host(guest.is_host);
  out.set_is_screen(guest.connection && services.feeds.board.is_followed_by(*guest.connection));
  out.set_in_arena(is_in_arena(services.arena, guest));
  if (const Sanction* muted = services.moderation.mute_of(guest)) out.set_mute_id(muted->id());
  out.set_has_secret(!guest.person.device.empty());
  out.set_coat(wire::write(guest.listed_avatar()));
  out.set_is_idle(is_idle_in_arena(services, guest));
}

void write_sanction(const Sanction& sanction, v1::Sanction& out) {
  out.set_id(sanction.id());
  out.set_name(sanction.name());
  out.set_address(sanction.address());
  out.set_since(sanction.since());
}

/// The oldest lines are left out if the rest of the list leaves no room for them in the frame.
void write_recent_chat(const Services& services, v1::GuestList& out) {
  constexpr std::size_t kBytesAroundTheList = 8;
  for (const v1::ChatLine& line : services.recent_chat) {
    v1::ChatLine& added = *out.add_chat() = line;
    if (const Guest* guest = services.people.find(line.guest_id()))
      added.set_name(guest->person.name);
  }
  while (!out.chat().empty() && out.ByteSizeLong() + kBytesAroundTheList > kMaxServerFrame) {
    out.mutable_chat()->DeleteSubrange(0, 1);
  }
}

/// Each of a person's tabs and windows is a guest of its own.
void rename_other_tabs(Services& services, const Person& renamed) {
  if (renamed.public_id.empty()) return;
  std::vector<Guest> others;
  for (const auto& [id, one] : services.people.by_id()) {
    if (id != renamed.id && one.person.is_same_as(renamed)) others.push_back(one);
  }
  for (Guest& other : others) {
    services.moderation.names.apply_to(other, false);
    update_guest(services, other);
  }
}

}  // namespace

std::string kick(Services& services, PersonId id) {
  const Guest& guest = guest_to_remove(services, id);
  Sanctions& pending = services.moderation.pending_kicks;
  if (!guest.connection && pending.covering({id}) == nullptr) pending.add({id, guest.token});
  services.removals.remove_guest(guest, v1::Refusal::CODE_KICKED);
  return "kicked " + describe(guest);
}

std::string ban(Services& services, PersonId id) {
  const Guest& guest = guest_to_remove(services, id);
  const std::uint64_t ban_id = add_sanction(services, services.moderation.bans, guest);
  for (const Guest* one : on_device_of(services.people, guest)) {
    services.removals.remove_guest(*one, v1::Refusal::CODE_BANNED);
  }
  return fmt::format("banned {}, as ban {}. {}", describe(guest), ban_id,
                     describe_reach(keys_to_sanction(services, guest)));
}

std::string mute(Services& services, PersonId id) {
  const Guest& guest = guest_with(services, id);
  const std::uint64_t mute_id = add_sanction(services, services.moderation.mutes, guest);
  return fmt::format("muted {}, as mute {}. {}", describe(guest), mute_id,
                     describe_reach(keys_to_sanction(services, guest)));
}

std::string lift(Sanctions& list, std::uint64_t id, const char* kind) {
  const Sanction* found = list.find(id);
  if (found == nullptr) {
    throw Refused(v1::Refusal::CODE_NO_SUCH_GUEST, fmt::format("no {} has the id {}", kind, id));
  }
  std::string done = fmt::format("lifted {} {} of {}", kind, id, in_quotes(found->name()));
  list.lift(id);
  return done;
}

std::string rename(Services& services, const v1::HostCommand::Rename& request) {
  Guest guest = guest_with(services, request.guest_id());
  require_name(request.name());
  const std::string before = describe(guest);
  if (const std::optional<EntrantId> id = entrant_of(services.arena, guest)) {
    services.arena.rename(*id, request.name());
    keep_arena_results(services);
  }
  services.moderation.names.rename(guest, request.name());
  update_guest(services, guest);
  rename_other_tabs(services, guest.person);
  return fmt::format("renamed {} to {}, from their next match", before, in_quotes(request.name()));
}

void write_guest_list(const Services& services, PersonId after_id, v1::GuestList& out) {
  const std::map<PersonId, Guest>& guests = services.people.by_id();
  for (auto next = guests.upper_bound(after_id); next != guests.end(); ++next) {
    if (next->second.person.role == v1::ROLE_COMMAND) continue;
    out.set_more(out.guests_size() == limits::kGuestPage);
    if (out.more()) break;
    write_guest(services, next->second, *out.add_guests());
  }
  if (after_id != 0) return;
  const Moderation& moderation = services.moderation;
  for (const Sanction& one : moderation.bans.all()) write_sanction(one, *out.add_bans());
  for (const Sanction& one : moderation.mutes.all()) write_sanction(one, *out.add_mutes());
  write_recent_chat(services, out);
}

}  // namespace catfish::server
