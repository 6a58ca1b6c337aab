#include "client/gui/screens/message_dialog.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/sound/sounds.hpp"

namespace catfish::gui {
namespace {

class SettingsScreen final : public Page {
 public:
  using Page::Page;

  void show(Ui& ui) override {
    Settings& settings = context().settings;
    Rect body = sheet(ui, tr("Settings"), tr("F11: full screen"), {760, 680}).body;
    const auto labelled = [&](const std::string& label) {
      Rect row = body.cut_top(44, 6);
      write(ui.canvas(), label, row.cut_left(240, 12), {.size = 19});
      return row;
    };
    if (context().app.has_chinese_font) {
      choice(ui, labelled(tr("Language")), "language", {tr("System"), "English", "中文"},
             settings.language ? static_cast<std::size_t>(*settings.language) + 1 : 0,
             [&settings](std::size_t index) {
               settings.language =
                   index == 0 ? std::nullopt : std::optional(static_cast<Language>(index - 1));
             });
    }
    slider(ui, labelled(tr("Volume")), "volume", settings.volume, {0, kMaxVolume, 10},
           [this](int volume) { set_volume(volume); });
    slider(ui, labelled(tr("Auto-play speed")), "speed", settings.auto_play_speed,
           {kSlowestAutoPlay, kFastestAutoPlay},
           [&settings](int speed) { settings.auto_play_speed = speed; });
    toggle(ui, body.cut_top(40), tr("Mute all sound"), settings.muted);
    toggle(ui, body.cut_top(40), tr("Keep my own cards face down, for suspense"),
           settings.hand_face_down);
    toggle(ui, body.cut_top(40), tr("Find the match: small children point at it on a catch"),
           settings.find_the_match);
    toggle(ui, body.cut_top(40), tr("Reduce motion"), settings.reduced_motion);
    toggle(ui, body.cut_top(40, 4), tr("Mute chat and reactions"), settings.chat_muted);

    ui.canvas().fill(body.cut_top(2, 8), theme::kSand, 1);
    write(ui.canvas(), tr("When I start hosting"), body.cut_top(28, 2), kStrong);
    toggle(ui, body.cut_top(36, 2), tr("Allow typed chat"), settings.host_chat);
    text_field(ui, labelled(tr("Server password")), "password", password_,
               {.hint = tr("Leave empty to change nothing"), .secret = true, .on_change = [this] {
                  context().give(command::SetHostPassword{password_.text()});
                }});
    write(ui.canvas(),
          tr("The server keeps its password until you remove it in the host's controls."),
          body.cut_top(20), {15, theme::kFaintInk});
  }

 private:
  void show_header_buttons(Ui& ui, Rect& header) override { show_link_button(ui, header); }

  void set_volume(int volume) {
    const int before = std::exchange(context().settings.volume, volume);
    if (before / 10 != volume / 10) context().speaker.play(sounds::your_turn());
  }

  TextBuffer password_{kMaxPasswordLength, context().app.host_password};
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Settings& /*id*/) {
  return std::make_unique<SettingsScreen>(context);
}

std::unique_ptr<Screen> make_screen(Context context, const screen::SettingsDamaged& id) {
  constexpr std::size_t kMostShown = 3;
  std::string text = sentence_for(id.faults.front());
  for (std::size_t index = 1; index < std::min(id.faults.size(), kMostShown); ++index) {
    text += '\n' + sentence_for(id.faults[index]);
  }
  if (id.faults.size() > kMostShown) text += "\n…";
  return make_message(context, tr("Settings"), text);
}

}  // namespace catfish::gui
