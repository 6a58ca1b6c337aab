import limits from "@generated/limits.json";
import type { ServerMessage } from "@proto/protocol_pb";
import { never } from "./time";

const readFor = 4000;
// The arena takes out whoever is not ready within ten seconds.
const seatWaitsAtMost = 7000;
const mostHeld = 5000;
const kindsOfAMatch = ["matchView", "cardPlayed", "left", "said"];

/** Holds back the messages that would replace a result, until the user has had time to read it. */
export class ResultHold {
  /** The match whose result is held. */
  private matchId?: bigint;
  private shownAt = never;
  private notBefore = 0;
  private notAfter = never;
  private held: ServerMessage[] = [];

  get endsAt(): number {
    if (this.matchId === undefined) return never;
    return Math.min(Math.max(this.shownAt + readFor, this.notBefore), this.notAfter);
  }

  begin(matchId: bigint, isSpectator: boolean, now: number): void {
    this.matchId = matchId;
    this.shownAt = never;
    this.notBefore = isSpectator ? now + limits.resultShownFor : now;
    this.notAfter = never;
  }

  /** The last animation has ended, and the result is in sight. */
  onShown(now: number): void {
    this.shownAt = Math.min(this.shownAt, now);
  }

  /** The user has asked for what comes next. */
  cutShort(now: number): void {
    this.notAfter = now;
  }

  /** Returns whether it keeps the message for later. */
  takes(message: ServerMessage, now: number): boolean {
    const { kind } = message;
    if (this.matchId === undefined || !kindsOfAMatch.includes(kind.case ?? "")) return false;
    if (this.held.length === 0 && !this.replacesResult(message)) return false;
    if (kind.case === "matchView") {
      const { yourSeat, turn } = kind.value;
      // If our next match is dealt already, its turn clock is running, so it can't wait.
      if (yourSeat) this.notAfter = Math.min(this.notAfter, turn ? now : now + seatWaitsAtMost);
      // Bots can finish matches faster than they are shown. A view replaces all that came before it.
      if (this.held.length >= mostHeld) this.held = [];
    }
    this.held.push(message);
    return true;
  }

  /** Ends the hold, and gives back what it kept. */
  release(): ServerMessage[] {
    this.matchId = undefined;
    return this.held.splice(0);
  }

  private replacesResult({ kind }: ServerMessage): boolean {
    if (kind.case === "left") return !kind.value.closedByHost;
    return kind.case === "matchView" && kind.value.summary?.matchId !== this.matchId;
  }
}
