import { webcrypto } from "node:crypto";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { Role } from "@proto/host_pb";
import { ClassPhase, Refusal_Code } from "@proto/protocol_pb";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { SimulatedHost } from "../../../testing/simulated_host";
import { SimulatedStorage } from "../../../testing/simulated_page";
import { stepOf } from "./class_steps";

const { NOT_HOST } = Refusal_Code;
const done = { case: "hostDone", value: {} } as const;

beforeEach(() => {
  vi.stubGlobal("localStorage", new SimulatedStorage());
  vi.stubGlobal("history", {});
  vi.stubGlobal("crypto", webcrypto);
});

function storedPass(): string | undefined {
  return JSON.parse(localStorage.getItem("catfish.host") ?? "{}").pass;
}

function hellos(host: SimulatedHost): string[][] {
  return host.sent("hello").map(({ hostLink, hostPass }) => [hostLink, base64Encode(hostPass)]);
}

function online(): SimulatedHost {
  return new SimulatedHost("first").welcome().receive({ case: "guestList", value: {} });
}

function commands(host: SimulatedHost): unknown[] {
  return host.sent("hostCommand").map(({ kind }) => kind.case);
}

describe("signing in", () => {
  test("the pass is stored before the first Hello, and is enough from then on", () => {
    const host = new SimulatedHost("secret");
    const pass = storedPass();
    host.welcome().closeSocket().pass(5000).welcome();
    expect(hellos(host)).toEqual([
      ["secret", pass],
      ["", pass],
    ]);
    expect(host.sent("hello")[0]).toMatchObject({ role: Role.COMMAND, hostPass: { length: 32 } });
    expect(hellos(new SimulatedHost().welcome())).toEqual([["", pass]]);
  });

  test("with no link and no pass it does not connect", () => {
    const host = new SimulatedHost().pass(60_000);
    expect([host.app.session.signIn.error, host.socket]).toEqual(["no link", undefined]);
  });

  test("a refused link is tried once, and leaves no pass", () => {
    const host = new SimulatedHost("guess").refuseHello(NOT_HOST).pass(60_000);
    expect([host.app.session.signIn.error, host.socket]).toEqual(["bad link", undefined]);
    expect(storedPass()).toBeUndefined();
  });

  test("if the Welcome for a link is lost, the same pass is shown again", () => {
    const host = new SimulatedHost("secret");
    const hello = ["secret", storedPass()];
    host.socket?.opened();
    expect(hellos(host.closeSocket().pass(5000).welcome())).toEqual([hello, hello]);
  });

  test("a browser that is signed in uses a link up, and keeps its pass", () => {
    online();
    const pass = storedPass();
    expect(hellos(new SimulatedHost("new").welcome().welcome()).at(-1)).toEqual(["new", pass]);
  });

  test("a new link does not bring back a pass that was signed out", () => {
    online();
    const old = storedPass();
    const host = new SimulatedHost("new").refuseHello(NOT_HOST).welcome();
    expect(storedPass()).not.toBe(old);
    expect(hellos(host).at(-1)).toEqual(["new", storedPass()]);
  });

  test("a tab that is signed out leaves the pass that another tab has made since", () => {
    const sleeper = online();
    new SimulatedHost("new").refuseHello(NOT_HOST).welcome();
    sleeper.receive({ case: "refusal", value: { code: NOT_HOST } });
    expect(sleeper.app.session.signIn.error).toBe("signed out");
    expect(storedPass()).toBeDefined();
  });
});

describe("commands", () => {
  test("one that can't be undone is sent only after its question, and once", () => {
    const host = online();
    const ban = { case: "ban", value: 7n } as const;
    host.app.request(ban, "Bo");
    expect(host.app.dialog).toMatchObject({ question: { title: "Ban Bo?" } });
    expect(commands(host)).toEqual([]);
    host.app.send(ban, "Bo");
    host.app.send(ban, "Bo");
    host.receive(done);
    expect(commands(host)).toEqual(["ban"]);
    expect([host.app.dialog, host.app.toast?.text]).toEqual([undefined, "Bo is banned."]);
  });

  test("a refusal is told in the dialog, which stays", () => {
    const host = online();
    host.app.open({ kind: "person", id: 7n, name: "Bo" });
    host.app.request({ case: "mute", value: 7n });
    host.receive({ case: "refusal", value: { code: Refusal_Code.NO_SUCH_GUEST } });
    expect(host.app.dialog?.error).toBe("That person is no longer here.");
  });

  test("with no connection nothing is sent, now or later, and the draft stays", () => {
    const host = online().closeSocket();
    host.app.drafts.announcement = "Eyes here";
    host.app.request({ case: "announce", value: "Eyes here" });
    expect(host.app.toast?.text).toContain("nothing was done");
    expect(commands(host.pass(5000).welcome())).toEqual([]);
    expect(host.app.drafts.announcement).toBe("Eyes here");
  });
});

test("the list of people has every page, and the idle and the cut off come first", () => {
  const host = new SimulatedHost("first").welcome();
  const first = [{ id: 1n }, { id: 2n, connected: true }, { id: 3n, inArena: true }];
  host.receive({ case: "guestList", value: { guests: first, more: true, bans: [{ id: 9n }] } });
  host.receive({
    case: "guestList",
    value: { guests: [{ id: 4n, connected: true, isIdle: true }] },
  });
  expect(host.app.roster.guests.map(({ id }) => id)).toEqual([3n, 4n, 2n, 1n]);
  expect(host.app.roster.bans).toHaveLength(1);
  host.pass(1000).closeSocket().pass(5000).welcome();
  expect(host.sent("listGuests").map(({ afterId }) => afterId)).toEqual([0n, 3n, 0n, 0n]);
});

describe("the class", () => {
  const enter = (host: SimulatedHost, phase: ClassPhase) =>
    host
      .receive({ case: "arenaView", value: { number: 4, over: phase === ClassPhase.FINISHED } })
      .receive({ case: "classView", value: { phase } });

  test("its results are saved with every page, and then Next class is the big button", () => {
    const host = enter(enter(online(), ClassPhase.PLAYING), ClassPhase.FINISHED);
    expect([host.app.tab, stepOf(host.app).big.label]).toEqual(["arena", "Save results"]);
    stepOf(host.app).big.run?.();
    const arena = { number: 4, endedAt: BigInt(new Date(2027, 2, 5, 9).getTime() / 1000) };
    host.receive({ case: "arenaResults", value: { arena, rows: [{ name: "Ann" }], more: true } });
    host.receive({ case: "arenaResults", value: { arena, rows: [{ name: "Bo" }] } });
    expect(host.sent("fetchArena").at(-1)).toMatchObject({ number: 4, offset: 1 });
    expect(host.downloads).toEqual([
      { name: "arena-4-2027-03-05.csv", text: expect.stringMatching(/Ann.*Bo/s) },
    ]);
    expect(stepOf(host.app).big.label).toBe("Next class");
  });

  test("the question of End now goes when time is up, so that the podium stays", () => {
    const host = enter(online(), ClassPhase.PLAYING);
    stepOf(host.app).big.run?.();
    expect(host.pass(1).app.dialog?.kind).toBe("question");
    expect(enter(host, ClassPhase.FINISHED).app.dialog).toBeUndefined();
  });
});
