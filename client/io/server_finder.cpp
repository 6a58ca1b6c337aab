#include "client/io/server_finder.hpp"

#include <algorithm>

#include "common/os/clock.hpp"

namespace catfish::client {
namespace {

constexpr Duration kTryAgainAfter = std::chrono::seconds(3);
constexpr std::size_t kMostCandidates = 64;
constexpr std::ptrdiff_t kMostOnOneHost = 4;

}  // namespace

ServerFinder::ServerFinder(net::Loop& loop, std::string server_id, Callbacks callbacks)
    : loop_(&loop),
      server_id_(std::move(server_id)),
      callbacks_(std::move(callbacks)),
      search_(loop, {.on_reply = [this](const FoundServer& server) { try_out(server); }}) {}

void ServerFinder::try_out(const FoundServer& server) {
  const Time now = os::now();
  if (server.id != server_id_ || now < rests_until_) return;
  candidates_.remove_if([&](const Candidate& old) { return now - old.since >= kTryAgainAfter; });
  const auto is_on_its_host = [&](const Candidate& other) {
    return other.address.host == server.address.host;
  };
  if (candidates_.size() == kMostCandidates ||
      std::ranges::count_if(candidates_, is_on_its_host) == kMostOnOneHost ||
      std::ranges::count(candidates_, server.address, &Candidate::address) > 0) {
    return;
  }
  const auto connected = [this, address = server.address](std::unique_ptr<net::Connection> link,
                                                          const Peer& peer) {
    link.reset();
    // A server has several addresses, and the first to answer is enough.
    if (os::now() < rests_until_ || !callbacks_.is_trusted(peer)) return;
    rests_until_ = os::now() + kTryAgainAfter;
    callbacks_.found(address);
  };
  Candidate& candidate = candidates_.emplace_back();
  candidate.address = server.address;
  candidate.since = now;
  candidate.dial.emplace(*loop_, server.address,
                         PeerDial::Callbacks{connected, [](const Error&) {}});
}

}  // namespace catfish::client
