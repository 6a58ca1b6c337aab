import { create } from "@bufbuild/protobuf";
import limits from "@generated/limits.json";
import { Coat, Phase, type Result, type Rules, RulesSchema, Seat } from "@proto/game_pb";
import {
  Action,
  type CardPlayed,
  type MatchSummary,
  MatchSummarySchema,
  type MatchView,
  type Player,
} from "@proto/protocol_pb";
import type { Terms } from "./rules";
import { never } from "./time";

export type PlayerSeat = Seat.FIRST | Seat.SECOND;
export const seats: readonly PlayerSeat[] = [Seat.FIRST, Seat.SECOND];

/** An unspecified seat counts as the second. */
export function asPlayerSeat(seat: Seat): PlayerSeat {
  return seat === Seat.FIRST ? Seat.FIRST : Seat.SECOND;
}

export function other(seat: Seat): PlayerSeat {
  return seat === Seat.FIRST ? Seat.SECOND : Seat.FIRST;
}

export function playerIn(summary: MatchSummary, seat: Seat): Player | undefined {
  if (seat === Seat.UNSPECIFIED) return undefined;
  return seat === Seat.FIRST ? summary.first : summary.second;
}

export function avatarOf(summary: MatchSummary, seat: Seat): Coat {
  const coat = playerIn(summary, seat)?.coat;
  if (coat && coat in Coat) return coat;
  return seat === Seat.SECOND ? Coat.GREY : Coat.GINGER;
}

export function hasFreeSeat(summary: MatchSummary): boolean {
  return summary.phase === Phase.WAITING && !(summary.first && summary.second);
}

/** The players who are away from a running match, and whose seats can be asked for. */
export function claimablePlayers(summary: MatchSummary): Player[] {
  if (summary.phase !== Phase.PLAYING || summary.arena) return [];
  return seats.flatMap((seat) => playerIn(summary, seat) ?? []).filter((one) => !one.connected);
}

/** Whether a seat is empty or its player is away, so that someone may need the address. */
export function needsInvitation({ summary, result }: Match): boolean {
  return !result && seats.some((seat) => !playerIn(summary, seat)?.connected);
}

/** Whether to close the QR code: someone has arrived since `before`, or it would cover a question. */
export function endsInvitation(before: Match, match: Match): boolean {
  return (
    match.offers(Action.ANSWER_CLAIM) ||
    match.view.queue.length > before.view.queue.length ||
    (needsInvitation(before) && !needsInvitation(match))
  );
}

/** The groups of FollowLobby, in their order. */
export enum LobbyGroup {
  Open = 0,
  Running = 1,
  Other = 2,
}

export function lobbyGroupOf(summary: MatchSummary): LobbyGroup {
  if (summary.phase === Phase.PLAYING && !summary.paused) return LobbyGroup.Running;
  const nobodyAway = seats.every((seat) => playerIn(summary, seat)?.connected ?? true);
  return hasFreeSeat(summary) && nobodyAway ? LobbyGroup.Open : LobbyGroup.Other;
}

/** Where the match stands on the server. The cards are in the table's Timeline. */
export class Match {
  readonly summary: MatchSummary;
  /** Unspecified for a spectator. */
  readonly seat: Seat;
  readonly result?: Result;
  readonly rules: Rules;
  moves: number;
  turn: Seat;
  turnEndsAt: number;
  private turnBeganAt: number;

  constructor(
    readonly view: MatchView,
    private readonly seenAt: number,
  ) {
    this.summary = view.summary ?? create(MatchSummarySchema);
    this.seat = view.yourSeat;
    this.result = view.result;
    this.rules = this.summary.rules ?? create(RulesSchema);
    this.moves = view.moves;
    this.turn = view.turn;
    this.turnBeganAt = seenAt - view.turnTakenMs;
    this.turnEndsAt = view.turnLeftMs === 0 ? never : seenAt + view.turnLeftMs;
  }

  follow(move: CardPlayed, now: number): void {
    this.moves = move.moveNumber;
    this.turn = move.turn;
    this.turnBeganAt = now;
    const { turnSeconds } = this.summary;
    this.turnEndsAt = turnSeconds === 0 || !move.turn ? never : now + 1000 * turnSeconds;
  }

  /** Whether the server says that we can do this now. */
  offers(action: Action): boolean {
    return this.view.actions.includes(action);
  }

  player(seat: Seat): Player | undefined {
    return playerIn(this.summary, seat);
  }

  get us(): Player | undefined {
    return this.player(this.seat);
  }

  get opponent(): Player | undefined {
    return this.us && this.player(other(this.seat));
  }

  get isWaiting(): boolean {
    return this.summary.phase === Phase.WAITING;
  }

  get isRunning(): boolean {
    return this.summary.phase === Phase.PLAYING;
  }

  get weArePlaying(): boolean {
    return this.isRunning && this.us !== undefined;
  }

  /** Whether the arena has seated us, and deals as soon as both are ready. */
  get isArenaPairing(): boolean {
    return this.isWaiting && this.us !== undefined && this.summary.arena !== 0;
  }

  get isQueued(): boolean {
    return this.view.queue.some(({ isYou }) => isYou);
  }

  /** Whether we are queued, or seated while others are. Our place then outlasts the match. */
  get takesTurns(): boolean {
    return this.isQueued || (this.us !== undefined && this.view.queue.length > 0);
  }

  get givesUpSeat(): boolean {
    return !!this.view.seatChange?.leaving.includes(this.seat);
  }

  get seatsChangeAt(): number {
    return this.seenAt + (this.view.seatChange?.leftMs ?? never);
  }

  /** The game that getting ready leads to. */
  get comingGame(): Terms {
    return this.summary.nextGame ?? this.summary;
  }

  get hasChoices(): boolean {
    return this.rules.pick > 1;
  }

  get isOurTurn(): boolean {
    return this.weArePlaying && this.turn === this.seat && !this.summary.paused;
  }

  /** When an absent player loses the seat. */
  heldUntil(seat: Seat): number {
    const left = this.player(seat)?.graceLeftMs;
    return left ? this.seenAt + left : never;
  }

  get nudgeAt(): number {
    const waits = this.offers(Action.NUDGE) && this.turn === other(this.seat);
    return waits ? this.turnBeganAt + limits.nudgeAfter : never;
  }
}
