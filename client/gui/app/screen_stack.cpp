#include "client/gui/app/screen_stack.hpp"

#include "client/gui/base/measuring_canvas.hpp"
#include "client/gui/widgets/widgets.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kToastLasts = std::chrono::seconds(5);

bool is_arrow(const Input& event) {
  return is_press(event, Key::Left) || is_press(event, Key::Right) || is_press(event, Key::Up) ||
         is_press(event, Key::Down);
}

}  // namespace

void ScreenStack::set_base(std::unique_ptr<Screen> screen) {
  keep_only(0);
  open(std::move(screen));
}

void ScreenStack::set_cover(std::unique_ptr<Screen> screen) {
  closed_.push_back(std::exchange(cover_, std::move(screen)));
}

void ScreenStack::set_question(std::unique_ptr<Screen> screen) {
  closed_.push_back(std::exchange(question_, std::move(screen)));
}

void ScreenStack::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  ui_.release();
}

void ScreenStack::close_top() {
  if (question_) return set_question(nullptr);
  keep_only(std::max<std::size_t>(screens_.size() - 1, 1));
}

void ScreenStack::close_all() {
  keep_only(1);
}

void ScreenStack::keep_only(std::size_t count) {
  for (; screens_.size() > count; screens_.pop_back())
    closed_.push_back(std::move(screens_.back()));
  ui_.release();
}

void ScreenStack::toast(std::string line, Time now) {
  toast_ = std::move(line);
  toast_ends_at_ = now + kToastLasts;
}

void ScreenStack::show(Canvas& canvas, Time now) {
  ui_.begin(canvas, now);
  closed_.clear();
  const std::vector<Screen*> screens = all();
  std::size_t lowest = screens.size() - 1;
  while (screens[lowest]->is_dialog()) --lowest;
  for (Screen* screen : std::span(screens).subspan(lowest)) screen->show(ui_);
  if (now < toast_ends_at_) {
    pill(canvas, {canvas.size().width / 2, canvas.size().height - 120}, canvas.size().width - 40,
         toast_, {.colour = theme::kPaper}, theme::kInk);
  }
}

bool ScreenStack::handle(const Input& event, const Canvas& canvas, Time now) {
  // The controls must be those of now, not of the last frame.
  MeasuringCanvas measuring(canvas);
  show(measuring, now);
  const auto* moved = std::get_if<input::PointerMoved>(&event);
  const bool changes = moved == nullptr || ui_.reacts_to(moved->at);
  Screen& top = *screens_.back();
  if (lets_go(event)) {
    for (Screen* screen : all()) screen->handle(event, now);
    ui_.handle(event);
  } else if (is_arrow(event) && !ui_.has_focus() && !ui_.is_modal()) {
    if (!top.handle(event, now)) ui_.handle(event);
  } else if (!ui_.handle(event)) {
    top.handle(event, now);
  }
  return changes;
}

void ScreenStack::update(const client::Update& update, Time now) {
  for (Screen* screen : all()) screen->update(update, now);
}

void ScreenStack::advance(Time now) {
  for (Screen* screen : all()) screen->advance(now);
}

Time ScreenStack::next_change(Time now) const {
  Time next = now < toast_ends_at_ ? toast_ends_at_ : kNever;
  for (const Screen* screen : all()) next = std::min(next, screen->next_change(now));
  return next;
}

std::vector<Screen*> ScreenStack::all() const {
  std::vector<Screen*> screens;
  screens.reserve(screens_.size() + 2);
  for (const auto& screen : screens_) screens.push_back(screen.get());
  if (cover_) screens.push_back(cover_.get());
  if (question_) screens.push_back(question_.get());
  return screens;
}

}  // namespace catfish::gui
