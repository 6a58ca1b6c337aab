import { expect, test } from "vitest";
import { type ViewChanges, finished, running } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

const query = "name=Ann&auto=1";

test("auto-play lays a card after its pause", () => {
  const page = pageIn(running(), query);
  page.pass(199);
  expect(page.sent("play")).toEqual([]);
  page.pass(1);
  expect(page.sent("play")).toMatchObject([{ moveNumber: 2 }]);
});

test.each<[string, ViewChanges, boolean]>([
  ["the same game against the same opponent", {}, true],
  ["other rules", { rules: { baskets: true, pick: 3 } }, false],
  ["a turn clock", { turnSeconds: 10 }, false],
  ["another opponent", { bo: { name: "Cy" } }, false],
  ["another opponent of the same name", { bo: { tag: "4f" } }, false],
])("whether auto-play stays on for %s", (_next, changes, staysOn) => {
  const page = pageIn(running(), query);
  page.view(finished());
  page.view(running({ matchId: 2n, ...changes }));
  page.pass(5000);
  expect(page.app.autoPlay.isOn).toBe(staysOn);
  expect(page.sent("play")).toHaveLength(staysOn ? 1 : 0);
});

test("a reload between two matches does not hide a change of opponent", () => {
  const { isOn: autoPlay, lastMatch } = pageIn(running(), query).app.autoPlay;
  const page = new SimulatedPage("name=Ann", { autoPlay, lastMatch });
  expect(page.app.autoPlay.isOn).toBe(true);
  page.welcome(running({ matchId: 2n, bo: { name: "Cy" } }));
  expect(page.app.autoPlay.isOn).toBe(false);
});
