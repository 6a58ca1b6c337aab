import { Refusal_Code } from "@proto/protocol_pb";
import { assert, describe, expect, test } from "vitest";
import { finished, running, spectator, waiting } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

const token = Uint8Array.of(7);
const noToken = new Uint8Array();

/** A new tab of a browser in which Ann's tab had a seat. */
function nextTab(query = "", { view = running(), isFirstOpen = false } = {}): SimulatedPage {
  const { storage, session } = pageIn(view);
  return new SimulatedPage(query, {}, storage, isFirstOpen ? [session.credentials.token] : []);
}

function hello(page: SimulatedPage): unknown {
  page.socket.events.opened();
  return page.sent("hello")[0];
}

describe("a seat whose tab was closed", () => {
  test.each(["name=Ann", "name=Ann&join=5", "watch=1", "watch=5"])("is reached by %s", (query) => {
    const page = nextTab(query).welcome(running());
    expect(page.sent("hello")).toMatchObject([{ resumeToken: token }]);
    expect(page.session.canPlay).toBe(true);
  });

  test.each(["", "join=0", "join=1"])("is reached by Join at '%s'", (query) => {
    const page = nextTab(query);
    page.app.login.join(page.app.login.suggestedName);
    expect(hello(page)).toMatchObject({ name: "Ann", resumeToken: token });
  });

  test.each(["watch=1", "watch=5"])("is not given up for %s while it waits", (query) => {
    expect(nextTab(query, { view: waiting() }).welcome(waiting()).sent("leave")).toEqual([]);
  });

  test("shows its result to someone who scans its code too late", () => {
    expect(nextTab("name=Ann&join=1").welcome(finished()).session.match?.result).toBeDefined();
  });

  test("is offered to someone with another name, and stays saved if they are someone else", () => {
    const page = nextTab("name=Cy");
    expect(page.app.login.question).toMatchObject({ kind: "who", seat: { name: "Ann" } });
    page.app.login.joinWithoutSeat("Cy");
    expect(page.welcome().sent("hello")).toMatchObject([{ name: "Cy", resumeToken: noToken }]);
    expect(page.app.login.seatIn(1n)?.name).toBe("Ann");
  });

  test("is left alone by the big screen", () => {
    expect(hello(nextTab("watch=0"))).toMatchObject({ resumeToken: noToken });
  });
});

describe("a seat in another open tab", () => {
  test("moves to a tab that joins under its name", () => {
    const page = nextTab("name=Ann&join=1", { isFirstOpen: true });
    expect(hello(page)).toMatchObject({ resumeToken: token });
  });

  test.each(["name=Bo", "name=Ann&watch=1"])("stays there for %s", (query) => {
    expect(hello(nextTab(query, { isFirstOpen: true }))).toMatchObject({ resumeToken: noToken });
  });
});

describe("giving up a saved seat", () => {
  function givingUp(): SimulatedPage {
    const page = nextTab("join=5");
    assert(page.app.login.savedSeat);
    page.app.login.giveUpSeat(page.app.login.savedSeat);
    return page;
  }

  test("tells the server, and then goes back to the first screen and its address", () => {
    const page = givingUp().welcome(running());
    expect(page.sent("leave")).toHaveLength(1);
    expect(page.app.login.savedSeat).toBeDefined();
    page.receive({ case: "left", value: {} });
    const { session, savedSeat, firstEntry } = page.app.login;
    expect([session, savedSeat, firstEntry]).toMatchObject([undefined, undefined, { id: 5n }]);
  });

  test.each([1, 2])("forgets a seat that server %i does not have", (serverId) => {
    const { app } = givingUp().welcome(undefined, serverId);
    expect([app.session, app.dialog, app.login.savedSeat]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("keeps the seat if the server can't be told", () => {
    const page = givingUp().redial();
    page.app.goBack();
    page.update();
    expect(page.app.login.savedSeat).toBeDefined();
  });
});

describe("someone with no seat", () => {
  const visitor = () => new SimulatedPage("", { name: "Ann", password: "tuna" }).welcome();

  test.each(["Ann", "Annie"])("keeps the token and the password over Back, as %s", (name) => {
    const page = visitor();
    page.app.goBack();
    page.update();
    page.app.login.join(name);
    expect(hello(page)).toMatchObject({ name, resumeToken: token, password: "tuna" });
  });

  test("keeps the token in a new tab, but only under the same name", () => {
    const tab = (query: string) => new SimulatedPage(query, {}, visitor().storage);
    expect(hello(tab("name=Ann"))).toMatchObject({ resumeToken: token });
    expect(hello(tab("name=Bo"))).toMatchObject({ resumeToken: noToken });
  });

  test("is a newcomer after a kick", () => {
    const page = visitor();
    page.receive({ case: "refusal", value: { code: Refusal_Code.KICKED } });
    page.app.goBack();
    page.app.login.join("Ann");
    expect(hello(page)).toMatchObject({ resumeToken: noToken, password: "" });
  });
});

test("a claim watches under the absent player's name, and the hand comes with the seat", () => {
  const page = new SimulatedPage("name=Someone").welcome();
  page.app.login.claimSeat(1n, "Ann", "tuna");
  page.welcome().view(running({ ...spectator, ann: { connected: false } }));
  expect(page.sent("hello")).toMatchObject([{ name: "Ann", resumeToken: token }]);
  expect(page.sent("watchMatch")).toMatchObject([{ matchId: 1n, password: "tuna" }]);
  expect(page.sent("claimSeat")).toMatchObject([{ on: true }]);
  page.view(running());
  assert(page.session.match);
  expect(page.table.offered(page.session.match)).toMatchObject([{ face: { rank: 3 } }]);
});

test("a claimant who gets no seat has their own name again in the lobby", () => {
  const page = new SimulatedPage("name=Cy").welcome();
  page.app.login.claimSeat(1n, "Ann");
  page.welcome().view(running({ ...spectator, ann: { connected: false } }));
  page.session.leave();
  page.receive({ case: "left", value: {} });
  expect(page.session.credentials.name).toBe("Cy");
});

test("a spectator with no name who takes a seat after a result is asked for one", () => {
  const page = pageIn(finished(spectator), "watch=1");
  page.app.takeSeat(1n);
  page.view(waiting({ matchId: 2n }));
  page.receive({ case: "left", value: {} });
  expect(page.app.session).toBeUndefined();
  page.app.login.join("Cy");
  expect(page.welcome().sent("joinMatch")).toMatchObject([{ matchId: 2n }]);
});

test.each([
  ["en", false],
  ["en", true],
  ["zh", false],
  ["zh", true],
])("so is one who has switched from %s, with a reload being %s", (language, reloads) => {
  let page = pageIn(waiting(spectator), `watch=1&lang=${language}`);
  page.app.switchLanguage();
  page.update();
  if (reloads) {
    const tab = JSON.parse(sessionStorage.getItem("catfish.tab") ?? "");
    page = new SimulatedPage("watch=1", tab, page.storage).welcome();
    page.view(waiting(spectator));
  }
  page.app.takeSeat(1n);
  expect([page.app.session, page.app.login.suggestedName]).toEqual([undefined, ""]);
  page.app.login.join("Cy");
  expect(page.welcome().sent("joinMatch")).toMatchObject([{ matchId: 1n }]);
});
