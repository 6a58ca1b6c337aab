#include "client/gui/platform/window.hpp"

#include <SFML/System/Err.hpp>
#include <tuple>
#include <utility>

#include "client/gui/art/art.hpp"
#include "client/gui/platform/sfml_input.hpp"
#include "common/os/clock.hpp"

namespace catfish::gui {
namespace {

constexpr int kIconSide = 64;
// A window manager changes the size and the state in separate steps, and may animate them.
constexpr Duration kPlacementSettles{250};

sf::String to_sfml(const std::string& utf8) {
  return sf::String::fromUtf8(utf8.begin(), utf8.end());
}

/// SFML 2.5 centres a new window's height on the desktop's width, and then waits until the window
/// can be seen. With no window manager to move it, only a tall one is sure to be on a wide desktop.
int height_to_open_at(Area area, const Desktop& desktop) {
  int height = area.height;
  if (desktop.draws_frames) return height;
  for (const Monitor& monitor : desktop.monitors) {
    height = std::max(height, monitor.whole.x + monitor.whole.width - monitor.whole.height);
  }
  return height;
}

}  // namespace

Window::Window(Settings& settings, const Desktop& desktop)
    : settings_(&settings), placement_(opening_placement(settings, desktop)) {
  const Area area = placement_.area;
  // SFML would complain that it can't turn vertical sync off, or finds no RANDR or input method.
  // None of that does harm.
  std::streambuf* const complaints = sf::err().rdbuf(nullptr);
  // It takes the window's class from the first title.
  sfml::open(window_.emplace(),
             sf::Vector2u(sf::Vector2i(area.width, height_to_open_at(area, desktop))),
             kWindowClass);
  sf::err().rdbuf(complaints);
  window_->setSize(sf::Vector2u(sf::Vector2i(area.width, area.height)));
  window_->setPosition({area.x, area.y});
  sfml::set_icon(*window_, kIconSide, to_rgba(art::icon().paint(kIconSide, kIconSide)));
  // The answer shows that the move has been passed on, so the states below apply to that monitor.
  std::ignore = window_->getPosition();
  native_.emplace(sfml::handle_of(*window_), placement_, least_window(desktop));
  canvas_.emplace(*window_);
}

void Window::run_frame(App& app) {
  native_->while_dragged([this, &app](Area inside) { run_drag_frame(app, inside); });
  read_sfml_events(app);
  const Time now = os::now();
  read_native_events(app, now);
  const std::optional<Rect> field = app.ui().typing_in();
  const float scale = canvas_->scale();
  native_->type_in(field ? std::optional(field->scaled(scale)) : std::nullopt,
                   app.ui().caret().scaled(scale));
  native_->keep_screen_on(app.keeps_screen_on());
  if (now >= note_placement_at_) note_placement();
  step_and_draw(app, now);
}

void Window::run_drag_frame(App& app, Area inside) {
  window_->size_in_drag = sf::Vector2u(sf::Vector2i(inside.width, inside.height));
  fit_canvas(app);
  if (native_->poll().exposed) expose(app);
  note_placement_at_ = os::now() + kPlacementSettles;
  step_and_draw(app, os::now());
  window_->size_in_drag.reset();
}

void Window::fit_canvas(App& app) {
  if (canvas_->fit()) expose(app);
}

void Window::expose(App& app) {
  was_exposed_ = true;
  app.invalidate();
}

void Window::step_and_draw(App& app, Time now) {
  if (!app.step(now)) return;
  canvas_->begin_frame();
  app.draw(*canvas_, now);
  update_title_bar(app);
  if (!was_exposed_ && native_->has_partial_swap()) return show_changes(app);
  canvas_->draw_all();
  window_->display();
  back_buffer_is_kept_ = false;
  // OpenGL may learn a new size only now, after it has drawn this frame at the old one.
  if (std::exchange(was_exposed_, false)) app.invalidate();
}

void Window::show_changes(App& app) {
  const Rect drawn =
      std::exchange(back_buffer_is_kept_, true) ? canvas_->draw_changes() : canvas_->draw_all();
  const Area part{static_cast<int>(drawn.x), static_cast<int>(drawn.y),
                  static_cast<int>(drawn.width), static_cast<int>(drawn.height)};
  if (part.width > 0 && !native_->swap_part(part, static_cast<int>(canvas_->pixels().height))) {
    expose(app);
  }
}

void Window::ask_for(Selection selection) {
  if (std::optional<std::string> text = native_->ask_for(selection)) {
    pasted_ = input::Pasted{std::move(*text)};
  }
}

void Window::offer(Selection selection, const std::string& text) {
  native_->offer(selection, text);
}

void Window::read_sfml_events(App& app) {
  using enum sfml::Event::Kind;
  for (std::optional<sfml::Event> next = sfml::poll(*window_); next;) {
    // The canvas follows a resize first, because a click after it is in the new pixels.
    fit_canvas(app);
    const sfml::Event event = *std::exchange(next, sfml::poll(*window_));
    // A poll lasts as long as a drag of the window does.
    const Time now = os::now();
    if (event.kind == Closed) {
      note_placement();
      app.request_close(now);
    } else if (event.kind == FocusChanged) {
      follow_focus(app, now);
    } else if (std::optional<Input> input = input_of(event, next, canvas_->scale())) {
      give(app, std::move(*input), now);
    }
  }
}

void Window::read_native_events(App& app, Time now) {
  NativeWindow::Events events = native_->poll();
  if (events.exposed) expose(app);
  if (events.placement_changed) note_placement_at_ = now + kPlacementSettles;
  for (Input& input : events.inputs) give(app, std::move(input), now);
}

void Window::follow_focus(App& app, Time now) {
  const bool is_in_background = !native_->has_focus();
  if (is_in_background) give(app, input::Blurred{}, now);
  app.dispatch(command::SetInBackground{is_in_background}, now);
}

void Window::give(App& app, Input event, Time now) {
  auto* down = std::get_if<input::KeyDown>(&event);
  if (down != nullptr) down->repeat = !held_.insert(down->key).second;
  if (const auto* up = std::get_if<input::KeyUp>(&event)) held_.erase(up->key);
  if (std::holds_alternative<input::Blurred>(event)) held_.clear();
  if (down == nullptr || down->key != Key::F11) {
    app.handle(event, *canvas_, now);
    if (pasted_) app.handle(*std::exchange(pasted_, std::nullopt), *canvas_, now);
  } else if (!down->repeat) {
    note_placement();
    native_->set_full_screen(!placement_.full_screen);
    note_placement_at_ = now + kPlacementSettles;
  }
}

void Window::note_placement() {
  note_placement_at_ = kNever;
  if (native_->is_minimised()) return;
  const sf::Vector2i corner = window_->getPosition();
  const sf::Vector2i size(window_->getSize());
  const Placement seen{
      {corner.x, corner.y, size.x, size.y}, native_->is_maximised(), native_->is_full_screen()};
  // A window that nobody has moved keeps its saved place, for when its monitor is back.
  if (seen == placement_) return;
  placement_ = seen;
  remember_placement(placement_, read_desktop(), *settings_);
}

void Window::update_title_bar(const App& app) {
  if (std::string title = app.title(); title != title_) {
    title_ = std::move(title);
    window_->setTitle(to_sfml(title_));
    native_->set_title(title_);
  }
  if (app.wants_attention() != urgent_) {
    urgent_ = !urgent_;
    native_->set_urgent(urgent_);
  }
}

}  // namespace catfish::gui
