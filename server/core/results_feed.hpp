#pragma once

#include <map>

#include "server/core/server_state.hpp"

namespace catfish::server {

/// Tells those who asked, once, that their page of the history or the standings is out of date.
class ResultsFeed {
 public:
  void follow(const Client& client) { followers_.try_emplace(client.id, version_); }
  void forget(const Client& client) { followers_.erase(client.id); }
  /// Once the store has the change, so that whoever asks again will see it.
  void note_change() { ++version_; }

  /// Starts a round if one is due. It goes on in send_more().
  void send_changes(ServerState& state);
  void send_more(ServerState& state);
  bool has_more() const { return round_.is_under_way(); }

 private:
  std::map<ConnectionId, std::uint64_t> followers_;  ///< With the version that each has seen.
  std::uint64_t version_ = 0;
  std::uint64_t version_told_ = 0;
  Time next_at_{};
  Round<ConnectionId> round_;
};

}  // namespace catfish::server
