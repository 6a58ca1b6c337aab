#pragma once

#include <string>
#include <string_view>

#include "server/core/arena.hpp"
#include "server/core/cat_schedule.hpp"
#include "server/core/deserted_rooms.hpp"
#include "server/core/host_settings.hpp"
#include "server/core/id_allocator.hpp"
#include "server/core/invitations.hpp"
#include "server/core/options.hpp"
#include "server/core/room_registry.hpp"
#include "server/core/round.hpp"
#include "server/core/sanctions.hpp"
#include "server/core/store_writer.hpp"
#include "server/core/tokens.hpp"

namespace catfish::server {

/// Where a guest is: watching a room, or with a seat in it, or in the lobby.
struct Place {
  Room* room = nullptr;
  std::optional<Seat> seat;
};

/// A guest who is to be put out, or else a room that is to be closed. See removals.hpp.
struct Removal {
  GuestId guest = 0;
  v1::Refusal::Code code = v1::Refusal::CODE_UNSPECIFIED;
  RoomId room{};
  Time latest;
};

/// Where to find an entrant of the arena. Either may be gone.
struct ArenaLink {
  GuestId guest = 0;
  RoomId room{};  ///< The last in which they were paired.
};

/// The state that the request handlers share.
struct ServerState {
  /// Brings back the stored matches, paused. Throws StoreError, having written nothing.
  ServerState(Options chosen, Environment its_environment, Store& store, Time started_at);
  ServerState(const ServerState&) = delete;
  ServerState& operator=(const ServerState&) = delete;

  Clocks clocks() const { return {now, options.grace}; }
  WallTime wall_time() const {
    return std::chrono::duration_cast<WallTime>(environment.since_1970());
  }

  /// The waiting room that this text is an invitation to, if it is one.
  const Room* invited_to(const std::string& text) const;
  /// A framed MatchView of the room that the client is in.
  std::string view_for(const Client& client) const;

  Place place_of(const Guest& guest) const;
  const Sanction* mute_of(const Guest& guest) const;
  /// Anyone can cause a refusal, so they are logged at a rate that can't fill the log.
  bool may_log_refusal() { return logged_refusals_.take(now); }

  /// To every viewer of the room.
  void broadcast(const Room& room, std::string_view frames);
  /// After a change that need not outlast a restart: updates the lobby and sends each viewer a
  /// view.
  void show(Room& room);
  void save_and_show(Room& room);
  /// Takes the room out of memory. The store is not changed.
  void drop(Room& room);
  /// Writes all that changed, with a new reservation of ids if one is due.
  void commit();
  /// For a clean stop.
  void commit_last();

  Options options;
  Environment environment;
  Time now;
  std::string server_id;
  PasswordHash host_key;
  PasswordChecker passwords{"password"};
  PasswordChecker keys{"host key"};
  Invitations invitations{environment.entropy(32)};
  Clients clients;
  RoomRegistry rooms;
  DesertedRooms deserted_waiting{{options.max_waiting_matches, options.max_deserted_by_address}};
  DesertedRooms deserted_paused{{options.max_paused_matches, options.max_deserted_by_address}};
  CatSchedule cats;
  IdAllocator ids;
  StoreWriter writer;
  bool results_have_changed = false;  ///< Until flush() passes it on to the ResultsFeed.
  bool rooms_need_sweep = false;      ///< Has the next flush() restart the sweep of all rooms.

  StoredValues values;
  Tokens tokens{values, environment};
  Guests guests;
  HostSettings settings{values, options, environment.entropy};
  Sanctions bans{values, "bans"};
  Sanctions mutes{values, "mutes"};
  Sanctions kicks{values, "kicks"};  ///< Of those who were away, until they are told.
  Sanctions renames{values, "renames"};
  std::vector<Removal> removals;
  std::uint32_t status_version = 0;
  Round<GuestId> status_round;

  Arena arena;
  std::map<EntrantId, ArenaLink> arena_links;
  bool arena_news_is_urgent = false;

 private:
  ServerState(Options chosen, Environment its_environment, Store& store, Time started_at,
              const StoredState& stored);
  void save_everything();

  RateLimiter logged_refusals_{std::chrono::seconds(1), 30};
};

}  // namespace catfish::server
