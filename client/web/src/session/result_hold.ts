import limits from "@generated/limits.json";
import type { ServerMessage } from "@proto/protocol_pb";
import { never } from "./time";

const mostHeld = 5000;
const kindsOfAMatch = ["matchView", "cardPlayed", "left", "said"];

/** Keeps a spectator at the end of a match for a while, however soon the players go on. */
export class ResultHold {
  endsAt = never;
  private held: ServerMessage[] = [];

  begin(now: number): void {
    this.endsAt = now + limits.resultShownFor;
  }

  /** Returns whether it keeps the message for later. */
  takes(message: ServerMessage): boolean {
    if (this.endsAt === never || !kindsOfAMatch.includes(message.kind.case ?? "")) return false;
    // Bots can finish matches faster than they are shown. A view replaces all that came before it.
    if (this.held.length >= mostHeld && message.kind.case === "matchView") this.held = [];
    this.held.push(message);
    return true;
  }

  /** Ends the hold, and gives back what it kept. */
  release(): ServerMessage[] {
    this.endsAt = never;
    return this.held.splice(0);
  }
}
