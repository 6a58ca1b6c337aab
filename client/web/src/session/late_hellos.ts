import limits from "@generated/limits.json";

// Without a limit, two clients with one token would take the seat from each other for ever.
const retakeInterval = 60_000;
const mostRetakesAtOnce = 5;

/** A Hello that we gave up on can still arrive, and then replaces the connection that followed it. */
export class LateHellos {
  private possibleUntil = 0;
  /** The rate limit is a token bucket. This is when it is full again. */
  private bucketFullAt = 0;

  onWelcome(hasResumed: boolean, now: number): void {
    this.possibleUntil = hasResumed ? now + 2 * limits.silence : 0;
  }

  /** Call it when our connection is replaced. Returns whether to take the seat back. */
  tryRetake(now: number): boolean {
    const allowedAt = this.bucketFullAt - (mostRetakesAtOnce - 1) * retakeInterval;
    if (now >= this.possibleUntil || now < allowedAt) return false;
    this.bucketFullAt = Math.max(this.bucketFullAt, now) + retakeInterval;
    return true;
  }
}
