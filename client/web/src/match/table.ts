import limits from "@generated/limits.json";
import type { Seat } from "@proto/game_pb";
import {
  Action,
  type CardPlayed,
  type MatchView,
  type Review,
  type Welcome,
} from "@proto/protocol_pb";
import { type PlaySound, layVariants } from "../media/speaker";
import type { Match } from "../session/match";
import { wouldCatch } from "../session/rules";
import type { Session } from "../session/session";
import { never } from "../session/time";
import { MashGuard } from "./mash_guard";
import { type Offer, offerFor } from "./offer";
import { type AutoSpeed, PlayTimer } from "./play_timer";
import { type Sprite, type Stage, Timeline } from "./scene/timeline";

const movesAnnounced = 4;

interface TableOptions {
  auto?: AutoSpeed;
  isHidden: boolean;
  findsTheMatch: boolean;
}

/** One match on the screen. It times the animation, the sounds and our cards. */
export class Table {
  readonly matchId: bigint | undefined;
  /** The seat from which the table is seen. */
  readonly seat: Seat;
  readonly timer = new PlayTimer();
  readonly guard = new MashGuard();
  timeline: Timeline;
  /** The last few moves that were shown, for a screen reader. */
  recentMoves: CardPlayed[] = [];
  /** The place in our hand of the card that is pointed at. */
  chosen?: number;
  /** A finger has chosen it, and must tap it again to lay it. */
  awaitsSecondTap = false;
  /** In "Find the match", the last wrong card that was tapped. */
  wrongGuess?: Sprite;
  offer?: Offer;
  showsResult = false;
  celebrates = false;
  review?: Review;
  /** Since when no card has moved. */
  stillSince = never;

  private sawItRunning = false;
  private resultAt = never;
  private playedAt = 0;
  /** The connection on which we asked for the review. */
  private reviewAskedOn?: Welcome;

  constructor(
    view: MatchView,
    private readonly sound: PlaySound,
  ) {
    this.matchId = view.summary?.matchId;
    this.seat = view.yourSeat;
    this.timeline = new Timeline(view);
  }

  showDeal(now: number): void {
    this.timeline.showDeal(now);
    this.sound("deal");
  }

  /** Jumps to the view if we have missed moves. Otherwise the animation goes on. */
  catchUp(view: MatchView): void {
    if (view.moves === this.timeline.newestMove) return;
    this.timeline = new Timeline(view);
    this.chosen = undefined;
  }

  /** Our cards that a move may lay. */
  offered(match: Match): Sprite[] {
    return match.us ? this.timeline.handOf(match.seat).slice(0, match.rules.pick || 1) : [];
  }

  choose(place: number | undefined, match: Match): void {
    if (match.hasChoices && (place ?? 0) < this.offered(match).length) this.chosen = place;
  }

  /** How many cards the one at `place` in our hand would catch from the row that is shown. */
  catchOf(place: number, match: Match): number {
    const card = this.offered(match)[place]?.face;
    const row = this.timeline.row.map(({ face }) => face);
    return card ? wouldCatch(row, card, match.rules) : 0;
  }

  guess(card: Sprite): void {
    const isMatch = card.id === this.timeline.moving[0]?.id;
    this.wrongGuess = isMatch ? undefined : card;
    if (isMatch) this.timeline.endSearch();
    else this.sound("not that one");
  }

  advance(session: Session, { auto, isHidden, findsTheMatch }: TableOptions, now: number): void {
    const { match } = session;
    if (!match) return;
    this.sawItRunning ||= match.isRunning;
    // A hidden tab has no timers to animate by.
    const pace = isHidden ? Number.POSITIVE_INFINITY : (auto?.pace ?? 1);
    const wasMoving = !this.timeline.isAtRest;
    this.timeline.advance(now, pace, findsTheMatch && !auto, (stage) =>
      this.onStage(stage, match, isHidden),
    );
    const { isAtRest } = this.timeline;
    this.stillSince = isAtRest && !wasMoving ? Math.min(this.stillSince, now) : never;
    if (wasMoving && isAtRest && !auto) this.announceTurn(match, now);
    this.playIfDue(session, match, auto, now);
    if (match.result && isAtRest) this.showResultWhenDue(match, now);
    this.offer = session.isOnline ? offerFor(match, now) : undefined;
    const asked = [
      this.showsResult,
      match.offers(Action.SIT_DOWN),
      match.view.claim?.code,
      this.offer,
    ];
    this.guard.advance(asked.some(Boolean) && asked.join(), now);
  }

  askForReview(session: Session): void {
    const isDue = this.showsResult && !this.review && session.isOnline;
    if (!isDue || this.reviewAskedOn === session.server) return;
    this.reviewAskedOn = session.server;
    session.send({ case: "reviewMatch", value: { matchId: this.matchId } });
  }

  deadline(): number {
    return Math.min(
      this.timeline.deadline(),
      this.timer.deadline(),
      this.guard.armsAt,
      this.resultAt,
    );
  }

  private playIfDue(
    session: Session,
    match: Match,
    auto: AutoSpeed | undefined,
    now: number,
  ): void {
    const { isAtRest, stage } = this.timeline;
    const isSearching = stage === "find";
    // An early press must not choose among cards that the player has not seen yet.
    if (isSearching || (match.hasChoices && !(isAtRest && session.canPlay)))
      this.timer.forgetPress();
    if (!this.timer.isDue(session.canPlay && !isSearching, isAtRest, auto, now)) return;
    session.play(isAtRest ? (this.chosen ?? 0) : 0);
    this.playedAt = now;
  }

  private onStage(stage: Stage, match: Match, isHidden: boolean): void {
    const { move } = this.timeline;
    if (!move) return;
    this.wrongGuess = undefined;
    if (stage === "fly") this.recentMoves = [...this.recentMoves, move].slice(-movesAnnounced);
    if (stage === "fly" && move.seat === match.seat) this.chosen = undefined;
    if (isHidden) return;
    if (stage === "cast") this.sound("cast");
    if (stage === "rest" && move.caught === 0) this.sound("lay", move.moveNumber % layVariants);
    if (stage !== "hook") return;
    this.sound(match.us && move.seat !== match.seat ? "their catch" : "our catch", move.caught);
  }

  private announceTurn(match: Match, now: number): void {
    if (!match.isRunning) return;
    if (this.timeline.isLastCard(match.turn)) {
      this.sound("last card");
    } else if (match.isOurTurn && now - this.playedAt >= limits.waitWorthAChime) {
      this.sound("your turn");
    }
  }

  private showResultWhenDue(match: Match, now: number): void {
    if (this.showsResult) return;
    this.resultAt = Math.min(
      this.resultAt,
      this.sawItRunning ? now + limits.pauseBeforeResult : now,
    );
    if (now < this.resultAt) return;
    this.showsResult = true;
    this.resultAt = never;
    if (!this.sawItRunning) return;
    const winner = match.result?.winner;
    this.celebrates = !!winner && (match.seat || winner) === winner;
    this.sound(this.celebrates ? "win" : winner ? "lose" : "draw");
  }
}
