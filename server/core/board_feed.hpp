#pragma once

#include <map>
#include <string>

#include "server/core/board_choice.hpp"
#include "server/core/server_state.hpp"

namespace catfish::server {

/// Keeps the big screens current. They all show the same board.
class BoardFeed {
 public:
  void follow(ServerState& state, Client& client, const v1::FollowBoard& request);
  void forget(const Client& client) { followers_.erase(client.id); }

  /// Starts a round if one is due. It goes on in send_more().
  void send_changes(ServerState& state);
  void send_more(ServerState& state);
  bool has_more() const { return round_.is_under_way(); }

 private:
  void refresh(ServerState& state);

  BoardChoice choice_;
  std::string frame_;
  std::uint64_t version_ = 0;                        ///< Of the frame.
  std::map<ConnectionId, std::uint64_t> followers_;  ///< With the version that each has.
  Time next_at_{};
  Round<ConnectionId> round_;
};

}  // namespace catfish::server
