import { Seat } from "@proto/game_pb";
import { expect, test } from "vitest";
import { type ViewChanges, move, running } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";

test("an opponent can be nudged after thirty seconds of their turn, and until they play", () => {
  const page = pageIn();
  page.pass(20_000);
  page.move(move(2, 3));
  page.pass(29_999);
  expect(page.table.offer).toBeUndefined();
  page.pass(1);
  expect(page.table.offer).toBe("nudge");
  page.move(move(3, 4));
  expect(page.table.offer).toBeUndefined();
});

const away = { connected: false, graceLeftMs: 9000 };

test.each<[string, ViewChanges, string | undefined]>([
  ["an opponent who was slow before we came", { turn: Seat.FIRST, turnTakenMs: 30_000 }, "nudge"],
  ["our own slow turn", { turnTakenMs: 30_000 }, undefined],
  ["an absent opponent", { bo: away }, "keep waiting"],
  ["an absent opponent in the arena", { bo: away, arena: 1 }, undefined],
  ["the opponent's wish for a pause", { bo: { wantsPause: true } }, "answer pause"],
  ["our wish for a pause", { ann: { wantsPause: true } }, "take pause back"],
  ["the host's pause", { bo: { wantsPause: true }, paused: true, hostPause: true }, undefined],
])("the offer for %s", (_situation, changes, offer) => {
  expect(pageIn(running(changes)).table.offer).toBe(offer);
});
