#include <array>

#include "client/gui/art/art.hpp"
#include "client/gui/match/match_stats.hpp"
#include "client/gui/match/scene.hpp"
#include "client/gui/match/toolbar.hpp"
#include "client/gui/replay/advice.hpp"
#include "client/gui/replay/step_keys.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

constexpr std::array<float, 4> kReplaySpeeds = {0.5F, 1, 2, 5};

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context context, const screen::Replay& id)
      : Screen(context),
        record_(id.record),
        avatars_(id.avatars),
        advice_(record_, id.seat),
        verdict_(check_record(record_)),
        stats_(stats_of(record_)),
        game_(replay_of(record_)) {
    seek(0);
  }

  void advance(Time now) override {
    const float speed = kReplaySpeeds.at(speed_);
    play_sounds_for(context().speaker, timeline_.advance(now, speed), {});
    advice_.collect();
    if (is_at_end()) playing_ = false;
    if (!playing_ || !timeline_.is_at_rest()) {
      next_move_at_ = kNever;
      return;
    }
    next_move_at_ = std::min(next_move_at_, now + Duration(static_cast<int>(300 / speed)));
    if (now >= next_move_at_) show_next_move(now);
  }

  Time next_change(Time now) const override {
    return timeline_.is_at_rest() ? std::min(next_move_at_, advice_.next_check(now)) : now;
  }

  bool shows_local_play() const override { return playing_; }

  bool handle(const Input& event, Time now) override {
    const auto* down = std::get_if<input::KeyDown>(&event);
    if (down == nullptr) return false;
    switch (down->key) {
      case Key::Escape: context().give(command::Back{}); return true;
      case Key::Space:
      case Key::Enter:
        if (!down->repeat) play_or_pause();
        return true;
      default:
        return step_by_key(event, {.to_start = [this] { seek(0); },
                                   .back = [this] { step_back(); },
                                   .forward = [this, now] { step_forward(now); },
                                   .to_end = [this] { seek(stats_.moves); }});
    }
  }

  void show(Ui& ui) override {
    const BySeat<std::string> names = players();
    Scene scene{.layout = lay_out_table(ui.canvas().size(), Audience::Replay, Seat::First,
                                        {.baskets = record_.rules.baskets}),
                .labels = {{names.first, avatars_.first}, {names.second, avatars_.second}},
                .options = {record_.rules, false, context().settings.reduced_motion}};
    if (is_at_end() && timeline_.is_at_rest()) scene.outcome = record_.outcome;
    const std::optional<CostlyMove>& costly = advice_.costliest();
    scene.has_notice = costly && timeline_.is_at_rest() && game_.moves() + 1 == costly->number;
    if (scene.has_notice) {
      const Cards& hand = timeline_.shown().faces[costly->seat];
      const auto place = std::ranges::find(hand, costly->better) - hand.begin();
      scene.options.marked = {costly->seat, static_cast<std::uint32_t>(place)};
    }
    const bool advises = scene.has_notice;
    scene.has_notice = advises || scene.outcome;
    draw_pond(ui.canvas(), scene, timeline_);
    if (advises) draw_advice(ui.canvas(), scene.layout.notice, *costly, names);
    if (scene.outcome) show_reason(ui.canvas(), scene, names);
    show_costliest_move_button(ui, scene.layout.sides.second.speech.inset(0, 3));
    draw_cards(ui.canvas(), scene, timeline_);
    if (timeline_.stage() <= Stage::Fly) {
      const bool warns = is_warning(verdict_) && (game_.moves() == 0 || is_at_end());
      pill(ui.canvas(), scene.layout.status.centre(),
           scene.layout.status.width + (warns ? 200.F : 0.F),
           warns           ? sentence_for(verdict_)
           : scene.outcome ? headline_for(*scene.outcome, names)
                           : tr("Move {0} of {1}", timeline_.shown().moves, stats_.moves),
           {.colour = theme::kPaper}, warns ? theme::kBerry : theme::kDeepWater);
    }
    Rect bar = scene.layout.toolbar.inset(12, 7);
    const Rect buttons = bar.cut_bottom(44, 8);
    show_slider(ui, bar);
    show_buttons(ui, buttons);
  }

 private:
  bool is_at_end() const { return game_.moves() == stats_.moves; }

  /// A typed deal has no names.
  BySeat<std::string> players() const {
    if (record_.names.first.empty()) return {tr("First player"), tr("Second player")};
    return shown_names(names_of(record_));
  }

  void show_reason(Canvas& canvas, const Scene& scene, const BySeat<std::string>& names) const {
    const Rect room = scene.layout.notice;
    pill(canvas, room.centre(), room.width,
         reason_for(record_.outcome, names, stats_.end.basket_sizes()) + " · " +
             trn("{0} move", "{0} moves", stats_.moves),
         {.size = 19}, theme::kPaper);
  }

  void seek(std::uint32_t moves) {
    playing_ = false;
    if (moves < game_.moves()) game_ = replay_of(record_);
    game_.play_until(moves);
    timeline_.jump_to(snapshot_of(game_));
  }

  void show_next_move(Time now) {
    if (is_at_end()) return;
    PlayedMove play = play_next(game_);
    timeline_.add(std::move(play), snapshot_of(game_), now);
  }

  void step_back() { seek(game_.moves() - std::min(game_.moves(), 1U)); }

  void step_forward(Time now) {
    playing_ = false;
    show_next_move(now);
  }

  void play_or_pause() {
    if (is_at_end()) seek(0);
    playing_ = !playing_;
  }

  void show_costliest_move_button(Ui& ui, Rect room) {
    if (most_choices(record_.rules) == 1) return;
    const std::optional<CostlyMove>& costly = advice_.costliest();
    if (costly) {
      button(ui, room, tr("Costliest move: {0}", costly->number),
             [this, before = costly->number - 1] { seek(before); },
             {.look = Look::Primary, .text_size = 19, .id = "costliest move"});
    } else {
      pill(ui.canvas(), room.centre(), room.width,
           advice_.is_ready() ? tr("No move cost much") : tr("The tiger is thinking..."),
           {theme::kSmallText, theme::kFoam}, theme::kDeepWater);
    }
  }

  void show_slider(Ui& ui, Rect room) {
    Canvas& canvas = ui.canvas();
    const Rect track = room.inset(14, 4);
    const int last = std::max(static_cast<int>(stats_.moves), 1);
    const ControlState state = add_slider(
        ui, room, track, "moves", static_cast<int>(game_.moves()), {0, last},
        [this](int moves) { seek(std::min(static_cast<std::uint32_t>(moves), stats_.moves)); });
    canvas.fill(room, state.hovered ? theme::kWhite : theme::kPaper, 10);
    draw_lead_chart(canvas, track, stats_, Seat::First, avatars_);
    const auto x_of = [&](std::uint32_t moves) {
      return track.x + track.width * static_cast<float>(moves) / static_cast<float>(last);
    };
    if (const std::optional<CostlyMove>& costly = advice_.costliest()) {
      canvas.picture(art::symbol(art::Symbol::Warning, theme::kAmber),
                     Rect::around({x_of(costly->number - 1), room.y + 12}, {20, 20}), {});
    }
    const float x = x_of(game_.moves());
    canvas.fill(Rect::around({x, room.centre().y}, {3, room.height}), theme::kBerry, 1);
    canvas.fill(Rect::around({x, room.centre().y}, {16, 16}), theme::kBerry, 8);
    if (state.focused) focus_ring(canvas, room, 10);
  }

  void show_buttons(Ui& ui, Rect bar) {
    const Time now = ui.now();
    const auto symbol_button = [&](art::Symbol symbol, const std::string& name, Action action) {
      icon_button(ui, bar.cut_left(56, 6), art::symbol(symbol, theme::kPaper), name,
                  std::move(action));
    };
    button(ui, bar.cut_left(104, 24), tr("Back"), context().gives(command::Back{}),
           {.look = Look::Glass, .text_size = 19});
    symbol_button(art::Symbol::StepBack, tr("Step back"), [this] { step_back(); });
    symbol_button(playing_ ? art::Symbol::Pause : art::Symbol::Play, tr("Play or pause"),
                  [this] { play_or_pause(); });
    symbol_button(art::Symbol::StepForward, tr("Step forward"), [this, now] { step_forward(now); });
    bar.cut_left(18);
    choice(ui, bar.cut_left(250, 24), "speed", {"0.5×", "1×", "2×", "5×"}, speed_,
           [this](std::size_t index) { speed_ = index; });
    const auto to_biggest_catch = [this, now] {
      seek(stats_.biggest_catch->move.number - 1);
      show_next_move(now);
    };
    button(ui, bar.cut_left(180), tr("Biggest catch"), to_biggest_catch,
           {.look = Look::Glass, .enabled = stats_.biggest_catch.has_value(), .text_size = 19});
    show_mute_button(ui, bar, context().settings);
  }

  fair::Record record_;
  BySeat<Avatar> avatars_;
  Advice advice_;
  fair::Verdict verdict_;
  MatchStats stats_;
  Game game_;
  Timeline timeline_;
  std::size_t speed_ = 1;
  bool playing_ = false;
  Time next_move_at_ = kNever;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Replay& id) {
  return std::make_unique<ReplayScreen>(context, id);
}

}  // namespace catfish::gui
