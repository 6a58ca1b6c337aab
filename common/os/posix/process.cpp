#include "common/os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#include "common/os/descriptor.hpp"
#include "common/os/posix/spawn.hpp"
#include "common/text/utf8.hpp"

namespace catfish::os {
namespace {

std::vector<std::string> environment_with(const std::vector<std::string>& overrides) {
  std::vector<std::string> all = overrides;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view ours = *entry;
    const std::string_view name = ours.substr(0, ours.find('=') + 1);
    const auto replaces = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(overrides, replaces)) all.emplace_back(ours);
  }
  return all;
}

}  // namespace

std::size_t raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

struct ChildProcess::Running {
  pid_t id = -1;
  Descriptor output;
};

ChildProcess::ChildProcess(const Plan& plan) : running_(std::make_unique<Running>()) {
  const std::string failure = "cannot start " + text::printable(plan.program.string());
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), failure);
  }
  running_->output = Descriptor(ends[0]);
  const Descriptor write_end(ends[1]);

  SpawnSettings settings;
  posix_spawn_file_actions_addopen(&settings.files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&settings.files, write_end.number(), STDOUT_FILENO);
  if (plan.log.empty()) {
    posix_spawn_file_actions_adddup2(&settings.files, write_end.number(), STDERR_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&settings.files, STDERR_FILENO, plan.log.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
  }
  // The child may outlive this process, so it must not inherit our sockets and keep them open.
  close_other_descriptors(settings.files);

  std::vector<std::string> words = plan.arguments;
  words.insert(words.begin(), plan.program.string());
  std::vector<std::string> environment = environment_with(plan.environment);
  const int error =
      posix_spawn(&running_->id, plan.program.c_str(), &settings.files, &settings.attributes,
                  pointers_to(words).data(), pointers_to(environment).data());
  if (error != 0) throw std::system_error(error, std::generic_category(), failure);
}

ChildProcess::~ChildProcess() {
  // A child that nobody waits for stays a zombie after it exits.
  if (running_->id > 0) std::thread([id = running_->id] { ::waitpid(id, nullptr, 0); }).detach();
}

std::string ChildProcess::read_line(Duration timeout, const std::stop_token& cancel) {
  constexpr Duration kCheckCancelEvery{50};
  std::string line;
  pollfd readable{running_->output.number(), POLLIN, 0};
  for (Duration waited{}; waited < timeout && !cancel.stop_requested();) {
    if (::poll(&readable, 1, static_cast<int>(kCheckCancelEvery.count())) <= 0) {
      waited += kCheckCancelEvery;
      continue;
    }
    char letter = 0;
    if (::read(running_->output.number(), &letter, 1) != 1 || letter == '\n') break;
    line += letter;
  }
  return line;
}

void ChildProcess::terminate() {
  if (running_->id <= 0) return;
  ::kill(running_->id, SIGTERM);
  ::waitpid(std::exchange(running_->id, -1), nullptr, 0);
}

}  // namespace catfish::os
