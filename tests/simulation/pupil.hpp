#pragma once

#include <optional>

#include "tests/simulation/participant.hpp"

namespace catfish::testing {

/// A real client in a room that has a host.
class Pupil final : public Endpoint {
 public:
  enum class Kind : std::uint8_t {
    Player,
    Old,  ///< Has no secret, and its Hello names no features.
    Screen,
  };

  /// Pupils with the same `device` have the same secret.
  Pupil(SimulatedServer& sim, const std::string& name, char device, Kind kind = Kind::Player);
  Pupil(const Pupil&) = delete;
  Pupil& operator=(const Pupil&) = delete;
  ~Pupil() override { sim_->detach(*this); }

  SimulatedClient& client() { return participant_->client; }
  Kind kind() const { return kind_; }
  /// Does what a user might do next. One who is `restless` also walks out of matches.
  void act(bool restless);
  /// If the session waits for its user.
  void retry();
  /// As after its program was killed.
  void restart();
  /// With no token, and under a new name if that says which device it is.
  void come_as_a_newcomer();
  /// Call it after the client has worked, and before the server reads.
  bool work() override;
  /// Whether it has a seat in a running match against someone who is there.
  bool is_playing();
  /// Checks what its user was shown. A fault or a Leave between a secret and its deal looks the
  /// same as a server that draws again.
  void audit(bool deals_may_fail);

 private:
  void start(const std::string& name);
  client::Command random_wish(bool restless);

  SimulatedServer* sim_;
  std::string name_;
  char device_;
  Kind kind_;
  std::optional<Participant> participant_;
  std::vector<client::Event> earlier_events_;
  std::size_t rewritten_on_ = 0;  ///< The serial of the connection whose Hello lost its features.
  bool was_sent_away_ = false;
};

}  // namespace catfish::testing
