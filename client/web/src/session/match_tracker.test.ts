import { expect, test } from "vitest";
import { running, waiting } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";

test("a resignation made with no link is delivered later", () => {
  const page = pageIn();
  page.closeSocket();
  page.session.leave();
  page.awaitDial();
  page.welcome(running());
  expect(page.sent("leave")).toHaveLength(1);
  expect(page.session.match).toBeUndefined();
});

test("leaving a waiting match with no link does not resign one that was dealt meanwhile", () => {
  const page = pageIn(waiting({ ann: { ready: true } }));
  page.app.goBack();
  page.closeSocket();
  page.awaitDial();
  page.welcome(running());
  expect(page.sent("leave")).toEqual([]);
  expect(page.session.canPlay).toBe(true);
});

test("a card is sent once, and again only if the link was lost before the server laid it", () => {
  const page = pageIn();
  page.session.play(0);
  page.session.play(0);
  expect(page.sent("play")).toMatchObject([{ moveNumber: 2 }]);
  page.closeSocket();
  page.awaitDial();
  page.welcome(running()).session.play(0);
  expect(page.sent("play")).toMatchObject([{ moveNumber: 2 }]);
});

test("Ready is said again after a lost link", () => {
  const page = pageIn(waiting());
  page.session.getReady();
  page.closeSocket();
  page.awaitDial();
  expect(page.welcome(waiting()).sent("ready")).toHaveLength(1);
});

test("Ready is not said again for a game that was changed", () => {
  const page = pageIn(waiting());
  page.session.getReady();
  page.view(waiting({ ann: { ready: true } }));
  page.view(waiting({ gameChanges: 1 }));
  expect(page.sent("ready")).toMatchObject([{ gameChanges: 0 }]);
  expect(page.app.toast?.problem).toBe("game changed");
});

test("in the arena the page gets ready unasked, and names the match", () => {
  expect(pageIn(waiting({ arena: 1, matchId: 9n })).sent("ready")).toMatchObject([{ matchId: 9n }]);
});

test("someone who is moved stays on the waiting screen, whatever was changed in the new match", () => {
  const page = pageIn(waiting({ ann: { ready: true } }), "name=Ann&join=0");
  page.receive({ case: "said", value: { name: "Bo" } });
  page.receive({ case: "left", value: { moved: true } });
  expect(page.session.match?.isWaiting).toBe(true);
  page.view(waiting({ matchId: 2n, gameChanges: 3 }));
  expect(page.sent("ready")).toMatchObject([{ matchId: 2n, gameChanges: 3 }]);
  expect(page.app.toast).toBeUndefined();
  expect(page.app.chat.remarks).toEqual([]);
});
