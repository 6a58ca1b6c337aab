#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "common/os/descriptor.hpp"
#include "common/wire/time.hpp"

namespace catfish::os {

/// Raises this process's limit on open files as far as it may, and returns it.
std::size_t raise_open_file_limit();

/// The signals that ask this process to stop: Ctrl+C, termination, and the loss of its terminal
/// unless that is ignored, as under nohup.
std::vector<int> stop_signals();

/// Another program, in a session of its own so that our terminal's Ctrl+C doesn't reach it.
class ChildProcess {
 public:
  struct Plan {
    std::filesystem::path program;
    std::vector<std::string> arguments;
    std::vector<std::string> environment;  ///< NAME=value, in place of our own of that name.
    std::filesystem::path log;             ///< Takes its stderr. Empty: read_line() reads that too.
  };

  /// Throws std::runtime_error.
  explicit ChildProcess(const Plan& plan);
  /// Leaves the child running.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// The child's next line of output, or part of it if the child exits, `timeout` passes in
  /// silence, or `cancel` is set.
  std::string read_line(Duration timeout, const std::stop_token& cancel);
  /// Asks the child to stop, and waits until it has.
  void terminate();

 private:
  int id_ = -1;
  Descriptor output_;
};

/// When the program ends, it keeps its exit status but runs no library's clean-up.
void skip_clean_up_at_exit();

}  // namespace catfish::os
