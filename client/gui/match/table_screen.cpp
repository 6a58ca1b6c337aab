#include <utility>

#include "client/core/timing.hpp"
#include "client/gui/arena/arena_parts.hpp"
#include "client/gui/base/translate.hpp"
#include "client/gui/connect/invitation_panel.hpp"
#include "client/gui/match/chat_panel.hpp"
#include "client/gui/match/corner_notes.hpp"
#include "client/gui/match/notice.hpp"
#include "client/gui/match/play_area.hpp"
#include "client/gui/match/queue_parts.hpp"
#include "client/gui/match/result_offer.hpp"
#include "client/gui/match/toolbar.hpp"
#include "client/gui/screens/pictures.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"
#include "common/game/overloaded.hpp"

namespace catfish::gui {
namespace {

// With less than this on the turn clock, the player needs to see their hand.
constexpr Duration kTimeForATurn = std::chrono::seconds(4);

class TableScreen final : public Screen {
 public:
  using Screen::Screen;

  void on_event(const client::Event& event, Time now) override {
    using namespace client::event;
    std::visit(Overloaded{[&](const Entered& entered) { start(entered.match, false, now); },
                          [&](const Dealt& dealt) { start(dealt.match, true, now); },
                          [&](const Moved& moved) {
                            has_chosen_ = false;
                            area_.add({moved.move, moved.caught}, snapshot_of(moved.after, rules_),
                                      now);
                          },
                          [&](const ErrorReported&) {
                            has_chosen_ = false;
                            chat_.stop_waiting_for_echo();
                          },
                          [&](const Said& said) { chat_.add(said, now); }, [](const auto&) {}},
               event);
  }

  void advance(Time now) override {
    if (const std::optional<std::uint32_t> choice = area_.advance(situation(now), now)) {
      context().give(client::command::Play{*choice});
      has_chosen_ = most_choices(rules_) > 1;
    }
    show_result_when_due(now);
    chooses_game_ = match().we_own_it && (chooses_game_ || !match().summary.next_game);
    if (chat_.is_open() && !may_type()) chat_.open_or_close();
    const Notice notice = notice_for(context().app.session, now);
    const bool has_new_notice = std::exchange(notice_, notice.kind) != notice.kind;
    const bool has_new_game =
        std::exchange(next_game_, match().summary.next_game) != match().summary.next_game;
    const bool has_new_claim = std::exchange(claim_, match().claim) != match().claim;
    const bool is_queued = match().our_queue_entry() != nullptr;
    const bool has_new_place = std::exchange(is_queued_, is_queued) != is_queued;
    if ((has_new_notice && !notice.replies.empty()) || has_new_game || has_new_claim ||
        has_new_place) {
      area_.guard().close(now);
    }
  }

  Time next_change(Time now) const override {
    const Time countdown = is_online() ? next_clock_tick(match(), now) : kNever;
    return std::min({area_.next_change(now), chat_.next_change(now), countdown,
                     next_arena_tick(context().app.session.arena, now),
                     next_seat_change_tick(match(), now),
                     notice_for(context().app.session, now).changes_at,
                     result_ ? result_->next_change(now) : result_at_});
  }

  bool handle(const Input& event, Time now) override {
    if (is_press(event, Key::Escape)) escape();
    if (is_press(event, Key::F1)) context().give(command::Open{screen::HowToPlay{}});
    return area_.handle(event, now);
  }

