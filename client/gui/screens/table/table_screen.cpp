#include "client/gui/animation/play_timer.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/table/chat_panel.hpp"
#include "client/gui/screens/table/result_panel.hpp"
#include "client/gui/screens/table/scene.hpp"
#include "client/gui/screens/table/status_line.hpp"
#include "client/gui/screens/table/toolbar.hpp"
#include "client/gui/screens/wording.hpp"
#include "client/gui/sound/sounds.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {
namespace {

// In a fast game the turn comes every second, so it is announced only after this long a wait.
constexpr Duration kWaitWorthAChime{2500};
constexpr Duration kPauseBeforeResult{500};

class TableScreen final : public Screen {
 public:
  explicit TableScreen(Context context) : context_(context), chat_(context) {}

  void on_event(const client::Event& news, Time now) override {
    using namespace client::event;
    std::visit(Overloaded{[&](const Entered& entered) { start(entered.match, false, now); },
                          [&](const Dealt& dealt) { start(dealt.match, true, now); },
                          [&](const Moved& moved) {
                            timeline_.add({moved.move, moved.caught}, snapshot_of(moved.after),
                                          now);
                          },
                          [&](const Said& said) { chat_.add(said, now); }, [](const auto&) {}},
               news);
  }

  void advance(Time now) override {
    const bool automatic = context_.app.auto_play && match().view.seat;
    const int speed = context_.settings.auto_play_speed;
    const std::vector<StageStart> begun =
        timeline_.advance(now, automatic ? animation_pace(speed) : 1);
    // After the window was stalled many stages begin at once, and only the last two are heard.
    for (const StageStart& one : std::span(begun).last(std::min<std::size_t>(begun.size(), 2))) {
      play_sound_for(context_.speaker, one, match().view.seat);
    }
    if (!begun.empty() && timeline_.is_at_rest()) announce_turn(now);
    if (play_timer_.is_due({is_online() && match().is_my_turn(), timeline_.is_at_rest(),
                            automatic ? std::optional(speed) : std::nullopt},
                           now)) {
      context_.give(client::command::Play{});
      played_at_ = now;
    }
    show_result_when_due(now);
  }

  Time next_change(Time now) const override {
    if (!timeline_.is_at_rest()) return now;
    const Time countdown =
        is_online() ? status_line(match(), timeline_.shown(), now).changes_at : kNever;
    return std::min({play_timer_.next_check(), chat_.next_change(now), countdown,
                     now < nudge_at() ? nudge_at() : kNever,
                     result_ ? result_->next_change(now) : result_at_});
  }

  bool handle(const Input& event, Time now) override {
    if (is_release(event)) play_timer_.release();
    if (is_press(event, Key::Escape)) resign_or_leave();
    if (is_press(event, Key::F1)) context_.give(command::Open{screen::HowToPlay{}});
    if (!is_press(event, Key::Space) && !is_press(event, Key::Enter)) return false;
    if (!std::get<input::KeyDown>(event).repeat) play_timer_.press(now);
    return true;
  }

  void show(Ui& ui) override {
    const Scene scene = compose(ui.canvas().size());
    draw_scene(ui.canvas(), scene, timeline_);
    if (!result_) show_status(ui.canvas(), scene.layout, ui.now());
    if (is_playing()) add_play_controls(ui, scene.layout);
    if (ui.now() >= nudge_at()) {
      button(ui, Rect::around(scene.layout.status.centre(), {320, 48}),
             tr("Play on without waiting"), context_.gives(client::command::Nudge{}),
             {.look = Look::Primary});
    }
    if (result_) result_->show(ui, match(), scene.layout);
    chat_.draw_bubbles(ui.canvas(), scene.layout, ui.now());
    show_toolbar(ui, scene.layout.toolbar, context_,
                 {.exit_label = is_playing() ? tr("Resign") : tr("Leave"),
                  .exit = [this] { resign_or_leave(); },
                  .can_auto_play = match().view.seat.has_value(),
                  .open_chat = context_.app.session.server.chat ? Action([this] { chat_.open(); })
                                                                : Action()});
    chat_.show_box(ui);
  }

 private:
  const client::MatchState& match() const { return *context_.app.session.match; }
  bool is_online() const { return context_.app.session.status == client::Status::Online; }
  bool is_playing() const { return match().view.seat && !match().ending; }

  Time nudge_at() const {
    return is_online() && context_.app.session.server.features.has(Feature::Nudge)
               ? match().nudge_at()
               : kNever;
  }

  void start(const client::MatchState& entered, bool dealt_now, Time now) {
    result_.reset();
    result_at_ = kNever;
    play_timer_.forget_press();
    saw_it_running_ = !entered.ending;
    if (!dealt_now) return timeline_.jump_to(snapshot_of(entered.view));
    timeline_.deal(snapshot_of(entered.view), now);
    context_.speaker.play(sounds::deal());
  }

