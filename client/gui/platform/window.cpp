#include "client/gui/platform/window.hpp"

#include <map>

#include "client/gui/art/art.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr int kIconSide = 64;
constexpr unsigned kSmallestStart = 360;

sf::String to_sfml(const std::string& utf8) {
  return sf::String::fromUtf8(utf8.begin(), utf8.end());
}

std::optional<Key> key_of(const sfml::Event& event) {
  using K = sf::Keyboard::Key;
  static const std::map<K, Key> kKeys = {
      {K::Space, Key::Space},   {K::Enter, Key::Enter},         {K::Escape, Key::Escape},
      {K::Tab, Key::Tab},       {K::Left, Key::Left},           {K::Right, Key::Right},
      {K::Up, Key::Up},         {K::Down, Key::Down},           {K::Home, Key::Home},
      {K::End, Key::End},       {K::PageUp, Key::PageUp},       {K::PageDown, Key::PageDown},
      {K::Delete, Key::Delete}, {K::Backspace, Key::Backspace}, {K::F1, Key::F1},
      {K::F11, Key::F11}};
  if (event.control && event.key >= K::A && event.key <= K::Z) {
    return shortcut_of(
        static_cast<char>('a' + static_cast<int>(event.key) - static_cast<int>(K::A)));
  }
  const auto found = kKeys.find(event.key);
  return found == kKeys.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::string SfmlClipboard::read() {
  const sf::String pasted = sf::Clipboard::getString();
  return text::encode(std::u32string(pasted.begin(), pasted.end()));
}

void SfmlClipboard::write(const std::string& text) {
  sf::Clipboard::setString(to_sfml(text));
}

Window::Window(Settings& settings, std::string title)
    : settings_(&settings), title_(std::move(title)) {
  open();
  canvas_.emplace(window_);
}

void Window::run_frame(App& app, Time now) {
  while (const std::optional<sfml::Event> event = sfml::poll(window_)) {
    if (event->kind == sfml::Event::Kind::Closed) app.dispatch(command::RequestClose{}, now);
    // The canvas follows a resize before the next event, because a click is in the new pixels.
    if (canvas_->fit()) app.invalidate();
    if (const std::optional<Input> input = translate(*event)) give(app, *input, now);
  }
  std::optional<Rect> field = app.ui().typing_in();
  if (field) field = field->scaled(canvas_->scale());
  const X11Input::Events news = x11_input_->poll(field);
  for (const Input& input : news.inputs) give(app, input, now);

  if (std::exchange(toggle_full_screen_, false)) {
    full_screen_ = !full_screen_;
    open();
    app.invalidate();
  }
  if (canvas_->fit() || news.exposed) app.invalidate();
  if (!full_screen_ && window_.getSize() != windowed_size_) {
    windowed_size_ = window_.getSize();
    settings_->window_width = static_cast<int>(windowed_size_.x);
    settings_->window_height = static_cast<int>(windowed_size_.y);
  }
  if (!app.step(now)) return;
  canvas_->begin_frame();
  app.draw(*canvas_, now);
  canvas_->end_frame();
  window_.display();
  if (std::exchange(title_, app.title()) != title_) window_.setTitle(to_sfml(title_));
}

void Window::open() {
  const sf::Vector2u desktop = sfml::desktop_size();
  windowed_size_ = {
      std::min(std::max(static_cast<unsigned>(settings_->window_width), kSmallestStart), desktop.x),
      std::min(std::max(static_cast<unsigned>(settings_->window_height), kSmallestStart),
               desktop.y)};
  x11_input_.reset();
  // SFML would complain wherever it can't turn vertical sync off, which does no harm.
  std::streambuf* const complaints = sf::err().rdbuf(nullptr);
  sfml::open(window_, full_screen_ ? std::nullopt : std::optional(windowed_size_), to_sfml(title_));
  sf::err().rdbuf(complaints);
  // With no window manager, SFML 2.5 puts a wide window partly below the screen.
  const sf::Vector2i slack(desktop - windowed_size_);
  if (!full_screen_ && window_.getPosition().y > slack.y) window_.setPosition(slack / 2);
  sfml::set_icon(window_, kIconSide, to_rgba(art::icon().paint(kIconSide, kIconSide)).data());
  x11_input_.emplace(sfml::x11_id(window_));
  held_.clear();
}

void Window::give(App& app, const Input& event, Time now) {
  if (!is_press(event, Key::F11)) return app.handle(event, *canvas_, now);
  toggle_full_screen_ = toggle_full_screen_ || !std::get<input::KeyDown>(event).repeat;
}

std::optional<Input> Window::translate(const sfml::Event& event) {
  using enum sfml::Event::Kind;
  const Point at = Point{static_cast<float>(event.pixel.x), static_cast<float>(event.pixel.y)} *
                   (1 / canvas_->scale());
  const std::optional<Key> key =
      event.kind == KeyDown || event.kind == KeyUp ? key_of(event) : std::nullopt;
  if (key && event.kind == KeyDown)
    return input::KeyDown{*key, event.shift, !held_.insert(*key).second};
  if (key) {
    held_.erase(*key);
    return input::KeyUp{*key};
  }
  switch (event.kind) {
    case FocusLost: held_.clear(); return input::Blurred{};
    case Text:
      if (text::is_control(event.character)) return std::nullopt;
      return input::Typed{event.character};
    case PointerMoved: return input::PointerMoved{at};
    case PointerLeft:
      // While the button is down, the pointer may leave the window without ending the drag.
      if (sf::Mouse::isButtonPressed(sf::Mouse::Button::Left)) return std::nullopt;
      return input::PointerMoved{{-1, -1}};
    case ButtonDown: return input::PointerDown{at};
    case ButtonUp: return input::PointerUp{at};
    case Wheel: return input::Scrolled{at, event.notches};
    default: return std::nullopt;
  }
}

}  // namespace catfish::gui
