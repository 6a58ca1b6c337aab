import { Seat } from "@proto/game_pb";
import { expect, test } from "vitest";
import { move, running } from "../../../testing/messages";
import { type Sprite, Timeline } from "./timeline";

const ranks = (sprites: Sprite[]) => sprites.map(({ face }) => face?.rank);

/** Runs it until it is at rest, and returns each stage with the time at which it began. */
function stagesOf(timeline: Timeline, { pace = 1, findsTheMatch = false } = {}): string[] {
  const stages: string[] = [];
  for (let now = 0; !timeline.isAtRest; now = timeline.deadline()) {
    timeline.advance(now, pace, findsTheMatch, (stage) => stages.push(`${stage} ${now}`));
  }
  return stages;
}

/** Ann's 2 catches the 2 and the 9. */
function withACatch(): Timeline {
  const timeline = new Timeline(running({ row: [7, 2, 9], hand: [2, 5] }));
  timeline.add(move(2, 2, 3));
  return timeline;
}

test("a card that catches nothing flies to the row", () => {
  const timeline = new Timeline(running());
  timeline.add(move(2, 3));
  expect(stagesOf(timeline)).toEqual(["fly 0", "rest 300"]);
  expect(ranks(timeline.row)).toEqual([2, 3]);
  expect(timeline).toMatchObject({ moves: 2, turn: Seat.FIRST });
});

test("a catch is cast for, hooked, reeled in and put at the back of the hand", () => {
  const timeline = withACatch();
  expect(stagesOf(timeline)).toEqual([
    "fly 0",
    "cast 300",
    "hook 640",
    "reel 880",
    "unload 1320",
    "rest 1600",
  ]);
  expect(ranks(timeline.row)).toEqual([7]);
  expect(ranks(timeline.handOf(Seat.SECOND))).toEqual([5, 2, 9, 2]);
});

test("with baskets, the chosen card is laid and the catch goes to the basket", () => {
  const timeline = new Timeline(running({ rules: { baskets: true, pick: 3 } }));
  timeline.add(move(2, 2, 2, 1));
  stagesOf(timeline);
  expect(ranks(timeline.handOf(Seat.SECOND))).toEqual([3, 5, 6]);
  expect(ranks(timeline.baskets[Seat.SECOND])).toEqual([2, 2]);
});

test("the opponent's catch is turned face down", () => {
  const timeline = new Timeline(running({ moves: 2, turn: Seat.FIRST, bo: { cards: 2 } }));
  timeline.add(move(3, 2, 2));
  stagesOf(timeline);
  expect(ranks(timeline.handOf(Seat.FIRST))).toEqual([undefined, undefined, undefined]);
});

test("a last card flies slowly", () => {
  const timeline = new Timeline(running({ hand: [3] }));
  timeline.add(move(2, 3));
  expect(stagesOf(timeline)).toEqual(["fly 0", "rest 800"]);
});

test("auto-play's pace shortens every stage", () => {
  expect(stagesOf(withACatch(), { pace: 2 }).at(-1)).toBe("rest 800");
});

test("a search for the match gives way after twelve seconds", () => {
  const stages = stagesOf(withACatch(), { findsTheMatch: true });
  expect(stages.slice(0, 3)).toEqual(["fly 0", "find 300", "cast 12300"]);
});

test("it never falls more than eight moves behind", () => {
  const timeline = new Timeline(running({ hand: Array(10).fill(3), bo: { cards: 10 } }));
  for (let number = 2; number <= 15; number++) timeline.add(move(number, number));
  timeline.advance(0, 1, false, () => {});
  expect(timeline.move?.moveNumber).toBe(15 - 8);
});
