import { expect, test } from "vitest";
import { finished, running, spectator, waiting } from "../../testing/messages";
import { SimulatedPage } from "../../testing/simulated_page";

const arena = 1;

function showArena(page: SimulatedPage, isIn = true): SimulatedPage {
  page.receive({ case: "arenaView", value: { number: arena, you: { isIn } } });
  return page;
}

const entrant = () => showArena(new SimulatedPage().welcome());

/** The arena must hear first, or it would pair us again. */
function exits({ socket }: SimulatedPage): unknown[] {
  const kinds = socket.requests.map((request) => request.case ?? "");
  return kinds.filter((kind) => ["enterArena", "leave", "resign", "ready"].includes(kind));
}

test.each(["leaveMatch", "goBack", "leaveArena"] as const)(
  "%s on a result leaves the arena",
  (way) => {
    const page = entrant();
    page.view(finished({ arena }));
    page.app[way]();
    expect(exits(page)).toEqual(["enterArena", "leave"]);
    expect(page.sent("enterArena")).toMatchObject([{ on: false }]);
    expect(page.app.showsArena).toBe(false);
  },
);

test("resigning leaves the arena too", () => {
  const page = entrant();
  page.view(running({ arena }));
  page.app.resign();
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

test("leaving the arena with no link is delivered later, once", () => {
  const page = entrant().redial();
  page.app.goBack();
  expect(page.app.showsArena).toBe(false);
  showArena(showArena(page.welcome()));
  expect(page.sent("enterArena")).toMatchObject([{ on: false }]);
  showArena(page, false);
  expect(showArena(page).app.showsArena).toBe(true);
});

test("an entrant who stops watching someone else's match stays in the arena", () => {
  const page = entrant();
  page.view(running({ arena, ...spectator }));
  page.app.goBack();
  expect(exits(page)).toEqual(["leave"]);
});
