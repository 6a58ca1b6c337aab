#include "client/gui/match/queue_parts.hpp"

#include <algorithm>

#include "client/gui/base/translate.hpp"
#include "client/gui/model/levels.hpp"
#include "client/gui/screens/countdown.hpp"
#include "client/gui/widgets/widgets.hpp"
#include "common/text/direction.hpp"

namespace catfish::gui {
namespace {

constexpr TextStyle kQueueText{theme::kSmallText, theme::kInk, Align::Centre};
constexpr float kScoreHeading = 22;
constexpr float kLeastScoreRow = 19;

std::string name_in_queue(const client::QueueEntry& entry) {
  if (entry.is_us) return tr("{0} (you)", entry.name);
  return entry.connected ? text::isolated(entry.name) : tr("{0} (away)", entry.name);
}

/// The first `count` people, and we too if we are further back.
std::string queue_in_words(const std::vector<client::QueueEntry>& queue, std::size_t count) {
  std::string names;
  for (std::size_t index = 0; index < queue.size(); ++index) {
    if (index < count || queue[index].is_us) {
      if (index > 0) names += " · ";
      if (queue.size() > 1) names += std::to_string(index + 1) + ".\u00A0";
      names += name_in_queue(queue[index]);
    } else if (!names.ends_with("…")) {
      names += " …";
    }
  }
  return queue.size() == 1 ? tr("Next: {0}", names) : tr("Queue: {0}", names);
}

}  // namespace

Action joins_the_queue(const Context& context) {
  return context.gives(client::request::with(&v1::JoinQueue::set_on, true));
}

void show_join_queue_button(Ui& ui, Rect rect, const Context& context) {
  if (!context.app.session.match->offers(client::Action::JoinQueue)) return;
  button(ui, rect, tr("I'm next"), joins_the_queue(context),
         {.look = Look::Primary, .is_default = true, .text_size = 26});
}

void show_leave_queue_button(Ui& ui, Rect rect, const Context& context, bool enabled) {
  if (!context.app.session.match->offers(client::Action::LeaveQueue)) return;
  button(ui, rect, tr("Leave the queue"), context.gives(v1::JoinQueue{}),
         {.enabled = enabled, .text_size = 19});
}

void draw_queue(Canvas& canvas, Rect room, const std::vector<client::QueueEntry>& queue) {
  if (queue.empty()) return;
  const Rect inner = room.inset(10, 0);
  std::size_t count = queue.size();
  while (count > 1 && wrapped_height(canvas, queue_in_words(queue, count), inner.width,
                                     kQueueText) > inner.height) {
    --count;
  }
  canvas.fill(room, theme::kPaper, theme::kRadius);
  write_wrapped_centred(canvas, queue_in_words(queue, count), inner, kQueueText);
}

void draw_score(Canvas& canvas, Rect room, std::vector<client::RoomScore> scores) {
  if (scores.empty()) return;
  canvas.fill(room, theme::kSand.faded(0.6F), theme::kRadius);
  room = room.inset(10, 3);
  write(canvas, tr("Score"), room.cut_top(kScoreHeading), {16, theme::kFaintInk, Align::Centre});
  const auto most = static_cast<std::size_t>(room.height / kLeastScoreRow);
  if (scores.size() > most) {
    // Our own row stays in sight.
    const auto last = scores.begin() + static_cast<std::ptrdiff_t>(most) - 1;
    const auto ours = std::ranges::find_if(last, scores.end(), &client::RoomScore::is_us);
    if (ours != scores.end()) std::iter_swap(last, ours);
    scores.resize(most);
  }
  const float height = std::min(room.height / static_cast<float>(scores.size()), 40.F);
  for (const client::RoomScore& score : scores) {
    Rect row = room.cut_top(height);
    write(canvas, std::to_string(score.wins), row.cut_right(34, 4),
          {std::min(height - 2, 25.F), theme::kInk, Align::Right, true});
    write(canvas, score.name, row, {.size = std::min(height - 3, 18.F), .bold = score.is_us});
  }
}

std::vector<client::RoomScore> shown_scores(const client::MatchState& match) {
  std::vector<client::RoomScore> scores = match.scores;
  for (client::RoomScore& score : scores) {
    if (score.level) score.name = name_of(*score.level);
  }
  return scores;
}

std::string who_plays_next(const client::MatchState& match, Time now) {
  if (!match.seat_change) return "";
  const client::SeatChange& change = *match.seat_change;
  const std::size_t seats = change.leaving.first && change.leaving.second ? 2 : 1;
  std::vector<std::string> names;
  for (const client::QueueEntry& entry : match.queue) {
    if (entry.connected && names.size() < seats) names.push_back(name_in_queue(entry));
  }
  // The countdown stands still while the host has paused everyone.
  if (names.empty() || change.at == kNever) return "";
  const std::int64_t seconds = count_down_to(change.at, now).seconds;
  const std::string who = names.size() == 1
                              ? tr("{0} plays next, in {1} s", names[0], seconds)
                              : tr("{0} and {1} play next, in {2} s", names[0], names[1], seconds);
  return change.three_in_a_row ? tr("Three wins in a row!") + " " + who : who;
}

Time next_seat_change_tick(const client::MatchState& match, Time now) {
  const Time at = match.seat_change ? match.seat_change->at : kNever;
  return at == kNever ? kNever : count_down_to(at, now).ticks_at;
}

std::string sentence_for(client::event::QueueNews::Kind news) {
  using enum client::event::QueueNews::Kind;
  switch (news) {
    case OurTurn: return tr("Your turn to play");
    case PassedOver: return tr("You missed your turn. You keep your place in the queue this once.");
    case PlaceLost: break;
  }
  return tr("You have lost your place in the queue.");
}

}  // namespace catfish::gui
