import { expect, test } from "vitest";
import { waiting } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";

const ann = { ready: true };

test("someone who plays anyone moves on after thirty seconds with an opponent who is not ready", () => {
  const page = pageIn(waiting({ ann, matchId: 5n }), "name=Ann&join=0");
  page.pass(29_999);
  expect(page.sent("leave")).toEqual([]);
  page.pass(1);
  page.receive({ case: "left", value: {} });
  expect(page.sent("joinMatch")).toMatchObject([{ passOver: [] }, { matchId: 0n, passOver: [5n] }]);
  expect(page.app.toast?.problem).toBe("opponent not ready");
});

test.each([
  ["the owner", "join=0", true],
  ["someone who chose the match", "join=1", false],
])("%s keeps waiting", (_who, query, youOwnIt) => {
  const page = pageIn(waiting({ ann, youOwnIt }), `name=Ann&${query}`);
  page.pass(120_000);
  expect(page.sent("leave")).toEqual([]);
});
