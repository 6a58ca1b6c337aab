import { type Card, Seat } from "@proto/game_pb";
import type { CardPlayed, MatchView } from "@proto/protocol_pb";
import { never } from "../link/time";
import { type PlayerSeat, other } from "../session/match";

/** A card on the screen. It keeps its id as it moves, and has no face while it lies face down. */
export interface Sprite {
  id: number;
  face?: Card;
}

export type Stage = "rest" | "deal" | "fly" | "glow" | "sweep";

const mostMovesBehind = 8;
// No id comes twice, so that the cards of a new view don't slide in from those of the old one.
let lastSpriteId = 0;

/** The cards as they are shown. It follows the server's moves one by one, and decides nothing. */
export class Timeline {
  readonly hands: Record<PlayerSeat, Sprite[]>;
  readonly row: Sprite[];
  moves: number;
  turn: Seat;
  stage: Stage = "rest";
  /** In milliseconds. */
  stageLength = 0;
  /** The cards of this stage: the laid one, or the catch. */
  moving: Sprite[] = [];
  /** The move being shown, or the last one. */
  move?: CardPlayed;

  private readonly waiting: CardPlayed[] = [];
  private readonly ourSeat: Seat;
  private readonly oldestFirst: boolean;
  private stageEndsAt = never;

  constructor(view: MatchView) {
    const sprite = (face?: Card): Sprite => ({ id: ++lastSpriteId, face });
    const hand = (seat: Seat, length = 0) =>
      Array.from({ length }, (_, at) => sprite(seat === view.yourSeat ? view.hand[at] : undefined));
    this.hands = {
      [Seat.FIRST]: hand(Seat.FIRST, view.summary?.first?.cards),
      [Seat.SECOND]: hand(Seat.SECOND, view.summary?.second?.cards),
    };
    this.row = view.table.map(sprite);
    this.moves = view.moves;
    this.turn = view.turn;
    this.ourSeat = view.yourSeat;
    this.oldestFirst = view.summary?.rules?.oldestFirst ?? false;
  }

  get isAtRest(): boolean {
    return this.stage === "rest" && this.waiting.length === 0;
  }

  get isCatching(): boolean {
    return this.stage === "glow" || this.stage === "sweep";
  }

  /** The number of the newest move that it was given. */
  get newestMove(): number {
    return (this.waiting.at(-1) ?? this.move)?.moveNumber ?? this.moves;
  }

  handOf(seat: Seat): Sprite[] {
    return this.hands[other(other(seat))];
  }

  showDeal(now: number): void {
    this.begin("deal", 1200, now);
  }

  add(move: CardPlayed): void {
    this.waiting.push(move);
  }

  /** Calls `began` as each stage begins. At an infinite pace it catches up at once. */
  advance(now: number, pace: number, began: (stage: Stage) => void): void {
    while (!this.isAtRest) {
      const skips = pace === Number.POSITIVE_INFINITY || this.waiting.length > mostMovesBehind;
      if (this.stage !== "rest" && now < this.stageEndsAt && !skips) return;
      const hurry = Math.max(1, 0.65 * this.waiting.length);
      const [stage, length] = this.nextStage();
      this.begin(stage, length / (pace * hurry), now);
      began(stage);
    }
  }

  deadline(): number {
    return this.stageEndsAt;
  }

  private begin(stage: Stage, length: number, now: number): void {
    this.stage = stage;
    this.stageLength = length;
    this.stageEndsAt = stage === "rest" ? never : now + length;
  }

  private nextStage(): [Stage, number] {
    if (this.stage === "rest") this.move = this.waiting.shift();
    const { move } = this;
    if (!move) return ["rest", 0];
    const hand = this.handOf(move.seat);
    if (this.stage === "rest") {
      this.moving = hand.splice(move.choice, 1).map(({ id }) => ({ id, face: move.card }));
      this.row.push(...this.moving);
      // A player's last card decides the match, so it flies slowly, for suspense.
      return ["fly", hand.length === 0 ? 800 : 300];
    }
    if (this.stage === "fly" && move.caught > 0) {
      this.moving = this.row.slice(-move.caught);
      return ["glow", 450];
    }
    if (this.stage === "glow") {
      this.moving = this.row
        .splice(-move.caught)
        .map((sprite) => (move.seat === this.ourSeat ? sprite : { id: sprite.id }));
      if (!this.oldestFirst) this.moving.reverse();
      hand.push(...this.moving);
      return ["sweep", 450];
    }
    this.moving = [];
    this.moves = move.moveNumber;
    this.turn = move.turn;
    return ["rest", 0];
  }
}
