import { expect, test } from "vitest";
import { PlayTimer, autoSpeeds } from "./play_timer";

test("a tap lays one card, even while the cards move", () => {
  const timer = new PlayTimer();
  timer.tap(0);
  expect(timer.isDue(true, false, undefined, 0)).toBe(true);
  expect(timer.isDue(true, true, undefined, 1000)).toBe(false);
});

test.each([
  [1199, true],
  [1200, false],
])("whether a tap that comes %i ms before the turn is kept: %s", (early, isKept) => {
  const timer = new PlayTimer();
  timer.tap(0);
  expect(timer.isDue(false, true, undefined, 0)).toBe(false);
  expect(timer.isDue(true, true, undefined, early)).toBe(isKept);
});

test("a press that lasts 400 ms keeps playing until it is released", () => {
  const timer = new PlayTimer();
  timer.press(0);
  const isDueAt = (now: number) => timer.isDue(true, true, undefined, now);
  expect([0, 399, 400, 900].map(isDueAt)).toEqual([true, false, true, true]);
  timer.release();
  expect(isDueAt(2000)).toBe(false);
});

test("a finger lays one card when it is lifted, none if it scrolls, and no more after a hold", () => {
  const timer = new PlayTimer();
  const isDueAt = (now: number) => timer.isDue(true, true, undefined, now);
  timer.touch(0);
  expect(isDueAt(100)).toBe(false);
  timer.lift(100);
  expect([100, 1000].map(isDueAt)).toEqual([true, false]);
  timer.touch(2000);
  timer.release();
  timer.lift(2100);
  expect(isDueAt(2100)).toBe(false);
  timer.touch(3000);
  expect(isDueAt(3400)).toBe(true);
  timer.lift(3500);
  expect(isDueAt(3500)).toBe(false);
});

test("auto-play pauses from when the cards lie still", () => {
  const timer = new PlayTimer();
  const [slowest] = autoSpeeds;
  expect(timer.isDue(true, false, slowest, 0)).toBe(false);
  expect(timer.isDue(true, true, slowest, 300)).toBe(false);
  expect(timer.deadline()).toBe(1700);
  expect(timer.isDue(true, true, slowest, 1700)).toBe(true);
});

test("the fastest auto-play does not wait for the cards", () => {
  const timer = new PlayTimer();
  const isDueAt = (now: number) => timer.isDue(true, false, autoSpeeds.at(-1), now);
  expect([0, 59, 60].map(isDueAt)).toEqual([false, false, true]);
});
