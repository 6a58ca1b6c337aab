#pragma once

#include <optional>
#include <set>
#include <string>

#include "client/gui/app/app.hpp"
#include "client/gui/platform/sfml_canvas.hpp"
#include "client/gui/platform/sfml_versions.hpp"
#include "client/gui/platform/x11.hpp"

namespace catfish::gui {

class SfmlClipboard final : public Clipboard {
 public:
  std::string read() override;
  void write(const std::string& text) override;
};

/// The window on the desktop. It turns events into input, and draws only when asked to.
class Window {
 public:
  Window(Settings& settings, std::string title);

  /// Takes input and news, and draws if anything changed.
  void run_frame(App& app, Time now);

 private:
  void open();
  void give(App& app, const Input& event, Time now);
  std::optional<Input> translate(const sfml::Event& event);

  Settings* settings_;
  std::string title_;
  bool full_screen_ = false;
  bool toggle_full_screen_ = false;
  sf::Vector2u windowed_size_;
  std::set<Key> held_;
  sf::RenderWindow window_;
  std::optional<X11Input> x11_input_;
  std::optional<SfmlCanvas> canvas_;
};

}  // namespace catfish::gui
