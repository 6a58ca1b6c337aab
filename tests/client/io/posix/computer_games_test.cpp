#include "client/io/computer_games.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "tests/support/temp_folder.hpp"

namespace catfish::client {
namespace {

TEST(TheFolderOfAComputerGame, IsDeletedOnlyIfItSurelyHoldsNoSeat) {
  const testing::TempFolder state;
  setenv("XDG_STATE_HOME", state.path().c_str(), 1);
  const std::filesystem::path unlistable = ComputerGameFolder::make().seats();
  // Not even root can list a link to itself.
  std::filesystem::create_directory_symlink(unlistable, unlistable);
  const std::filesystem::path unused = ComputerGameFolder::make().path();
  ComputerGameFolder::make();
  unsetenv("XDG_STATE_HOME");
  EXPECT_TRUE(exists(unlistable.parent_path()));
  EXPECT_FALSE(exists(unused));
}

}  // namespace
}  // namespace catfish::client
