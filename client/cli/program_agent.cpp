#include "client/cli/program_agent.hpp"

#include <algorithm>

namespace catfish::cli {

std::vector<client::Command> ProgramAgent::decide(const client::State& state,
                                                  std::span<const client::Event> events, Time now) {
  if (has_failed_) return {};
  look_at_ = kNever;
  collect_answer();
  if (has_failed_) {
    // Otherwise the opponent would wait for the whole grace period.
    if (state.match) return {v1::Leave{}};
    return {};
  }
  for (const client::Event& event : events) {
    if (std::holds_alternative<client::event::Ended>(event)) ++games_ended_;
  }
  std::vector<client::Command> commands = agent_->decide(state, events, now);

  std::optional<Turn> turn;
  if (state.match && state.match->is_my_turn() && most_choices(state.match->summary.rules) > 1) {
    turn = Turn{{state.match->summary.id, games_ended_}, state.match->view};
    const auto is_play = [](const client::Command& command) {
      return std::holds_alternative<client::command::Play>(command);
    };
    if (std::erase_if(commands, is_play) > 0) due_ = turn;
  }
  // The turn clock may lay a card while the program thinks. Its answer is then of no use.
  if (due_ != turn) due_.reset();
  if (due_ && !thinking_.valid()) {
    if (*due_ == asked_) {
      commands.emplace_back(client::command::Play{answer_});
      due_.reset();
    } else {
      ask(*due_, state.match->summary.rules, now);
    }
  }
  // Only a deadline wakes an agent, so we poll, less often the longer the program thinks.
  if (thinking_.valid()) look_at_ = now + Duration(1) + (now - asked_at_) / 16;
  return commands;
}

Time ProgramAgent::deadline() const {
  return has_failed_ ? kNever : std::min(look_at_, agent_->deadline());
}

void ProgramAgent::throw_if_failed() const {
  if (has_failed_) std::rethrow_exception(failure_);
}

void ProgramAgent::collect_answer() {
  if (!thinking_.valid() || thinking_.wait_for(Duration::zero()) != std::future_status::ready)
    return;
  try {
    answer_ = thinking_.get();
  } catch (const std::exception&) {
    failure_ = std::current_exception();
    has_failed_ = true;
  }
}

void ProgramAgent::ask(const Turn& turn, const Rules& rules, Time now) {
  if (turn.game != asked_.game) ++game_number_;
  asked_ = turn;
  asked_at_ = now;
  thinking_ = std::async(std::launch::async, &UserProgram::choose, &program_, game_number_,
                         turn.view, rules);
}

}  // namespace catfish::cli
