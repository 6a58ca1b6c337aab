#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

inline constexpr const char* kFuzzedHostKey = "a key that no input holds";
/// In place of the further fields of a Hello: show the host's key, and name every feature.
inline constexpr std::string_view kAsTheHost = "host";

/// A client that a fuzz input drives. It connects when it first has something to send, and builds
/// the few requests that mutation could not find: those with a token, a hash or a move's number.
class Stranger {
 public:
  Stranger(SimulatedServer& sim, char name) : sim_(&sim), name_(name) {}

  /// As they are, and with no Hello before them on a new connection.
  void send_bytes(std::string_view bytes);
  /// `fields` is the content of the kind with this number in ClientMessage.
  void send_request(int kind, std::string_view fields);
  void hang_up();
  /// Connects afresh, with the token of the last Welcome and these further fields.
  void say_hello(std::string_view fields = {});
  void play();
  void commit_to_a_secret();
  void reveal_the_secret();

 private:
  bool is_connected() const { return connection_ && !connection_->server_hung_up; }
  void send(const v1::ClientMessage& request);
  void read_what_arrived();

  SimulatedServer* sim_;
  char name_;
  std::shared_ptr<SimulatedConnection> connection_;
  std::string token_;
  std::uint32_t moves_ = 0;
  std::uint32_t claim_code_ = 0;
  Seat seat_in_next_deal_ = Seat::First;
};

}  // namespace catfish::testing
