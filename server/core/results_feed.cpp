#include "server/core/results_feed.hpp"

#include "server/core/hello.hpp"

namespace catfish::server {

void ResultsFeed::send_changes(ServerState& state) {
  if (version_told_ == version_ || state.now < next_at_ || has_more()) return;
  version_told_ = version_;
  next_at_ = state.now + std::chrono::seconds(1);
  round_.start();
}

void ResultsFeed::send_more(ServerState& state) {
  round_.go_on(followers_, kToldInATurn, [&](const auto& entry) {
    const auto [id, seen] = entry;
    if (seen == version_) return;
    followers_.erase(id);
    state.clients.send(*state.clients.find(id), notice_frame(v1::Notice::KIND_RESULTS_CHANGED));
  });
}

}  // namespace catfish::server
