#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// Gives each connection of a simulated server a `Reader` of its own, made from `shared`. It gets
/// on_request() as the server reads a request, and on_message() as the server sends one.
template <typename Reader, typename Shared>
void tap_connections(SimulatedServer& sim, Shared& shared) {
  struct Tapped {
    Reader reader;
    wire::FrameReader frames{kMaxClientFrame};
  };
  const auto by_serial = std::make_shared<std::map<std::size_t, Tapped>>();
  const auto tapped = [by_serial, &shared](const SimulatedConnection& connection) -> Tapped& {
    return by_serial->try_emplace(connection.serial, Tapped{Reader(shared)}).first->second;
  };
  sim.tap_requests = [tapped, earlier = sim.tap_requests](const SimulatedConnection& connection,
                                                          std::string_view bytes) {
    if (earlier) earlier(connection, bytes);
    Tapped& one = tapped(connection);
    one.frames.feed(bytes);
    v1::ClientMessage request;
    while (const std::optional<std::string_view> frame = one.frames.next()) {
      if (wire::parse(*frame, request)) one.reader.on_request(request);
    }
  };
  sim.tap = [tapped, earlier = sim.tap](const SimulatedConnection& connection,
                                        std::string_view frames) {
    if (earlier) earlier(connection, frames);
    Tapped& one = tapped(connection);
    for (const v1::ServerMessage& message : messages_in(frames)) one.reader.on_message(message);
  };
}

}  // namespace catfish::testing