  void show(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    const Time now = ui.now();
    const std::optional<Invitation> invitation = shown_invitation();
    // A claim must be seen, so it ends the enlarged code.
    if (invitation_panel_.show_if_enlarged(ui, match().claim ? std::nullopt : invitation)) return;
    const Notice notice = notice_for(context().app.session, now);
    Scene scene = compose(canvas.size(), chat_.is_open() || invitation);
    scene.has_notice = notice.kind != Notice::Kind::None;
    scene.has_spectator_bubble = chat_.has_bubble(std::nullopt, now);
    area_.add_controls(ui, scene);
    draw_pond(canvas, scene, area_.timeline());
    if (!result_) {
      draw_corner_notes(canvas, scene.layout, now);
      show_notice(ui, scene.layout.notice, notice,
                  notice.kind == notice_ && area_.guard().is_open(now), context());
    }
    if (!result_ || !result_->covers_the_cards()) {
      chat_.draw_bubbles(canvas, scene.layout, now);
      area_.draw(ui, scene, status_line(match(), area_.timeline().shown()));
      draw_turn_clock(canvas, scene.layout, match(), now);
    }
    if (result_) {
      result_->show(
          ui, scene,
          offer_after_our_match(context(), chooses_game_, area_.guard().is_open(now), now));
      if (result_->covers_the_cards()) {
        const TableLayout around = result_->around_it(scene.layout);
        Rect under = scene.layout.status;
        under.y = around.sides[around.near].speech.y;
        draw_queue(canvas, under, match().queue);
        chat_.draw_bubbles(canvas, around, now);
      }
    }
    show_toolbar(ui, scene.layout.toolbar, context(), toolbar_options(now));
    chat_.show_box(ui, scene.layout.box);
    if (invitation && !chat_.is_open()) {
      const Rect box = (result_ ? result_->around_it(scene.layout) : scene.layout).box;
      canvas.fill(box, theme::kPaper, theme::kRadius);
      invitation_panel_.show_briefly(ui, box, *invitation,
                                     seats_to_claim(match().summary).empty()
                                         ? tr("Scan to watch, or to play next")
                                         : tr("A player who is away can come back here"));
    }
    area_.shield_toolbar(ui, scene.layout);
  }

 private:
  const client::MatchState& match() const { return *context().app.session.match; }
  bool is_online() const { return context().app.session.status == client::Status::Online; }
  bool may_resign() const { return match().offers(client::Action::Resign); }
  bool may_type() const {
    const client::ServerStatus& status = context().app.session.server.status;
    return status.chat == client::ChatMode::Text && !status.we_are_muted;
  }
  /// Whether the match is paused by somebody's wish, and not because its players were away.
  bool is_held() const { return match().summary.agreed_pause || match().summary.host_pause; }

  /// It is shown on request, and while a player is away so that they can come back by it.
  std::optional<Invitation> shown_invitation() const {
    return invites_ || !seats_to_claim(match().summary).empty() ? invitation_here() : std::nullopt;
  }

  std::optional<Invitation> invitation_here() const {
    const std::optional<Invitation> invitation = invitation_to(context().app);
    return invitation && !invitation->addresses.empty() ? invitation : std::nullopt;
  }

  PlayArea::Situation situation(Time now) const {
    const client::Summary& summary = match().summary;
    const std::optional<Seat> seat = match().view.seat;
    const bool is_short_of_time =
        match().is_my_turn() && match().turn_ends_at && *match().turn_ends_at - now < kTimeForATurn;
    const bool is_cut_short =
        match().ending && !was_played_out(match().ending->record.outcome.reason);
    PlayArea::Situation situation{
        .ours = {seat == Seat::First, seat == Seat::Second},
        .may_play = is_online() && match().is_my_turn() && !is_held() && !has_chosen_,
        .hurried = is_short_of_time || is_cut_short};
    if (context().app.auto_play && seat && !summary.paused) {
      situation.auto_speed = context().settings.auto_play_speed;
    }
    return situation;
  }

  void start(const client::MatchState& entered, bool dealt_now, Time now) {
    result_.reset();
    result_at_ = kNever;
    has_chosen_ = false;
    saw_it_running_ = !entered.ending;
    chooses_game_ = false;
    chat_.stop_waiting_for_echo();
    // A rematch swaps the seats, but a spectator sees each person stay on their side.
    const BySeat<std::string> names = client::tagged_names(entered.summary);
    near_ = entered.view.seat.value_or(names.second == near_name_ ? Seat::Second : Seat::First);
    near_name_ = names[near_];
    rules_ = entered.summary.rules;
    area_.start(rules_, snapshot_of(entered.view, rules_), dealt_now, now);
  }

  void show_result_when_due(Time now) {
    if (!match().ending || result_) return;
    if (area_.timeline().is_at_rest()) {
      result_at_ = std::min(result_at_, saw_it_running_ ? now + timing::kPauseBeforeResult : now);
    } else if (!match().view.seat || match().summary.arena != 0) {
      // This result will be replaced after a fixed time.
      result_at_ = std::min(result_at_, now + timing::kResultShownFor - timing::kResultReadFor);
    }
    if (now < result_at_) return;
    const client::Ending& ending = *match().ending;
    result_.emplace(context(),
                    Result{ending.record, match().view.seat, ending.verdict, ending.if_played_out,
                           match().not_counted, match().too_late_for_arena},
                    saw_it_running_, now);
    area_.finish(result_->stats().end);
    area_.guard().close(now);
  }

