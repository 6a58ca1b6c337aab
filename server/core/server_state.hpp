#pragma once

#include <string>
#include <string_view>

#include "server/core/cat_schedule.hpp"
#include "server/core/deserted_rooms.hpp"
#include "server/core/id_allocator.hpp"
#include "server/core/invitations.hpp"
#include "server/core/options.hpp"
#include "server/core/room_registry.hpp"
#include "server/core/store_writer.hpp"

namespace catfish::server {

/// The state that the request handlers share. Each file beside this one is a group of handlers.
struct ServerState {
  /// Brings back the stored matches, paused. Throws StoreError, having written nothing.
  ServerState(Options chosen, Environment its_environment, Store& store, Time started_at);
  ServerState(const ServerState&) = delete;
  ServerState& operator=(const ServerState&) = delete;

  Clocks clocks() const { return {now, options.grace}; }

  /// The waiting room that this text is an invitation to, if it is one.
  const Room* invited_to(const std::string& text) const;
  /// A framed MatchView of the room that the client is in.
  std::string view_for(const Client& client) const;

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
  PasswordHash server_password;
  PasswordChecker passwords;
  Invitations invitations{environment.entropy(32)};
  Clients clients;
  RoomRegistry rooms;
  DesertedRooms deserted_waiting{{options.max_waiting_matches, options.max_deserted_by_address}};
  DesertedRooms deserted_paused{{options.max_paused_matches, options.max_deserted_by_address}};
  CatSchedule cats;
  IdAllocator ids;
  StoreWriter writer;

 private:
  ServerState(Options chosen, Environment its_environment, Store& store, Time started_at,
              const StoredState& stored);
  void save_everything();
};

}  // namespace catfish::server
