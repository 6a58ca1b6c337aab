import { Seat } from "@proto/game_pb";
import { Action, Refusal_Code } from "@proto/protocol_pb";
import { describe, expect, test } from "vitest";
import { finished, running, spectator, waiting } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";
import { queryToReturnBy } from "../app/navigation";

const token = Uint8Array.of(7);
const cy = { name: "Cy", connected: true };
const ann = { name: "Ann", connected: true, isYou: true };
const watching = { ...spectator, matchId: 5n, actions: [Action.JOIN_QUEUE] };
const queued = { ...spectator, matchId: 5n, queue: [ann], actions: [Action.LEAVE_QUEUE] };

function closedWhileQueued(query: string): SimulatedPage {
  return new SimulatedPage(query, {}, pageIn(running(queued)).storage);
}

test("a link to a full match leads to watching it, with its password and no error", () => {
  const page = new SimulatedPage().welcome();
  page.app.enter({ kind: "join", id: 3n, password: "tuna", ready: true });
  page.receive({ case: "refusal", value: { code: Refusal_Code.MATCH_FULL, request: 5 } });
  expect(page.sent("watchMatch")).toMatchObject([{ matchId: 3n, password: "tuna" }]);
  page.view(running(watching));
  expect([page.app.dialog, page.app.toast]).toEqual([undefined, undefined]);
  expect(queryToReturnBy(page.app)).toBe("?watch=5");
});

test("a spectator with no name gives one, and is then in the queue with no further tap", () => {
  const page = pageIn(running(watching), "watch=5");
  page.app.joinQueue();
  expect(page.sent("joinQueue")).toEqual([]);
  page.app.login.join("Cy");
  page.welcome().view(running(watching));
  expect(page.sent("hello")).toMatchObject([{ name: "Cy" }]);
  expect(page.sent("joinQueue")).toMatchObject([{ on: true }]);
});

describe("a place in the queue whose tab was closed", () => {
  test.each(["name=Ann", "watch=5", "name=Ann&join=5", "name=Ann&join=2"])(
    "is kept by %s",
    (query) => {
      const page = closedWhileQueued(query).welcome(running(queued));
      expect(page.sent("hello")).toMatchObject([{ resumeToken: token }]);
      expect(page.session.match?.isQueued).toBe(true);
      page.view(waiting({ matchId: 6n }));
      expect([page.sent("leave"), page.sent("ready")]).toEqual([[], []]);
    },
  );

  test("is given up for the link to a newer match, which is in another room", () => {
    const page = closedWhileQueued("name=Ann&join=6").welcome(running(queued));
    expect(page.sent("leave")).toHaveLength(1);
  });

  test("is said to be lost, also if we resume as a spectator from an old link", () => {
    const page = closedWhileQueued("name=Ann&join=2").welcome(running(watching));
    expect(page.app.toast?.problem).toBe("place lost");
  });

  test("is said to be lost, and the room is watched again", () => {
    const page = closedWhileQueued("name=Ann").welcome();
    expect(page.app.toast?.problem).toBe("place lost");
    expect(page.sent("watchMatch")).toMatchObject([{ matchId: 5n }]);
    expect(page.app.login.savedSeat).toBeUndefined();
  });
});

test("a player keeps the seat on the result for an old link, while others wait", () => {
  const result = finished({ matchId: 5n, queue: [cy] });
  const page = new SimulatedPage("name=Ann&join=2", {}, pageIn(result).storage).welcome(result);
  expect(page.sent("hello")).toMatchObject([{ resumeToken: token }]);
  expect(page.sent("leave")).toEqual([]);
});

test("Back asks first, and the question goes when a seat comes", () => {
  const page = pageIn(running(queued));
  page.app.goBack();
  expect([page.app.dialog, page.sent("leave")]).toEqual([{ kind: "leave queue" }, []]);
  page.view(waiting({ matchId: 6n }));
  expect([page.app.dialog, page.sounds.at(-1)]).toEqual([undefined, "your turn"]);
});

test("someone who stands up from a seat from the queue is not told that they lost it", () => {
  const page = pageIn(running(queued));
  page.view(waiting({ matchId: 6n }));
  page.session.standUp();
  page.view(waiting({ ...watching, matchId: 6n }));
  expect(page.app.toast?.problem).not.toBe("place lost");
});

test("a loser who missed their time in the queue is not ready in their next seat", () => {
  const page = pageIn(finished({ queue: [cy], seatChange: { leaving: [Seat.SECOND] } }));
  page.session.getReady();
  page.redial().welcome(waiting({ matchId: 3n }));
  expect(page.sent("ready")).toEqual([]);
});

test("nor is a loser who reloads straight into their next seat", () => {
  const result = { queue: [cy], seatChange: { leaving: [Seat.SECOND] } };
  const page = pageIn(finished(result));
  page.session.getReady();
  page.view(finished({ ...result, ann: { ready: true } }));
  expect(page.session.credentials.wantsDeal).toBe(false);
});

test("a loser who stays away until their place is gone is told so, and watches the room", () => {
  const page = pageIn(finished({ matchId: 5n, queue: [cy] }));
  page.redial().welcome();
  expect([page.app.dialog, page.app.toast?.problem]).toEqual([undefined, "place lost"]);
  expect(page.sent("watchMatch")).toMatchObject([{ matchId: 5n }]);
});

test("the room's link makes nobody ready in a seat that the queue gave them", () => {
  const page = closedWhileQueued("name=Ann&join=5").welcome(waiting({ matchId: 6n, queue: [cy] }));
  expect(page.session.match?.us).toBeDefined();
  expect(page.sent("ready")).toEqual([]);
});

test("a winner whose opponent has left stays ready for the next person", () => {
  const result = { bo: { left: true }, queue: [cy], seatChange: { leaving: [Seat.FIRST] } };
  const page = pageIn(finished(result));
  page.session.getReady();
  page.view(finished({ ...result, ann: { ready: true } }));
  page.view(waiting({ matchId: 2n }));
  expect(page.sent("ready")).toMatchObject([{ matchId: 1n }, { matchId: 2n }]);
});

test("the code stays up during play until someone has joined the queue", () => {
  const page = pageIn();
  page.app.open("invitation");
  page.view(running());
  expect(page.app.dialog).toEqual({ kind: "invitation" });
  page.view(running({ queue: [cy] }));
  expect(page.app.dialog).toBeUndefined();
});
