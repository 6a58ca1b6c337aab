/** Gives the time in milliseconds, and never goes back. */
export type Clock = () => number;

export const never = Number.POSITIVE_INFINITY;

export function secondsUntil(end: number, now: number): number {
  return Math.max(0, Math.ceil((end - now) / 1000));
}
