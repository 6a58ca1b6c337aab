// Whose results a match gives, and who is told of them.

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

struct AResult : HostedServer {
  /// The first resigns once it is late enough to count. Returns whether it did count.
  bool counts_between(RawClient& first, RawClient& second) {
    first.send("create_match {}");
    second.send("join_match {}");
    first.get_ready();
    second.get_ready();
    for (int move = 0; move < 6; ++move) {
      first.play();
      second.play();
    }
    first.send("leave {}");
    second.send("leave {}");
    return history().matches(0).counted();
  }

  RawClient& person(const char* name, char device, const std::string& fields = "") {
    return arrive(name, device, all_features() + fields);
  }

  static v1::Standings standings_for(RawClient& client) {
    client.send("list_standings {}");
    return client.last(Message::kStandings).standings();
  }
};

TEST_F(AResult, IsListedUnderANewNameAtOnce) {
  RawClient& ann = person("Ann", 'a');
  ASSERT_TRUE(counts_between(ann, person("Rude", 'b')));
  rename("Rude", "Bo");
  control("ban: " + id_of("Bo"));
  EXPECT_EQ(standings_for(ann).standings(0).name(), "Bo");
}

TEST_F(AResult, OfTheNextPupilOnARenamedDeviceIsTheirOwn) {
  RawClient& ann = person("Ann", 'a');
  RawClient tablet(sim, "Rude", all_features(), "10.0.0.7");
  tablet.identify('t');
  rename("Rude", "Tom");
  ASSERT_TRUE(counts_between(ann, tablet));
  // The next pupil has the token too. One of them is really called Tom.
  for (const char* typed : {"Mei", "Tom"}) {
    tablet.reconnect(all_features() + "name: '" + typed + "'", "10.0.0.7");
    tablet.identify('t');
    EXPECT_EQ(tablet.status().your_name(), "");
    ASSERT_TRUE(counts_between(tablet, ann));
  }
  const v1::Standings standings = standings_for(ann);
  std::vector<std::string> rows;
  for (const v1::Standing& row : standings.standings()) {
    rows.push_back(row.name() + " " + std::to_string(row.wins()) + "-" +
                   std::to_string(row.losses()));
  }
  EXPECT_THAT(rows, ::testing::ElementsAre("Ann 2-1", "Tom 1-0", "Mei 0-1", "Tom 0-1"));
  tablet.reconnect(all_features() + "name: 'Rude'", "10.0.0.7");
  tablet.identify('t');
  EXPECT_EQ(tablet.status().your_name(), "Tom");
}

TEST_F(AResult, OfSomeoneWhoResumesUnderANameFromTheHostIsStillTheirs) {
  RawClient& ann = person("Ann", 'a');
  RawClient& rude = person("Rude", 'r');
  rename("Rude", "Tom");
  rude.reconnect(all_features() + "name: 'Rude'");
  rude.identify('r');
  ASSERT_TRUE(counts_between(ann, rude));
  rude.send("create_match {}");
  kill_and_restart(sim);
  ann.reconnect(all_features() + "name: 'Ann'");
  ASSERT_TRUE(rude.come_back(all_features()));
  rude.identify('r');
  rude.send("leave {}");
  ASSERT_TRUE(counts_between(ann, rude));
  EXPECT_EQ(standings_for(rude).standings(0).wins(), 2);
}

TEST_F(AResult, ThatDoesNotCountSaysWhyInTheViewAndInTheHistory) {
  const auto why = [&](const std::string& terms, std::uint32_t moves, char bos_device = 'b') {
    NewPair pair(sim, terms, Pair::Start::Waiting);
    for (RawClient* one : {&pair.ann, &pair.bo}) one->send("leave {}");
    pair.ann.identify('a');
    pair.bo.identify(bos_device);
    pair.ann.send("create_match { " + terms + " }");
    pair.bo.send("join_match { " + pair.id() + " }");
    pair.get_ready();
    pair.play(moves);
    pair.bo.send("resign {}");
    const v1::PastMatch past = history().matches(0);
    EXPECT_EQ(past.not_counted(), pair.ann.view().not_counted());
    EXPECT_EQ(past.counted(), past.not_counted() == v1::NOT_COUNTED_UNSPECIFIED);
    return past.not_counted();
  };
  EXPECT_EQ(why("", 10), v1::NOT_COUNTED_UNSPECIFIED);
  EXPECT_EQ(why("rules { top_rank: 4 move_limit: 20 }", 10), v1::NOT_COUNTED_UNSPECIFIED);
  EXPECT_EQ(why("", 9), v1::NOT_COUNTED_TOO_SHORT);
  EXPECT_EQ(why(kTextbookDeal, 10), v1::NOT_COUNTED_PRESET_DEAL);
  EXPECT_EQ(why("rules { move_limit: 19 }", 10), v1::NOT_COUNTED_SMALL_GAME);
  EXPECT_EQ(why("rules { top_rank: 3 }", 10), v1::NOT_COUNTED_SMALL_GAME);
  EXPECT_EQ(why("", 10, 'a'), v1::NOT_COUNTED_SAME_DEVICE);

  RawClient& cy = person("Cy", 'c');
  for (const char* request :
       {"create_match {}", "call_cat { level: LEVEL_CAT name: 'Tom' }", "ready {}", "resign {}"}) {
    cy.send(request);
  }
  EXPECT_EQ(cy.view().not_counted(), v1::NOT_COUNTED_COMPUTER_PLAYER);
  cy.get_ready();
  control("close_match: " + std::to_string(summary_for(cy).match_id()));
  EXPECT_EQ(cy.view().not_counted(), v1::NOT_COUNTED_CALLED_OFF);
}

