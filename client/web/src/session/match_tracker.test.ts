import { expect, test } from "vitest";
import { running, spectator, waiting } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

test("leaving a waiting match with no connection does not resign one that was dealt meanwhile", () => {
  const page = pageIn(waiting({ ann: { ready: true } }));
  page.app.goBack();
  page.redial().welcome(running());
  expect(page.sent("leave")).toEqual([]);
  expect(page.session.canPlay).toBe(true);
  expect(page.app.toast?.problem).toBe("dealt meanwhile");
});

test("someone who was ready is told that the game was changed", () => {
  const page = pageIn(waiting());
  page.session.getReady();
  page.view(waiting({ ann: { ready: true } }));
  page.view(waiting({ gameChanges: 1 }));
  expect(page.sent("ready")).toMatchObject([{ gameChanges: 0 }]);
  expect(page.app.toast?.problem).toBe("game changed");
});

test("someone who is moved stays on the waiting screen, whatever was changed in the new match", () => {
  const page = pageIn(waiting({ ann: { ready: true } }), "name=Ann&join=0");
  page.receive({ case: "said", value: { name: "Bo" } });
  page.receive({ case: "left", value: { moved: true } });
  expect(page.session.match?.isWaiting).toBe(true);
  page.view(waiting({ matchId: 2n, gameChanges: 3 }));
  expect(page.sent("ready")).toMatchObject([{ matchId: 2n, gameChanges: 3 }]);
  expect(page.app.toast).toBeUndefined();
  expect(page.app.chat.messages).toEqual([]);
});

test("a spectator whose connection was lost watches the same match again, with its password", () => {
  const page = new SimulatedPage().welcome();
  page.app.enter({ kind: "watch", id: 1n, password: "tuna" });
  page.view(running(spectator));
  page.redial().welcome();
  expect(page.sent("watchMatch")).toMatchObject([{ matchId: 1n, password: "tuna" }]);
});

test("resigning with no connection leaves at once, and the server is told later", () => {
  const page = pageIn().redial();
  page.session.resign();
  expect(page.session.match).toBeUndefined();
  expect(page.welcome(running()).sent("leave")).toHaveLength(1);
});
