#include <csignal>
#include <iostream>
#include <thread>

#include "client/gui/platform/fonts.hpp"
#include "client/gui/platform/sfml_speaker.hpp"
#include "client/gui/platform/window.hpp"
#include "common/os/clock.hpp"
#include "common/os/paths.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kFrame{16};

int run(int argc, char** argv) {
  const Launch launch = read_launch(argc, argv);
  if (!prepare_display()) {
    throw std::runtime_error(
        "there is no display to open a window on. Start it from a desktop, or play from a "
        "terminal with catfish-cli");
  }
  std::signal(SIGPIPE, SIG_IGN);
  const FontFile font = find_font();
  SettingsKeeper keeper(os::config_folder() / "settings.ini", launch);
  SfmlSpeaker speaker(keeper.settings());
  SfmlClipboard clipboard;
  App app(launch, keeper, {speaker, clipboard, font.has_chinese}, os::now());
  Window window(keeper.settings(), font.path, app.title());
  while (!app.is_closed()) {
    const Time now = os::now();
    window.serve(app, now);
    speaker.rest(now);
    std::this_thread::sleep_for(now + kFrame - os::now());
  }
  keeper.save();
  return 0;
}

}  // namespace
}  // namespace catfish::gui

int main(int argc, char** argv) {
  try {
    return catfish::gui::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "catfish: " << catfish::text::printable(error.what()) << '\n';
    return 1;
  }
}
