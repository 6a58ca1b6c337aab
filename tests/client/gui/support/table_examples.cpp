#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

constexpr unsigned kExampleSeed = 12;

ScriptedMatch classic_match(ScreenHarness& harness, std::optional<Seat> seat) {
  return {harness, shuffled_deal({}, kExampleSeed), {}, seat};
}

/// Enters just before a good catch, and plays it.
void play_a_catch(ScriptedMatch& scripted) {
  Game ahead = scripted.game();
  while (ahead.play().caught < 5 || ahead.moves() < 20 || ahead.table().size() < 3) continue;
  scripted.enter(ahead.moves() - 1);
  scripted.play();
}

void play_on(ScreenHarness& harness, ScriptedMatch& scripted) {
  play_a_catch(scripted);
  do {
    scripted.play();
  } while (scripted.game().table().size() < 5 || scripted.game().turn() != Seat::First);
  harness.wait(std::chrono::seconds(5));
}

/// Every rank on the table, and 54 cards in the first hand.
void show_fullest_table(ScreenHarness& harness, Driver& /*driver*/) {
  Deal deal;
  for (Rank rank = 0; rank <= kJoker; ++rank) {
    deal[rank % 2 == 0 ? Seat::First : Seat::Second].push_back(
        {rank, rank % kJoker == 0 ? Suit::None : Suit::Hearts});
  }
  const Deal deck = shuffled_deal({.jokers = true}, kExampleSeed);
  for (const Seat seat : kSeats)
    deal.first.insert(deal.first.end(), deck[seat].begin(), deck[seat].end());
  deal.second.push_back({2, Suit::Clubs});
  ScriptedMatch scripted(harness, deal, {}, Seat::First);
  scripted.match().summary.players.second->name = kWidestName;
  scripted.enter(kJoker + 1);
}

void show_company(ScreenHarness& harness, Driver& /*driver*/) {
  ScriptedMatch scripted = classic_match(harness, Seat::Second);
  harness.settings.hand_face_down = true;
  scripted.match().summary.players.first->wins = 2;
  scripted.match().summary.players.second->wins = 1;
  scripted.match().summary.spectators = 12;
  play_on(harness, scripted);
  harness.app.auto_play = true;
  scripted.match().turn_ends_at = harness.now + std::chrono::seconds(9);
  scripted.report(
      {client::event::Said{"小哼", Seat::First, client::Reaction::NiceCatch},
       client::event::Said{"Tabby", Seat::Second, "再来一条大鱼！ One more big fish, please."}});
}

/// Names and chat that need shaping, other fonts, or right-to-left order.
void show_many_scripts(ScreenHarness& harness, Driver& /*driver*/) {
  using client::event::Said;
  ScriptedMatch scripted = classic_match(harness, Seat::First);
  scripted.match().summary.players.first->name = "น้ำผึ้ง 👩🏽‍🚀";
  scripted.match().summary.players.second->name = "ليلى 🐟";
  scripted.enter(41);
  std::string piled = "Z";
  for (int mark = 0; mark < 60; ++mark) piled += "\u0301\u0323";
  scripted.report(
      {Said{piled, std::nullopt, "<b>&amp;</b> 👨‍👩‍👧 🇨🇳 ❤️ 直骨"},
       Said{"שרה", std::nullopt, "3 דגים, בהצלחה!"},
       Said{"น้ำผึ้ง 👩🏽‍🚀", Seat::First,
            "สวัสดีครับ วันนี้ปลาตัวใหญ่ที่สุดเป็นของฉัน 👍🏿"},
       Said{"ليلى 🐟", Seat::Second, "السلام عليكم! هل نلعب مرة أخرى بعد هذه الجولة يا صديقي؟"}});
}

ScreenExample result(const char* name, std::optional<Seat> seat, Duration after) {
  return {name, [=](ScreenHarness& harness, Driver&) {
            ScriptedMatch scripted = classic_match(harness, seat);
            scripted.enter(kMaxMoves);
            scripted.end(*scripted.game().outcome(),
                         seat ? fair::Verdict::Verified : fair::Verdict::Consistent);
            harness.wait(after);
          }};
}

ScreenExample during(const char* name, std::optional<Seat> seat,
                     std::function<void(ScreenHarness&, ScriptedMatch&, Driver&)> act) {
  return {name, [seat, act = std::move(act)](ScreenHarness& harness, Driver& driver) {
            ScriptedMatch scripted = classic_match(harness, seat);
            act(harness, scripted, driver);
          }};
}

}  // namespace

std::vector<ScreenExample> table_examples() {
  using namespace std::chrono_literals;
  Game whole(shuffled_deal({}, kExampleSeed), {});
  whole.play_to_end();
  const Seat winner = *whole.outcome()->winner;
  return {
      during("table", Seat::First,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               play_on(harness, scripted);
             }),
      during("table-deal", Seat::First,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               scripted.deal();
               harness.wait(600ms);
             }),
      during("table-catch", Seat::First,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               play_a_catch(scripted);
               harness.wait(600ms);
             }),
      {"table-fullest", show_fullest_table},
      {"table-company", show_company},
      during("table-away", Seat::First,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               scripted.match().summary.players.second->connected = false;
               scripted.match().summary.players.second->held_until = harness.now + 87s;
               scripted.match().actions.insert(client::Action::KeepWaiting);
               scripted.enter(41);
               scripted.match().turn_began_at -= kNudgeAllowedAfter;
               scripted.report();
               harness.wait(1s);
             }),
      during("table-nudge", Seat::First,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               scripted.enter(41);
               scripted.match().turn_began_at -= kNudgeAllowedAfter;
               scripted.report();
               harness.wait(11s);
             }),
      during("table-nudged", Seat::Second,
             [](ScreenHarness&, ScriptedMatch& scripted, Driver&) {
               scripted.match().summary.players.second->nudged = true;
               scripted.enter(41);
             }),
      during("table-resign", Seat::First,
             [](ScreenHarness&, ScriptedMatch& scripted, Driver& driver) {
               scripted.enter(8);
               driver.press(Key::Escape);
             }),
      during("table-chat", Seat::First,
             [](ScreenHarness&, ScriptedMatch& scripted, Driver& driver) {
               scripted.enter(8);
               scripted.report({client::event::Said{"Tabby", Seat::Second, client::Reaction::Hello},
                                client::event::Said{"奶奶", std::nullopt, "加油！"}});
               driver.click(tr("Chat"));
               driver.type("我要赢了 :)");
             }),
      {"table-scripts", show_many_scripts},
      {"table-scripts-chat",
       [](ScreenHarness& harness, Driver& driver) {
         show_many_scripts(harness, driver);
         driver.click(tr("Chat"));
         driver.type("Hi 👋🏽 مرحبا");
         for (int step = 0; step < 2; ++step) driver.press(Key::Left, true);
       }},
      during("spectator", std::nullopt,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               scripted.match().summary.spectators = 28;
               scripted.match().summary.players.first->wins = 1;
               play_on(harness, scripted);
             }),
      result("result-won", winner, 2200ms),
      result("result-spectator", std::nullopt, 6s),
      during("result-warning", Seat::First,
             [](ScreenHarness& harness, ScriptedMatch& scripted, Driver&) {
               scripted.enter(60);
               scripted.end({Seat::Second, EndReason::Resigned}, fair::Verdict::DeckSwapped);
               harness.wait(2s);
             }),
      {"replay",
       [whole](ScreenHarness& harness, Driver& driver) {
         harness.show(screen::Replay{record_of(whole)});
         driver.click(tr("Biggest catch"));
         harness.wait(600ms);
       }},
  };
}

}  // namespace catfish::gui
