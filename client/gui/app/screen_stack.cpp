#include "client/gui/app/screen_stack.hpp"

#include <utility>

#include "client/core/timing.hpp"
#include "client/gui/base/measuring_canvas.hpp"
#include "client/gui/base/shortened_canvas.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {
namespace {

bool is_arrow(const Input& event) {
  return is_press(event, Key::Left) || is_press(event, Key::Right) || is_press(event, Key::Up) ||
         is_press(event, Key::Down);
}

}  // namespace

void ScreenStack::set_main_screen(const ScreenId& main_screen) {
  if (std::exchange(main_screen_index_, main_screen.index()) != main_screen.index())
    replace_main_screen(main_screen);
  if (!context_.app.server) {
    connection_status_.reset();
  } else if (!connection_status_) {
    connection_status_ = make(screen::ConnectionStatus{});
  }
}

void ScreenStack::carry_out(const ScreenEffect& effect, Time now) {
  std::visit(Overloaded{[&](const effect::OpenScreen& one) { open(one.screen); },
                        [&](const effect::OpenOnTop& one) { top_dialog_ = make(one.screen); },
                        [&](const effect::CloseScreen&) { close_top(); },
                        [&](const effect::CloseAllScreens&) { keep_only(1); },
                        [&](const effect::Toast& one) { toast(one, now); },
                        [&](const effect::TellScreens& tell) {
                          for (Screen* screen : all()) {
                            for (const client::Event& event : tell.events)
                              screen->on_event(event, now);
                          }
                        }},
             effect);
}

std::unique_ptr<Screen> ScreenStack::make(const ScreenId& id) const {
  return std::visit([this](const auto& kind) { return make_screen(context_, kind); }, id);
}

void ScreenStack::open(const ScreenId& id) {
  screens_.push_back(make(id));
  ui_.release();
}

void ScreenStack::replace_main_screen(const ScreenId& main_screen) {
  screens_.erase(screens_.begin(), std::ranges::find_if(screens_, &Screen::outlasts_main_screen));
  if (screens_.empty()) ui_.release();
  screens_.insert(screens_.begin(), make(main_screen));
}

void ScreenStack::close_top() {
  if (top_dialog_) return top_dialog_.reset();
  keep_only(std::max<std::size_t>(screens_.size() - 1, 1));
}

void ScreenStack::keep_only(std::size_t count) {
  screens_.resize(std::min(count, screens_.size()));
  ui_.release();
}

void ScreenStack::toast(const effect::Toast& toast, Time now) {
  toast_ = std::visit(Overloaded{[](const std::string& text) { return text; },
                                 [](const auto& fault) { return sentence_for(fault); }},
                      toast.text);
  toast_ends_at_ = now + timing::kToastLasts;
}

void ScreenStack::show(Canvas& canvas, Time now) {
  const std::vector<Screen*> screens = all();
  std::size_t lowest = screens.size() - 1;
  while (screens[lowest]->is_dialog()) --lowest;
  const StatusBarUse use = screens[lowest]->status_bar_use();
  const bool has_bar = use == StatusBarUse::Always ||
                       (use == StatusBarUse::WhenItHasContent && status_bar_.has_content());
  ShortenedCanvas above_bar(canvas, has_bar ? StatusBar::kHeight : 0);
  ui_.begin(above_bar, now);
  screens[lowest]->show(ui_);
  ui_.draw_on(canvas);
  if (has_bar) {
    status_bar_.show(ui_, canvas.bounds().cut_bottom(StatusBar::kHeight));
    status_bar_.show_whole_announcement(ui_);
  }
  for (Screen* screen : std::span(screens).subspan(lowest + 1)) screen->show(ui_);
  if (now < toast_ends_at_) {
    pill(canvas, {canvas.size().width / 2, above_bar.size().height - 120}, canvas.size().width - 40,
         toast_, {.colour = theme::kPaper}, theme::kInk);
  }
}

bool ScreenStack::handle(const Input& event, const Canvas& canvas, Time now) {
  // The screens may have changed since the last frame, so their controls are declared afresh.
  MeasuringCanvas measuring(canvas);
  show(measuring, now);
  const auto* moved = std::get_if<input::PointerMoved>(&event);
  const bool changes = moved == nullptr || ui_.reacts_to(moved->at);
  Screen& top = *screens_.back();
  if (is_release(event)) {
    for (Screen* screen : all()) screen->handle(event, now);
    ui_.handle(event);
  } else if (is_arrow(event) && !ui_.has_focus() && !ui_.is_modal()) {
    if (!top.handle(event, now)) ui_.handle(event);
  } else if (!ui_.handle(event)) {
    top.handle(event, now);
  }
  return changes;
}

bool ScreenStack::ask_before_closing() {
  for (std::size_t count = screens_.size(); count > 0; --count) {
    if (!screens_[count - 1]->ask_before_closing()) continue;
    top_dialog_.reset();
    keep_only(count);
    return true;
  }
  return false;
}

void ScreenStack::advance(Time now) {
  for (Screen* screen : all()) screen->advance(now);
}

Time ScreenStack::next_change(Time now) const {
  Time next = now < toast_ends_at_ ? toast_ends_at_ : kNever;
  for (const Screen* screen : all()) next = std::min(next, screen->next_change(now));
  return next;
}

bool ScreenStack::shows_local_play() const {
  return std::ranges::any_of(screens_, &Screen::shows_local_play);
}

std::vector<Screen*> ScreenStack::all() const {
  std::vector<Screen*> screens;
  screens.reserve(screens_.size() + 2);
  for (const auto& screen : screens_) screens.push_back(screen.get());
  if (connection_status_) screens.push_back(connection_status_.get());
  if (top_dialog_) screens.push_back(top_dialog_.get());
  return screens;
}

}  // namespace catfish::gui
