import { type Card, type Rules, Seat } from "@proto/game_pb";
import type { CardPlayed, MatchView } from "@proto/protocol_pb";
import { type PlayerSeat, asPlayerSeat } from "../../session/match";
import { never } from "../../session/time";

/** A card on the screen. It keeps its id as it moves, and has no face while it lies face down. */
export interface Sprite {
  id: number;
  face?: Card;
}

/** A card flies to the row. If it catches, the line is cast, hooks, reels in, and is unloaded. */
export type Stage = "rest" | "deal" | "fly" | "find" | "cast" | "hook" | "reel" | "unload";

const mostMovesBehind = 8;
// "Find the match" ends by itself after this long, or once the game is this many moves ahead.
const searchLimit = 12_000;
const mostMovesBehindASearch = 2;
// No id comes twice, so that the cards of a new view don't slide in from those of the old one.
let lastSpriteId = 0;

/** The cards as they are shown. It follows the server's moves one by one, and decides nothing. */
export class Timeline {
  readonly hands: Record<PlayerSeat, Sprite[]>;
  readonly baskets: Record<PlayerSeat, Sprite[]>;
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
  private readonly rules?: Rules;
  private stageEndsAt = never;

  constructor(view: MatchView) {
    const sprite = (face?: Card): Sprite => ({ id: ++lastSpriteId, face });
    const hand = (seat: Seat, length = 0) =>
      Array.from({ length }, (_, at) => sprite(seat === view.yourSeat ? view.hand[at] : undefined));
    this.hands = {
      [Seat.FIRST]: hand(Seat.FIRST, view.summary?.first?.cards),
      [Seat.SECOND]: hand(Seat.SECOND, view.summary?.second?.cards),
    };
    this.baskets = {
      [Seat.FIRST]: view.firstBasket.map(sprite),
      [Seat.SECOND]: view.secondBasket.map(sprite),
    };
    this.row = view.table.map(sprite);
    this.moves = view.moves;
    this.turn = view.turn;
    this.ourSeat = view.yourSeat;
    this.rules = view.summary?.rules;
  }

  get isAtRest(): boolean {
    return this.stage === "rest" && this.waiting.length === 0;
  }

  get isCatching(): boolean {
    return ["cast", "hook", "reel", "unload"].includes(this.stage);
  }

  /** The number of the newest move that it was given. */
  get newestMove(): number {
    return (this.waiting.at(-1) ?? this.move)?.moveNumber ?? this.moves;
  }

  handOf(seat: Seat): Sprite[] {
    return this.hands[asPlayerSeat(seat)];
  }

  /** The cards that count towards a win. */
  scoreOf(seat: PlayerSeat): number {
    return (this.rules?.baskets ? this.baskets : this.hands)[seat].length;
  }

  /** With baskets a last card decides nothing. */
  isLastCard(seat: Seat): boolean {
    const inTheAir = this.stage === "fly" && this.move?.seat === seat ? 1 : 0;
    return !this.rules?.baskets && this.handOf(seat).length + inTheAir === 1;
  }

  endSearch(): void {
    if (this.stage === "find") this.stageEndsAt = 0;
  }

  showDeal(now: number): void {
    this.begin("deal", 1200, now);
  }

  add(move: CardPlayed): void {
    this.waiting.push(move);
  }

  /** Calls `began` as each stage begins. At an infinite pace it catches up at once. */
  advance(now: number, pace: number, findsTheMatch: boolean, began: (stage: Stage) => void): void {
    while (!this.isAtRest) {
      if (!findsTheMatch || this.waiting.length > mostMovesBehindASearch) this.endSearch();
      const skips = pace === Number.POSITIVE_INFINITY || this.waiting.length > mostMovesBehind;
      if (this.stage !== "rest" && now < this.stageEndsAt && !skips) return;
      const hurry = Math.max(1, 0.65 * this.waiting.length);
      const [stage, length] = this.nextStage(findsTheMatch);
      this.begin(stage, stage === "find" ? length : length / (pace * hurry), now);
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

  private nextStage(findsTheMatch: boolean): [Stage, number] {
    if (this.stage === "rest") this.move = this.waiting.shift();
    const { move } = this;
    if (!move) return ["rest", 0];
    switch (this.stage) {
      case "rest": {
        // A player's last card decides the match, so it flies slowly, for suspense.
        const length = this.isLastCard(move.seat) ? 800 : 300;
        const laid = this.handOf(move.seat).splice(move.choice, 1);
        this.moving = laid.map(({ id }) => ({ id, face: move.card }));
        this.row.push(...this.moving);
        return ["fly", length];
      }
      case "fly": {
        if (move.caught === 0) break;
        this.moving = this.row.slice(-move.caught);
        // A jack that takes all has no match to find.
        const hasMatch = this.moving[0]?.face?.rank === move.card?.rank;
        const searches = findsTheMatch && hasMatch && move.seat === this.ourSeat;
        return searches ? ["find", searchLimit] : ["cast", 340];
      }
      case "find":
        return ["cast", 340];
      case "cast":
        return ["hook", 240];
      case "hook":
        this.row.splice(-move.caught);
        return ["reel", 440];
      case "reel":
        this.unload(asPlayerSeat(move.seat));
        return ["unload", 280];
    }
    this.moving = [];
    this.moves = move.moveNumber;
    this.turn = move.turn;
    return ["rest", 0];
  }

  private unload(seat: PlayerSeat): void {
    if (this.rules?.baskets) {
      this.baskets[seat].push(...this.moving);
      return;
    }
    if (seat !== this.ourSeat) this.moving = this.moving.map(({ id }) => ({ id }));
    if (!this.rules?.oldestFirst) this.moving.reverse();
    this.hands[seat].push(...this.moving);
  }
}
