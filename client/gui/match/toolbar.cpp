#include "client/gui/match/toolbar.hpp"

#include "client/gui/match/queue_parts.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

constexpr float kIconStep = 46;
constexpr float kIconGap = 2;

void show_symbol_button(Ui& ui, Rect& bar, art::Symbol symbol, const std::string& name,
                        Action action) {
  icon_button(ui, bar.cut_left(bar.height, kIconStep - bar.height),
              art::symbol(symbol, theme::kPaper), name, std::move(action));
}

void show_chat_buttons(Ui& ui, Rect bar, const Context& context, const ToolbarOptions& options) {
  const client::ServerStatus& status = context.app.session.server.status;
  if (status.we_are_muted || status.chat == client::ChatMode::Off) {
    write(ui.canvas(),
          status.we_are_muted ? tr("The host has muted you.") : tr("The host has turned chat off."),
          bar, {theme::kSmallText, theme::kFoam, Align::Right});
    return;
  }
  constexpr int kReactions = static_cast<int>(client::Reaction::Cheer) + 1;
  const auto count = static_cast<float>(kReactions + (options.open_chat ? 1 : 0));
  const float step = std::min(kIconStep, bar.width / count);
  Rect talk = bar.cut_right(step * count);
  const auto next_cell = [&] { return talk.cut_left(step - kIconGap, kIconGap); };
  for (int index = 0; index < kReactions; ++index) {
    const auto reaction = static_cast<client::Reaction>(index);
    icon_button(ui, next_cell(), art::sticker(sticker_for(reaction)), words_for(reaction),
                context.gives(client::request::say(reaction)));
  }
  if (!options.open_chat) return;
  icon_button(ui, next_cell(), art::symbol(art::Symbol::Speech, theme::kPaper), tr("Chat"),
              options.open_chat);
}

}  // namespace

void show_toolbar(Ui& ui, Rect bar, Context context, const ToolbarOptions& options) {
  Settings& settings = context.settings;
  const client::MatchState& match = *context.app.session.match;
  bar = bar.inset(12, 7);
  // A match of the arena has no pause button, which leaves room for a longer label.
  const bool is_in_arena = match.view.seat && match.summary.arena != 0;
  const bool may_leave_arena = is_in_arena && !context.app.is_pupil();
  const std::string exit = may_leave_arena   ? tr("Resign or leave")
                           : match.view.seat ? tr("Resign")
                                             : tr("Leave");
  button(ui, bar.cut_left(is_in_arena ? 96 + kIconStep : 96, 8), exit, options.exit,
         {.look = Look::Glass,
          .enabled = options.exit != nullptr,
          .text_size = is_in_arena ? 17.F : 19.F});
  if (match.offers(client::Action::AskForPause)) {
    show_symbol_button(ui, bar, art::Symbol::Pause, tr("Ask for a pause"),
                       context.gives(client::request::pause(true)));
  } else if (match.view.seat && match.summary.arena == 0) {
    ui.canvas().picture(art::symbol(art::Symbol::Pause, theme::kShallows),
                        bar.cut_left(bar.height, kIconStep - bar.height).inset(6), {});
  }
  if (match.view.seat) {
    bar.cut_left(8);
    toggle(ui, bar.cut_left(150, 2), tr("Auto-play"), context.app.auto_play,
           context.gives(command::SetAutoPlay{!context.app.auto_play}), theme::kPaper);
    const Rect track = bar.cut_left(104);
    if (context.app.auto_play) {
      slider(ui, track, "speed", settings.auto_play_speed, {kSlowestAutoPlay, kFastestAutoPlay},
             [&settings](int speed) { settings.auto_play_speed = speed; });
    }
  }
  if (match.offers(client::Action::JoinQueue) || match.offers(client::Action::LeaveQueue)) {
    const Rect place = bar.cut_left(240, 8);
    if (options.offers_queue) show_join_queue_button(ui, place.inset(0, -3), context);
    show_leave_queue_button(ui, place, context, options.may_leave_queue);
  }
  show_tools(ui, bar, context);
  if (options.invite) {
    icon_button(ui, bar.cut_right(bar.height), art::symbol(art::Symbol::Invite, theme::kPaper),
                tr("Invite someone"), options.invite);
  }
  show_chat_buttons(ui, bar, context, options);
}

void show_tools(Ui& ui, Rect& bar, Context context) {
  Rect tools = bar.cut_right(2 * kIconStep + bar.height, 12);
  if (context.app.has_controls()) {
    show_symbol_button(ui, tools, art::Symbol::Key, tr("Host's controls"),
                       context.opens(screen::HostPanel{}));
  } else {
    show_symbol_button(ui, tools, art::Symbol::Question, tr("How to play"),
                       context.opens(screen::HowToPlay{}));
  }
  show_symbol_button(ui, tools, art::Symbol::Gear, tr("Settings"),
                     context.opens(screen::Settings{}));
  show_mute_button(ui, tools, context.settings);
}

void show_mute_button(Ui& ui, Rect& bar, Settings& settings) {
  icon_button(ui, bar.cut_right(bar.height, theme::kGap),
              art::symbol(settings.muted ? art::Symbol::Muted : art::Symbol::Sound, theme::kPaper),
              tr("Sound on or off"), [&settings] { settings.muted = !settings.muted; });
}

}  // namespace catfish::gui
