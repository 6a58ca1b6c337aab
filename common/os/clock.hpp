#pragma once

#include <string>

#include "common/wire/time.hpp"

namespace catfish::os {

/// Keeps counting while the machine is suspended, so that timeouts include the time asleep.
Time now();

std::chrono::microseconds since_1970();

/// "2025-03-09 14:05".
std::string local_date_and_time(UnixTime time);

}  // namespace catfish::os
