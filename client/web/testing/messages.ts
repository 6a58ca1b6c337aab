// The server's messages, for tests. Bo has the first seat, and the page, Ann, has the second.

import { type MessageInitShape, create } from "@bufbuild/protobuf";
import { EndReason, Phase, Seat } from "@proto/game_pb";
import {
  type CardPlayed,
  CardPlayedSchema,
  type MatchSummary,
  type MatchView,
  MatchViewSchema,
  type Player,
} from "@proto/protocol_pb";

type ViewInit = Exclude<MessageInitShape<typeof MatchViewSchema>, MatchView>;

/** What differs from the usual view. */
export type ViewChanges = Partial<
  Pick<MatchView, "yourSeat" | "turn" | "moves" | "youOwnIt" | "gameChanges" | "turnTakenMs"> &
    Pick<MatchView, "turnLeftMs" | "actions" | "notCounted" | "tooLateForArena" | "claim"> &
    Pick<MatchSummary, "matchId" | "phase" | "paused" | "hostPause" | "arena" | "turnSeconds">
> & {
  bo?: Partial<Omit<Player, "$typeName">>;
  ann?: Partial<Omit<Player, "$typeName">>;
  hand?: number[];
  row?: number[];
  rules?: { baskets?: boolean; pick?: number };
} & Pick<ViewInit, "result" | "queue" | "scores" | "seatChange">;

export const spectator = { yourSeat: Seat.UNSPECIFIED, hand: [] };

const cards = (ranks: number[]) => ranks.map((rank) => ({ rank }));

/** After one move: the row is a 2, and Ann is on turn. */
export function running(changes: ViewChanges = {}): MatchView {
  const { hand = [3, 2, 5, 6], row = [2], bo, ann, rules, result, ...fields } = changes;
  const {
    matchId = 1n,
    phase = Phase.PLAYING,
    paused,
    hostPause,
    arena,
    turnSeconds,
    ...view
  } = fields;
  const first = { name: "Bo", connected: true, cards: 5, ...bo };
  const second = { name: "Ann", connected: true, cards: hand.length || 4, ...ann };
  return create(MatchViewSchema, {
    summary: { matchId, phase, paused, hostPause, arena, turnSeconds, rules, first, second },
    yourSeat: Seat.SECOND,
    turn: Seat.SECOND,
    moves: 1,
    hand: cards(hand),
    table: cards(row),
    result,
    ...view,
  });
}

export function waiting(changes: ViewChanges = {}): MatchView {
  const undealt = { moves: 0, turn: Seat.UNSPECIFIED, hand: [], row: [] };
  return running({ phase: Phase.WAITING, ...undealt, ...changes });
}

/** Bo has resigned. */
export function finished(changes: ViewChanges = {}): MatchView {
  const result = { winner: Seat.SECOND, reason: EndReason.RESIGNED };
  return running({ phase: Phase.OVER, turn: Seat.UNSPECIFIED, result, ...changes });
}

/** Bo makes the odd moves, and Ann the even ones. */
export function move(moveNumber: number, rank: number, caught = 0, choice = 0): CardPlayed {
  const [seat, turn] = moveNumber % 2 ? [Seat.FIRST, Seat.SECOND] : [Seat.SECOND, Seat.FIRST];
  return create(CardPlayedSchema, { moveNumber, seat, turn, card: { rank }, caught, choice });
}
