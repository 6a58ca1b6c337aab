#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/core/agent.hpp"
#include "client/core/session.hpp"
#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

template <typename Kind>
std::vector<Kind> only(const std::vector<client::Event>& events) {
  std::vector<Kind> found;
  for (const client::Event& event : events) {
    if (const auto* one = std::get_if<Kind>(&event)) found.push_back(*one);
  }
  return found;
}

std::vector<client::ErrorCode> errors_in(const std::vector<client::Event>& events);

/// What a test's server shows, unless the test is about keys.
inline client::Peer usual_peer() {
  return {std::string(64, '1'), {"10.0.0.1:24125"}};
}

/// The real client core, connected to a simulated server.
class SimulatedClient final : public Endpoint {
 public:
  SimulatedClient(SimulatedServer& sim, client::SessionOptions options,
                  std::unique_ptr<client::Agent> its_agent = nullptr);
  SimulatedClient(const SimulatedClient&) = delete;
  SimulatedClient& operator=(const SimulatedClient&) = delete;
  ~SimulatedClient() override;

  /// Gives the command, then lets the simulated server settle.
  void command(const client::Command& command);
  /// As after kill -9: only the saved credentials are left.
  void restart();
  /// Drops the link, and has the next dial reach `stranger`, which says `answer` and hangs up.
  /// Returns all that it was sent.
  std::string reach(const client::Peer& stranger, const v1::ServerMessage& answer);
  bool work() override;
  /// Delivers up to `most` waiting bytes to the session. With none waiting, it delivers the
  /// server's hang-up. Returns whether it delivered anything.
  bool carry_down(std::size_t most = SIZE_MAX);
  /// Runs the session's timer and the agent, then sends, dials or hangs up as the session asks.
  bool obey();

  const client::State& state() const { return session->state(); }
  const client::MatchState& match() const { return state().match.value(); }

  std::optional<client::Session> session;
  std::unique_ptr<client::Agent> agent;
  std::shared_ptr<SimulatedConnection> connection;
  std::vector<client::Event> events;

 private:
  void disconnect();

  SimulatedServer* sim_;
  client::SessionOptions options_;
};

}  // namespace catfish::testing
