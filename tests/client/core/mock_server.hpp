#pragma once

#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {

/// One real session, and a server that says whatever a test makes it say.
struct MockServer {
  explicit MockServer(client::SessionOptions options = {"Ann"})
      : session(std::move(options), rng.entropy(), now) {
    session.take_output();
    session.connected(now, usual_peer());
  }

  void say_bytes(const std::string& bytes) {
    session.receive(bytes, now);
    listen();
  }
  void say(const v1::ServerMessage& message) { say_bytes(wire::frame(message)); }
  void say(const std::string& text) { say_bytes(frame_of<v1::ServerMessage>(text)); }
  void welcome(const std::string& fields = "") {
    say("welcome { protocol_version: 1 resume_token: 't' server_id: 'id' " + fields + " " +
        all_features() + "}");
  }

  void listen() {
    for (client::Event& event : session.take_events()) events.push_back(std::move(event));
    wire::FrameReader reader(kMaxClientFrame);
    reader.feed(session.take_output().bytes);
    while (const auto frame = reader.next()) wire::parse(*frame, heard.emplace_back());
  }

  Rng rng{1};
  Time now{std::chrono::hours(1)};
  client::Session session;
  std::vector<v1::ClientMessage> heard;
  std::vector<client::Event> events;
};

}  // namespace catfish::testing
