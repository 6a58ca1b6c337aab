#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

constexpr Rules kCleverExample{.baskets = true, .pick = 3};

/// A game with baskets and choices.
ScreenExample clever(const char* name, std::optional<Seat> seat, std::uint32_t moves,
                     std::function<void(ScreenHarness&, ScriptedMatch&, Driver&)> act) {
  return {name, [=, act = std::move(act)](ScreenHarness& harness, Driver& driver) {
            ScriptedMatch scripted(harness, shuffled_deal(kCleverExample, 12), kCleverExample,
                                   seat);
            scripted.match().summary.players.first->avatar = Avatar::Calico;
            scripted.match().summary.players.second->avatar = Avatar::Tiger;
            scripted.enter(moves);
            act(harness, scripted, driver);
          }};
}

/// Plays on until the first seat can catch some cards, and returns the card that does.
std::uint32_t reach_a_choice(ScreenHarness& harness, ScriptedMatch& scripted) {
  for (const Game& game = scripted.game();; scripted.play()) {
    for (std::uint32_t choice = 1; game.turn() == Seat::First && choice < 3; ++choice) {
      if (would_catch(game.table(), game.hand(Seat::First)[choice], game.rules()) < 4) continue;
      harness.wait(std::chrono::seconds(4));
      return choice;
    }
  }
}

/// The first game, after both seats have made these choices.
ScreenExample prompt(const char* name, const std::vector<std::uint32_t>& choices) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            harness.settings.teach_clever = true;
            ScriptedMatch scripted(harness, teaching_deal(), kCleverExample, Seat::First);
            scripted.enter();
            for (const std::uint32_t choice : choices) {
              scripted.play(choice);
              harness.wait(std::chrono::seconds(2));
            }
          }};
}

}  // namespace

std::vector<ScreenExample> clever_examples() {
  using namespace std::chrono_literals;
  const auto after_a_catch = [](Duration length) {
    return [length](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
      scripted.play(reach_a_choice(harness, scripted));
      harness.wait(length);
    };
  };
  return {
      clever("clever", Seat::First, 24,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver& driver) {
               driver.type(std::to_string(reach_a_choice(harness, scripted) + 1));
             }),
      prompt("clever-prompt-choose", {}),
      prompt("clever-prompt-catch", {0, 0}),
      prompt("clever-prompt-basket", {0, 0, 2, 0}),
      prompt("clever-prompt-no-catch", {0, 0, 2, 0, 0, 0}),
      clever("clever-result-of-the-cat", Seat::First, kMaxMoves,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               harness.app.server = {.kind = ServerKind::Private};
               scripted.match().not_counted = client::NotCounted::ComputerPlayer;
               scripted.end(*scripted.game().outcome(), fair::Verdict::Verified);
               harness.wait(6s);
             }),
      clever("clever-next-game", Seat::First, kMaxMoves,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver& driver) {
               harness.settings.reduced_motion = true;
               scripted.match().summary.next_game = {
                   {6, true, true, true, true, true, 200}, false, 10};
               scripted.end(*scripted.game().outcome(), fair::Verdict::Verified);
               harness.wait(2s);
               driver.click(tr("Rematch"));
               harness.wait(1s);
             }),
      clever("clever-reel", Seat::First, 24, after_a_catch(980ms)),
      clever("clever-find", Seat::First, 24,
             [=](ScreenHarness& harness, ScriptedMatch& scripted, Driver& driver) {
               harness.settings.find_the_match = harness.settings.hand_face_down = true;
               after_a_catch(1s)(harness, scripted, driver);
               driver.press(Key::Left);
               driver.press(Key::Space);
             }),
      clever("clever-pause-asked", Seat::First, 4,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver& driver) {
               harness.app.auto_play = true;
               scripted.match().summary.players.second->wants_pause = true;
               scripted.match().actions = {client::Action::Resign, client::Action::AnswerPause};
               scripted.report({client::event::Said{"Tabby", Seat::Second, client::Reaction::Cheer},
                                client::event::Said{"奶奶", std::nullopt, "吃饭啦！"}});
               driver.click(tr("Chat"));
               harness.wait(1s);
             }),
      clever("clever-paused", Seat::Second, 44,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               client::Summary& summary = scripted.match().summary;
               summary.paused = summary.agreed_pause = true;
               for (const Seat seat : kSeats) summary.players[seat]->wants_pause = true;
               scripted.match().actions = {client::Action::Resign, client::Action::StopWaiting};
               scripted.report();
               harness.wait(1s);
             }),
      clever("clever-spectator", std::nullopt, 30, [](ScreenHarness&, ScriptedMatch&, Driver&) {}),
      clever("clever-result", Seat::First, kMaxMoves,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               scripted.match().not_counted = client::NotCounted::ComputerPlayer;
               scripted.match().summary.next_game = {{.top_rank = 6}};
               scripted.end(*scripted.game().outcome(), fair::Verdict::Verified);
               harness.wait(6s);
               scripted.report(
                   {client::event::Said{"Tabby", Seat::Second, client::Reaction::GoodGame},
                    client::event::Said{"小哼", Seat::First, client::Reaction::Thanks}});
             }),
      {"clever-replay",
       [](ScreenHarness& harness, Driver& driver) {
         harness.show(screen::Replay{record_of(game_with_a_blunder()), Seat::First});
         while (harness.stack.next_change(harness.now) != kNever) harness.advance();
         driver.click("costliest move");
       }},
      {"two-players",
       [](ScreenHarness& harness, Driver& driver) {
         harness.show(screen::TwoPlayers{{.baskets = true, .pick = 5}});
         harness.wait(2s);
         driver.press(Key::Space);
         harness.wait(1s);
         driver.press(Key::Left);
       }},
  };
}

}  // namespace catfish::gui
