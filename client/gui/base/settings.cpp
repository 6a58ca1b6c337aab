#include "client/gui/base/settings.hpp"

#include "common/os/paths.hpp"

namespace catfish::gui {

std::string player_name(const Settings& settings) {
  return settings.name.empty() ? os::login_name() : settings.name;
}

}  // namespace catfish::gui
