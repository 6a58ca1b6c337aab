// Giving a seat back to a player who has lost their token, as a browser does when the host's
// address changes.

#include "server/base/refused.hpp"
#include "server/room/actions.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

constexpr std::uint32_t kLowestCode = 1000;
constexpr std::uint32_t kCodes = 9000;

/// The result goes to the claimant, so nobody can play a match in someone else's name and lose it.
void hand_over_seat(Step& step, const Visitor& claimant, Seat seat) {
  Player& player = *step.room.players[seat];
  step.emit(event::Left{std::nullopt, player.token, seat});
  step.emit(event::SeatHandedOver{seat});
  leave_queue(step, claimant.connection);
  step.room.spectators.erase(claimant.connection);
  player.token = claimant.token;
  // The role stays, because it decides whether the match counts.
  player.person.public_id = claimant.person.public_id;
  player.person.device = claimant.person.device;
  resume(step, claimant);
}

}  // namespace

void claim_seat(Step& step, const Visitor& claimant) {
  RoomState& room = step.room;
  Person person = claimant.person;
  const std::optional<Seat> seat = room.seat_to_claim(person.name);
  require_state(seat && is_offered(room, claimant.connection, v1::ACTION_CLAIM_SEAT),
                "you watch no match in which you can claim a seat");
  person.role = room.players[*seat]->person.role;
  if (!person.public_id.empty() && person.is_same_as(room.players[*seat]->person)) {
    return hand_over_seat(step, claimant, *seat);
  }
  // Otherwise a player could make a match that they are losing go uncounted.
  const Player& opponent = *room.players[other(*seat)];
  require_state(opponent.is_computer() || are_rivals(person, opponent.person),
                "the two players can't be on one device");
  const std::uint32_t code = kLowestCode + step.random<std::uint32_t>() % kCodes;
  room.claim = std::make_unique<Claim>(Claim{claimant, *seat, code});
  step.has_changed = true;
}

void withdraw_claim(Step& step, ConnectionId connection) {
  if (!is_offered(step.room, connection, v1::ACTION_WITHDRAW_CLAIM)) return;
  step.room.claim.reset();
  step.has_changed = true;
}

void answer_claim(Step& step, ConnectionId connection, const v1::AnswerClaim& request) {
  RoomState& room = step.room;
  require_state(
      is_offered(room, connection, v1::ACTION_ANSWER_CLAIM) && request.code() == room.claim->code,
      "no claim with that code waits for your answer");
  room.claim->is_declined = !request.agree();
  step.has_changed = true;
  if (request.agree()) hand_over_seat(step, room.claim->claimant, room.claim->seat);
}

}  // namespace catfish::server
