#pragma once

#include <string>

namespace catfish::server {

/// Sends the log to stderr. Lines that it can't take are dropped, and their number is written
/// before the next line that it takes, or when the logger is flushed.
void start_log(const std::string& level);

}  // namespace catfish::server
