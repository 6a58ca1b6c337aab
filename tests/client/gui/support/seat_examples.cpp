// Seats that are saved, claimed, left and taken.

#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using SeatChange = std::function<void(ScreenHarness&, ScriptedMatch&)>;

/// A match of Clever on a hosted server, from which the second player is away.
ScreenExample with_one_away(const char* name, std::optional<Seat> seat, const SeatChange& change) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            harness.app.server = {.kind = ServerKind::Hosted};
            harness.app.addresses_to_share = {{"192.168.1.20"}, {"fd00::17"}};
            const Rules rules = info_of(GameKind::Clever).rules;
            ScriptedMatch scripted(harness, shuffled_deal(rules, 12), rules, seat);
            scripted.server().page = true;
            client::Player& away = *scripted.match().summary.players.second;
            away = {.name = "Christopher Robin", .held_until = harness.now + 87s};
            scripted.enter(20);
            change(harness, scripted);
            scripted.report();
            harness.wait(2s);
          }};
}

void end_by_leaving(ScriptedMatch& scripted) {
  scripted.match().summary.players.second->left = true;
  scripted.end({Seat::First, EndReason::Abandoned}, fair::Verdict::Consistent);
}

}  // namespace

std::vector<ScreenExample> seat_examples() {
  using enum client::Action;
  return {
      {"seat-forget",
       [](ScreenHarness& harness, Driver& driver) {
         arrange_example("home", harness, driver);
         driver.click("forget seat");
       }},
      with_one_away("seat-both-away", std::nullopt,
                    [](ScreenHarness&, ScriptedMatch& scripted) {
                      scripted.match().summary.paused = true;
                      scripted.match().summary.players.first->connected = false;
                    }),
      with_one_away("seat-claim-sent", std::nullopt,
                    [](ScreenHarness&, ScriptedMatch& scripted) {
                      scripted.match().summary.players.first->connected = false;
                      scripted.match().claim = {Seat::Second, 4821};
                      scripted.match().actions = {WithdrawClaim};
                    }),
      with_one_away("seat-claim-asked", Seat::First,
                    [](ScreenHarness& harness, ScriptedMatch& scripted) {
                      scripted.match().turn_ends_at = harness.now + 15s;
                      scripted.match().claim = {Seat::Second, 4821};
                      scripted.match().actions = {Resign, AnswerClaim};
                    }),
      with_one_away("seat-left", std::nullopt,
                    [](ScreenHarness&, ScriptedMatch& scripted) {
                      end_by_leaving(scripted);
                      scripted.match().actions = {SitDown};
                    }),
      with_one_away("seat-taken", Seat::First,
                    [](ScreenHarness& harness, ScriptedMatch& scripted) {
                      end_by_leaving(scripted);
                      harness.app.next_match = scripted.match();
                      harness.app.next_match->summary.players.second->name = "奶奶";
                    }),
  };
}

}  // namespace catfish::gui
