#include "client/gui/app/app.hpp"

#include "client/gui/app/screen_on.hpp"
#include "client/gui/sound/sounds.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {
namespace {

// A connection to a busy server can have an update at every poll, and the frame must still be
// drawn.
constexpr int kMostResultsAFrame = 8;

}  // namespace

App::App(const Launch& launch, SettingsTracker& settings, Services services, Devices devices)
    : settings_(&settings),
      services_(services),
      speaker_(&devices.speaker),
      navigation_(launch, settings.settings(), devices.has_chinese_font),
      stack_({settings.settings(), navigation_.app(), devices.speaker, commands_},
             devices.clipboard) {
  apply_language();
  stack_.set_main_screen(navigation_.main_screen());
}

void App::dispatch(Event event, Time now) {
  navigate(std::move(event), now);
  run_commands(now);
}

void App::request_close(Time now) {
  if (stack_.ask_before_closing()) return invalidate();
  dispatch(command::RequestClose{}, now);
}

bool App::step(Time now) {
  const auto take_results = [&](auto& service) {
    for (int taken = 0; taken < kMostResultsAFrame && !is_closed(); ++taken) {
      std::optional<Event> result = service.poll(now);
      if (!result) return;
      dispatch(std::move(*result), now);
    }
  };
  take_results(services_.files);
  take_results(services_.local_servers);
  take_results(services_.lan);
  take_results(services_.connections);
  if (now >= navigation_.deadline()) dispatch(event::DeadlineReached{}, now);
  save(settings_->take_change_if_due(now));
  if (is_closed() || now < redraw_at_) return false;
  stack_.advance(now);
  run_commands(now);
  return true;
}

void App::draw(Canvas& canvas, Time now) {
  stack_.show(canvas, now);
  redraw_at_ = stack_.next_change(now);
}

void App::handle(const Input& input, const Canvas& canvas, Time now) {
  if (is_closed() || !stack_.handle(input, canvas, now)) return;
  apply_language();
  run_commands(now);
  // Without this, two quick presses between frames would count as one.
  stack_.advance(now);
  run_commands(now);
  invalidate();
}

std::string App::title() const {
  const std::optional<client::MatchState>& match = navigation_.app().session.match;
  const std::string prefix = match && match->is_my_turn() ? tr("Your turn") : attention_.reason();
  return (prefix.empty() ? "" : prefix + " – ") + tr("Cat Fishing");
}

bool App::keeps_screen_on() const {
  return shows_live_play(navigation_.app()) || stack_.shows_local_play();
}

void App::navigate(Event event, Time now) {
  const std::vector<Effect> effects = navigation_.handle(std::move(event), now);
  stack_.set_main_screen(navigation_.main_screen());
  for (const Effect& effect : effects) carry_out(effect, now);
  if (attention_.update(navigation_.app())) speaker_->play(sounds::come_back());
  if (is_closed()) save(settings_->take_change());
  invalidate();
}

void App::run_commands(Time now) {
  // A screen that one command opens may give further commands.
  while (!commands_.empty()) {
    Command command = std::move(commands_.front());
    commands_.pop_front();
    navigate(std::move(command), now);
  }
}

void App::carry_out(const Effect& effect, Time now) {
  std::visit(Overloaded{[&](const ScreenEffect& one) { stack_.carry_out(one, now); },
                        [&](const ConnectionEffect& one) { services_.connections.carry_out(one); },
                        [&](const ServerEffect& one) { services_.local_servers.carry_out(one); },
                        [&](const LanEffect& one) { services_.lan.carry_out(one); },
                        [&](const FileEffect& one) { services_.files.carry_out(one); }},
             effect);
}

void App::save(const std::optional<effect::SaveSettings>& changed) {
  if (changed) services_.files.carry_out(*changed);
}

void App::apply_language() {
  set_language(navigation_.app().has_chinese_font
                   ? settings_->settings().language.value_or(system_language())
                   : Language::English);
}

}  // namespace catfish::gui
