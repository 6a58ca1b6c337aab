#include "server/api/views.hpp"

#include <algorithm>

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "server/api/queue_views.hpp"
#include "server/results/counting.hpp"
#include "server/room/actions.hpp"

namespace catfish::server {
namespace {

void write_player(const Services& services, const RoomState& room, Seat seat, v1::Player& out) {
  const Player& player = *room.players[seat];
  out.set_name(player.person.name);
  out.set_tag(services.people.tag_of(player.person));
  out.set_connected(player.is_present());
  out.set_ready(room.is_ready(seat));
  out.set_left(player.left);
  out.set_wins(player.wins);
  out.set_coat(wire::write(player.avatar));
  if (player.level) out.set_level(wire::write(*player.level));
  out.set_wants_pause(room.pause.wanted[seat]);
  out.set_grace_left_ms(milliseconds_until(room.grace_ends_at(seat), services.now()));
  if (!room.match) return;
  out.set_cards(room.match->game.hand_size(seat));
  out.set_basket(room.match->game.basket_size(seat));
  out.set_nudged(room.match->attendance[seat].auto_play != AutoPlay::Off);
}

/// Into a MatchSummary or a GameTerms.
template <typename Message>
void write_game(const GameTerms& game, Message& out) {
  wire::write(game.rules, *out.mutable_rules());
  out.set_preset(game.preset.has_value());
  out.set_turn_seconds(game.turn_seconds);
}

void write_result(const Match& match, v1::Result& out) {
  out.set_winner(wire::write(match.outcome->winner));
  out.set_reason(wire::write(match.outcome->reason));
  out.set_ended_at(match.ended_at);
  wire::write(match.game.deal(), *out.mutable_deal());
  wire::write(match.game.choices(), *out.mutable_choices());
  if (match.proof) fair::write(*match.proof, *out.mutable_proof());
}

void write_cards(const RoomState& room, std::optional<Seat> seat, Time now, v1::MatchView& out) {
  const View view = view_of(room.match->game, seat);
  wire::write(view.hand, *out.mutable_hand());
  wire::write(view.table, *out.mutable_table());
  wire::write(view.baskets.first, *out.mutable_first_basket());
  wire::write(view.baskets.second, *out.mutable_second_basket());
  out.set_moves(view.moves);
  if (!room.is_running()) return;
  out.set_turn(wire::write(view.turn));
  out.set_turn_left_ms(milliseconds_until(room.turn_ends_at(), now));
  if (room.is_paused()) return;
  const Duration taken = std::min(now - room.match->turn_began_at, Duration(UINT32_MAX));
  out.set_turn_taken_ms(static_cast<std::uint32_t>(taken.count()));
}

void write_options(const RoomState& room, ConnectionId viewer, std::optional<Seat> seat,
                   v1::MatchView& out) {
  for (int number = v1::Action_MIN; number <= v1::Action_MAX; ++number) {
    const auto action = static_cast<v1::Action>(number);
    if (is_offered(room, viewer, action)) out.add_actions(action);
  }
  if (is_shown_the_claim(room, viewer)) {
    out.mutable_claim()->set_seat(wire::write(room.claim->seat));
    out.mutable_claim()->set_code(room.claim->code);
    out.mutable_claim()->set_declined(room.claim->is_declined);
  }
  out.set_you_own_it(room.awaits_deal() && room.is_owned_by(viewer));
  out.set_may_change_game(out.you_own_it() && room.all_have(Features().with(Feature::ChangeGame)));
  out.set_may_pause(seat && room.is_running() && !room.terms.is_single_match &&
                    room.players[other(*seat)]->features.has(Feature::Pause));
}

}  // namespace

std::uint32_t milliseconds_until(Time time, Time now) {
  return time == kNever ? 0 : static_cast<std::uint32_t>(std::max(time - now, Duration(1)).count());
}

v1::Player& player_in(v1::MatchSummary& summary, Seat seat) {
  return *(seat == Seat::First ? summary.mutable_first() : summary.mutable_second());
}

void write_summary(const Services& services, const RoomState& room, v1::MatchSummary& out) {
  out.set_match_id(room.match_id);
  out.set_phase(room.is_waiting() ? v1::PHASE_WAITING
                : room.is_over()  ? v1::PHASE_OVER
                                  : v1::PHASE_PLAYING);
  write_game(room.terms.game, out);
  if (room.next_game) write_game(*room.next_game, *out.mutable_next_game());
  out.set_locked(room.terms.lock.is_locked());
  out.set_arena(room.terms.arena);
  for (const Seat seat : kSeats) {
    if (room.players[seat]) write_player(services, room, seat, player_in(out, seat));
  }
  out.set_spectators(static_cast<std::uint32_t>(room.spectators.size()));
  out.set_moves(room.match ? room.match->game.moves() : 0);
  out.set_paused(room.is_paused());
  out.set_agreed_pause(room.pause.is_agreed());
  out.set_host_pause(room.is_running() && room.pause.by_host);
}

v1::ServerMessage view_message(const Services& services, const RoomState& room, ConnectionId viewer,
                               std::optional<Seat> seat) {
  v1::ServerMessage message;
  v1::MatchView& out = *message.mutable_match_view();
  write_summary(services, room, *out.mutable_summary());
  out.set_your_seat(wire::write(seat));
  out.set_game_changes(room.game_changes);
  out.set_too_late_for_arena(room.arena_is_over);
  write_options(room, viewer, seat, out);
  write_queue_and_scores(services, room, viewer, seat, out);
  if (room.match) write_cards(room, seat, services.now(), out);
  if (room.is_over()) {
    write_result(*room.match, *out.mutable_result());
    out.set_not_counted(why_not_counted(room));
  }
  const bool has_password =
      room.terms.lock.is_locked() || services.moderation.settings.password().is_locked();
  if (room.is_waiting() && seat && has_password) {
    out.set_invitation(
        services.invitations.text_of({room.match_id, room.players[*seat]->person.id}));
  }
  return message;
}

void write_matches(const Services& services, MatchId after_id, int count, v1::MatchList& out) {
  const auto& listed = services.lobby.listed();
  auto next = listed.upper_bound(after_id);
  for (; next != listed.end() && out.matches_size() < count; ++next) {
    write_summary(services, *next->second, *out.add_matches());
  }
  out.set_more(next != listed.end());
}

void write_matches_by_group(const Services& services, LobbyPosition after, int count,
                            v1::MatchList& out) {
  for (const LobbyGroup group : {LobbyGroup::Open, LobbyGroup::Running, LobbyGroup::Other}) {
    if (group < after.group) continue;
    const std::set<MatchId>& ids = services.lobby.ids_in(group);
    for (auto next = ids.upper_bound(group == after.group ? after.id : 0); next != ids.end();
         ++next) {
      if (out.matches_size() == count) return out.set_more(true);
      write_summary(services, *services.lobby.find_listed(*next), *out.add_matches());
    }
  }
}

std::string notice_frame(v1::Notice::Kind kind) {
  v1::ServerMessage message;
  message.mutable_notice()->set_kind(kind);
  return wire::frame(message);
}

}  // namespace catfish::server
