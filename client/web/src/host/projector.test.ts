import { Seat } from "@proto/game_pb";
import { Reaction } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { finished, running, spectator } from "../../testing/messages";
import { SimulatedPage } from "../../testing/simulated_page";
import { linesForBigScreen } from "./projector";

function feature(page: SimulatedPage, featuredId: bigint, name = "Bo"): void {
  const { summary } = running({ matchId: featuredId, bo: { name } });
  page.receive({ case: "board", value: { featuredId, matches: [{ summary }] } });
}

function projectorAtMatchOne(): SimulatedPage {
  const page = new SimulatedPage("watch=0").welcome();
  feature(page, 1n);
  page.view(running(spectator));
  return page;
}

test("the projector shows a result for seven seconds, and then the next match", () => {
  const page = projectorAtMatchOne();
  page.view(finished(spectator));
  feature(page, 2n);
  page.pass(6999);
  expect(page.table.showsResult).toBe(true);
  page.pass(1);
  page.receive({ case: "left", value: {} });
  expect(page.sent("watchMatch")).toMatchObject([{ matchId: 1n }, { matchId: 2n }]);
});

test("it leaves a running match at once when the board features another", () => {
  const page = projectorAtMatchOne();
  feature(page, 2n);
  expect(page.sent("leave")).toHaveLength(1);
});

test("a name that the host has replaced does not come back with the result", () => {
  const page = projectorAtMatchOne();
  feature(page, 1n, "Robert");
  page.receive({ case: "board", value: {} });
  page.view(finished(spectator));
  expect(page.session.match?.summary.first?.name).toBe("Robert");
});

test("it follows the board again after a lost connection", () => {
  const page = projectorAtMatchOne();
  expect(page.redial().welcome().sent("followBoard")).toMatchObject([{ on: true }]);
});

const reaction = { words: { case: "reaction", value: Reaction.HELLO } } as const;
const text = { words: { case: "text", value: "hello" } } as const;

test.each([
  ["a player's reaction", { seat: Seat.FIRST, say: reaction }, 1],
  ["a player's line", { seat: Seat.SECOND, say: text }, 0],
  ["a spectator's reaction", { say: reaction }, 0],
])("%s is shown once the host allows text, even if that news comes after it", (_, said, before) => {
  const page = projectorAtMatchOne();
  const shown = () => linesForBigScreen(page.app.chat, page.session.feeds.status, page.now);
  page.receive({ case: "said", value: { name: "Bo", ...said } });
  expect(shown()).toHaveLength(before);
  page.receive({ case: "serverStatus", value: { textOnScreen: true } });
  expect(shown()).toHaveLength(1);
});
