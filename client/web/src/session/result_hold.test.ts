import { expect, test } from "vitest";
import { finished, move, running, spectator, waiting } from "../../testing/messages";
import { type SimulatedPage, pageIn } from "../../testing/simulated_page";

test("a spectator sees the result for seven seconds, and then all that happened meanwhile", () => {
  const page = pageIn(running(spectator));
  page.view(finished(spectator));
  page.view(running({ ...spectator, matchId: 2n }));
  page.move(move(2, 3));
  page.pass(6999);
  expect(page.table).toMatchObject({ matchId: 1n, showsResult: true });
  page.pass(1);
  expect(page.table).toMatchObject({ matchId: 2n, showsResult: false });
  expect(page.session.match?.moves).toBe(2);
});

test("a player goes on to the rematch at once", () => {
  const page = pageIn();
  page.view(finished());
  page.view(running({ matchId: 2n }));
  expect(page.table.matchId).toBe(2n);
});

function expectResultForFourSeconds(page: SimulatedPage): void {
  while (!page.table.showsResult) page.pass(1);
  page.pass(3999);
  expect(page.session.match?.result).toBeDefined();
  page.pass(1);
  expect(page.session.match?.summary.matchId).toBe(2n);
}

test("an arena's result stays for four seconds after the last animation", () => {
  const page = pageIn(running({ arena: 1 }));
  page.move(move(2, 2, 2, 1));
  page.view(finished({ arena: 1, moves: 2 }));
  page.receive({ case: "left", value: {} });
  page.view(waiting({ arena: 1, matchId: 2n }));
  expectResultForFourSeconds(page);
  expect(page.sent("ready")).toMatchObject([{ matchId: 2n }]);
});

test("a result whose room is refilled stays too, and says at once that the opponent left", () => {
  const page = pageIn();
  page.view(finished());
  page.view(finished({ bo: { left: true } }));
  expect(page.session.match?.opponent?.left).toBe(true);
  page.view(waiting({ matchId: 2n }));
  expectResultForFourSeconds(page);
});

test("a catch that is never found does not make us late for the arena's next match", () => {
  const page = pageIn(running({ arena: 1 }));
  page.app.change({ findTheMatch: true });
  page.move(move(2, 2, 2, 1));
  page.view(finished({ arena: 1, moves: 2 }));
  page.receive({ case: "left", value: {} });
  page.view(waiting({ arena: 1, matchId: 2n }));
  page.pass(7000);
  expect(page.sent("ready")).toHaveLength(1);
});

test("a spectator who takes the seat that was left gets it at once", () => {
  const page = pageIn(running(spectator));
  page.view(finished({ ...spectator, ann: { left: true } }));
  page.app.takeSeat(1n);
  page.update();
  expect(page.sent("sitDown")).toHaveLength(1);
  page.view(waiting({ matchId: 2n }));
  expect(page.session.match?.us).toBeDefined();
});
