#include "client/gui/match/notice.hpp"

#include "client/gui/match/status_line.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

Notice notice_of_pause(const client::MatchState& match) {
  const client::Summary& summary = match.summary;
  if (summary.host_pause) return {Notice::Kind::HostPause, tr("The host has paused everyone")};
  if (!summary.agreed_pause) {
    return {Notice::Kind::BothWereAway, tr("Paused until both players are back")};
  }
  if (!summary.players.first->wants_pause || !summary.players.second->wants_pause) {
    return {Notice::Kind::GoingOn, tr("The match goes on when both players are here")};
  }
  return {Notice::Kind::AgreedPause,
          tr("Paused. The match waits, even overnight."),
          {{tr("Go on"), client::request::pause(false)}}};
}

/// With the replies that a player has.
Notice notice_of(const client::MatchState& match, Time now) {
  using enum Notice::Kind;
  if (match.summary.paused) return notice_of_pause(match);
  const BySeat<std::string> names = shown_names(match.summary);
  for (const Seat seat : kSeats) {
    const std::optional<Time>& held_until = match.summary.players[seat]->held_until;
    if (!held_until) continue;
    const Countdown left = count_down_to(*held_until, now);
    Notice notice{Away, tr("{0} s for {1} to come back", left.seconds, names[seat])};
    notice.changes_at = left.ticks_at;
    if (match.summary.arena == 0) {
      notice.replies.push_back({tr("Keep waiting"), v1::KeepWaiting{}});
    }
    return notice;
  }
  if (!match.view.seat) return {};
  const Seat them = other(*match.view.seat);
  if (match.summary.players[them]->wants_pause) {
    return {TheyAskForPause,
            tr("{0} asks for a pause", names[them]),
            {{tr("Not now"), client::request::pause(false)},
             {tr("Agree"), client::request::pause(true)}}};
  }
  if (match.summary.players[*match.view.seat]->wants_pause) {
    return {WeAskForPause,
            tr("You asked for a pause"),
            {{tr("Take it back"), client::request::pause(false)}}};
  }
  const Time nudge_at = match.nudge_at();
  if (now < nudge_at) return {.changes_at = nudge_at};
  return {SlowOpponent,
          tr("{0} is taking a while", names[them]),
          {{tr("Play on without waiting"), v1::Nudge{}}}};
}

}  // namespace

Notice notice_for(const client::State& session, Time now) {
  const client::MatchState& match = *session.match;
  if (match.ending || session.status != client::Status::Online) return {};
  Notice notice = notice_of(match, now);
  const bool outlasts_arena =
      session.arena && session.arena->over && session.arena->number == match.summary.arena;
  if (outlasts_arena && notice.kind == Notice::Kind::None) {
    notice = {Notice::Kind::ArenaOver,
              tr("Time is up, so this earns no points"),
              {{tr("Resign and see the podium"), v1::Leave{}}},
              notice.changes_at};
  }
  if (!match.view.seat) notice.replies.clear();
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
  // "Go on" has the other end to itself, so that it never takes the place of "Agree".
  Rect buttons = notice.kind == Notice::Kind::AgreedPause ? room.cut_left(width)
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
