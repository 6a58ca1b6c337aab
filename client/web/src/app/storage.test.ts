import { expect, test, vi } from "vitest";
import { SimulatedPage, SimulatedStorage } from "../../testing/simulated_page";
import { save } from "./storage";

function pageWith(key: string, text: string): SimulatedPage {
  const storage = new SimulatedStorage();
  storage.setItem(key, text);
  return new SimulatedPage("name=Ann", {}, storage).welcome();
}

test.each([
  ["catfish.settings", '{"name": "Ann", "mu'],
  ["catfish.settings", '{"name": 7}'],
  ["catfish.settings", "null"],
  ["catfish.secret.AQ==", '{"secret": "AAAA"}'],
  ["catfish.seat.Bw==", '{"name": "Ann", "token": "B!"}'],
])("a copy of %s is kept when it is %s, and the user is told", (key, text) => {
  const page = pageWith(key, text);
  const copies = Object.entries(page.storage).filter(([name]) => name.includes("damaged"));
  expect(copies).toEqual([[expect.stringContaining(key), text]]);
  expect(page.app.toast?.problem).toBe("damaged storage");
  expect(new SimulatedPage("name=Ann", {}, page.storage).welcome().app.toast).toBeUndefined();
});

test("the settings beside a damaged one stay, and so do those of a newer version", () => {
  const page = pageWith("catfish.settings", '{"muted": true, "level": "high", "newer": 1}');
  page.app.change({ coat: 2 });
  const stored = JSON.parse(page.storage.getItem("catfish.settings") ?? "");
  expect(stored).toMatchObject({ muted: true, level: 2, newer: 1, coat: 2 });
});

test("with storage blocked, saving the same values again leaves the history alone", () => {
  const history = {
    state: {},
    replaceState: vi.fn((state: object) => {
      history.state = structuredClone(state);
    }),
  };
  vi.stubGlobal("history", history);
  vi.stubGlobal("localStorage", undefined);
  for (const key of ["one", "two", "one", "two"]) save("localStorage", key, { value: 1 });
  expect(history.replaceState).toHaveBeenCalledTimes(2);
  for (const key of ["one", "two"]) save("localStorage", key);
  expect(history.state).toEqual({ saved: {} });
});
