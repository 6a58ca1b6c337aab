import { Seat } from "@proto/game_pb";
import { expect, test } from "vitest";
import { finished, move, running } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

test("the result follows half a second after the cards lie still", () => {
  const page = pageIn();
  page.move(move(2, 3));
  page.view(finished({ moves: 2 }));
  page.pass(300 + 499);
  expect(page.table.showsResult).toBe(false);
  page.pass(1);
  expect(page.table).toMatchObject({ showsResult: true, celebrates: true });
  expect(page.sounds).toEqual(["lay", "win"]);
});

test("a result that was missed is shown at once, and in silence", () => {
  const page = new SimulatedPage().welcome(finished());
  expect(page.table).toMatchObject({ showsResult: true, celebrates: false });
  expect(page.sounds).toEqual([]);
});

test.each([
  [1000, ["lay", "lay"]],
  [3000, ["lay", "lay", "your turn"]],
])("after a wait of %i ms for the opponent, the sounds are %j", (wait, sounds) => {
  const page = pageIn();
  page.table.timer.tap(page.now);
  page.update();
  page.move(move(2, 3));
  page.pass(wait);
  page.move(move(3, 4));
  page.pass(1000);
  expect(page.sounds).toEqual(sounds);
});

test("an early tap never spends a choice", () => {
  const page = pageIn(running({ rules: { baskets: true, pick: 3 }, moves: 2, turn: Seat.FIRST }));
  page.table.timer.tap(page.now);
  page.move(move(3, 4));
  page.pass(5000);
  expect(page.sent("play")).toEqual([]);
});
