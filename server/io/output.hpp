#pragma once

#include <string>
#include <string_view>
#include <system_error>

#include "common/os/descriptor.hpp"

namespace catfish::server {

/// stdout or stderr, written without ever waiting for whoever reads it.
class Output {
 public:
  explicit Output(int descriptor);

  /// Fails with EAGAIN where it would have to wait.
  std::error_code write(std::string_view text);

 private:
  os::Descriptor reopened_;
  int descriptor_;
  bool is_mid_line_ = false;
};

/// Sends the log to stderr. Lines that it can't take are dropped, and their number is written
/// before the next line that it takes, or when the logger is flushed.
void start_log(const std::string& level);

}  // namespace catfish::server
