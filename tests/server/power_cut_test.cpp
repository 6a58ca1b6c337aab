// A power cut takes all that was written after a file's last sync.

#include <gtest/gtest.h>

#include <list>

#include "tests/server/hosted_server.hpp"
#include "tests/server/synced_disk.hpp"

namespace catfish::testing {
namespace {

/// What anyone has been sent, and a power cut must not take back.
struct Seen {
  void note(const v1::ServerMessage& message) {
    const v1::MatchSummary& match = message.match_view().summary();
    last_match = std::max(last_match, match.match_id());
    if (match.phase() == v1::PHASE_PLAYING) dealt.insert(match.match_id());
    if (match.phase() == v1::PHASE_OVER) ended.insert(match.match_id());
    for (const v1::Guest& guest : message.guest_list().guests()) {
      last_guest = std::max(last_guest, guest.id());
    }
    if (message.has_server_status()) announcement = message.server_status().announcement();
    if (message.has_server_status()) has_password = message.server_status().has_password();
    if (message.host_done().detail().starts_with("banned")) ++bans;
  }

  std::set<MatchId> dealt;
  std::set<MatchId> ended;
  MatchId last_match = 0;
  std::uint64_t last_guest = 0;
  std::string announcement;
  bool has_password = false;
  int bans = 0;

  friend bool operator==(const Seen&, const Seen&) = default;
};

struct APowerCut : ::testing::Test {
  /// Starts another server on what the disk has, and gives `look` its host.
  template <typename Look>
  void after_a_cut(Look look) {
    const TempFolder left;
    disk.copy_into(left);
    SimulatedServer restarted({.host_key = kHostKey}, 2, left / "db");
    RawClient its_host(restarted, "later", host_fields());
    look(restarted, its_host);
  }

  static void expect_kept(const Seen& seen, SimulatedServer& restarted, RawClient& host) {
    host.send("list_matches {}");
    std::set<MatchId> running;
    for (const v1::MatchSummary& match : host.last(Message::kMatchList).match_list().matches()) {
      if (match.phase() == v1::PHASE_PLAYING) running.insert(match.match_id());
    }
    for (const MatchId id : seen.dealt) {
      EXPECT_TRUE(restarted.store.finished(id) ||
                  (running.contains(id) && !seen.ended.contains(id)))
          << id;
    }
    EXPECT_EQ(host.status().announcement(), seen.announcement);
    EXPECT_EQ(host.status().has_password(), seen.has_password);
    host.send("create_match {}");
    EXPECT_GT(summary_for(host).match_id(), seen.last_match);
    host.send("list_guests {}");
    const v1::GuestList& list = host.last(Message::kGuestList).guest_list();
    EXPECT_EQ(list.bans_size(), seen.bans);
    EXPECT_GT(list.guests().rbegin()->id(), seen.last_guest);
  }

  void act_at_random(RawClient& host, std::list<Pair>& pairs) {
    const auto control = [&](const std::string& text) {
      host.send("host_command { " + text + " }");
    };
    switch (pairs.empty() ? 0 : sim.rng(7)) {
      case 0:
        pairs.emplace_back(sim, kTextbookDeal, Pair::Start::Dealt, "", "password: 'tuna'");
        break;
      case 1:
        pairs.front().bo.send("resign {}");
        pairs.pop_front();
        break;
      case 2: control("announce: 'number " + std::to_string(sim.rng(99)) + "'"); break;
      case 3: control(sim.rng.one_in(2) ? "password: 'tuna'" : "password: ''"); break;
      case 4: {
        const RawClient unwanted(sim, "unwanted", "password: 'tuna'");
        host.send("list_guests {}");
        control("ban: " + std::to_string(
                              host.last(Message::kGuestList).guest_list().guests().rbegin()->id()));
        break;
      }
      default: pairs.back().play(9);
    }
  }

  TempFolder folder;
  SyncedDisk disk{std::filesystem::weakly_canonical(folder / "db").parent_path()};
  SimulatedServer sim{{.host_key = kHostKey}, 1, folder / "db"};
};

TEST_F(APowerCut, AtAnyPointLosesNoDealResultControlOrIdThatAnyoneSaw) {
  Seen seen;
  int cuts = 0;
  sim.tap = [&](const SimulatedConnection&, std::string_view bytes) {
    const Seen before = seen;
    for (const v1::ServerMessage& message : messages_in(bytes)) seen.note(message);
    if (seen == before) return;
    ++cuts;
    after_a_cut(
        [&](SimulatedServer& restarted, RawClient& host) { expect_kept(seen, restarted, host); });
  };
  RawClient host(sim, "host", host_fields());
  std::list<Pair> pairs;
  for (int step = 0; step < 60 && !HasFailure(); ++step) act_at_random(host, pairs);
  sim.tap = nullptr;
  EXPECT_GT(cuts, 40);
  EXPECT_GT(seen.bans * std::ssize(seen.ended), 9);
}

TEST_F(APowerCut, LosesNoMoveThatIsASecondOldAndMovesDoNotWaitForTheDisk) {
  Pair pair(sim);
  const int syncs = disk.syncs();
  pair.play(5);
  EXPECT_EQ(disk.syncs(), syncs);
  sim.wait(1s);
  after_a_cut([](SimulatedServer& restarted, RawClient&) {
    EXPECT_EQ(lobby_of(restarted).matches(0).moves(), 5);
  });
  sim.wait(5s);
  EXPECT_EQ(disk.syncs(), syncs + 1);
}

}  // namespace
}  // namespace catfish::testing
