import type { Match } from "./match";

/** Where we stand in a room's queue. "called" lasts from getting a seat until we are ready in it. */
export type QueuePlace = "" | "queued" | "passed over" | "called";

export function queuePlaceIn(match: Match, before: QueuePlace): QueuePlace {
  const entry = match.view.queue.find(({ isYou }) => isYou);
  if (entry) return entry.passedOver ? "passed over" : "queued";
  return before && match.isWaiting && match.us?.ready === false ? "called" : "";
}
