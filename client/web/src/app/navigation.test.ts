import { expect, test } from "vitest";
import { finished, running, spectator, waiting } from "../../testing/messages";
import { SimulatedPage } from "../../testing/simulated_page";
import type { App } from "./app";
import { goBack, leaveMatch, resign, showsArena } from "./navigation";

const arena = 1;

function receiveArena(page: SimulatedPage, isIn = true): SimulatedPage {
  page.receive({ case: "arenaView", value: { number: arena, you: { isIn } } });
  return page;
}

const entrant = () => receiveArena(new SimulatedPage().welcome());

/** The arena must hear first, or it would pair us again. */
function exits({ socket }: SimulatedPage): unknown[] {
  const kinds = socket.requests.map((request) => request.case ?? "");
  return kinds.filter((kind) => ["enterArena", "leave", "resign", "ready"].includes(kind));
}

test.each([
  ["Leave", leaveMatch],
  ["Back", goBack],
  ["Leave the arena", (app: App) => app.leaveArena()],
])("%s on a result leaves the arena", (_button, press) => {
  const page = entrant();
  page.view(finished({ arena }));
  press(page.app);
  expect(exits(page)).toEqual(["enterArena", "leave"]);
  expect(page.sent("enterArena")).toMatchObject([{ on: false }]);
  expect(showsArena(page.app)).toBe(false);
});

test("resigning leaves the arena too", () => {
  const page = entrant();
  page.view(running({ arena }));
  resign(page.app);
  expect(exits(page)).toEqual(["enterArena", "resign"]);
});

test("someone who leaves the arena in a running match plays it to its end", () => {
  const page = entrant();
  page.view(running({ arena }));
  page.app.leaveArena();
  expect(exits(page)).toEqual(["enterArena"]);
  expect(page.session.canPlay).toBe(true);
});

test("a pairing that crosses our leaving is not played", () => {
  const page = entrant();
  page.app.goBack();
  page.view(waiting({ arena }));
  expect(exits(page)).toEqual(["enterArena", "leave"]);
});

test("leaving the arena with no connection is delivered later, once", () => {
  const page = entrant().redial();
  page.app.goBack();
  expect(showsArena(page.app)).toBe(false);
  receiveArena(receiveArena(page.welcome()));
  expect(page.sent("enterArena")).toMatchObject([{ on: false }]);
  receiveArena(page, false);
  expect(showsArena(receiveArena(page).app)).toBe(true);
});

test("an entrant who stops watching someone else's match stays in the arena", () => {
  const page = entrant();
  page.view(running({ arena, ...spectator }));
  page.app.goBack();
  expect(exits(page)).toEqual(["leave"]);
});
