// Standings by person, the history by finish, and the values that are stored beside them.

#include "server/store/store_writer.hpp"
#include "tests/server/shorthands.hpp"
#include "tests/support/temp_folder.hpp"

namespace catfish::testing {
namespace {

using server::HistoryOrder;
using ::testing::ElementsAre;
using Values = std::map<std::string, std::string>;

struct Named {
  std::string name;
  std::string id;
};

server::FinishedMatch beats(MatchId id, const Named& winner, const Named& loser) {
  return {.record = {.match_id = id,
                     .names = {winner.name, loser.name},
                     .deal = fair::derive_deal({}),
                     .outcome = {Seat::First}},
          .persons = {server::ShortId(winner.id), server::ShortId(loser.id)},
          .counts = true};
}

/// Each row as "name#tag wins-losses".
std::vector<std::string> standings_in(server::Store& store) {
  std::vector<std::string> rows;
  for (const auto& [person, score] : store.standings(0, 999).rows) {
    const std::string tag = store.tag_of(person);
    rows.push_back(person.first + (tag.empty() ? "" : "#") + tag + " " +
                   std::to_string(score.wins) + "-" + std::to_string(score.losses));
  }
  return rows;
}

std::vector<MatchId> ids_by_finish(server::Store& store) {
  std::vector<MatchId> ids;
  for (const auto& row : store.history(HistoryOrder::ByFinish, 0, 999).rows) {
    ids.push_back(row.record.match_id);
  }
  return ids;
}

struct WriterOnAFlakyDisk {
  void turn() {
    now += 2s;
    writer.restore_lost_files(now);
    writer.commit(now);
  }

