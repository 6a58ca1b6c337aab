import { Coat } from "@proto/game_pb";
import { ClassPhase, Refusal_Code, TakenOut } from "@proto/protocol_pb";
import { assert, describe, expect, test } from "vitest";
import { finished, running, spectator, waiting } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";
import { acceptInvitation, missedPhase, showsClass } from "./pupil";

const { GATHERING, COUNTDOWN, PLAYING, FINISHED, UNSPECIFIED } = ClassPhase;
const arena = 2;

function inArena(page = new SimulatedPage().welcome()): SimulatedPage {
  page.receive({ case: "arenaView", value: { number: arena, you: { isIn: true } } });
  return page.classIs(PLAYING);
}

/** The server has said that it runs classes, but not yet whether one is open. */
function arriving(query: string): SimulatedPage {
  const page = new SimulatedPage(query);
  page.socket.events.opened();
  page.receive({ case: "welcome", value: { features: ["class"] } });
  return page;
}

test("a pupil who picked no avatar gets one that the server knows too", () => {
  const page = arriving("name=Ann").classIs(GATHERING).classIs(COUNTDOWN);
  const { coat } = page.session.credentials;
  expect(coat).not.toBe(Coat.UNSPECIFIED);
  expect(page.sent("pickCat")).toMatchObject([{ coat }]);
});

describe("an address that names a match", () => {
  test.each(["join=5", "join=0", "watch=5"])("leads to the class: %s", (query) => {
    const page = arriving(`name=Ann&${query}`).classIs(GATHERING);
    expect([...page.sent("joinMatch"), ...page.sent("watchMatch")]).toEqual([]);
    expect([showsClass(page.app), page.app.login.hasArrived]).toEqual([true, true]);
    expect(page.classIs(UNSPECIFIED).sent("joinMatch")).toEqual([]);
  });

  test("leads to that match, once, if there is no class", () => {
    const page = arriving("name=Ann&join=5").classIs(UNSPECIFIED).classIs(UNSPECIFIED);
    expect(page.sent("joinMatch")).toMatchObject([{ matchId: 5n }]);
  });

  test("asks someone who came only to watch for a name", () => {
    const { app } = arriving("watch=5").classIs(GATHERING);
    expect([app.session, app.login.suggestedName]).toEqual([undefined, ""]);
  });
});

test.each([GATHERING, COUNTDOWN, PLAYING, FINISHED])("Back does nothing in phase %i", (phase) => {
  const page = inArena().classIs(phase);
  page.app.goBack();
  page.update();
  expect(showsClass(page.app)).toBe(true);
  expect(page.sent("enterArena")).toEqual([]);
});

test("Back on a result keeps a pupil in the arena, and leaves once they are out", () => {
  const page = inArena();
  page.view(finished({ arena }));
  page.app.goBack();
  expect([...page.sent("enterArena"), ...page.sent("leave")]).toEqual([]);
  page.receive({ case: "arenaView", value: { number: arena, takenOut: TakenOut.IDLE } });
  page.app.goBack();
  expect([page.sent("leave").length, showsClass(page.app)]).toEqual([1, true]);
});

test("the class closes the menu and the dialog that were open", () => {
  const page = new SimulatedPage().welcome();
  page.app.show("standings");
  page.app.open("how to play");
  const { app } = page.classIs(GATHERING);
  expect([app.menu, app.dialog]).toEqual([undefined, undefined]);
});

test("a match that is gone is told without the dialog that leads to the lobby", () => {
  const { app } = pageIn().redial().welcome().classIs(GATHERING);
  expect([app.dialog, app.toast?.problem]).toEqual([undefined, "match gone"]);
});

test("a pupil is ready by itself, and no dialog covers the next match", () => {
  const page = inArena();
  page.view(waiting({ arena }));
  expect([page.sent("ready").length, showsClass(page.app)]).toEqual([1, true]);
  page.view(finished({ arena }));
  page.app.open("settings");
  page.view(running({ arena, matchId: 2n }));
  expect([page.session.match?.summary.matchId, page.app.dialog]).toEqual([2n, undefined]);
});

describe("the invitation", () => {
  test.each([
    ["a player", running(), GATHERING, undefined],
    ["a player", running(), COUNTDOWN, COUNTDOWN],
    ["someone who waits", waiting(), PLAYING, PLAYING],
    ["a spectator of the arena", running({ arena, ...spectator }), PLAYING, PLAYING],
    ["a player of the arena before", running({ arena: arena - 1 }), PLAYING, PLAYING],
    ["a player of the arena", running({ arena }), PLAYING, undefined],
    ["a player of the arena", running({ arena }), FINISHED, FINISHED],
  ])("to %s, case %#", (_, view, phase, missed) => {
    const { app, session } = inArena(pageIn(view)).classIs(phase);
    assert(session.match);
    expect(missedPhase(app, session.match)).toBe(missed);
  });

  test("leaves the match once, however often it is tapped", () => {
    const page = pageIn().classIs(COUNTDOWN);
    acceptInvitation(page.app);
    acceptInvitation(page.app);
    expect([page.sent("leave").length, showsClass(page.app)]).toEqual([1, true]);
  });

  test("does not let the server enter a spectator who has no name", () => {
    const page = pageIn(running(spectator), "watch=1").classIs(PLAYING);
    acceptInvitation(page.app);
    expect([page.sent("leave"), page.app.session]).toEqual([[], undefined]);
  });
});

describe("the big screen", () => {
  test("watches no match while the class gathers", () => {
    const page = new SimulatedPage("watch=0").welcome().classIs(GATHERING);
    page.receive({ case: "board", value: { featuredId: 1n } });
    expect(page.sent("watchMatch")).toEqual([]);
    expect(page.classIs(PLAYING).sent("watchMatch")).toHaveLength(1);
  });

  test("comes back with no token if it slept through the change of class", () => {
    const page = new SimulatedPage("watch=0").welcome().redial();
    page.socket.events.opened();
    page.receive({ case: "refusal", value: { code: Refusal_Code.CLASS_OVER } });
    expect(page.welcome().sent("hello")).toMatchObject([{ resumeToken: new Uint8Array() }]);
    expect(page.sent("followBoard")).toMatchObject([{ on: true }]);
  });

  test("does not become a pupil by Back", () => {
    const page = new SimulatedPage("name=Teacher&watch=0").welcome().classIs(GATHERING);
    page.app.goBack();
    expect(page.app.session).toBeUndefined();
  });
});
