import limits from "@generated/limits.json";
import { Refusal_Code } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { running } from "../../testing/messages";
import { SimulatedPage } from "../../testing/simulated_page";

function statusAfterBeingReplaced(page: SimulatedPage): string {
  page.receive({ case: "refusal", value: { code: Refusal_Code.REPLACED } });
  return page.session.status;
}

test("a connection that is replaced long after it resumed was replaced by someone else", () => {
  const page = new SimulatedPage().welcome(running());
  page.pass(2 * limits.silence);
  expect(statusAfterBeingReplaced(page)).toBe("failed");
});

test("two clients with one token take the seat from each other only five times", () => {
  const page = new SimulatedPage();
  for (let retake = 0; retake < 5; retake++) {
    expect(statusAfterBeingReplaced(page.welcome(running()))).toBe("reconnecting");
    page.awaitDial();
  }
  expect(statusAfterBeingReplaced(page.welcome(running()))).toBe("failed");
});
