import { Seat } from "@proto/game_pb";
import { type Match, type PlayerSeat, asPlayerSeat, avatarOf } from "../session/match";

/**
 * The player at the bottom of the table, and first in the score. A rematch swaps the seats, but
 * not the avatars, so a spectator's view goes by those.
 */
export function nearSeat({ seat, summary }: Match): PlayerSeat {
  if (seat) return asPlayerSeat(seat);
  return avatarOf(summary, Seat.FIRST) <= avatarOf(summary, Seat.SECOND) ? Seat.FIRST : Seat.SECOND;
}
