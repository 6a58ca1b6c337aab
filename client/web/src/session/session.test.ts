import rules from "@generated/rules";
import { Notice_Kind, Refusal_Code } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { waiting } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

test("Hello asks for the feature of every rule that the page offers", () => {
  const basic = [
    "top_rank",
    "jokers",
    "oldest_first",
    "play_again",
    "jack_takes_all",
    "finish_round",
    "move_limit",
  ];
  const features = rules.map(({ name }) => name).filter((name) => !basic.includes(name));
  expect(new SimulatedPage().welcome().sent("hello")).toMatchObject([
    { features: expect.arrayContaining(features) },
  ]);
});

test("a stopped server stays the reason while the dials fail", () => {
  const page = pageIn();
  page.receive({ case: "notice", value: { kind: Notice_Kind.STOPPING } });
  page.awaitDial();
  page.closeSocket();
  expect(page.session).toMatchObject({ status: "reconnecting", problem: "server stopped" });
});

test("an arena's match that was not dealt and is gone after a lost connection is not reported", () => {
  const page = pageIn(waiting({ arena: 1 }));
  page.redial().welcome();
  expect(page.app.dialog).toBeUndefined();
  expect(page.session.match).toBeUndefined();
});

test("someone who is banned in a match does not come back by themselves", () => {
  const page = pageIn();
  page.receive({ case: "refusal", value: { code: Refusal_Code.BANNED } });
  page.pass(60_000);
  expect(page.session).toMatchObject({ status: "failed", problem: "banned", match: undefined });
  expect(page.sockets).toHaveLength(1);
});

test("a link's waiting room is held back only while the opponent may be saying that they are ready", () => {
  const page = pageIn(waiting(), "join=1&name=Ann");
  expect(page.session.awaitsDeal).toBe(true);
  page.pass(500);
  expect(page.session.awaitsDeal).toBe(false);
  const alone = pageIn(waiting({ bo: { connected: false } }), "join=1&name=Ann");
  expect(alone.session.awaitsDeal).toBe(false);
});
