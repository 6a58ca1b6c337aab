#pragma once

#include "common/wire/time.hpp"

namespace catfish::os {

/// Runs on while the machine sleeps, so that a shut lid counts as silence.
Time now();

}  // namespace catfish::os
