#pragma once

#include <cstdint>
#include <vector>

#include "client/gui/base/speaker.hpp"

namespace catfish::gui::sounds {

/// Mono samples at kSampleRate. The page has the same instruments, in its synthesiser.ts.
std::vector<std::int16_t> synthesise(const Sound& sound);

}  // namespace catfish::gui::sounds
