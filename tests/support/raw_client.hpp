#pragma once

#include <google/protobuf/text_format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// A framed message, from protobuf's text form.
template <typename Message>
std::string frame_of(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) throw std::logic_error(text);
  return wire::frame(message);
}

/// A client that sends only what a test tells it to, and pings.
class RawClient final : public Endpoint {
 public:
  explicit RawClient(SimulatedServer& sim, const std::string& address = "127.0.0.1");
  /// Says Hello, with any further fields.
  RawClient(SimulatedServer& sim, const char* name, const std::string& fields,
            const std::string& address = "127.0.0.1");
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient() override;

  /// Takes protobuf's text form. Returns the server's refusal, or UNSPECIFIED if it accepted.
  v1::Refusal::Code send(const std::string& request);
  v1::Refusal::Code send_bytes(const std::string& bytes);
  /// Lays the next card.
  v1::Refusal::Code play(std::uint32_t choice = 0);
  /// For the game as it was last shown.
  v1::Refusal::Code get_ready();
  /// With a device's secret that is this letter, repeated.
  v1::Refusal::Code identify(char device);
  void hang_up();
  /// Reconnects with its resume token. Returns whether it got its place back.
  bool come_back(const std::string& hello_fields = "");
  /// Likewise. Returns the refusal, as send() does.
  v1::Refusal::Code reconnect(const std::string& hello_fields,
                              const std::string& address = "127.0.0.1");

  /// The latest message of this kind, or an empty one if none came.
  const v1::ServerMessage& last(v1::ServerMessage::KindCase kind) const;
  const v1::MatchView& view() const { return last(v1::ServerMessage::kMatchView).match_view(); }
  const v1::Welcome& welcome() const { return last(v1::ServerMessage::kWelcome).welcome(); }
  const v1::ServerStatus& status() const {
    return last(v1::ServerMessage::kServerStatus).server_status();
  }
  const v1::ArenaView& arena() const { return last(v1::ServerMessage::kArenaView).arena_view(); }
  bool is_offered(v1::Action action) const {
    return std::ranges::count(view().actions(), action) > 0;
  }
  std::size_t count(v1::ServerMessage::KindCase kind) const;
  bool is_closed() const { return connection->server_hung_up; }
  bool work() override;

  std::shared_ptr<SimulatedConnection> connection;
  std::vector<v1::ServerMessage> received;
  std::uint32_t moves = 0;
  v1::Seat turn = v1::SEAT_UNSPECIFIED;
  bool pings = true;

 private:
  SimulatedServer* sim_;
  Time pinged_at_;
};

inline constexpr const char* kTextbookDeal =
    "preset_deal { first: [{rank: 2}, {rank: 4}, {rank: 1}, {rank: 2}, {rank: 5}, {rank: 6}] "
    "second: [{rank: 3}, {rank: 1}, {rank: 3}, {rank: 5}, {rank: 6}, {rank: 4}] }";

/// The fields of a Hello that names every feature.
std::string all_features();

/// Two raw clients in one match.
struct Pair {
  enum class Start : std::uint8_t { Waiting, Dealt };

  explicit Pair(SimulatedServer& sim, const std::string& terms = kTextbookDeal,
                Start start = Start::Dealt, const std::string& password = "",
                const std::string& hello_fields = "");
  void get_ready();
  void play(std::uint32_t moves);
  void finish() { play(kMaxMoves); }
  /// The match's id as a field in text form, such as "match_id: 7".
  std::string id() const;

  RawClient ann;
  RawClient bo;
};

/// The same, with every feature.
struct NewPair : Pair {
  explicit NewPair(SimulatedServer& sim, const std::string& terms = kTextbookDeal,
                   Start start = Start::Dealt)
      : Pair(sim, terms, start, "", all_features()) {}
};

}  // namespace catfish::testing
