#include "client/gui/screens/table/toolbar.hpp"

#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

constexpr float kIconStep = 48;
constexpr int kReactions = static_cast<int>(client::Reaction::Thanks) + 1;

void show_symbol_button(Ui& ui, Rect& bar, art::Symbol symbol, const std::string& name,
                        Action action) {
  icon_button(ui, bar.cut_left(bar.height, kIconStep - bar.height),
              art::symbol(symbol, theme::kPaper), name, std::move(action));
}

}  // namespace

void show_toolbar(Ui& ui, Rect bar, Context context, const ToolbarOptions& options) {
  Settings& settings = context.settings;
  bar = bar.inset(12, 7);
  button(ui, bar.cut_left(104, 16), options.exit_label, options.exit,
         {.look = Look::Glass, .text_size = 19});
  if (options.can_auto_play) {
    toggle(ui, bar.cut_left(150, 4), tr("Auto-play"), context.app.auto_play,
           context.gives(command::SetAutoPlay{!context.app.auto_play}), theme::kPaper);
    if (context.app.auto_play) {
      slider(ui, bar.cut_left(130), "speed", settings.auto_play_speed,
             {kSlowestAutoPlay, kFastestAutoPlay},
             [&settings](int speed) { settings.auto_play_speed = speed; });
    }
  }
  Rect tools = bar.cut_right(3 * kIconStep - 4, 20);
  Rect talk = bar.cut_right(kIconStep * (kReactions + (options.open_chat ? 1.F : 0.F)));
  for (int index = 0; index < kReactions; ++index) {
    const auto reaction = static_cast<client::Reaction>(index);
    icon_button(ui, talk.cut_left(talk.height, kIconStep - talk.height),
                art::sticker(sticker_for(reaction)), words_for(reaction),
                context.gives(client::command::Say{reaction}));
  }
  if (options.open_chat)
    show_symbol_button(ui, talk, art::Symbol::Speech, tr("Chat"), options.open_chat);
  show_symbol_button(ui, tools, art::Symbol::Question, tr("How to play"),
                     context.opens(screen::HowToPlay{}));
  show_symbol_button(ui, tools, art::Symbol::Gear, tr("Settings"),
                     context.opens(screen::Settings{}));
  show_mute_button(ui, tools, settings);
}

void show_mute_button(Ui& ui, Rect& bar, Settings& settings) {
  icon_button(ui, bar.cut_right(bar.height, theme::kGap),
              art::symbol(settings.muted ? art::Symbol::Muted : art::Symbol::Sound, theme::kPaper),
              tr("Sound on or off"), [&settings] { settings.muted = !settings.muted; });
}

}  // namespace catfish::gui
