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
  /// Starts a round if one is due. A turn of the loop builds only a few different pages, so the
  /// round may go on in send_more().
  void send_changes(ServerState& state);
  void send_more(ServerState& state);
  bool has_more() const { return goes_on_at_.has_value(); }

 private:
  struct Follower {
    LobbyPageChoice page;
    std::size_t page_hash = 0;  ///< Of what they last got; 0 while they are in a match.
  };

  std::map<ConnectionId, Follower> followers_;
  Time next_at_{};
  std::optional<ConnectionId> goes_on_at_;
};

}  // namespace catfish::server