  FlakyStore store{std::filesystem::path()};
  server::Environment environment{{}, [] { return 1s; }};
  server::StoreWriter writer{store, environment, 1};
  Time now;
};

TEST(TheStandings, KeepNamesakesApartAndTakeOnlyWhatCounts) {
  const TempFolder folder;
  {
    server::SqliteStore store(folder / "db");
    server::FinishedMatch uncounted = beats(3, {"Cy"}, {"Bo"});
    uncounted.counts = false;
    store.commit({.finished = {beats(1, {"Ann", "aaaaaaaa"}, {"Ann"}),
                               beats(2, {"Bo", "cccccccc"}, {"Ann", "bbbbbbbb"}), uncounted}});
    store.commit({.finished = {beats(4, {"Ann", "aaaaaaaa"}, {"Bo", "cccccccc"})}});
    EXPECT_THAT(standings_in(store),
                ElementsAre("Ann#6161 2-0", "Bo 1-1", "Ann 0-1", "Ann#6262 0-1"));
  }
  server::SqliteStore store(folder / "db");
  EXPECT_THAT(standings_in(store),
              ElementsAre("Ann#6161 2-0", "Bo 1-1", "Ann 0-1", "Ann#6262 0-1"));
}

TEST(TheStandings, FollowSomeoneWhoWasRenamed) {
  const TempFolder folder;
  {
    server::SqliteStore store(folder / "db");
    store.commit({.finished = {beats(1, {"Rude", "aaaaaaaa"}, {"Bo"})}});
    store.commit({.finished = {beats(2, {"Al", "aaaaaaaa"}, {"Bo"}),
                               beats(3, {"Ann", "aaaaaaaa"}, {"Bo"})}});
    EXPECT_THAT(standings_in(store), ElementsAre("Ann 3-0", "Bo 0-3"));
  }
  server::SqliteStore store(folder / "db");
  store.commit({.finished = {beats(4, {"Al", "aaaaaaaa"}, {"Bo"})}});
  EXPECT_THAT(standings_in(store), ElementsAre("Al 4-0", "Bo 0-4"));
}

TEST(TheStandingsOfStoreFormat1, CarryOverAsNamesThatNobodyCanClaim) {
  const TempFolder folder;
  std::filesystem::copy(CATFISH_SOURCE_DIR "/tests/fixtures/release-1.0/store", folder / "old");
  server::SqliteStore store(folder / "old/catfish.db");
  EXPECT_THAT(standings_in(store), ElementsAre("Ann 1-0", "Ginger 0-0", "小哈 0-0", "Bo 0-1"));
  EXPECT_TRUE(store.finished(2)->counts) << "it was resigned after 3 moves, which counted then";
  store.commit({.finished = {beats(9, {"Ann"}, {"Bo", "bbbbbbbb"})}});
  EXPECT_THAT(standings_in(store),
              ElementsAre("Ann 2-0", "Ginger 0-0", "小哈 0-0", "Bo 0-1", "Bo#6262 0-1"));
  EXPECT_THAT(ids_by_finish(store), ElementsAre(9, 2, 1));
}

TEST(AResetOfTheStandings, KeepsTheHistoryAndTheServersId) {
  const TempFolder folder;
  const auto rows_on_disk = [&] {
    SQLite::Database database((folder / "db").string());
    return database.execAndGet("SELECT count(*) FROM standings").getInt();
  };
  std::string server_id;
  {
    server::SqliteStore store(folder / "db");
    server_id = store.load().server_id;
    server::Changes changes;
    for (MatchId id = 1; id <= 300; ++id) {
      changes.finished.push_back(beats(id, {std::to_string(id)}, {"Bo"}));
    }
    store.commit(changes);
    store.commit({.finished = {beats(301, {"Ann"}, {"Bo"}), beats(302, {"Cy"}, {"Bo"})},
                  .reset_standings_after = 1});
    EXPECT_THAT(standings_in(store), ElementsAre("Cy 1-0", "Bo 0-1"));
  }
  {
    server::SqliteStore store(folder / "db");
    EXPECT_EQ(store.load().server_id, server_id);
    EXPECT_EQ(ids_by_finish(store).size(), 302);
    EXPECT_THAT(standings_in(store), ElementsAre("Cy 1-0", "Bo 0-1"));
  }
  EXPECT_EQ(rows_on_disk(), 2);
}

TEST(TheHistory, IsPagedByFinishOnRequestWithPersonsAndTags) {
  SimulatedServer sim;
  for (MatchId id = 60; id > 0; --id) {
    server::FinishedMatch finished = beats(id, {"Ann", "aaaaaaaa"}, {"Ann", "bbbbbbbb"});
    finished.counts = false;
    finished.arena = 3;
    sim.store.commit({.finished = {finished}});
  }
  RawClient reader(sim, "reader", "");
  const auto page = [&](const std::string& fields) {
    reader.send("list_history { " + fields + " }");
    return reader.last(Message::kHistory).history();
  };
  EXPECT_EQ(page("").matches(0).match_id(), 60);
  const v1::History first = page("by_finish: true");
  EXPECT_EQ(first.matches(0).match_id(), 1);
  EXPECT_THAT(
      first.matches(0).ShortDebugString(),
      ::testing::EndsWith(R"(first_person: "6161616161616161" second_person: "6262626262626262" )"
                          R"(first_tag: "6161" second_tag: "6262" arena: 3)"));
  const v1::History second =
      page("by_finish: true before_id: " + std::to_string(first.next_before_id()));
  ASSERT_EQ(second.matches_size(), 10);
  EXPECT_EQ(second.matches(0).match_id(), 51);
  EXPECT_FALSE(second.more());
}

TEST(AValue, OutlastsARestartAndTheLossOfTheFiles) {
  const TempFolder folder;
  {
    server::SqliteStore store(folder / "db");
    store.commit({.values = {{"kept", std::string("\0\xff", 2)}, {"empty", ""}, {"changed", "x"}}});
  }
  {
    server::SqliteStore store(folder / "db");
    store.load();
    store.commit({.values = {{"changed", "y"}}, .reset_standings_after = 0});
    std::filesystem::resize_file(folder / "db", 0);
    EXPECT_THROW(store.check(), server::StoreError);
    EXPECT_TRUE(store.recreate_if_lost());
  }
  EXPECT_EQ(server::SqliteStore(folder / "db").load().values,
            (Values{{"kept", std::string("\0\xff", 2)}, {"empty", ""}, {"changed", "y"}}));
}

TEST(ABacklog, IsWrittenInOrderInOneTransaction) {
  WriterOnAFlakyDisk disk;
  disk.store.is_full = true;
  std::vector<MatchId> newest_first;
  for (MatchId id = 100; id > 0; --id) {
    disk.writer.add_to_history(beats(id, {"Ann"}, {"Bo"}));
    newest_first.insert(newest_first.begin(), id);
    disk.writer.set_value("results", std::to_string(newest_first.size()));
    if (id == 31) disk.writer.reset_standings();
    if (id % 3 == 0) disk.turn();
  }
  disk.turn();
  disk.writer.set_value("last", "set alone");
  EXPECT_TRUE(disk.writer.finished(50));
  EXPECT_THAT(disk.writer.describe_unsaved(), ::testing::HasSubstr("the reset of the standings"));
  disk.store.is_full = false;
  disk.turn();
  EXPECT_EQ(disk.store.commits, 1);
  EXPECT_EQ(disk.store.load().values["results"], "100");
  EXPECT_EQ(ids_by_finish(disk.store), newest_first);
  EXPECT_EQ(disk.store.load().values["last"], "set alone");
  EXPECT_THAT(standings_in(disk.store), ElementsAre("Ann 30-0", "Bo 0-30"));
}

TEST(ABacklog, DropsTheOldestResultsButKeepsTheValuesAndTheReset) {
  server::Changes backlog{.values = {{"ban", "Rude"}}, .reset_standings_after = 5};
  for (MatchId id = 1; id <= 10'003; ++id) backlog.finished.push_back({{.match_id = id}});
  server::Losses losses;
  limit_backlog(backlog, {}, losses);
  EXPECT_EQ(losses.results, 3);
  EXPECT_EQ(backlog.finished.front().record.match_id, 4);
  EXPECT_EQ(backlog.values.size(), 1);
  EXPECT_EQ(backlog.reset_standings_after, 2);
}

TEST(ABacklog, DropsOnlyTheOldestRoomsThatAreArchivedAndWereNeverWritten) {
  using server::RoomId;
  server::Changes backlog;
  for (MatchId id = 1; id <= 10'003; ++id)
    backlog.rooms[RoomId{id}] = server::RoomRow{.archived_until = 99};
  backlog.rooms[RoomId{2}]->archived_until.reset();
  server::Losses losses;
  limit_backlog(backlog, RoomId{2}, losses);
  EXPECT_EQ(losses.places, 1);
  EXPECT_FALSE(backlog.rooms.contains(RoomId{3}));
}

}  // namespace
}  // namespace catfish::testing
