#pragma once

#include <string>
#include <string_view>

#include "server/core/ledger.hpp"
#include "server/core/lobby.hpp"
#include "server/core/options.hpp"

namespace catfish::server {

/// The state that the request handlers share. Each file beside this one is a group of handlers.
struct House {
  /// Brings back the stored matches, paused. Throws StoreError, having written nothing.
  House(Options chosen, World outside, Store& store, Time started_at);
  House(const House&) = delete;
  House& operator=(const House&) = delete;

  Clocks clocks() const { return {now, options.grace}; }

  /// To every viewer of the match.
  void broadcast(const Match& match, std::string_view frames);
  /// After a change that need not outlast a restart: updates the lobby and sends each viewer a
  /// view.
  void show(Match& match);
  void save_and_show(Match& match);

  Options options;
  World world;
  Time now;
  std::string server_id;
  Lock door;
  Guesses guesses;
  Visitors visitors;
  Lobby lobby;
  Ledger ledger;

 private:
  House(Options chosen, World outside, Store& store, Time started_at, const StoredState& stored);
};

}  // namespace catfish::server
