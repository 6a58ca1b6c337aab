#pragma once

#include <cstdint>
#include <string>

#include "client/core/agent.hpp"

namespace catfish::client {

struct BotPlan {
  MatchId match_id = 0;  ///< 0: any open match.
  std::string password;
  std::optional<Rules> rules;  ///< Opens a match with these, in place of joining one.
  Duration delay{};            ///< Before each move.
  std::uint64_t matches = 1;   ///< How many to play.
  Level level = Level::Cat;    ///< Who chooses, where the rules offer a choice.
};

/// Takes a seat and plays its turns. It agrees to every pause and change of game. It gives up at a
/// refusal, at a warning about a deal, and when the host closes its match. If it loses its seat to
/// someone in the queue, it waits there for its next turn.
class Bot final : public Agent {
 public:
  explicit Bot(BotPlan plan) : plan_(std::move(plan)) {}

  std::vector<Command> decide(const State& state, std::span<const Event> events, Time now) override;
  Time deadline() const override { return move_at_; }
  bool finished() const override { return finished_; }

 private:
  void on_event(const Event& event);
  Command enter() const;
  std::optional<Command> take_turn(const MatchState& match, Time now);
  std::optional<Command> wait_for_a_seat(const MatchState& match) const;
  std::optional<Command> between_games(const MatchState& match) const;

  BotPlan plan_;
  std::uint64_t played_ = 0;
  Time move_at_ = kNever;
  bool is_leaving_ = false;
  bool finished_ = false;
};

}  // namespace catfish::client
