#include "common/os/standard_streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#include "common/os/file_error.hpp"

namespace catfish::os {

void hold_closed_standard_streams() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // open() takes the lowest free number.
    if (::fcntl(number, F_GETFD) < 0) {
      ::open("/dev/null", number == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
    }
  }
}

void flush_standard_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  const int cause = errno == 0 ? EIO : errno;
  if (cause == EPIPE) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
  throw FileError("write", "standard output", cause);
}

}  // namespace catfish::os
