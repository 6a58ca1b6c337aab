#pragma once

#include <optional>

#include "client/gui/base/input.hpp"
#include "client/gui/platform/sfml_versions.hpp"

namespace catfish::gui {

/// What a key or the mouse did, in units of `scale` pixels. `next` is the event after it, if any.
std::optional<Input> input_of(const sfml::Event& event, const std::optional<sfml::Event>& next,
                              float scale);

}  // namespace catfish::gui
