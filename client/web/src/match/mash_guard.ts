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

  /** `shown` identifies the buttons on the screen, or is false. A change starts the wait again. */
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
