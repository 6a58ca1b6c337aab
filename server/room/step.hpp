#pragma once

#include <cstring>

#include "server/room/room.hpp"

/// The inside of a Room. Nothing outside this folder includes it.
namespace catfish::server {

/// The handling of one input.
struct Step {
  RoomState& room;
  const RoomContext& context;
  RoomEvents events;
  bool has_changed = false;
  bool has_offered_deal = false;
  bool is_closed = false;

  Time now() const { return context.now; }
  UnixTime date() const { return context.environment->date(); }
  void emit(const RoomEvent& event) { events.push_back(event); }
  template <typename Number>
  Number random() const {
    Number number = 0;
    std::memcpy(&number, context.environment->entropy(sizeof number).data(), sizeof number);
    return number;
  }
};

// seating.cpp
/// For a seat or the queue. Someone who stood up keeps their arrival, and so may stay the owner.
Player admit(RoomState& room, const Visitor& visitor);
void take_seat(Step& step, Seat seat, Player player, std::optional<Avatar> wanted);
/// After a result the room waits again, for a match between other people.
void reopen(Step& step);
void sit(Step& step, const Visitor& visitor, std::optional<MatchId> anyone_but = {});
void watch(Step& step, const Visitor& visitor);
void stand_up(Step& step, ConnectionId connection);
void free_seat(Step& step, ConnectionId connection, const v1::FreeSeat& request);
void call_computer_player(Step& step, ConnectionId connection, const v1::CallCat& request);
void pick_avatar(Step& step, ConnectionId connection, Avatar avatar);
void rename_spectator(Step& step, const input::Rename& input);
void leave(Step& step, ConnectionId connection);
void remove(Step& step, const TokenHash& token);
/// The match must not be running.
void dismiss_player(Step& step, Seat seat, LeftBecause because = LeftBecause::Plain);
void dismiss_spectators(Step& step, LeftBecause because = LeftBecause::Plain);
/// Sends everyone away. The match must not be running.
void close(Step& step, LeftBecause because = LeftBecause::Plain);
void remove_spectator(Step& step, ConnectionId connection);

// queueing.cpp
void join_queue(Step& step, const Visitor& visitor);
/// For a spectator who has just come back. It does nothing unless they have a place.
void return_to_queue(Step& step, const Visitor& visitor);
void leave_queue(Step& step, ConnectionId connection);
void drop_from_queue(Step& step, const std::function<bool(const Player&)>& goes);
/// Those who are away, among so many at the front, have missed their turn at the present match.
void pass_over_absent(Step& step, std::size_t places);
/// After any change: gives free seats to the queue, and starts or stops its countdown.
void follow_queue(Step& step);
/// What happens at the end of that countdown.
void move_queue(Step& step);

// scoring.cpp
void count_result(RoomState& room, Outcome outcome);
/// Their score gets the name too.
void set_name(RoomState& room, Person& person, const std::string& name);

// absence.cpp
void disconnect(Step& step, const input::Disconnect& input);
void resume(Step& step, const Visitor& visitor);
/// Gives everyone who is away their whole grace period again.
void restart_countdowns(Step& step);

// claiming.cpp
void claim_seat(Step& step, const Visitor& claimant);
void withdraw_claim(Step& step, ConnectionId connection);
void answer_claim(Step& step, ConnectionId connection, const v1::AnswerClaim& request);

// dealing.cpp
void ready(Step& step, ConnectionId connection, const v1::Ready& request);
void reveal_secret(Step& step, ConnectionId connection, const v1::RevealSecret& request);
void change_game(Step& step, ConnectionId connection, const v1::ChangeGame& request);
void rename(Step& step, const input::Rename& input);
void take_next_name(RoomState& room, Player& player);
/// Moves the room on to this match, and to the game that was chosen for it.
void prepare_match(RoomState& room, MatchId id);
void deal_if_ready(Step& step);
/// It cancels an exchange of secrets.
void clear_ready(Step& step);

// playing.cpp
/// Throws Refused unless the connection has a seat in a running match.
Seat playing_seat(const RoomState& room, ConnectionId connection);
void play(Step& step, ConnectionId connection, const v1::Play& request);
void nudge(Step& step, ConnectionId connection);
void lay_held_card(Step& step);
/// When the server lays the next card of a running match that is not paused.
Time lays_card_at(const RoomState& room);
void lay_card_for_player(Step& step);
/// Lays all the remaining cards at once, as the cat would for both players.
Outcome play_out(Step& step);
void end_match(Step& step, Outcome outcome);

// pausing.cpp
void ask_for_pause(Step& step, ConnectionId connection, bool on);
void keep_waiting(Step& step, ConnectionId connection);
void set_host_pause(Step& step, bool on);
void begin_pause(Step& step, Pause::Kind kind);
void end_pause(Step& step);
void end_pause_if_all_are_back(Step& step);

// early_end.cpp
enum class EarlyEnd : std::uint8_t {
  GaveUp,
  Removed,
  GraceEnded,
  PauseExpired,
  Evicted,
  ClosedByHost
};
/// `seat` is the player whom it concerns, for the first three.
void end_early(Step& step, EarlyEnd cause, Seat seat = Seat::First);

// timers.cpp
Time next_deadline(const RoomState& room);
void run_due_timer(Step& step);

}  // namespace catfish::server
