import { expect, test } from "vitest";
import { finished } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";
import { MashGuard } from "./mash_guard";

test("the result's buttons stay off while the taps go on, and work one second after the last", () => {
  const page = pageIn();
  page.view(finished());
  for (let tap = 0; tap < 50; tap++) {
    page.table.guard.press(page.now);
    page.pass(999);
    expect(page.table).toMatchObject({ showsResult: true, guard: { isArmed: false } });
  }
  page.pass(1);
  expect(page.table.guard.isArmed).toBe(true);
});

test("a tap does not switch off buttons that work, but other buttons in their place wait again", () => {
  const guard = new MashGuard();
  guard.advance("nudge", 0);
  guard.advance("nudge", 1000);
  guard.press(1100);
  guard.advance("nudge", 1100);
  expect(guard.isArmed).toBe(true);
  guard.advance("result", 1200);
  expect(guard).toMatchObject({ isArmed: false, armsAt: 2200 });
});
