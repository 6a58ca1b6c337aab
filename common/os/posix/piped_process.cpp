#include "common/os/piped_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include "common/os/clock.hpp"
#include "common/os/descriptor.hpp"
#include "common/os/posix/spawn.hpp"
#include "common/os/posix/supervisor.hpp"

namespace catfish::os {
namespace {

struct PipeEnds {
  Descriptor reading;
  Descriptor writing;
};

PipeEnds make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool becomes_ready(const Descriptor& file, short events, Time deadline) {
  pollfd wanted{file.number(), events, 0};
  while (true) {
    const Duration left = std::max(deadline - now(), Duration::zero());
    const int count = ::poll(&wanted, 1, static_cast<int>(left.count()));
    if (count >= 0 || errno != EINTR) return count > 0;
  }
}

template <typename Report>
bool receive_report(const Descriptor& link, Report& report) {
  return ::recv(link.number(), &report, sizeof report, MSG_WAITALL) == sizeof report;
}

/// Returns the supervisor's id. Throws std::system_error.
pid_t fork_supervisor(std::vector<std::string> words, const Descriptor& input,
                      const Descriptor& output, const Descriptor& link) {
  const std::vector<char*> pointers = pointers_to(words);
  SpawnSettings settings(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  posix_spawn_file_actions_adddup2(&settings.files, input.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&settings.files, output.number(), STDOUT_FILENO);
  close_other_descriptors(settings.files);
  // The program must not inherit the signals that we ignore, or that the supervisor blocks.
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&settings.attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&settings.attributes, &signals);
  const std::function<int(pid_t&)> spawn = [&](pid_t& id) {
    return posix_spawnp(&id, pointers[0], &settings.files, &settings.attributes, pointers.data(),
                        environ);
  };

  const pid_t supervisor = ::fork();
  if (supervisor == 0) supervise(link.number(), spawn);
  if (supervisor < 0) throw std::system_error(errno, std::generic_category());
  return supervisor;
}

}  // namespace

struct PipedProcess::Running {
  pid_t supervisor = -1;
  Descriptor link;
  Descriptor input;
  Descriptor output;
  std::optional<Exit> exit;

  ~Running() {
    ::shutdown(link.number(), SHUT_RDWR);
    if (supervisor > 0) ::waitpid(supervisor, nullptr, 0);
  }
};

PipedProcess::PipedProcess(const std::filesystem::path& program,
                           const std::vector<std::string>& arguments)
    : running_(std::make_unique<Running>()) {
  std::error_code ignored;
  const bool is_here =
      !program.has_parent_path() && std::filesystem::is_regular_file(program, ignored);
  std::vector<std::string> words = arguments;
  words.insert(words.begin(), (is_here ? "./" : "") + program.string());

  PipeEnds input = make_pipe();
  PipeEnds output = make_pipe();
  ::fcntl(input.writing.number(), F_SETFL, O_NONBLOCK);
  running_->input = std::move(input.writing);
  running_->output = std::move(output.reading);
  std::array<int, 2> link{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, link.data()) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
  running_->link = Descriptor(link[0]);
  running_->supervisor =
      fork_supervisor(std::move(words), input.reading, output.writing, Descriptor(link[1]));
  int error = 0;
  if (!receive_report(running_->link, error)) error = ECHILD;
  if (error != 0) throw std::system_error(error, std::generic_category());
}

PipedProcess::~PipedProcess() = default;

PipedProcess::Transfer PipedProcess::write(std::string_view text, Time deadline) {
  while (!text.empty()) {
    const ssize_t count = ::write(running_->input.number(), text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EAGAIN) {
      return Transfer::Closed;
    } else if (!becomes_ready(running_->input, POLLOUT, deadline)) {
      return Transfer::TimedOut;
    }
  }
  return Transfer::Done;
}

PipedProcess::Transfer PipedProcess::read_some(std::string& text, Time deadline) {
  if (!becomes_ready(running_->output, POLLIN, deadline)) return Transfer::TimedOut;
  std::array<char, 512> buffer{};
  const ssize_t count = ::read(running_->output.number(), buffer.data(), buffer.size());
  if (count <= 0) return Transfer::Closed;
  text.append(buffer.data(), static_cast<std::size_t>(count));
  return Transfer::Done;
}

void PipedProcess::close_input() {
  running_->input = Descriptor();
}

std::optional<PipedProcess::Exit> PipedProcess::wait(Time deadline) {
  Exit exit;
  if (!running_->exit && becomes_ready(running_->link, POLLIN, deadline) &&
      receive_report(running_->link, exit)) {
    running_->exit = exit;
  }
  return running_->exit;
}

}  // namespace catfish::os
