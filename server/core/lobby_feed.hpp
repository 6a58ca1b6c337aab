#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "server/core/server_state.hpp"

namespace catfish::server {

void list_matches(ServerState& state, Client& client, const v1::ListMatches& request);

struct LobbyPageChoice {
  bool by_group = false;
  LobbyPosition after;

  friend auto operator<=>(const LobbyPageChoice&, const LobbyPageChoice&) = default;
};

/// Keeps followers' pages current. A page has a fixed size and goes out at a fixed rate, so the
/// cost grows with the number of followers and not with what the others do.
class LobbyFeed {
 public:
  void follow(ServerState& state, Client& client, const v1::FollowLobby& request);
  void send_changes(ServerState& state);

 private:
  struct Follower {
    LobbyPageChoice page;
    std::size_t page_hash = 0;  ///< Of what they last got; 0 while they are in a match.
  };

  std::map<ConnectionId, Follower> followers_;
  Time next_at_{};
};

}  // namespace catfish::server
