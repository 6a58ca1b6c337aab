/** Gives the time in milliseconds, and never goes back. */
export type Clock = () => number;

export const never = Number.POSITIVE_INFINITY;
