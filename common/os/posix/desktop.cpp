#include "common/os/desktop.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <future>
#include <thread>

#include "common/os/file_error.hpp"
#include "common/os/posix/spawn.hpp"

namespace catfish::os {
namespace {

pid_t start_xdg_open(const std::filesystem::path& folder) {
  std::string program = "xdg-open";
  // An absolute path can't be taken for a flag or a URL.
  std::string path = std::filesystem::absolute(folder).string();
  const std::array<char*, 3> words = {program.data(), path.data(), nullptr};

  // The file manager may outlive this process, so it gets none of our sockets and no terminal.
  SpawnSettings settings;
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&settings.files, stream, "/dev/null", O_RDWR, 0);
  }
  close_other_descriptors(settings.files);
  pid_t id = -1;
  const int error = posix_spawnp(&id, program.c_str(), &settings.files, &settings.attributes,
                                 words.data(), environ);
  if (error != 0) throw FileError("start", program, error);
  return id;
}

}  // namespace

void open_folder(const std::filesystem::path& folder) {
  // xdg-open would run a program, or open a file in one.
  if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
    throw FileError("open", folder, error ? error.value() : ENOTDIR);
  }
  // Outside the big desktops xdg-open lasts as long as the file manager, but it fails at once.
  constexpr std::chrono::seconds kTimeToFail{2};
  std::packaged_task<bool()> wait_for_exit([id = start_xdg_open(folder)] {
    int status = 0;
    ::waitpid(id, &status, 0);
    return status == 0;
  });
  std::future<bool> succeeded = wait_for_exit.get_future();
  std::thread(std::move(wait_for_exit)).detach();
  if (succeeded.wait_for(kTimeToFail) == std::future_status::ready && !succeeded.get()) {
    throw FileError("open", folder, ENOTSUP);
  }
}

}  // namespace catfish::os
