#include "client/gui/platform/window.hpp"

#include <SFML/System/Err.hpp>

#include "client/gui/art/art.hpp"
#include "client/gui/platform/sfml_versions.hpp"
#include "client/gui/platform/x11/display.hpp"

namespace catfish::gui {
namespace {

constexpr int kIconSide = 64;
// A window manager changes the size and the state in separate steps, and may animate them.
constexpr Duration kPlacementSettles{250};

}  // namespace

Window::Window(Settings& settings, const Desktop& desktop)
    : settings_(&settings),
      placement_(opening_placement(settings, desktop)),
      frame_(placement_, desktop),
      events_(frame_.id()) {
  // SFML would complain that it can't turn vertical sync off, or finds no RANDR. Neither does harm.
  std::streambuf* const complaints = sf::err().rdbuf(nullptr);
  surface_.emplace(frame_.surface());
  sf::err().rdbuf(complaints);
  canvas_.emplace(*surface_);
  frame_.set_icon(kIconSide, to_rgba(art::icon().paint(kIconSide, kIconSide)));
}

void Window::show(const App& app) {
  update_frame(app);
  frame_.show();
}

void Window::run_frame(App& app, Time now) {
  for (bool more = true; more;) {
    const std::optional<Input> input = events_.next_input(app.ui().typing_in(), now);
    // The canvas follows a resize first, because a click after it is in the new pixels.
    follow(events_.take_changes(), app, now);
    if (input) give(app, *input, now);
    more = input.has_value();
  }
  if (now >= note_placement_at_) note_placement();
  sfml::drain_events(*surface_);
  if (canvas_->fit()) app.invalidate();
  if (!app.step(now)) return;
  canvas_->begin_frame();
  app.draw(*canvas_, now);
  canvas_->end_frame();
  surface_->display();
  update_frame(app);
}

void Window::give(App& app, const Input& event, Time now) {
  if (!is_press(event, Key::F11)) return app.handle(event, *canvas_, now);
  if (std::get<input::KeyDown>(event).repeat) return;
  note_placement();
  frame_.set_full_screen(!placement_.full_screen);
  note_placement_at_ = now + kPlacementSettles;
}

void Window::follow(const X11Events::Changes& changes, App& app, Time now) {
  if (changes.size) {
    surface_->setSize(
        {static_cast<unsigned>(changes.size->width), static_cast<unsigned>(changes.size->height)});
    if (canvas_->fit()) app.invalidate();
  }
  if (changes.exposed) app.invalidate();
  if (changes.placement_changed) note_placement_at_ = now + kPlacementSettles;
  if (changes.focused) app.dispatch(command::SetInBackground{!*changes.focused}, now);
  if (changes.close_asked) {
    note_placement();
    app.request_close(now);
  }
}

void Window::note_placement() {
  note_placement_at_ = kNever;
  // A window that nobody has moved keeps its saved place, for when its monitor is back.
  const Placement seen = frame_.placement();
  if (seen == placement_) return;
  placement_ = seen;
  remember_placement(placement_, read_desktop(), *settings_);
}

void Window::update_frame(const App& app) {
  if (std::string title = app.title(); title != title_) {
    title_ = std::move(title);
    frame_.set_title(title_);
  }
  if (app.wants_attention() != urgent_) {
    urgent_ = !urgent_;
    frame_.set_urgent(urgent_);
  }
}

}  // namespace catfish::gui
