import { Seat } from "@proto/game_pb";
import { expect, test } from "vitest";
import { move, running } from "../../testing/messages";
import { type SimulatedPage, pageIn } from "../../testing/simulated_page";
import { statusLine } from "./status_line";

function statusAfter(milliseconds: number, page: SimulatedPage): string | undefined {
  page.pass(milliseconds);
  const { match } = page.session;
  return match && statusLine(match, page.table.timeline, page.now).text;
}

test("an absent opponent is counted down", () => {
  const page = pageIn(running({ bo: { connected: false, graceLeftMs: 3000 } }));
  expect([0, 1000, 1000, 5000].map((wait) => statusAfter(wait, page))).toEqual(
    [3, 2, 1, 0].map((seconds) => `${seconds} s for Bo to come back`),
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
