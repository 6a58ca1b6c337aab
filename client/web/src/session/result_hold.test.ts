import { expect, test } from "vitest";
import { finished, move, running, spectator } from "../../testing/messages";
import { pageIn } from "../../testing/simulated_page";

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
