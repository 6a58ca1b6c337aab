#pragma once

#include <string>

#include "common/wire/time.hpp"

namespace catfish::os {

/// Runs on while the machine sleeps, so that a shut lid counts as silence.
Time now();

std::chrono::microseconds since_1970();

/// "2025-03-09 14:05".
std::string local_date_and_time(UnixTime time);

}  // namespace catfish::os
