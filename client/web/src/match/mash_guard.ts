import limits from "@generated/limits.json";
import { never } from "../session/time";

/** New buttons appear where the user taps to play. They stay off until the tapping has stopped. */
export class MashGuard {
  isArmed = false;
  armsAt = never;
  private shown?: unknown;

  press(now: number): void {
    if (this.shown && !this.isArmed) this.armsAt = now + limits.restInPresses;
  }

  /** `shown` stands for the buttons that are there now, if any are. */
  advance(shown: unknown, now: number): void {
    if (shown !== this.shown) {
      this.shown = shown;
      this.isArmed = false;
      this.armsAt = shown ? now + limits.restInPresses : never;
    }
    if (now < this.armsAt) return;
    this.isArmed = true;
    this.armsAt = never;
  }
}
