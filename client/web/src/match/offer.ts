import { Action } from "@proto/protocol_pb";
import type { Request } from "../session/frames";
import type { Match } from "../session/match";
import { tr } from "../words/translate";

const byUrgency = [
  Action.STOP_WAITING,
  Action.ANSWER_PAUSE,
  Action.KEEP_WAITING,
  Action.NUDGE,
  Action.WITHDRAW_PAUSE,
] as const;

/** An action whose buttons go above the cards, where there is room for only one. */
export type Offer = (typeof byUrgency)[number];

export function offerFor(match: Match, now: number): Offer | undefined {
  // That question has a banner, which needs the room.
  if (match.offers(Action.ANSWER_CLAIM)) return undefined;
  return byUrgency.find((action) =>
    action === Action.NUDGE ? now >= match.nudgeAt : match.offers(action),
  );
}

export function buttonsFor(offer: Offer): [label: string, Request][] {
  const pause = (on: boolean): Request => ({ case: "pause", value: { on } });
  switch (offer) {
    case Action.STOP_WAITING:
      return [[tr("Stop waiting"), pause(false)]];
    case Action.ANSWER_PAUSE:
      return [
        [tr("Not now"), pause(false)],
        [tr("Agree"), pause(true)],
      ];
    case Action.KEEP_WAITING:
      return [[tr("Keep waiting"), { case: "keepWaiting", value: {} }]];
    case Action.NUDGE:
      return [[tr("Play on without waiting"), { case: "nudge", value: {} }]];
    case Action.WITHDRAW_PAUSE:
      return [[tr("No pause after all"), pause(false)]];
  }
}
