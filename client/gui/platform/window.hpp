#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
// Without its definition, the linter takes sf::Context for a misplaced declaration of our Context.
#include <SFML/Window/Context.hpp>
#include <optional>
#include <set>
#include <string>

#include "client/gui/app/app.hpp"
#include "client/gui/platform/native.hpp"
#include "client/gui/platform/sfml_canvas.hpp"

namespace catfish::gui {

/// The window on the desktop, and its clipboard.
class Window final : public Clipboard {
 public:
  Window(Settings& settings, const Desktop& desktop);

  /// Takes input and news, and draws if anything changed.
  void run_frame(App& app);

  void ask_for(Selection selection) override;
  void offer(Selection selection, const std::string& text) override;

 private:
  /// SFML learns a new size only when the user lets go of the window's edge.
  struct Surface final : sf::RenderWindow {
    sf::Vector2u getSize() const override { return size_in_drag.value_or(RenderWindow::getSize()); }

    std::optional<sf::Vector2u> size_in_drag;
  };

  void run_drag_frame(App& app, Area inside);
  void fit_canvas(App& app);
  void expose(App& app);
  void step_and_draw(App& app, Time now);
  void show_changes(App& app);
  void read_sfml_events(App& app);
  void read_native_events(App& app, Time now);
  void follow_focus(App& app, Time now);
  void give(App& app, Input event, Time now);
  void note_placement();
  void update_title_bar(const App& app);

  Settings* settings_;
  Placement placement_;
  Time note_placement_at_ = kNever;
  std::string title_;
  bool urgent_ = false;
  bool was_exposed_ = true;  ///< Or resized, since the last frame.
  bool back_buffer_is_kept_ = false;
  std::set<Key> held_;
  std::optional<input::Pasted> pasted_;
  std::optional<Surface> window_;
  std::optional<NativeWindow> native_;
  std::optional<SfmlCanvas> canvas_;
};

}  // namespace catfish::gui
