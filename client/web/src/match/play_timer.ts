import limits from "@generated/limits.json";
import { never } from "../session/time";

export interface AutoSpeed {
  /** Milliseconds before each card. */
  pause: number;
  /** How much faster the cards move. */
  pace: number;
  /** Whether the pause starts without waiting for the cards to lie still, as a tap does. */
  runsAhead?: boolean;
}

export const autoSpeeds: readonly AutoSpeed[] = [
  { pause: 1400, pace: 1 },
  { pause: 700, pace: 1 },
  { pause: 200, pace: 1.2 },
  { pause: 60, pace: 2 },
  { pause: 60, pace: 6, runsAhead: true },
];

/** Decides when our card is laid: at a tap, even an early one, during a hold, or by auto-play. */
export class PlayTimer {
  private pressedUntil = 0;
  private heldSince = never;
  private couldPlaySince = never;
  private dueAt = never;

  press(now: number): void {
    this.tap(now);
    this.touch(now);
  }

  /** A finger may be about to scroll or to zoom, so it lays nothing until it is held or lifted. */
  touch(now: number): void {
    this.heldSince = now;
  }

  lift(now: number): void {
    if (this.heldSince !== never && now < this.heldSince + limits.holdAfter) this.tap(now);
    this.release();
  }

  release(): void {
    this.heldSince = never;
  }

  tap(now: number): void {
    this.pressedUntil = now + limits.pressKeptFor;
  }

  forgetPress(): void {
    this.pressedUntil = 0;
  }

  isDue(ourTurn: boolean, atRest: boolean, auto: AutoSpeed | undefined, now: number): boolean {
    this.dueAt = never;
    const couldPlay = ourTurn && (atRest || auto?.runsAhead);
    this.couldPlaySince = couldPlay ? Math.min(this.couldPlaySince, now) : never;
    if (ourTurn && now < this.pressedUntil) {
      this.pressedUntil = 0;
      return true;
    }
    if (!couldPlay) return false;
    const at = Math.min(
      this.heldSince + limits.holdAfter,
      this.couldPlaySince + (auto?.pause ?? never),
    );
    if (now < at) this.dueAt = at;
    return now >= at;
  }

  deadline(): number {
    return this.dueAt;
  }
}
