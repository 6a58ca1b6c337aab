import { expect, test } from "vitest";
import { never } from "../session/time";
import { type Row, steadyRows } from "./steady_rows";

function after(before: Row<string>[], items: string[], isHeld: boolean, now: number) {
  const byKey = new Map(items.map((item) => [item.charAt(0), item]));
  return steadyRows(before, byKey, isHeld, now);
}

const first = after([], ["a", "b", "c"], false, 0);

test("a held list keeps each row in its place, with its newest contents", () => {
  const rows = after(first, ["d", "c, idle", "a"], true, 5);
  expect(rows.map(({ item }) => item)).toEqual(["a", "b", "c, idle", "d"]);
  expect(rows.map(({ isGone }) => isGone)).toEqual([false, true, false, false]);
  expect(rows.every(({ movedAt }) => movedAt === -never)).toBe(true);
});

test("otherwise it takes the new order, and notes when a row took another's place", () => {
  const items = ["a", "c", "b", "d"];
  const rows = after(after(first, items, false, 5), items, false, 9);
  expect(rows.map(({ item }) => item)).toEqual(items);
  expect(rows.map(({ movedAt }) => movedAt)).toEqual([-never, 5, 5, -never]);
});
