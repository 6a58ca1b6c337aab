import { expect, test } from "vitest";
import { move, running } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

test("an idle page pings every three seconds, and keeps its socket", () => {
  const page = pageIn();
  page.pass(60_000);
  expect(page.sent("ping")).toHaveLength(20);
  expect(page.sockets).toHaveLength(1);
});

test("a hidden tab with no timers keeps its connection and follows the moves", () => {
  const page = pageIn();
  page.isHidden = true;
  page.move(move(2, 3));
  page.move(move(3, 4));
  expect(page.table.timeline.row.map(({ face }) => face?.rank)).toEqual([2, 3, 4]);
  page.pass(60_000);
  expect(page.sent("ping")).toHaveLength(20);
  expect(page.sockets).toHaveLength(1);
});

test("ten seconds of silence end the connection, and the page resumes with its token", () => {
  const page = pageIn();
  page.answersPings = false;
  page.pass(9999);
  expect(page.session.status).toBe("online");
  page.pass(1);
  expect(page.session).toMatchObject({
    status: "reconnecting",
    problem: "silence",
    canPlay: false,
  });
  expect(page.socket.isClosed).toBe(true);

  page.awaitDial();
  page.welcome(running());
  expect(page.sent("hello")).toMatchObject([{ resumeToken: Uint8Array.of(7) }]);
  expect(page.session).toMatchObject({ status: "online", problem: undefined, canPlay: true });
});

test("the wait between dials doubles up to three seconds, and starts afresh after a Welcome", () => {
  const page = pageIn();
  const nextWait = () => {
    page.closeSocket();
    return page.awaitDial();
  };
  expect(Array.from({ length: 6 }, nextWait)).toEqual([200, 400, 800, 1600, 3000, 3000]);
  page.welcome(running());
  expect(nextWait()).toBe(200);
});

test("a dial that gets no answer is given up after five seconds", () => {
  const page = pageIn();
  page.closeSocket();
  page.awaitDial();
  expect(page.awaitDial()).toBe(5000 + 400);
  expect(page.sockets[1]?.isClosed).toBe(true);
});

test("on waking, a socket that died without a word is replaced after two seconds", () => {
  const page = pageIn();
  page.answersPings = false;
  page.session.wake();
  page.update();
  expect(page.sent("ping")).toHaveLength(1);
  expect(page.awaitDial()).toBe(2000 + 200);
});

test("on waking, a socket that answers is kept", () => {
  const page = pageIn();
  page.session.wake();
  page.pass(9000);
  expect(page.sockets).toHaveLength(1);
});

test("on waking, a page with no connection dials at once", () => {
  const page = pageIn();
  page.closeSocket();
  page.session.wake();
  page.update();
  expect(page.sockets).toHaveLength(2);
});

test("a server that was never reached gets three dials, and then the user is asked", () => {
  const page = new SimulatedPage();
  for (const _ of [1, 2]) {
    page.closeSocket();
    expect(page.session.status).toBe("connecting");
    page.awaitDial();
  }
  page.closeSocket();
  page.pass(60_000);
  expect(page.session).toMatchObject({ status: "failed", problem: "unreachable" });
  expect(page.sockets).toHaveLength(3);
});

test("bytes that are not whole frames end the connection", () => {
  const page = pageIn();
  page.socket.events.received(Uint8Array.of(9, 1));
  expect(page.session).toMatchObject({ status: "reconnecting", problem: "bad server" });
});

test.each(["is refused", "hangs"])(
  "a WebSocket that %s while the page loads is told apart",
  (how) => {
    const page = new SimulatedPage();
    for (const dial of [1, 2, 3]) {
      page.socket.events.reached();
      if (how === "hangs") page.pass(5000);
      else page.closeSocket();
      if (dial < 3) page.awaitDial();
    }
    expect(page.session).toMatchObject({ status: "failed", problem: "websocket blocked" });
    expect(page.sockets.filter((socket) => socket.isReported)).toHaveLength(1);
  },
);

test("one WebSocket that fails just after the probe is not called blocked", () => {
  const page = pageIn().redial();
  page.socket.events.reached();
  page.closeSocket();
  expect(page.session.problem).toBe("connection lost");
  expect(page.socket.isReported).toBeUndefined();
});
