import { Seat } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { move, running } from "../../testing/messages";
import { type SimulatedPage, pageIn } from "../../testing/simulated_page";
import { statusLines } from "./status_line";

function statusAfter(milliseconds: number, page: SimulatedPage): string | undefined {
  page.pass(milliseconds);
  const { match } = page.session;
  const lines = match && statusLines(match, page.table, page.now);
  return lines?.map(({ text }) => text).join(" | ");
}

test("an absent opponent is counted down", () => {
  const page = pageIn(running({ moves: 3, bo: { connected: false, graceLeftMs: 3000 } }));
  expect([0, 1000, 1000, 5000].map((wait) => statusAfter(wait, page))).toEqual(
    [3, 2, 1, 0].map((seconds) => `Your turn | ${seconds} s for Bo to come back`),
  );
});

test("neither a request for a pause nor a chosen card hides a clock", () => {
  const page = pageIn(
    running({
      rules: { baskets: true, pick: 3 },
      turnLeftMs: 6000,
      bo: { connected: false, graceLeftMs: 9000 },
      actions: [Action.ANSWER_PAUSE],
    }),
  );
  page.table.chosen = 1;
  expect(statusAfter(0, page)).toBe(
    "6 s · Your turn: choose a card | 9 s for Bo to come back | 2 · catches 2",
  );
});

test("the turn clock counts down, and starts again with each move", () => {
  const page = pageIn(running({ turnSeconds: 10, turnLeftMs: 6000 }));
  expect(statusAfter(2000, page)).toBe("4 s · Your turn: tap anywhere");
  page.move(move(2, 3));
  expect(statusAfter(1000, page)).toBe("9 s · Bo's turn");
});

test("both players are told when the server lays the cards of a nudged one", () => {
  const nudged = { nudged: true };
  expect(statusAfter(0, pageIn(running({ turn: Seat.FIRST, bo: nudged })))).toBe("Playing for Bo");
  expect(statusAfter(0, pageIn(running({ ann: nudged })))).toBe("Lay a card to take over again");
});
