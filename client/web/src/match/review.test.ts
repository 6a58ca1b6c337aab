import { ClientMessageSchema, Refusal_Code } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { finished, running } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

const review = (matchId: bigint) => ({
  case: "review" as const,
  value: { matchId, leads: [0, 3] },
});

test("the review is asked for once, when the result is shown", () => {
  const page = pageIn();
  page.view(finished());
  expect(page.sent("reviewMatch")).toEqual([]);
  page.pass(5000);
  expect(page.sent("reviewMatch")).toMatchObject([{ matchId: 1n }]);
  page.receive(review(1n));
  page.view(finished({ bo: { ready: true } }));
  expect(page.table.review?.leads).toEqual([0, 3]);
  expect(page.redial().welcome(finished()).sent("reviewMatch")).toEqual([]);
});

test("it is asked for after a reload, and again if the connection is lost before it comes", () => {
  const page = new SimulatedPage().welcome(finished());
  expect(page.sent("reviewMatch")).toHaveLength(1);
  expect(page.redial().welcome(finished()).sent("reviewMatch")).toHaveLength(1);
});

test("a refusal, or the review of another match, shows nothing", () => {
  const page = new SimulatedPage().welcome(finished());
  const request = ClientMessageSchema.field.reviewMatch.number;
  page.receive({ case: "refusal", value: { code: Refusal_Code.WRONG_STATE, request } });
  page.receive(review(2n));
  expect([page.app.toast, page.table.review]).toEqual([undefined, undefined]);
});

test("its dialog closes for the next deal", () => {
  const page = new SimulatedPage().welcome(finished());
  page.receive(review(1n));
  page.app.open("review");
  page.pass(5000);
  expect(page.app.dialog).toEqual({ kind: "review" });
  page.view(running({ matchId: 2n }));
  expect(page.app.dialog).toBeUndefined();
});
