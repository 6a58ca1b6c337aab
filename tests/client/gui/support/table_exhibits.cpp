#include "tests/client/gui/support/gallery.hpp"

namespace catfish::gui {
namespace {

constexpr unsigned kExhibitSeed = 12;

StagedMatch classic_match(Rig& rig, std::optional<Seat> seat) {
  return {rig, shuffled_deal({}, kExhibitSeed), {}, seat};
}

/// Enters just before a good catch, and plays it.
void play_a_catch(StagedMatch& staged) {
  Game ahead = staged.game();
  while (ahead.play().caught < 5 || ahead.moves() < 20 || ahead.table().size() < 3) continue;
  staged.enter(ahead.moves() - 1);
  staged.play();
}

void play_on(Rig& rig, StagedMatch& staged) {
  play_a_catch(staged);
  do {
    staged.play();
  } while (staged.game().table().size() < 5 || staged.game().turn() != Seat::First);
  rig.wait(std::chrono::seconds(5));
}

/// Every rank on the table, and 54 cards in the first hand.
void show_fullest_table(Rig& rig, Driver& /*driver*/) {
  Deal deal;
  for (Rank rank = 0; rank <= kJoker; ++rank) {
    deal[rank % 2 == 0 ? Seat::First : Seat::Second].push_back(
        {rank, rank % kJoker == 0 ? Suit::None : Suit::Hearts});
  }
  const Deal deck = shuffled_deal({.jokers = true}, kExhibitSeed);
  for (const Seat seat : kSeats)
    deal.first.insert(deal.first.end(), deck[seat].begin(), deck[seat].end());
  deal.second.push_back({2, Suit::Clubs});
  StagedMatch staged(rig, deal, {}, Seat::First);
  staged.match().summary.players.second->name = "小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫小猫";
  staged.enter(kJoker + 1);
}

void show_company(Rig& rig, Driver& /*driver*/) {
  StagedMatch staged = classic_match(rig, Seat::Second);
  rig.settings.hand_face_down = true;
  staged.match().summary.players.first->wins = 2;
  staged.match().summary.players.second->wins = 1;
  staged.match().summary.spectators = 12;
  play_on(rig, staged);
  rig.app.auto_play = true;
  staged.match().turn_ends_at = rig.now + std::chrono::seconds(9);
  staged.report(
      {client::event::Said{"小哼", Seat::First, client::Reaction::NiceCatch},
       client::event::Said{"Tabby", Seat::Second, "再来一条大鱼！ One more big fish, please."}});
}

Exhibit result(const char* name, std::optional<Seat> seat, Duration after) {
  return {name, [=](Rig& rig, Driver&) {
            StagedMatch staged = classic_match(rig, seat);
            staged.enter(kMaxMoves);
            staged.end(*staged.game().outcome(),
                       seat ? fair::Verdict::Verified : fair::Verdict::Consistent);
            rig.wait(after);
          }};
}

Exhibit during(const char* name, std::optional<Seat> seat,
               std::function<void(Rig&, StagedMatch&, Driver&)> act) {
  return {name, [seat, act = std::move(act)](Rig& rig, Driver& driver) {
            StagedMatch staged = classic_match(rig, seat);
            act(rig, staged, driver);
          }};
}

}  // namespace

std::vector<Exhibit> table_exhibits() {
  using namespace std::chrono_literals;
  Game whole(shuffled_deal({}, kExhibitSeed), {});
  whole.play_to_end();
  const Seat winner = *whole.outcome()->winner;
  return {
      during("table", Seat::First,
             [](Rig& rig, StagedMatch& staged, Driver&) { play_on(rig, staged); }),
      during("table-deal", Seat::First,
             [](Rig& rig, StagedMatch& staged, Driver&) {
               staged.deal();
               rig.wait(600ms);
             }),
      during("table-catch", Seat::First,
             [](Rig& rig, StagedMatch& staged, Driver&) {
               play_a_catch(staged);
               rig.wait(600ms);
             }),
      {"table-fullest", show_fullest_table},
      {"table-company", show_company},
      during("table-away", Seat::First,
             [](Rig& rig, StagedMatch& staged, Driver&) {
               staged.match().summary.players.second->connected = false;
               staged.match().summary.players.second->held_until = rig.now + 87s;
               staged.enter(41);
             }),
      during("table-resign", Seat::First,
             [](Rig&, StagedMatch& staged, Driver& driver) {
               staged.enter(8);
               driver.press(Key::Escape);
             }),
      during("table-chat", Seat::First,
             [](Rig&, StagedMatch& staged, Driver& driver) {
               staged.enter(8);
               staged.report({client::event::Said{"Tabby", Seat::Second, client::Reaction::Hello},
                              client::event::Said{"奶奶", std::nullopt, "加油！"}});
               driver.click(tr("Chat"));
               driver.type("我要赢了 :)");
             }),
      during("spectator", std::nullopt,
             [](Rig& rig, StagedMatch& staged, Driver&) {
               staged.match().summary.spectators = 28;
               staged.match().summary.players.first->wins = 1;
               play_on(rig, staged);
             }),
      result("result-won", winner, 2200ms),
      result("result-spectator", std::nullopt, 6s),
      during("result-warning", Seat::First,
             [](Rig& rig, StagedMatch& staged, Driver&) {
               staged.enter(60);
               staged.end({Seat::Second, EndReason::Resigned}, fair::Verdict::DeckSwapped);
               rig.wait(1s);
             }),
      {"replay",
       [whole](Rig& rig, Driver& driver) {
         rig.stack.set_base(make_replay_screen(rig.context(), record_of(whole)));
         driver.click(tr("Biggest catch"));
         rig.wait(600ms);
       }},
  };
}

}  // namespace catfish::gui
