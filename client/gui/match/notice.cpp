#include "client/gui/match/notice.hpp"

#include "client/gui/screens/countdown.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

/// The buttons of a notice, from the actions that the server offers.
std::vector<Notice::Reply> replies_in(const client::MatchState& match, Time now) {
  using enum client::Action;
  using client::request::pause;
  if (match.offers(StopWaiting)) return {{tr("Stop waiting"), pause(false)}};
  std::vector<Notice::Reply> replies;
  if (match.offers(KeepWaiting)) {
    replies = {{tr("Keep waiting"), v1::KeepWaiting{}}};
  } else if (match.offers(AnswerPause)) {
    return {{tr("Not now"), pause(false)}, {tr("Agree"), pause(true)}};
  } else if (match.offers(WithdrawPause)) {
    return {{tr("Take it back"), pause(false)}};
  }
  if (now >= match.nudge_at()) replies.push_back({tr("Play on without waiting"), v1::Nudge{}});
  return replies;
}

Notice notice_of(const client::MatchState& match, Time now) {
  using enum Notice::Kind;
  const client::Summary& summary = match.summary;
  if (summary.host_pause) return {HostPause, tr("The host has paused everyone")};
  if (summary.agreed_pause) return {Pause, tr("Paused. The match waits, even overnight.")};
  if (summary.paused) return {Pause, tr("Paused until both players are back")};
  const BySeat<std::string> names = shown_names(summary);
  for (const Seat seat : kSeats) {
    const std::optional<Time>& held_until = summary.players[seat]->held_until;
    if (!held_until) continue;
    const Countdown left = count_down_to(*held_until, now);
    return {Away, tr("{0} s for {1} to come back", left.seconds, names[seat]), left.ticks_at};
  }
  if (!match.view.seat) return {};
  const std::string& opponent = names[other(*match.view.seat)];
  if (match.offers(client::Action::AnswerPause)) {
    return {TheyAskForPause, tr("{0} asks for a pause", opponent)};
  }
  if (match.offers(client::Action::WithdrawPause))
    return {WeAskForPause, tr("You asked for a pause")};
  if (now < match.nudge_at()) return {.changes_at = match.nudge_at()};
  return {SlowOpponent, tr("{0} is taking a while", opponent)};
}

}  // namespace

Notice notice_for(const client::State& session, Time now) {
  const client::MatchState& match = *session.match;
  if (match.ending || session.status != client::Status::Online) return {};
  Notice notice = notice_of(match, now);
  notice.replies = replies_in(match, now);
  const bool outlasts_arena =
      session.arena && session.arena->over && session.arena->number == match.summary.arena;
  if (outlasts_arena && notice.kind == Notice::Kind::None) {
    notice.kind = Notice::Kind::ArenaOver;
    notice.text = tr("Time is up, so this earns no points");
    if (match.offers(client::Action::Resign)) {
      notice.replies = {{tr("Resign and see the podium"), v1::Leave{}}};
    }
  }
  return notice;
}

void show_notice(Ui& ui, Rect room, const Notice& notice, bool is_open, Context context) {
  if (notice.kind == Notice::Kind::None) return;
  Canvas& canvas = ui.canvas();
  const bool alarms = notice.kind == Notice::Kind::Away;
  canvas.fill(room, theme::kPaper, theme::kRadius);
  room = room.inset(6, 5);
  const auto width_of = [&](const Notice::Reply& reply) {
    return button_width(canvas, reply.label, 18);
  };
  float width = 0;
  for (const Notice::Reply& reply : notice.replies) width += width_of(reply) + 8;
  // "Stop waiting" is at the other end, so that it never replaces "Agree" or "Keep waiting".
  Rect buttons = notice.kind == Notice::Kind::Pause ? room.cut_left(width)
                                                    : room.cut_right(width).moved({8, 0});
  for (const Notice::Reply& reply : notice.replies) {
    // A focus that is left over from an earlier notice would turn the play key into this button.
    if (!is_open && ui.is_focused(reply.label)) ui.release();
    button(ui, buttons.cut_left(width_of(reply), 8), reply.label, context.gives(reply.request),
           {.look = &reply == &notice.replies.back() ? Look::Primary : Look::Plain,
            .enabled = is_open,
            .text_size = 18});
  }
  write(canvas, notice.text, room.inset(8, 0),
        {21, alarms ? theme::kBerry : theme::kInk, Align::Centre, true});
}

}  // namespace catfish::gui
