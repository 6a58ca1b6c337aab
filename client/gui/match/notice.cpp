#include "client/gui/match/notice.hpp"

#include <algorithm>

#include "client/gui/connect/invitation.hpp"
#include "client/gui/match/queue_parts.hpp"
#include "client/gui/screens/countdown.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/wording.hpp"

namespace catfish::gui {
namespace {

v1::AnswerClaim answer_to(const client::SeatClaim& claim, bool agree) {
  v1::AnswerClaim answer;
  answer.set_code(claim.code);
  answer.set_agree(agree);
  return answer;
}

std::vector<Notice::Reply> replies_to_a_claim(const client::MatchState& match) {
  if (match.offers(client::Action::AnswerClaim)) {
    return {{tr("Refuse"), answer_to(*match.claim, false)},
            {tr("Agree"), answer_to(*match.claim, true)}};
  }
  if (match.offers(client::Action::WithdrawClaim)) return {{tr("Take it back"), v1::ClaimSeat{}}};
  return {};
}

std::vector<Notice::Reply> offers_to_claim(const client::Summary& summary) {
  std::vector<Notice::Reply> replies;
  for (const Seat seat : seats_to_claim(summary)) {
    replies.push_back({tr("I am {0}", shown_names(summary)[seat]),
                       command::ClaimSeat{summary.players[seat]->name}});
  }
  return replies;
}

/// The buttons of a notice, from the actions that the server offers.
std::vector<Notice::Reply> replies_in(const client::MatchState& match, Time now) {
  using enum client::Action;
  using client::request::pause;
  if (match.claim) return replies_to_a_claim(match);
  if (!match.view.seat) return offers_to_claim(match.summary);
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

Notice notice_of_claim(const client::MatchState& match, Time now) {
  const client::SeatClaim& claim = *match.claim;
  const client::Summary& summary = match.summary;
  const BySeat<std::string> names = shown_names(summary);
  const client::Player& opponent = *summary.players[other(claim.seat)];
  Notice notice{Notice::Kind::WeClaim};
  if (match.offers(client::Action::AnswerClaim)) {
    notice = {Notice::Kind::TheyClaim, tr("Is {0} back? Agree only if their screen shows {1}.",
                                          names[claim.seat], claim.code)};
  } else if (claim.declined) {
    notice.text = tr("Your request for the seat was refused.");
  } else if (opponent.connected && !opponent.level) {
    notice.text = tr("Show {0} this number, and ask them to agree: {1}", names[other(claim.seat)],
                     claim.code);
  } else {
    notice.text = tr("Ask the host to watch this match and agree. Your number is {0}.", claim.code);
  }
  if (const std::optional<Time>& held_until = summary.players[claim.seat]->held_until) {
    const Countdown left = count_down_to(*held_until, now);
    notice.text = tr("{0} s", left.seconds) + " · " + notice.text;
    notice.changes_at = left.ticks_at;
  }
  return notice;
}

Notice notice_to_spectator(const client::MatchState& match) {
  // The server lays the cards of a player who is still away, and they can still claim the seat.
  if (const std::vector<Seat> away = seats_to_claim(match.summary); !away.empty()) {
    return {Notice::Kind::Away, tr("Playing for {0}", shown_names(match.summary)[away.front()])};
  }
  // Someone who missed their turn was away from the screen, and has missed the toast too.
  const client::QueueEntry* ours = match.our_queue_entry();
  if (ours == nullptr || !ours->passed_over) return {};
  return {Notice::Kind::PassedOver, sentence_for(client::event::QueueNews::Kind::PassedOver)};
}

Notice notice_of(const client::MatchState& match, Time now) {
  using enum Notice::Kind;
  const client::Summary& summary = match.summary;
  if (match.claim) return notice_of_claim(match, now);
  if (summary.host_pause) return {HostPause, tr("The host has paused everyone")};
  if (summary.agreed_pause) return {Pause, tr("Paused. The match waits, even overnight.")};
  const BySeat<std::string> names = shown_names(summary);
  if (summary.paused) {
    const bool first_is_here = summary.players.first->connected;
    return {Pause,
            first_is_here == summary.players.second->connected
                ? tr("Paused until both players are back")
                : tr("Paused until {0} is back", first_is_here ? names.second : names.first)};
  }
  for (const Seat seat : kSeats) {
    const std::optional<Time>& held_until = summary.players[seat]->held_until;
    if (!held_until) continue;
    const Countdown left = count_down_to(*held_until, now);
    return {Away, tr("{0} s for {1} to come back", left.seconds, names[seat]), left.ticks_at};
  }
  if (!match.view.seat) return notice_to_spectator(match);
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
    notice.text = tr("The arena is over, so this earns no points");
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
  const float widest = room.width / static_cast<float>(notice.replies.size() + 1);
  const auto width_of = [&](const Notice::Reply& reply) {
    return std::min(button_width(canvas, reply.label, 18), widest);
  };
  float width = 0;
  for (const Notice::Reply& reply : notice.replies) width += width_of(reply) + 8;
  // "Stop waiting" is at the other end, so that it never replaces "Agree" or "Keep waiting".
  Rect buttons = notice.kind == Notice::Kind::Pause ? room.cut_left(width)
                                                    : room.cut_right(width).moved({8, 0});
  for (const Notice::Reply& reply : notice.replies) {
    // A focus that is left over from an earlier notice would turn the play key into this button.
    if (!is_open && ui.is_focused(reply.label)) ui.release();
    button(ui, buttons.cut_left(width_of(reply), 8), reply.label, context.gives(reply.command),
           {.look = &reply == &notice.replies.back() ? Look::Primary : Look::Plain,
            .enabled = is_open,
            .text_size = 18});
  }
  room = room.inset(8, 0);
  TextStyle style{21, alarms ? theme::kBerry : theme::kInk, Align::Centre, true};
  if (canvas.text_width(notice.text, style) > room.width) style.size = 16;
  write_wrapped_centred(canvas, notice.text, room.inset(0, -3), style);
}

}  // namespace catfish::gui
