import { Seat } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { type ViewChanges, move, running } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";

test("an opponent can be nudged after thirty seconds of their turn, and until they play", () => {
  const page = pageIn(running({ actions: [Action.NUDGE] }));
  page.pass(20_000);
  page.move(move(2, 3));
  page.pass(29_999);
  expect(page.table.offer).toBeUndefined();
  page.pass(1);
  expect(page.table.offer).toBe(Action.NUDGE);
  page.move(move(3, 4));
  expect(page.table.offer).toBeUndefined();
});

const slow = { turnTakenMs: 30_000, actions: [Action.NUDGE] };

test.each<[string, ViewChanges, Action | undefined]>([
  ["an opponent who was slow before we came", { ...slow, turn: Seat.FIRST }, Action.NUDGE],
  ["our own slow turn", slow, undefined],
  ["an absent opponent, if the server offers nothing", { bo: { connected: false } }, undefined],
  [
    "a pause in which the absent opponent's request is still open",
    { actions: [Action.RESIGN, Action.ANSWER_PAUSE, Action.STOP_WAITING] },
    Action.STOP_WAITING,
  ],
  [
    "an absent opponent who asks for their seat back",
    { actions: [Action.KEEP_WAITING, Action.ANSWER_CLAIM] },
    undefined,
  ],
])("the offer for %s", (_situation, changes, offer) => {
  expect(pageIn(running(changes)).table.offer).toBe(offer);
});

test("nothing is offered while the connection is lost", () => {
  const page = pageIn(running({ actions: [Action.KEEP_WAITING] }));
  expect(page.table.offer).toBe(Action.KEEP_WAITING);
  page.closeSocket();
  expect(page.table.offer).toBeUndefined();
});
