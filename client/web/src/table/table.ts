import type { CardPlayed, MatchView } from "@proto/protocol_pb";
import { never } from "../link/time";
import { type PlaySound, layVariants } from "../media/speaker";
import type { Match } from "../session/match";
import type { Session } from "../session/session";
import { type AutoSpeed, PlayTimer } from "./play_timer";
import { type Stage, Timeline } from "./timeline";

// In a fast game the turn comes every second, so it is announced only after this long a wait.
const waitWorthAChime = 2500;
const pauseBeforeResult = 500;
// Whoever was tapping to play must not hit Leave or Rematch as they appear.
const resultIsDeafFor = 1000;
const movesAnnounced = 4;

/** One match at the table: what is shown when, what is heard, and when our card is laid. */
export class Table {
  readonly matchId: bigint | undefined;
  readonly timer = new PlayTimer();
  timeline: Timeline;
  /** The last few that were shown, for a screen reader. */
  recentMoves: CardPlayed[] = [];
  result: "not yet" | "appearing" | "shown" = "not yet";
  celebrates = false;

  private sawItRunning = false;
  private resultAt = never;
  private playedAt = 0;

  constructor(
    view: MatchView,
    private readonly sound: PlaySound,
  ) {
    this.matchId = view.summary?.matchId;
    this.timeline = new Timeline(view);
  }

  showDeal(now: number): void {
    this.timeline.showDeal(now);
    this.sound("deal");
  }

  /** A view that brings no moves that we missed leaves the animation alone. */
  catchUp(view: MatchView): void {
    if (view.moves !== this.timeline.newestMove) this.timeline = new Timeline(view);
  }

  advance(session: Session, auto: AutoSpeed | undefined, isHidden: boolean, now: number): void {
    const { match } = session;
    if (!match) return;
    this.sawItRunning ||= match.isRunning;
    // A hidden tab has no timers to animate by.
    const pace = isHidden ? Number.POSITIVE_INFINITY : (auto?.pace ?? 1);
    const wasMoving = !this.timeline.isAtRest;
    this.timeline.advance(now, pace, (stage) => this.onStage(stage, match, isHidden));
    if (wasMoving && this.timeline.isAtRest && !auto) this.announceTurn(match, now);
    if (this.timer.isDue(session.canPlay, this.timeline.isAtRest, auto, now)) {
      session.play();
      this.playedAt = now;
    }
    if (match.result && this.timeline.isAtRest) this.showResultWhenDue(match, now);
  }

  deadline(): number {
    return Math.min(this.timeline.deadline(), this.timer.deadline(), this.resultAt);
  }

  private onStage(stage: Stage, match: Match, isHidden: boolean): void {
    const { move } = this.timeline;
    if (!move) return;
    if (stage === "fly") this.recentMoves = [...this.recentMoves, move].slice(-movesAnnounced);
    if (isHidden) return;
    if (stage === "glow") {
      this.sound(match.us && move.seat !== match.seat ? "their catch" : "our catch", move.caught);
    } else if (stage === "rest" && move.caught === 0) {
      this.sound("lay", move.moveNumber % layVariants);
    }
  }

  private announceTurn(match: Match, now: number): void {
    if (!match.isRunning) return;
    if (this.timeline.handOf(match.turn).length === 1) {
      this.sound("last card");
    } else if (match.isOurTurn && now - this.playedAt >= waitWorthAChime) {
      this.sound("your turn");
    }
  }

  private showResultWhenDue(match: Match, now: number): void {
    if (this.result === "shown") return;
    this.resultAt = Math.min(this.resultAt, this.sawItRunning ? now + pauseBeforeResult : now);
    if (now < this.resultAt) return;
    const appears = this.result === "not yet" && this.sawItRunning;
    this.result = appears ? "appearing" : "shown";
    this.resultAt = appears ? now + resultIsDeafFor : never;
    if (!appears) return;
    const winner = match.result?.winner;
    this.celebrates = !!winner && (match.seat || winner) === winner;
    this.sound(this.celebrates ? "win" : winner ? "lose" : "draw");
  }
}