  void escape() {
    if (chat_.is_open()) return chat_.open_or_close();
    if (!std::exchange(invites_, false)) resign_or_leave();
  }

  void resign_or_leave() {
    if (may_resign()) return context().give(command::Open{screen::ConfirmResign{}});
    if (!match().view.seat || !context().app.is_in_arena())
      return context().give(command::LeaveMatch{});
    // Leaving only the match would deal the next one.
    if (!context().app.is_pupil()) context().give(command::LeaveArena{});
  }

  Scene compose(Size canvas_size, bool has_box) const {
    const Audience audience = match().view.seat ? Audience::Player : Audience::Spectator;
    Scene scene{.layout = lay_out_table(canvas_size, audience, match().view.seat.value_or(near_),
                                        {.baskets = rules_.baskets, .box = has_box}),
                .options = {rules_, context().settings.hand_face_down && !result_,
                            context().settings.reduced_motion}};
    if (result_) scene.outcome = match().ending->record.outcome;
    for (const Seat its_seat : kSeats) {
      const client::Player& player = *match().summary.players[its_seat];
      // The server has already counted the win. It is shown only once the last move is animated.
      const bool unseen =
          match().ending && !result_ && match().ending->record.outcome.winner == its_seat;
      scene.labels[its_seat] = {
          shown_names(match().summary)[its_seat], avatar_of(match().summary, its_seat),
          player.wins - std::min(player.wins, unseen ? 1U : 0U), !player.connected || is_held()};
    }
    return scene;
  }

  ToolbarOptions toolbar_options(Time now) {
    ToolbarOptions options;
    // When the match ends, a player's Resign is disabled, because the result has its own Leave.
    if (!match().view.seat || may_resign()) options.exit = [this] { resign_or_leave(); };
    if (may_type()) options.open_chat = [this] { chat_.open_or_close(); };
    if (match().summary.arena == 0 && invitation_here()) {
      options.invite = [this] {
        invites_ = !invites_ || chat_.is_open();
        if (chat_.is_open()) chat_.open_or_close();
      };
    }
    options.offers_queue = !result_ || !result_->covers_the_cards();
    options.may_leave_queue = area_.guard().is_open(now);
    return options;
  }

  void draw_corner_notes(Canvas& canvas, TableLayout& layout, Time now) const {
    const Seat far = other(layout.near);
    if (!chat_.has_bubble(far, now)) {
      draw_match_facts(canvas, layout.sides[far].speech, match().summary,
                       area_.timeline().shown().moves);
    }
    if (!chat_.has_bubble(layout.near, now)) {
      draw_queue(canvas, layout.sides[layout.near].speech, match().queue);
    }
    const std::optional<client::ArenaState>& arena = context().app.session.arena;
    if (arena && (!arena->over || match().summary.arena != 0) && match().queue.empty()) {
      draw_arena_note(canvas, layout.sides[layout.near].speech, *arena,
                      chat_.has_bubble(layout.near, now), now);
    }
  }

  Rules rules_;  ///< Of the game that is shown, which the state may have moved on from.
  PlayArea area_{context()};
  ChatPanel chat_{context()};
  InvitationPanel invitation_panel_{context()};
  Seat near_ = Seat::First;
  std::string near_name_;
  std::optional<ResultPanel> result_;
  Time result_at_ = kNever;
  Notice::Kind notice_ = Notice::Kind::None;
  std::optional<client::GameTerms> next_game_;
  std::optional<client::SeatClaim> claim_;
  bool has_chosen_ = false;  ///< A choice is on its way, so the hand that is shown is out of date.
  bool saw_it_running_ = false;
  /// Whether any change of the game is our own. It is not if we became the owner after the change.
  bool chooses_game_ = false;
  bool is_queued_ = false;
  bool invites_ = false;  ///< The player has asked to see the room's code.
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Table& /*id*/) {
  return std::make_unique<TableScreen>(context);
}

}  // namespace catfish::gui
