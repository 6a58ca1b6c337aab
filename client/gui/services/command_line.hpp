#pragma once

#include "client/gui/model/launch.hpp"

namespace catfish::gui {

/// Ends the program itself for --help, --version, bad usage and a bad record.
Launch read_launch(int argc, char** argv);

}  // namespace catfish::gui
