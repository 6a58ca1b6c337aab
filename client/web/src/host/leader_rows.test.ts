import limits from "@generated/limits.json";
import { expect, test } from "vitest";
import { leaderRows } from "./leader_rows";

function placesInThreeTurns(count: number): string[] {
  const places = Array.from({ length: count }, (_, index) => index + 1);
  return [0, 1, 2].map((turn) => leaderRows(places, turn * limits.standingsTurnAfter).join(" "));
}

test("the best three stay, and the others take turns", () => {
  expect(placesInThreeTurns(10)).toEqual(["1 2 3 4 5 6 7 8", "1 2 3 9 10", "1 2 3 4 5 6 7 8"]);
});

test.each([
  [0, ""],
  [2, "1 2"],
  [8, "1 2 3 4 5 6 7 8"],
])("%i rows all stay", (count, places) => {
  expect(placesInThreeTurns(count)).toEqual([places, places, places]);
});
