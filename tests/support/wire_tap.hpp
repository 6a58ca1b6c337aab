#pragma once

#include <map>
#include <memory>
#include <string_view>
#include <tuple>

#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// Gives each connection of a simulated server its own copy of each reader. In their order, they
/// get on_request() as the server reads a request, and on_message() as the server sends one.
template <typename... Readers>
void tap_connections(SimulatedServer& sim, const Readers&... readers) {
  struct Tapped {
    explicit Tapped(const Readers&... originals) : copies(originals...) {}

    std::tuple<Readers...> copies;
    wire::FrameReader frames{kMaxClientFrame};
  };
  const auto by_serial = std::make_shared<std::map<std::size_t, Tapped>>();
  const auto tapped = [by_serial, readers...](const SimulatedConnection& connection) -> Tapped& {
    return by_serial->try_emplace(connection.serial, readers...).first->second;
  };
  sim.tap_requests = [tapped](const SimulatedConnection& connection, std::string_view bytes) {
    Tapped& one = tapped(connection);
    one.frames.feed(bytes);
    v1::ClientMessage request;
    while (const std::optional<std::string_view> frame = one.frames.next()) {
      if (wire::parse(*frame, request)) (std::get<Readers>(one.copies).on_request(request), ...);
    }
  };
  sim.tap = [tapped](const SimulatedConnection& connection, std::string_view frames) {
    Tapped& one = tapped(connection);
    for (const v1::ServerMessage& message : messages_in(frames)) {
      (std::get<Readers>(one.copies).on_message(message), ...);
    }
  };
}

}  // namespace catfish::testing
