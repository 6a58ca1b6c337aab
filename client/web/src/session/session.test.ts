import rules from "@generated/rules";
import { Notice_Kind, Refusal_Code } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { running } from "../../testing/messages";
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

test("another server at the address does not make the page forget its seat", () => {
  const page = pageIn();
  page.closeSocket();
  page.awaitDial();
  page.welcome(undefined, 2);
  expect(page.session).toMatchObject({ status: "reconnecting", problem: "other server" });
  page.awaitDial();
  expect(page.welcome(running()).session.canPlay).toBe(true);
});

test("a seat that the server no longer has is reported", () => {
  const page = pageIn();
  page.closeSocket();
  page.awaitDial();
  page.welcome();
  expect(page.app.dialog).toMatchObject({ problem: "match gone" });
  expect(page.session.match).toBeUndefined();
});

test.each([
  [Refusal_Code.KICKED, "kicked"],
  [Refusal_Code.BANNED, "banned"],
  [Refusal_Code.REPLACED, "replaced"],
])("after the refusal %i (%s) the page does not come back by itself", (code, problem) => {
  const page = pageIn();
  page.receive({ case: "refusal", value: { code } });
  page.pass(60_000);
  expect(page.session).toMatchObject({ status: "failed", problem });
  expect(page.sockets).toHaveLength(1);
});

test("someone who was kicked tries again as a newcomer", () => {
  const page = pageIn();
  page.receive({ case: "refusal", value: { code: Refusal_Code.KICKED } });
  page.session.retry();
  expect(page.welcome().sent("hello")).toMatchObject([{ resumeToken: new Uint8Array() }]);
});
