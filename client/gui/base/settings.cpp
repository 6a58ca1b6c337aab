#include "client/gui/base/settings.hpp"

#include "common/os/paths.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {

const std::string& default_player_name() {
  // The system may have to ask a directory server, so it is asked once and not at every frame.
  static const std::string kName = os::login_name();
  return kName;
}

std::string player_name(const Settings& settings) {
  return text::is_blank(settings.name) ? default_player_name() : settings.name;
}

}  // namespace catfish::gui
