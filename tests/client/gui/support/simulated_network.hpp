#pragma once

#include <deque>
#include <map>
#include <memory>

#include "client/core/session.hpp"
#include "client/gui/model/effect.hpp"
#include "tests/support/simulated_server.hpp"

namespace catfish::gui {

/// Real server cores, told apart by their ports, on one clock that only a test moves.
class SimulatedNetwork {
 public:
  /// How long bytes take in each direction.
  static constexpr Duration kLatency{25};
  static constexpr std::string_view kUsualKey =
      "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";

  /// A new server, which knows nothing of an earlier one on that port.
  testing::SimulatedServer& start_server(std::uint16_t port, const server::Options& options = {});
  void kill_server(std::uint16_t port);
  /// Null if there is none.
  testing::SimulatedServer* server_at(std::uint16_t port) const;

  void pass(Duration length);
  Time now() const { return now_; }
  fair::Entropy entropy() { return rng_.entropy(); }

  /// The fingerprints of the ports that don't show kUsualKey.
  std::map<std::uint16_t, std::string> keys;

 private:
  Time now_{std::chrono::hours(1)};
  testing::Rng rng_{1};
  std::uint64_t servers_started_ = 0;
  std::map<std::uint16_t, std::unique_ptr<testing::SimulatedServer>> servers_;
};

/// What a server can tell one user's computer by.
struct SimulatedDevice {
  std::string ip = "127.0.0.1";
  std::string secret;    ///< The same for every server.
  std::string host_key;  ///< Set once this user has hosted.
};

/// The real client core on that network, with its latency.
class DelayedSession {
 public:
  DelayedSession(SimulatedNetwork& network, effect::Connect its_connect,
                 std::optional<client::SeatCredentials> resume, const SimulatedDevice& device);
  ~DelayedSession() { hang_up(); }
  DelayedSession(const DelayedSession&) = delete;
  DelayedSession& operator=(const DelayedSession&) = delete;

  /// Carries the bytes that are due, and does what the session asks for.
  void work();
  std::optional<event::SessionUpdated> take_update();

  const effect::Connect connect;
  client::Session session;

 private:
  /// Bytes on their way in one direction.
  class Delay {
   public:
    /// Takes in `bytes`, and returns those that have arrived by `now`.
    std::string pass(std::string bytes, Time now);
    bool is_empty() const { return chunks_.empty(); }

   private:
    std::deque<std::pair<Time, std::string>> chunks_;
  };

  void receive();
  void dial();
  void hang_up();

  SimulatedNetwork* network_;
  std::string ip_;
  std::shared_ptr<testing::SimulatedConnection> connection_;
  Delay up_;
  Delay down_;
  event::SessionUpdated reported_;
  std::vector<client::Event> unreported_;
};

}  // namespace catfish::gui
