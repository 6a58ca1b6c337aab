#pragma once

#include "server/core/server_state.hpp"

namespace catfish::server {

/// Keeps the arena going: sees who is free, seats the pairs, ends it on time and tells everyone.
/// Each of those is done a slice at a time, so that no turn of the loop is long.
class ArenaRunner {
 public:
  /// At every sweep.
  void tick(ServerState& state);
  /// In every turn of the loop.
  void go_on(ServerState& state);
  bool has_more() const {
    return presence_check_.is_under_way() || is_pairing_ || news_.is_under_way();
  }

 private:
  void start_news(const ServerState& state);
  void send_more_news(ServerState& state);

  Round<EntrantId> presence_check_;
  bool is_pairing_ = false;
  Round<GuestId> news_;
  std::uint64_t version_told_ = 0;
  Time next_news_at_{};
};

}  // namespace catfish::server