TEST_F(AResult, CountsOnlyBetweenRivals) {
  EXPECT_TRUE(counts_between(person("Ann", 'a'), person("Bo", 'b')));
  EXPECT_FALSE(counts_between(person("Ann", 'a'), person("Alias", 'a')));
  EXPECT_FALSE(counts_between(person("Cat", 'c', "role: ROLE_CAT"), person("Bo", 'b')));
  EXPECT_TRUE(
      counts_between(person("1", 'a', "role: ROLE_BOT"), person("2", 'a', "role: ROLE_BOT")));
  Pair names(sim, "", Pair::Start::Waiting);
  for (RawClient* one : {&names.ann, &names.bo}) one->send("leave {}");
  RawClient namesake(sim, "Ann", "");
  EXPECT_FALSE(counts_between(names.ann, namesake));
  EXPECT_TRUE(counts_between(names.ann, names.bo));
}

TEST_F(AResult, GoesToThePersonAndNotToWhoeverTypesTheirName) {
  RawClient& ann = person("Ann", 'a');
  RawClient& impostor = person("Ann", 'i');
  EXPECT_TRUE(counts_between(impostor, ann));
  const v1::MatchSummary& shown = summary_for(ann);
  EXPECT_EQ(shown.first().tag().size(), 4);
  EXPECT_NE(shown.first().tag(), shown.second().tag());
  EXPECT_EQ(guest("Ann").tag(), shown.second().tag());
  const v1::Standings rows = standings_for(ann);
  ASSERT_EQ(rows.standings_size(), 2);
  EXPECT_TRUE(rows.standings(0).is_you() && !rows.standings(1).is_you());
  EXPECT_EQ(rows.standings(0).losses(), 0);
}

TEST_F(AResult, GoesToWhoeverSatDownAlsoAfterARestart) {
  RawClient& ann = person("Ann", 'a');
  RawClient& bo = person("Bo", 'b');
  counts_between(ann, bo);
  const std::string bos_id = history().matches(0).second_person();
  for (RawClient* one : {&ann, &bo}) one->send("join_match {}");
  for (RawClient* one : {&ann, &bo}) one->get_ready();
  kill_and_restart(sim);
  bo.come_back(all_features());
  EXPECT_EQ(bo.send("identify { secret: 'short' }"), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(bo.identify('x'), kAccepted);
  EXPECT_EQ(bo.identify('y'), Code::CODE_WRONG_STATE);
  bo.send("resign {}");
  EXPECT_EQ(history().matches(0).second_person(), bos_id);
}

TEST_F(AResult, OrAFreshStartIsToldOnceToThoseWhoFollow) {
  RawClient& reader = person("Cy", 'c');
  reader.send("list_history { follow: true }");
  sim.wait(2s);
  EXPECT_EQ(reader.count(Message::kNotice), 0);
  for (int match = 0; match < 2; ++match) {
    counts_between(person("Ann", 'a'), person("Bo", 'b'));
    sim.wait(2s);
  }
  EXPECT_EQ(reader.count(Message::kNotice), 1);
  reader.send("list_standings { follow: true }");
  EXPECT_EQ(control("reset_standings: false"), Code::CODE_INVALID_ARGUMENT);
  control("reset_standings: true");
  sim.wait(2s);
  EXPECT_EQ(reader.received.back().notice().kind(), v1::Notice::KIND_RESULTS_CHANGED);
  EXPECT_EQ(standings_for(reader).standings_size(), 0);
  EXPECT_EQ(history().matches_size(), 2);
}

TEST_F(AResult, ASeatGetsItsTagWhenANamesakeArrives) {
  RawClient& ann = person("Ann", 'a');
  ann.send("create_match {}");
  person("Ann", 'a');
  EXPECT_EQ(summary_for(ann).first().tag(), "");
  const RawClient only_a_name(sim, "Ann", "");
  EXPECT_EQ(summary_for(ann).first().tag().size(), 4);
}

using TheBoardFeed = HostedServer;

TEST_F(TheBoardFeed, ShowsUnlockedMatchesWithNoHandAndOnlyWhenTheyChange) {
  Pair open(sim, "");
  const Pair locked(sim, "", Pair::Start::Dealt, "tuna");
  RawClient screen(sim, "Screen", all_features());
  screen.send("follow_board { on: true }");
  const auto board = [&] { return screen.last(Message::kBoard).board(); };
  ASSERT_EQ(board().matches_size(), 1);
  EXPECT_EQ(board().featured_id(), summary_for(open.ann).match_id());
  EXPECT_EQ(board().running(), 2);
  sim.wait(2s);
  EXPECT_EQ(screen.count(Message::kBoard), 1);
  EXPECT_TRUE(guest("Screen").is_screen());

  open.play(1);
  rename("Bo", "Nice");
  control("pause_all: true");
  sim.wait(500ms);
  EXPECT_EQ(board().matches(0).table_size(), 1);
  EXPECT_EQ(board().matches(0).summary().second().name(), "Nice");
  EXPECT_EQ(board().running(), 2);

  screen.send("follow_board { on: false }");
  open.ann.send("leave {}");
  sim.wait(1s);
  EXPECT_EQ(screen.count(Message::kBoard), 2);
}

}  // namespace
}  // namespace catfish::testing
