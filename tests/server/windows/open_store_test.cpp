#include <fstream>
#include <thread>

#include "common/os/files.hpp"
#include "tests/server/lost_store.hpp"

namespace catfish::testing {
namespace {

TEST(AnOpenStore, IsPrivateAndCannotBeDeletedOrRenamed) {
  const TempFolder folder;
  server::SqliteStore store(folder / "db");
  store.commit({.finished = {win_for(1, "Ann", "Bo")}});
  for (const std::filesystem::path& file : {folder / "db", folder / "db-wal"}) {
    EXPECT_FALSE(os::is_open_to_others(file));
    EXPECT_ANY_THROW(std::filesystem::remove(file));
    EXPECT_ANY_THROW(std::filesystem::rename(file, folder / "moved"));
  }
  EXPECT_NO_THROW(store.check());
}

TEST(ALostStore, ThatAnotherProgramHasOpenKeepsItsHistoryUntilItCanBeWrittenAnew) {
  const TempFolder folder;
  store_results(folder / "db", 3);
  {
    server::SqliteStore store(folder / "db");
    store.load();
    {
      // This library shares no right to rename.
      std::ofstream other(folder / "db", std::ios::app | std::ios::binary);
      other << std::string(4096, 'x') << std::flush;
      EXPECT_THROW(store.check(), server::StoreError);
      EXPECT_THROW(store.recreate_if_lost(), server::StoreError);
      EXPECT_THROW(store.commit({.next_id = 9}), server::StoreError);
      EXPECT_TRUE(store.finished(3));
    }
    while (!store.recreate_if_lost()) std::this_thread::sleep_for(10ms);
  }
  EXPECT_TRUE(server::SqliteStore(folder / "db").finished(3));
  EXPECT_TRUE(exists(folder / "db.found-1"));
}

}  // namespace
}  // namespace catfish::testing
