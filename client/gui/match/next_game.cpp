#include <utility>

#include "client/gui/animation/mash_guard.hpp"
#include "client/gui/match/rules_panel.hpp"
#include "client/gui/screens/screens.hpp"

namespace catfish::gui {
namespace {

/// Stands between a result and the rematch, when someone else has changed the game.
class NextGameDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  void advance(Time now) override {
    const std::optional<client::MatchState>& match = context().app.session.match;
    if (!match || !match->summary.next_game) return;
    if (std::exchange(game_, match->summary.next_game) != match->summary.next_game) {
      guard_.close(now);
    }
  }

  Time next_change(Time now) const override { return guard_.next_change(now); }

  void show(Ui& ui) override {
    const Action back = context().gives(command::Back{});
    Rect room = dialog(ui, {700, 300}, tr("The game was changed."), back);
    const auto get_ready = [this] {
      context().give(command::Back{});
      context().give(client::command::Ready{});
    };
    const std::optional<client::MatchState>& match = context().app.session.match;
    const bool may_get_ready = match && match->offers(client::Action::Ready) &&
                               match->summary.next_game == game_ && guard_.is_open(ui.now());
    answer_row(ui, room.cut_bottom(theme::kControlHeight, theme::kGap),
               {{tr("Not now"), back}, {tr("I'm ready"), get_ready, Look::Primary, may_get_ready}});
    if (game_) show_rules_of(ui.canvas(), room, *game_, false);
  }

 private:
  std::optional<client::GameTerms> game_;
  MashGuard guard_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::NextGame& /*id*/) {
  return std::make_unique<NextGameDialog>(context);
}

}  // namespace catfish::gui
