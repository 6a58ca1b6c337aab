#include <random>

#include "client/core/timing.hpp"
#include "client/gui/match/play_area.hpp"
#include "client/gui/match/result_panel.hpp"
#include "client/gui/match/toolbar.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

Deal fresh_deal(const Rules& rules) {
  std::random_device entropy;
  Cards deck = ordered_deck(rules);
  shuffle_cards(deck, [&](std::size_t bound) {
    return std::uniform_int_distribution<std::size_t>(0, bound - 1)(entropy);
  });
  return split_evenly(deck);
}

std::string name_or_number(const std::string& name, int number) {
  return text::is_blank(name) ? tr("Player {0}", number) : name;
}

/// Each person keeps their side of the table and their avatar, while the seats swap at each
/// rematch.
class TwoPlayersScreen final : public Screen {
 public:
  TwoPlayersScreen(Context context, const Rules& rules)
      : Screen(context), game_(fresh_deal(rules), rules), area_(context) {}

  void advance(Time now) override {
    if (std::exchange(must_deal_, false)) area_.start(game_.rules(), snapshot_of(game_), true, now);
    const bool is_dealing = area_.timeline().stage() == Stage::Deal;
    const std::optional<std::uint32_t> choice = area_.advance(
        {.ours = {true, true}, .may_play = !game_.outcome() && !is_asking_ && !is_dealing}, now);
    if (choice) {
      PlayedMove play = play_next(game_, choice);
      area_.add(std::move(play), snapshot_of(game_), now);
    }
    show_result_when_due(now);
  }

  Time next_change(Time now) const override {
    if (must_deal_) return now;
    return std::min(area_.next_change(now), result_ ? result_->next_change(now) : result_at_);
  }

  bool handle(const Input& event, Time now) override {
    if (is_press(event, Key::Escape)) leave();
    if (is_press(event, Key::F1)) context().give(command::Open{screen::HowToPlay{}});
    return area_.handle(event, now);
  }

  bool shows_local_play() const override { return is_mid_game(); }

  bool ask_before_closing() override {
    if (is_asking_ || !is_mid_game()) return false;
    is_asking_ = true;
    exit_ = command::RequestClose{};
    return true;
  }

  void show(Ui& ui) override {
    Scene scene = compose(ui.canvas().size());
    area_.add_controls(ui, scene);
    draw_pond(ui.canvas(), scene, area_.timeline());
    if (!result_ || !result_->covers_the_cards()) {
      StatusLine line = turn_line(area_.timeline().shown(), names(), std::nullopt, game_.rules());
      if (line.tone == StatusLine::Tone::Calm) line.tone = StatusLine::Tone::OurTurn;
      area_.draw(ui, scene, line);
    }
    if (result_) {
      result_->show(ui, scene,
                    {.is_open = area_.guard().is_open(ui.now()),
                     .leave = context().gives(command::Back{}),
                     .rematch_label = tr("Rematch"),
                     .rematch = [this] { rematch(); }});
    }
    Rect bar = scene.layout.toolbar.inset(12, 7);
    button(ui, bar.cut_left(96), tr("Leave"), [this] { leave(); },
           {.look = Look::Glass, .enabled = !game_.outcome(), .text_size = 19});
    show_tools(ui, bar, context());
    area_.shield_toolbar(ui, scene.layout);
    if (!is_asking_) return;
    question_dialog(ui, tr("Leave this game?"), tr("It is not over, and it will not be kept."),
                    {{tr("Keep playing"), [this] { is_asking_ = false; }},
                     {tr("Leave"), context().gives(exit_), Look::Danger}});
  }

 private:
  BySeat<std::string> names() const {
    const Settings& settings = context().settings;
    BySeat<std::string> names = shown_names(BySeat<std::string>{
        name_or_number(settings.player_1, 1), name_or_number(settings.player_2, 2)});
    if (near_ != Seat::First) std::swap(names.first, names.second);
    return names;
  }

  Scene compose(Size canvas_size) const {
    const Rules& rules = game_.rules();
    Scene scene{.layout = lay_out_table(canvas_size, Audience::TwoPlayers, near_, {rules.baskets}),
                .options = {rules, context().settings.hand_face_down && !result_,
                            context().settings.reduced_motion}};
    if (result_) scene.outcome = game_.outcome();
    const Avatar ours = context().settings.avatar;
    const Avatar theirs = avatar_opposite(ours);
    for (const Seat seat : kSeats) {
      scene.labels[seat] = {names()[seat], seat == near_ ? ours : theirs, wins_[seat]};
    }
    return scene;
  }

  void show_result_when_due(Time now) {
    if (!game_.outcome() || result_ || !area_.timeline().is_at_rest()) return;
    result_at_ = std::min(result_at_, now + timing::kPauseBeforeResult);
    if (now < result_at_) return;
    if (const std::optional<Seat> winner = game_.outcome()->winner) ++wins_[*winner];
    result_.emplace(context(),
                    Result{{.names = names(),
                            .rules = game_.rules(),
                            .preset = true,
                            .deal = game_.deal(),
                            .moves = game_.moves(),
                            .outcome = *game_.outcome(),
                            .choices = game_.choices()}},
                    true, now);
    area_.finish(result_->stats().end);
    area_.guard().close(now);
  }

  void rematch() {
    game_ = Game(fresh_deal(game_.rules()), game_.rules());
    near_ = other(near_);
    std::swap(wins_.first, wins_.second);
    result_.reset();
    result_at_ = kNever;
    must_deal_ = true;
  }

  bool is_mid_game() const { return !game_.outcome() && game_.moves() > 0; }

  void leave() {
    is_asking_ = is_mid_game();
    exit_ = command::Back{};
    if (!is_asking_) context().give(exit_);
  }

  Game game_;
  PlayArea area_;
  Seat near_ = Seat::First;
  BySeat<std::uint32_t> wins_;
  std::optional<ResultPanel> result_;
  Time result_at_ = kNever;
  bool must_deal_ = true;
  bool is_asking_ = false;
  Command exit_;  ///< What answering the question with Leave does.
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::TwoPlayers& id) {
  return std::make_unique<TwoPlayersScreen>(context, id.rules);
}

}  // namespace catfish::gui
