#pragma once

#include <string>
#include <vector>

#include "client/gui/screens/screen.hpp"

/// A room's queue and its score, for the table, the result and the waiting room.
namespace catfish::gui {

Action joins_the_queue(const Context& context);
/// "I'm next", if the server offers it.
void show_join_queue_button(Ui& ui, Rect rect, const Context& context);
/// "Leave the queue", if the server offers it.
void show_leave_queue_button(Ui& ui, Rect rect, const Context& context, bool enabled = true);

/// Who waits, on a patch of paper of one or two lines. Draws nothing for an empty queue.
void draw_queue(Canvas& canvas, Rect room, const std::vector<client::QueueEntry>& queue);
/// The names must be as they are shown; see shown_scores().
void draw_score(Canvas& canvas, Rect room, std::vector<client::RoomScore> scores);
std::vector<client::RoomScore> shown_scores(const client::MatchState& match);

/// Who sits down, and when. Empty unless a change of seats is counting down.
std::string who_plays_next(const client::MatchState& match, Time now);
Time next_seat_change_tick(const client::MatchState& match, Time now);
std::string sentence_for(client::event::QueueNews::Kind news);

}  // namespace catfish::gui
