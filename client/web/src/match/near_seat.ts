import { Seat } from "@proto/game_pb";
import { type Match, type PlayerSeat, asPlayerSeat, avatarOf } from "../session/match";

/**
 * The player at the bottom of the table, and first in the score. A rematch swaps the seats, but
 * each player keeps their avatar, so for a spectator that decides.
 */
export function nearSeat({ seat, summary }: Match): PlayerSeat {
  if (seat) return asPlayerSeat(seat);
  return avatarOf(summary, Seat.FIRST) <= avatarOf(summary, Seat.SECOND) ? Seat.FIRST : Seat.SECOND;
}
