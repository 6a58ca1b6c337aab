// The calls that POSIX lacks.

#include <cerrno>
#include <cstdlib>
#include <ctime>

#include "common/os/clock.hpp"
#include "common/os/paths.hpp"
#include "common/os/process.hpp"

namespace catfish::os {

Time now() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return Time(std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1'000'000));
}

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::string command_name() {
  return program_invocation_short_name;
}

void skip_clean_up_at_exit() {
  ::on_exit([](int status, void*) { std::_Exit(status); }, nullptr);
}

}  // namespace catfish::os
