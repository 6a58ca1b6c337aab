import limits from "@generated/limits.json";
import { Action } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { finished, running } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";
import { MashGuard } from "./mash_guard";

const rest = limits.restInPresses;

test.each([
  ["a result", finished()],
  ["a request for a pause", running({ actions: [Action.ANSWER_PAUSE] })],
])("the buttons of %s stay off under about one tap a second, until the taps rest", (_, view) => {
  const page = pageIn();
  page.view(view);
  for (const wait of [100, 999, 1000, 1001, 1400, 1000]) {
    page.pass(wait);
    expect(page.table.guard.isArmed).toBe(false);
    page.table.guard.press(page.now);
  }
  page.pass(rest - 1);
  expect(page.table.guard.isArmed).toBe(false);
  page.pass(1);
  expect(page.table.guard.isArmed).toBe(true);
});

test("a tap does not switch off buttons that work, but other buttons in their place wait again", () => {
  const guard = new MashGuard();
  guard.advance("nudge", 0);
  guard.advance("nudge", rest);
  guard.press(rest + 100);
  guard.advance("nudge", rest + 100);
  expect(guard.isArmed).toBe(true);
  guard.advance("result", rest + 200);
  expect(guard).toMatchObject({ isArmed: false, armsAt: 2 * rest + 200 });
});
