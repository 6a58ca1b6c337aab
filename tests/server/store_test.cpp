#include <set>

#include "common/fair/verdict.hpp"
#include "common/os/files.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/server/shorthands.hpp"
#include "tests/support/temp_folder.hpp"

namespace catfish::testing {
namespace {

using server::StoreError;

std::string bytes_of(const std::filesystem::path& file) {
  return os::read_file(file, SIZE_MAX);
}

void expect_refused_and_untouched(const std::filesystem::path& file, StoreError::Kind kind) {
  const std::string before = bytes_of(file);
  try {
    const SimulatedServer sim({}, 1, file);
    ADD_FAILURE() << "it opened";
  } catch (const StoreError& error) {
    EXPECT_EQ(error.kind(), kind) << error.what();
  }
  EXPECT_TRUE(bytes_of(file) == before);
}

std::filesystem::path copy_of_version_1(const TempFolder& folder) {
  std::filesystem::copy_file(CATFISH_SOURCE_DIR "/tests/fixtures/store-version-1.db",
                             folder / "db");
  return folder / "db";
}

TEST(TheStore, GetsOneCommitForAllThatATurnOfTheLoopChanged) {
  SimulatedServer sim;
  std::list<Pair> pairs;
  for (int count = 0; count < 20; ++count) pairs.emplace_back(sim);
  const int before = sim.store.commits;
  sim.tap = [&](const SimulatedConnection&, std::string_view) {
    EXPECT_EQ(sim.store.commits, before + 1);
  };
  for (Pair& pair : pairs)
    pair.ann.connection->up = frame_of<v1::ClientMessage>("play { move_number: 1 }");
  sim.settle();
  EXPECT_EQ(pairs.back().bo.moves, 1);
}

TEST(TheStore, KeepsMoveCountsWhenItsJournalIsFolded) {
  SimulatedServer sim;
  Pair idle(sim);
  idle.play(7);
  Pair busy(sim);
  for (int game = 0; game < 30; ++game) {
    busy.finish();
    busy.get_ready();
  }
  busy.play(5);
  const server::StoredState state = sim.store.load();
  EXPECT_EQ(state.rooms.at(server::RoomId{1}).moves, 7);
  EXPECT_EQ(state.rooms.at(server::RoomId{2}).moves, 5);
}

TEST(TheStore, HoldsNoPasswordAndNoToken) {
  const TempFolder folder;
  std::string token;
  {
    SimulatedServer sim({}, 1, folder / "db");
    Pair pair(sim, "", Pair::Start::Dealt, "tuna-fish");
    pair.finish();
    token = pair.ann.welcome().resume_token();
  }
  const std::string stored = bytes_of(folder / "db");
  EXPECT_NE(stored.find(fair::sha256(token)), std::string::npos);
  EXPECT_EQ(stored.find(token), std::string::npos);
  EXPECT_EQ(stored.find("tuna-fish"), std::string::npos);
}

TEST(AFullDisk, LetsPlayGoOnAndCatchesUpLater) {
  SimulatedServer sim;
  Pair running(sim);
  Pair ending(sim);
  sim.store.is_full = true;
  running.play(9);
  ending.finish();
  EXPECT_EQ(running.bo.last(Message::kNotice).notice().kind(), v1::Notice::KIND_NOT_SAVING);
  EXPECT_EQ(RawClient(sim, "late", "").count(Message::kNotice), 1);
  sim.wait(3s);
  EXPECT_EQ(running.bo.count(Message::kNotice), 1);

  sim.store.is_full = false;
  sim.wait(1s);
  EXPECT_EQ(running.bo.last(Message::kNotice).notice().kind(), v1::Notice::KIND_SAVING_AGAIN);
  kill_and_restart(sim);
  ASSERT_TRUE(running.ann.come_back());
  EXPECT_EQ(running.ann.moves, 9);
  EXPECT_EQ(sim.store.finished(2)->record.moves, 49);
}

TEST(ADiskFault, NeverMakesAnIdComeTwiceNorLongWhileFilesCanBeNamed) {
  SimulatedServer sim;
  std::set<MatchId> ids;
  enum class Disk : std::uint8_t { Sound, Full, ReadOnly };
  for (const Disk disk :
       {Disk::Full, Disk::Full, Disk::Sound, Disk::ReadOnly, Disk::ReadOnly, Disk::Sound}) {
    if (disk == Disk::ReadOnly && ids.size() <= 3300) {
      EXPECT_LT(*ids.rbegin(), 10'000);
    }
    sim.store.is_full = disk == Disk::Full;
    sim.store.is_read_only = disk == Disk::ReadOnly;
    RawClient host(sim, "host", "");
    for (int count = 0; count < 1100; ++count) {
      host.received.resize(1);
      host.send("create_match {}");
      ASSERT_TRUE(ids.insert(host.view().summary().match_id()).second);
      host.send("leave {}");
      sim.skip(50ms);
    }
    kill_and_restart(sim);
  }
}

TEST(AVersion1Store, OpensWhole) {
  const TempFolder folder;
  SimulatedServer sim({}, 2, copy_of_version_1(folder));
  const v1::MatchList lobby = lobby_of(sim);
  ASSERT_EQ(lobby.matches_size(), 2);
  EXPECT_TRUE(lobby.matches(0).locked());
  EXPECT_EQ(lobby.matches(1).moves(), 17);
  EXPECT_EQ(check_record(sim.store.finished(1)->record), fair::Verdict::Consistent);
  EXPECT_EQ(sim.store.standings(0, 9).rows.size(), 2);

  // The fixture's tokens came from seed 1, so the same seed gives them again.
  const auto resumed = [&](int index) {
    Rng rng(1);
    const std::string drawn = rng.entropy()(1000);
    v1::ClientMessage hello;
    hello.mutable_hello()->set_protocol_version(1);
    hello.mutable_hello()->set_name("x");
    hello.mutable_hello()->set_resume_token(drawn.substr(static_cast<std::size_t>(index), 32));
    RawClient client(sim);
    client.send_bytes(wire::frame(hello));
    return client.view();
  };
  EXPECT_EQ(resumed(0).summary().phase(), v1::PHASE_OVER);
  EXPECT_EQ(resumed(176).your_seat(), v1::SEAT_FIRST);
  EXPECT_EQ(resumed(176).moves(), 17);
  EXPECT_EQ(resumed(272).summary().spectators(), 1);
  RawClient guest(sim, "guest", "");
  EXPECT_EQ(guest.send("watch_match { match_id: 2 password: 'tuna' }"), kAccepted);
}

TEST(AMigration, RunsOnceAndKeepsWhatWasThere) {
  const TempFolder folder;
  const std::filesystem::path file = copy_of_version_1(folder);
  std::vector<std::string_view> steps(server::schema_steps().begin(), server::schema_steps().end());
  steps.emplace_back("ALTER TABLE standings ADD COLUMN streak INTEGER NOT NULL DEFAULT 0");
  for (int opening = 0; opening < 2; ++opening) {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    server::prepare_store(database, steps);
    EXPECT_EQ(database.execAndGet("SELECT count(streak) FROM standings").getInt(), 2);
  }
  expect_refused_and_untouched(file, StoreError::Kind::Newer);
}

TEST(AMigration, ThatFailsChangesNothing) {
  const TempFolder folder;
  const std::filesystem::path file = copy_of_version_1(folder);
  std::vector<std::string_view> steps(server::schema_steps().begin(), server::schema_steps().end());
  steps.emplace_back("DROP TABLE history; this is not SQL");
  {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    EXPECT_THROW(server::prepare_store(database, steps), SQLite::Exception);
  }
  EXPECT_TRUE(server::SqliteStore(file).finished(1));
}

TEST(ADamagedStore, IsRefusedAndLeftAsItIs) {
  const TempFolder folder;
  const std::filesystem::path file = copy_of_version_1(folder);
  const std::string whole = bytes_of(file);
  const std::string scribbled = std::string(whole).replace(8192, 8192, 8192, 'x');
  for (const std::string& bytes :
       {std::string("some text that is no database"), whole.substr(0, 9000), scribbled}) {
    os::write_file_atomically(file, bytes);
    expect_refused_and_untouched(file, StoreError::Kind::Damaged);
  }
  for (const char* sql : {"DROP TABLE moves", "PRAGMA application_id = 7"}) {
    os::write_file_atomically(file, whole);
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec(sql);
    expect_refused_and_untouched(file, StoreError::Kind::Damaged);
  }
}

}  // namespace
}  // namespace catfish::testing
