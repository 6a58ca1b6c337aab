import { expect, test } from "vitest";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

test("a toast lasts five seconds", () => {
  const page = new SimulatedPage("name=Ann&join=seven").welcome();
  page.pass(4999);
  expect(page.app.toast?.problem).toBe("no such match");
  page.pass(1);
  expect(page.app.toast).toBeUndefined();
});

test("the last two messages are shown for five seconds, and all stay in the chat", () => {
  const page = pageIn();
  const speakers = () => page.app.chat.bubbles(page.now).map(({ said }) => said.name);
  for (const name of ["Bo", "Cy", "Di"]) {
    page.receive({ case: "said", value: { name } });
    page.pass(1000);
  }
  expect(speakers()).toEqual(["Cy", "Di"]);
  page.pass(3000);
  expect(speakers()).toEqual(["Di"]);
  page.pass(1000);
  expect(speakers()).toEqual([]);
  expect(page.app.chat.messages).toHaveLength(3);
});

test("being muted and being unmuted are each announced once", () => {
  const page = new SimulatedPage().welcome();
  const toastAfter = (youAreMuted: boolean) => {
    page.pass(5000);
    page.receive({ case: "serverStatus", value: { youAreMuted } });
    return page.app.toast?.problem;
  };
  const toasts = [false, true, true, false, false].map(toastAfter);
  expect(toasts).toEqual([undefined, "muted", undefined, "unmuted", undefined]);
});

test("someone who is renamed is told the new name", () => {
  const page = new SimulatedPage().welcome();
  page.receive({ case: "serverStatus", value: { yourName: "Annabel" } });
  expect(page.app.toast?.text).toContain("Annabel");
});

test("Play anyone names the game that New match offers, also from an address", () => {
  const page = new SimulatedPage("name=Ann&join=0").welcome();
  expect(page.sent("joinMatch")).toMatchObject([{ rules: { topRank: 6 } }]);
  const other = new SimulatedPage().welcome();
  other.app.change({ lastGame: "baskets=1&pick=3" });
  other.app.enter({ kind: "join", id: 0n });
  expect(other.sent("joinMatch")).toMatchObject([{ rules: { baskets: true, pick: 3 } }]);
});
