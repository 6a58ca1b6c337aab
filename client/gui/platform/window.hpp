#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
// Without its definition, the linter takes sf::Context for a misplaced declaration of our Context.
#include <SFML/Window/Context.hpp>
#include <optional>
#include <string>

#include "client/gui/app/app.hpp"
#include "client/gui/platform/sfml_canvas.hpp"
#include "client/gui/platform/x11/events.hpp"
#include "client/gui/platform/x11/frame.hpp"

namespace catfish::gui {

/// The window on the desktop. X11 gives it its frame and its input, and SFML draws inside it.
class Window {
 public:
  Window(Settings& settings, const Desktop& desktop);

  Clipboard& clipboard() { return events_; }
  void show(const App& app);
  /// Takes input and news, and draws if anything changed.
  void run_frame(App& app, Time now);

 private:
  void give(App& app, const Input& event, Time now);
  void follow(const X11Events::Changes& changes, App& app, Time now);
  void note_placement();
  void update_frame(const App& app);

  Settings* settings_;
  Placement placement_;
  Time note_placement_at_ = kNever;
  std::string title_;
  bool urgent_ = false;
  X11Frame frame_;
  X11Events events_;
  std::optional<sf::RenderWindow> surface_;
  std::optional<SfmlCanvas> canvas_;
};

}  // namespace catfish::gui