  void announce_turn(Time now) {
    const Snapshot& shown = timeline_.shown();
    if (!shown.turn) return;
    if (shown.sizes[*shown.turn] == 1) {
      context_.speaker.play(sounds::last_card());
    } else if (shown.turn == match().view.seat && now - played_at_ >= kWaitWorthAChime &&
               !context_.app.in_background) {
      // In the background, Attention decides what is heard.
      context_.speaker.play(sounds::your_turn());
    }
  }

  void show_result_when_due(Time now) {
    if (!match().ending || result_ || !timeline_.is_at_rest()) return;
    result_at_ = std::min(result_at_, saw_it_running_ ? now + kPauseBeforeResult : now);
    if (now < result_at_) return;
    result_.emplace(context_, match(), saw_it_running_, now);
    timeline_.jump_to(result_->stats().end);
  }

  void resign_or_leave() {
    if (!is_playing()) return context_.give(command::LeaveMatch{});
    context_.give(command::Open{screen::ConfirmResign{match().summary.paused}});
  }

  Scene compose(Size canvas_size) const {
    const std::optional<Seat> seat = match().view.seat;
    Scene scene{.layout = lay_out_table(canvas_size, seat ? Audience::Player : Audience::Spectator,
                                        seat.value_or(Seat::First)),
                .options = {match().summary.rules.oldest_first,
                            context_.settings.hand_face_down && !result_,
                            context_.settings.reduced_motion}};
    if (result_) scene.outcome = match().ending->record.outcome;
    for (const Seat its_seat : kSeats) {
      const client::Player& player = *match().summary.players[its_seat];
      // The server has already counted the win. It is shown only once the last move is animated.
      const bool unseen =
          match().ending && !result_ && match().ending->record.outcome.winner == its_seat;
      scene.labels[its_seat] = {shown_names(match().summary)[its_seat],
                                player.wins - std::min(player.wins, unseen ? 1U : 0U),
                                !player.connected};
    }
    return scene;
  }

  void show_move_and_spectators(Canvas& canvas, const TableLayout& layout) const {
    const std::uint32_t watching = match().summary.spectators;
    const std::string facts = tr("Move {0}", timeline_.shown().moves) +
                              (watching == 0 ? "" : " · " + tr("{0} watching", watching)) +
                              (match().summary.preset ? " · " + tr("Preset") : "");
    const Rect corner = layout.sides[other(layout.near)].speech;
    const TextStyle quiet{16, theme::kFoam};
    const float width = std::min(canvas.text_width(facts, quiet) + 30, corner.width);
    pill(canvas, {corner.x + width / 2, corner.centre().y}, width, facts, quiet,
         theme::kDeepWater.faded(0.75F));
  }

  void show_status(Canvas& canvas, const TableLayout& layout, Time now) const {
    if (!chat_.has_bubble(other(layout.near), now)) show_move_and_spectators(canvas, layout);
    const StatusLine line = status_line(match(), timeline_.shown(), now);
    const Stage stage = timeline_.stage();
    if (line.text.empty() || now >= nudge_at() || (stage != Stage::Rest && stage != Stage::Fly))
      return;
    using enum StatusLine::Tone;
    pill(canvas, layout.status.centre(), layout.status.width, line.text,
         {.size = layout.audience == Audience::Spectator ? 28.F : 23.F,
          .colour = line.tone == OurTurn ? theme::kInk : theme::kPaper,
          .bold = line.tone != Calm},
         line.tone == OurTurn ? theme::kSun
         : line.tone == Alarm ? theme::kBerry
                              : theme::kDeepWater);
  }

  void add_play_controls(Ui& ui, const TableLayout& layout) {
    const auto drag = [this, now = ui.now()](Point /*at*/, bool first) {
      if (first) play_timer_.press(now);
    };
    const auto on_input = [this, now = ui.now()](const Input& event) {
      return (is_press(event, Key::Space) || is_press(event, Key::Enter)) && handle(event, now);
    };
    const Rect everywhere{0, 0, layout.toolbar.width, layout.toolbar.y};
    ui.add({.id = "table", .rect = everywhere, .drag = drag, .focusable = false});
    const Rect front = hand_slots(layout.sides[layout.near].hand, 1, true).front();
    if (ui.add({.id = "front card", .rect = front, .drag = drag, .on_input = on_input}).focused) {
      focus_ring(ui.canvas(), front.inset(-4), 12);
    }
  }

  Context context_;
  Timeline timeline_;
  PlayTimer play_timer_;
  ChatPanel chat_;
  std::optional<ResultPanel> result_;
  Time result_at_ = kNever;
  Time played_at_{};
  bool saw_it_running_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Table& /*id*/) {
  return std::make_unique<TableScreen>(context);
}

}  // namespace catfish::gui
