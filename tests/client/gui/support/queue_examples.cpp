// A room in which people wait for a seat.

#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using QueueChange = std::function<void(ScreenHarness&, ScriptedMatch&, Driver&)>;

/// A match of Clever on a hosted server, with two people in its queue.
ScreenExample with_a_queue(const char* name, std::optional<Seat> seat, const QueueChange& change) {
  return {name, [=](ScreenHarness& harness, Driver& driver) {
            harness.app.server = {.kind = ServerKind::Hosted};
            harness.app.addresses_to_share = {{"192.168.1.20"}};
            const Rules rules = info_of(GameKind::Clever).rules;
            ScriptedMatch scripted(harness, shuffled_deal(rules, 12), rules, seat);
            scripted.server().page = true;
            scripted.enter(20);
            client::MatchState& match = scripted.match();
            match.queue = {{.name = "奶奶", .connected = true}, {.name = "Christopher Robin"}};
            match.scores = {{.name = match.summary.players.first->name, .wins = 3},
                            {.name = "奶奶", .wins = 2},
                            {.name = match.summary.players.second->name, .wins = 1},
                            {.name = "Christopher Robin"}};
            match.scores.front().is_us = seat.has_value();
            if (!seat) match.actions = {client::Action::JoinQueue};
            scripted.report();
            change(harness, scripted, driver);
            scripted.report();
            harness.wait(2s);
          }};
}

void wait_behind_a_crowd(client::MatchState& match) {
  for (const char* name : {"Dad", "Uncle Bartholomew", "Di", "Eve #7F3A"}) {
    match.queue.push_back({.name = name, .connected = true});
    match.scores.push_back({.name = name});
  }
  match.queue.back().is_us = match.queue.back().passed_over = match.scores.back().is_us = true;
  match.actions = {client::Action::LeaveQueue};
}

void end_with_a_seat_change(ScreenHarness& harness, ScriptedMatch& scripted) {
  scripted.end({Seat::First, EndReason::Resigned}, fair::Verdict::Verified);
  client::MatchState& match = scripted.match();
  match.seat_change = client::SeatChange{{true, false}, harness.now + 20s, true};
  match.actions = {match.view.seat ? client::Action::Ready : client::Action::JoinQueue};
}

void wait_for_the_deal(ScreenHarness& harness, ScriptedMatch& scripted) {
  scripted.match().summary.phase = client::Phase::Waiting;
  harness.show(screen::Waiting{});
}

}  // namespace

std::vector<ScreenExample> queue_examples() {
  using client::event::QueueNews;
  return {
      with_a_queue("queue-watching", std::nullopt, [](ScreenHarness&, ScriptedMatch&, Driver&) {}),
      with_a_queue("queue-long", std::nullopt,
                   [](ScreenHarness&, ScriptedMatch& scripted, Driver&) {
                     wait_behind_a_crowd(scripted.match());
                   }),
      with_a_queue("queue-inviting", Seat::First,
                   [](ScreenHarness&, ScriptedMatch&, Driver& driver) {
                     driver.click(tr("Invite someone"));
                   }),
      with_a_queue("queue-result", Seat::First,
                   [](ScreenHarness& harness, ScriptedMatch& scripted, Driver& driver) {
                     driver.click(tr("Invite someone"));
                     end_with_a_seat_change(harness, scripted);
                     scripted.match().actions.insert(client::Action::ChangeGame);
                   }),
      with_a_queue("queue-result-watched", std::nullopt,
                   [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
                     end_with_a_seat_change(harness, scripted);
                   }),
      with_a_queue("queue-result-long", std::nullopt,
                   [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
                     end_with_a_seat_change(harness, scripted);
                     scripted.match().seat_change->leaving.second = true;
                     wait_behind_a_crowd(scripted.match());
                   }),
      with_a_queue("queue-our-turn", Seat::First,
                   [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
                     wait_for_the_deal(harness, scripted);
                     scripted.match().actions = {client::Action::Ready, client::Action::StandUp};
                     scripted.report({QueueNews{QueueNews::Kind::OurTurn}});
                   }),
      with_a_queue("queue-waiting", std::nullopt,
                   [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
                     wait_for_the_deal(harness, scripted);
                     wait_behind_a_crowd(scripted.match());
                   }),
  };
}

}  // namespace catfish::gui
