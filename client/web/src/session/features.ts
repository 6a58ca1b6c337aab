/** What the page knows beyond release 1.0. A rule belongs here once the Timeline can follow it. */
export const features: readonly string[] = ["nudge", "free_seat", "pass_over", "out_on_turn"];
