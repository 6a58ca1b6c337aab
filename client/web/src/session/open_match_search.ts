import limits from "@generated/limits.json";
import type { Entry } from "./entry";
import type { Match } from "./match";
import { never } from "./time";

// Long enough to read the rules.
const waitForReady = 30_000;

/** Lets "Play anyone" try another match when the opponent in this one never gets ready. */
export class OpenMatchSearch {
  giveUpAt = never;
  private passedOver?: bigint[];

  onEntered(entry: Entry): void {
    this.passedOver = entry.kind === "join" && entry.id === 0n ? (entry.passOver ?? []) : undefined;
  }

  /** With no match, the search is over. */
  onView(match: Match | undefined, now: number): void {
    if (!match?.isWaiting || !match.us) this.passedOver = undefined;
    // The owner stays, and can free the seat instead.
    const keptWaiting =
      this.passedOver && match?.us?.ready && !match.weOwnIt && match.opponent?.ready === false;
    this.giveUpAt = keptWaiting ? Math.min(this.giveUpAt, now + waitForReady) : never;
  }

  anotherThan(match: Match): Entry {
    const passOver = [...(this.passedOver ?? []), match.summary.matchId];
    return { kind: "join", id: 0n, ready: true, passOver: passOver.slice(-limits.mostPassedOver) };
  }
}
