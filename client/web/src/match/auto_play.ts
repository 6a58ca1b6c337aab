import type { Match } from "../session/match";
import { termsAsText } from "../session/rules";

/** Whether the page lays our cards. It switches off when the game or the opponent changes. */
export class AutoPlay {
  constructor(
    public isOn: boolean,
    /** The game and the opponent of our last match. It is empty before the first. */
    public lastMatch: string,
  ) {}

  /** Call it once for each match that was dealt. */
  onMatch({ summary, opponent }: Match): void {
    if (!opponent) return;
    const match = [termsAsText(summary), opponent.tag, opponent.name].join();
    if (this.lastMatch && this.lastMatch !== match) this.isOn = false;
    this.lastMatch = match;
  }
}
