/** What the page knows beyond release 1.0. A rule belongs here once the Timeline can follow it. */
export const features = [
  "nudge",
  "free_seat",
  "pass_over",
  "change_game",
  "pause",
  "keep_waiting",
  "pick_cat",
  "call_cat",
  "cheer",
  "status",
  "identify",
  "live_results",
  "arena",
  "board",
  "out_on_turn",
  "baskets",
  "pick",
] as const;

export type Feature = (typeof features)[number];
