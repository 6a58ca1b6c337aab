import { Seat } from "@proto/game_pb";
import { expect, test } from "vitest";
import { finished, move, running, spectator } from "../../testing/messages";
import { SimulatedPage, SimulatedStorage, pageIn } from "../../testing/simulated_page";
import { Prompt } from "./tutorial";

const clever = { rules: { baskets: true, pick: 3 }, row: [9], hand: [3, 2, 5, 6, 7, 8] };

function promptAfter(page: SimulatedPage, ...laid: Parameters<typeof move>): Prompt | undefined {
  page.move(move(...laid));
  page.pass(2000);
  return page.app.tutorial.prompt;
}

function promptInNextTab(storage: SimulatedStorage, row = clever.row): Prompt | undefined {
  const page = new SimulatedPage("name=Ann", {}, storage).welcome();
  page.view(running({ ...clever, row, matchId: 2n }));
  return page.app.tutorial.prompt;
}

test("the four prompts advance by doing, and come only once", () => {
  const page = pageIn(running(clever));
  const { tutorial } = page.app;
  expect(tutorial.prompt).toBe(Prompt.Choose);
  expect(promptAfter(page, 2, 3)).toBeUndefined();
  expect(promptAfter(page, 3, 5)).toBe(Prompt.Match);
  const { row, hands } = page.table.timeline;
  const marked = [...row, ...hands[Seat.SECOND]].filter(({ id }) => tutorial.marks(id));
  expect(marked.map(({ face }) => face?.rank)).toEqual([5, 5]);
  expect(promptAfter(page, 4, 5, 2, 1)).toBe(Prompt.Basket);
  expect(promptAfter(page, 5, 10)).toBe(Prompt.Basket);
  expect(promptAfter(page, 6, 2)).toBeUndefined();
  expect(promptAfter(page, 7, 11)).toBe(Prompt.NoCatch);
  expect(promptAfter(page, 8, 6)).toBeUndefined();
  expect(promptInNextTab(page.storage)).toBeUndefined();
});

test("a reload goes on with the next prompt", () => {
  const page = pageIn(running(clever));
  promptAfter(page, 2, 3);
  expect(promptInNextTab(page.storage, [5])).toBe(Prompt.Match);
});

test("Skip ends them for good", () => {
  const page = pageIn(running(clever));
  page.app.tutorial.skip();
  page.update();
  expect(page.app.tutorial.prompt).toBeUndefined();
  expect(promptInNextTab(page.storage)).toBeUndefined();
});

test.each([
  [false, Prompt.Choose],
  [true, undefined],
])("the end of the game ends them only if one was followed: %s", (follows, next) => {
  const page = pageIn(running(clever));
  if (follows) promptAfter(page, 2, 3);
  page.view(finished({ ...clever, moves: follows ? 2 : 1 }));
  expect(page.app.tutorial.prompt).toBeUndefined();
  expect(promptInNextTab(page.storage)).toBe(next);
});

test("a spectator, auto-play and a game of luck get none, and use none up", () => {
  for (const [view, query] of [
    [running({ ...clever, ...spectator }), "name=Ann"],
    [running(clever), "name=Ann&auto=1"],
    [running(), "name=Ann"],
  ] as const) {
    const page = pageIn(view, query);
    expect(page.app.tutorial.prompt).toBeUndefined();
    promptAfter(page, 2, 3);
    expect(promptInNextTab(page.storage)).toBe(Prompt.Choose);
  }
});

test("settings from before the prompts still open", () => {
  const storage = new SimulatedStorage();
  storage.setItem("catfish.settings", '{"name":"Ann","level":3}');
  expect(promptInNextTab(storage)).toBe(Prompt.Choose);
  expect(Object.keys(storage).join()).not.toContain("damaged");
});
