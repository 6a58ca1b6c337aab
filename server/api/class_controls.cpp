#include "server/api/class_controls.hpp"

#include <fmt/format.h>

#include "common/game/game_kinds.hpp"
#include "server/api/arena_requests.hpp"
#include "server/api/room_runner.hpp"

namespace catfish::server {
namespace {

/// Ends a running one, which keeps its results, and takes the podium down.
void clear_arena(Services& services) {
  if (services.arena.is_running()) {
    end_arena(services, true);
    // A program that plays in the arena waits for its final standings.
    services.feeds.arena.publish_at_once();
  }
  while (services.arena.is_shown()) end_arena(services, true);
}

/// Returns whether they stay.
bool keep_or_send_away(Services& services, Guest guest) {
  Connection* connection = services.connection_of(guest);
  if (connection == nullptr) return false;
  if (!services.feeds.board.is_followed_by(connection->id) && !guest.is_host &&
      guest.person.role == v1::ROLE_UNSPECIFIED && connection->features.has(Feature::Class)) {
    services.connections.send(*connection, class_over_refusal().message());
    services.connections.hang_up(*connection);
    return false;
  }
  services.moderation.stayed_on.add({guest.person.id});
  if (guest.is_renamed()) guest.person.name = std::exchange(guest.typed_name, {});
  services.people.put(std::move(guest));
  return true;
}

void dismiss_last_class(Services& services) {
  services.moderation.stayed_on.lift_all();
  std::vector<Guest> guests;
  for (const auto& [id, guest] : services.people.by_id()) guests.push_back(guest);
  for (const Guest& guest : guests) {
    if (!keep_or_send_away(services, guest)) services.people.forget(guest.person.id);
  }
  // Unlike the closing of one match, this can't wait for a deal that is on offer.
  for (const RoomId id : services.lobby.all_ids()) run_room(services, id, input::CloseByHost{});
}

void reset_moderation(Services& services) {
  Moderation& moderation = services.moderation;
  moderation.mutes.lift_all();
  moderation.pending_kicks.lift_all();
  moderation.names.remove_all();
  if (!moderation.settings.announcement().empty()) moderation.settings.announce("");
  moderation.settings.lock_door(false);
  moderation.settings.set_paused(false);
  services.arena.set_paused(false, services.environment.wall_time());
  services.recent_chat.clear();
}

}  // namespace

std::string gather_class(Services& services, const v1::HostCommand::StartArena& request) {
  require_state(!services.arena.is_running(), "an arena is running; end it first");
  ArenaTerms terms = read_arena_terms(request);
  if (terms.seconds == 0) {
    terms.seconds = limits::kUsualClassSeconds;
    if (!request.has_rules()) terms.rules = info_of(GameKind::Quick).rules;
  }
  services.school_class.gather(terms);
  clear_arena(services);
  return fmt::format("gathered a class, which will play for {} s", terms.seconds);
}

std::string start_class(Services& services, bool is_meant) {
  require_argument(is_meant, "start_class must be true");
  SchoolClass& school_class = services.school_class;
  require_state(school_class.is_open(), "no class is being run; gather one first");
  require_state(!services.arena.is_running(), "the class is playing already");
  if (school_class.is_counting_down()) return "the countdown is running already";
  clear_arena(services);
  school_class.start_countdown(services.environment.wall_time());
  return services.moderation.settings.is_paused()
             ? "started the countdown. The arena then waits until you resume everyone"
             : "started the countdown";
}

std::string close_class(Services& services, bool is_meant) {
  require_argument(is_meant, "close_class must be true");
  if (!services.school_class.is_open()) return "no class is being run";
  services.school_class.close();
  clear_arena(services);
  return "ended the lesson";
}

std::string next_class(Services& services, bool is_meant) {
  require_argument(is_meant, "next_class must be true");
  services.school_class.begin_next(services.tokens.next_person_id(),
                                   services.writer.next_match_id());
  clear_arena(services);
  dismiss_last_class(services);
  reset_moderation(services);
  services.writer.reset_standings();
  return "made ready for the next class; bans, the password and earlier results stay";
}

bool is_of_an_earlier_class(const Services& services, PersonId person) {
  return person != 0 && person < services.school_class.first_guest() &&
         services.moderation.stayed_on.covering({person}) == nullptr;
}

Refused class_over_refusal() {
  return {v1::Refusal::CODE_CLASS_OVER, "the class is over; come again with no token"};
}

}  // namespace catfish::server
