#pragma once

#include <cstdint>
#include <string_view>

#include "tests/fuzz/server/bystanders.hpp"

namespace catfish::testing {

/// What a step of an input does. Its first byte is, from the top bit down: whether the server's
/// turn goes on into the next step, five bits of action, and two that pick a stranger.
enum class Action : std::uint8_t {
  SendBytes,
  HangUp,
  SayHello,
  Wait,
  Restart,
  Play,
  CommitToASecret,
  RevealTheSecret,
  /// From here on each sends a request of one kind, in the order of ClientMessage's descriptor. The
  /// step's bytes are its fields.
  FirstRequest,
  /// The first byte counts on through the kinds, so a new one is reached without any change here.
  LaterRequest = 31,
};

server::Options fuzzed_server_options();

/// Four strangers do what the input says on a server that has started from the bystanders' store.
/// Aborts or throws if that disturbs the bystanders, or the server can't read what it stored.
/// Only a stranger who has said Hello as the host may disturb them.
void run_input(SimulatedServer& sim, Bystanders bystanders, std::string_view input);

}  // namespace catfish::testing
