#include <random>

#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/table/scene.hpp"

namespace catfish::gui {
namespace {

Deal fresh_deal(const Rules& rules) {
  std::random_device entropy;
  Cards deck = ordered_deck(rules);
  shuffle_cards(deck, [&](std::size_t bound) { return entropy() % bound; });
  return split_evenly(deck);
}

class TwoPlayersScreen final : public Screen {
 public:
  TwoPlayersScreen(Context context, const Rules& rules)
      : context_(context), game_(fresh_deal(rules), rules) {
    timeline_.jump_to(snapshot_of(game_));
  }

  void advance(Time now) override { timeline_.advance(now); }
  Time next_change(Time now) const override { return timeline_.is_at_rest() ? kNever : now; }

  bool handle(const Input& event, Time now) override {
    if (is_press(event, Key::Escape)) context_.give(command::Back{});
    if (!is_press(event, Key::Space) || game_.outcome()) return false;
    PlayedMove play = play_next(game_);
    timeline_.add(std::move(play), snapshot_of(game_), now);
    return true;
  }

  void show(Ui& ui) override {
    draw_scene(ui.canvas(),
               {.layout = lay_out_table(ui.canvas().size(), Audience::Replay, Seat::First),
                .outcome = game_.outcome()},
               timeline_);
  }

 private:
  Context context_;
  Game game_;
  Timeline timeline_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::TwoPlayers& id) {
  return std::make_unique<TwoPlayersScreen>(context, id.rules);
}

}  // namespace catfish::gui
