#pragma once

#include <string>

#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// Black on white, with its quiet zone. The modules are the largest whole number of pixels that
/// fits, because a camera misreads blurred or uneven ones.
Picture qr_code(const std::string& text);

}  // namespace catfish::gui
