import { never } from "../link/time";
import type { Session } from "./session";

const askAgainAfter = 1000;
const showTheEndFor = 8000;

/** Watches one running match after another. */
export class Projector {
  private askAt = 0;
  private leaveAt = never;

  advance(session: Session, now: number): void {
    const { match } = session;
    if (!match && !session.entry && now >= this.askAt) {
      this.askAt = now + askAgainAfter;
      session.enter({ kind: "watch", id: 0n });
    }
    const hasStopped = match && !match.us && (!match.isRunning || match.summary.paused);
    this.leaveAt = hasStopped ? Math.min(this.leaveAt, now + showTheEndFor) : never;
    if (now >= this.leaveAt) session.leave();
  }
}
