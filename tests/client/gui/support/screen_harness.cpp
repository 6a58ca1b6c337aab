#include "tests/client/gui/support/screen_harness.hpp"

#include <random>

#include "client/gui/animation/timeline.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {

void ScreenHarness::show(const ScreenId& id) {
  stack.set_main_screen(screen::Home{});
  stack.carry_out(effect::CloseAllScreens{}, now);
  stack.carry_out(effect::OpenScreen{id}, now);
}

void ScreenHarness::advance() {
  take_commands();
  stack.advance(now);
  take_commands();
}

void ScreenHarness::wait(Duration length) {
  for (const Time end = now + length; now < end;) {
    now = std::min(now + Duration(16), end);
    advance();
  }
}

void ScreenHarness::update(const client::State& state, std::vector<client::Event> events) {
  app.session = state;
  stack.carry_out(effect::TellScreens{std::move(events)}, now);
  advance();
}

void ScreenHarness::take_commands() {
  for (; !queue.empty(); queue.pop_front()) {
    std::visit(Overloaded{[&](const command::Open& open) {
                            stack.carry_out(effect::OpenScreen{open.screen}, now);
                          },
                          [&](command::Back) { stack.carry_out(effect::CloseScreen{}, now); },
                          [&](command::SetAutoPlay set) { app.auto_play = set.on; },
                          [&](const auto& other) { commands.emplace_back(other); }},
               queue.front());
  }
}

ScriptedMatch::ScriptedMatch(ScreenHarness& harness, const Deal& deal, const Rules& rules,
                             std::optional<Seat> seat)
    : harness_(&harness), game_(deal, rules) {
  state_ = {.status = client::Status::Online,
            .server = {.name = "Pond", .fingerprint = kExampleFingerprint}};
  state_.match = {.summary = {.id = 7,
                              .phase = client::Phase::Playing,
                              .rules = rules,
                              .players = {client::Player{.name = "小哼", .connected = true},
                                          client::Player{.name = "Tabby", .connected = true}}},
                  .view = {.seat = seat}};
  using enum client::Action;
  if (seat) match().actions = {Resign, AskForPause, Nudge};
  follow_game();
}

void ScriptedMatch::enter(std::uint32_t moves) {
  game_.play_until(moves);
  follow_game();
  harness_->show(screen::Table{});
  report({client::event::Entered{match()}});
}

void ScriptedMatch::deal() {
  harness_->show(screen::Table{});
  report({client::event::Dealt{match()}});
}

void ScriptedMatch::play(std::uint32_t choice) {
  const PlayedMove next = play_next(game_, choice);
  follow_game();
  report({client::event::Moved{next.move, next.caught, match().view}});
}

void ScriptedMatch::end(Outcome outcome, fair::Verdict verdict) {
  client::Ending ending{record_of(game_), verdict};
  ending.record.outcome = outcome;
  if (!was_played_out(outcome.reason)) {
    Game rest = game_;
    rest.play_to_end();
    ending.if_played_out = rest.outcome();
  }
  match().summary.phase = client::Phase::Over;
  match().view.turn.reset();
  match().ending = ending;
  if (match().view.seat) match().actions = {client::Action::Ready, client::Action::ChangeGame};
  if (outcome.winner) ++match().summary.players[*outcome.winner]->wins;
  report({client::event::Ended{ending}});
}

void ScriptedMatch::report(std::vector<client::Event> events) {
  harness_->update(state_, std::move(events));
}

void ScriptedMatch::follow_game() {
  match().turn_began_at = harness_->now;
  match().view = view_of(game_, match().view.seat);
  for (const Seat seat : kSeats) match().summary.players[seat]->cards = game_.hand_size(seat);
}

Deal shuffled_deal(const Rules& rules, unsigned seed) {
  std::mt19937 random(seed);
  Cards deck = ordered_deck(rules);
  shuffle_cards(deck, [&](std::size_t bound) { return random() % bound; });
  return split_evenly(deck);
}

Deal teaching_deal() {
  return {{{1}, {7}, {8}, {1}, {9}, {10}, {12}}, {{2}, {3}, {4}, {5}, {6}, {11}, {13}}};
}

Game game_with_a_blunder() {
  const auto hearts = [](std::initializer_list<Rank> ranks) {
    Cards cards;
    for (const Rank rank : ranks) cards.push_back({rank, Suit::Hearts});
    return cards;
  };
  Game game({hearts({1, 3, 1, kKing}), hearts({2, 4})}, {.baskets = true, .pick = 2});
  game.play_to_end();
  return game;
}

fair::Record record_of(const Game& game) {
  return {.match_id = 7,
          .ended_at = 1'790'000'000,
          .names = {"小哼", "Tabby"},
          .rules = game.rules(),
          .preset = true,
          .deal = game.deal(),
          .moves = game.moves(),
          .outcome = game.outcome().value_or(Outcome()),
          .choices = game.choices()};
}

}  // namespace catfish::gui
