#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/api/hub.hpp"
#include "tests/support/flaky_store.hpp"
#include "tests/support/rng.hpp"

namespace catfish::testing {

/// A connection, as the bytes on their way in each direction.
struct SimulatedConnection {
  server::ConnectionId id{};
  std::size_t serial = 0;  ///< Unlike the id, it is not given again after a restart.
  std::string up;
  std::string down;
  bool server_hung_up = false;
  bool client_hung_up = false;
  bool stalled = false;
};

/// A client, at the far end of its connections.
class Endpoint {
 public:
  virtual ~Endpoint() = default;
  /// Takes what has arrived and does what is due. Returns whether there was anything.
  virtual bool work() = 0;
};

/// The real server core and store with no sockets, and a clock that only a test moves.
class SimulatedServer final : private server::Transport {
 public:
  explicit SimulatedServer(server::Options options = {}, std::uint64_t seed = 1,
                           const std::filesystem::path& file = {});
  SimulatedServer(server::Options options, std::unique_ptr<server::Store> its_store);
  virtual ~SimulatedServer() = default;

  /// Returns null while the server is down.
  std::shared_ptr<SimulatedConnection> connect(const std::string& address = "127.0.0.1");
  void attach(Endpoint& endpoint) { endpoints_.push_back(&endpoint); }
  void detach(Endpoint& endpoint) { std::erase(endpoints_, &endpoint); }

  /// Delivers up to `most` waiting bytes to the server. With none waiting, it delivers the
  /// client's hang-up. Returns whether it delivered anything.
  bool carry_up(SimulatedConnection& connection, std::size_t most = SIZE_MAX);
  void flush();
  /// Runs the server and every endpoint until nothing more happens at this moment.
  void settle();
  void wait(Duration length);
  /// Moves the clock, as for a sleeping machine: nothing runs meanwhile.
  void skip(Duration length) { now_ += length; }
  void tick();

  void kill();
  void stop();
  void start();
  /// The machine sleeps for a minute, or the server is killed or stopped, and started again.
  void interrupt_at_random();
  bool is_up() const { return hub_.has_value(); }
  server::Hub& hub() { return *hub_; }
  /// For the next start().
  server::Options& options() { return options_; }
  Time now() const { return now_; }
  std::vector<std::shared_ptr<SimulatedConnection>> connections() const;

  Rng rng;
  FlakyStore store;
  bool encrypts = true;  ///< What the server is told of each new connection.
  /// Sees every write, as it leaves the server.
  std::function<void(const SimulatedConnection&, std::string_view)> tap;
  /// Sees the bytes from each client, just before the server reads them.
  std::function<void(const SimulatedConnection&, std::string_view)> tap_requests;

 private:
  void send(server::ConnectionId id, std::string_view bytes) override;
  void finish(server::ConnectionId id) override;

  server::Options options_;
  Time now_{std::chrono::hours(1)};
  std::optional<server::Hub> hub_;
  std::map<server::ConnectionId, std::shared_ptr<SimulatedConnection>> connections_;
  std::vector<Endpoint*> endpoints_;
  std::size_t connections_made_ = 0;
};

/// Parses the server's frames. Throws if one is broken or incomplete.
std::vector<v1::ServerMessage> messages_in(std::string_view frames);

}  // namespace catfish::testing
