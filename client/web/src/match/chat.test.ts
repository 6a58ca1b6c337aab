import { Seat } from "@proto/game_pb";
import { Refusal_Code } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { running } from "../../testing/messages";
import { type SimulatedPage, pageIn } from "../../testing/simulated_page";

function pageThatSent(text: string): SimulatedPage {
  const page = pageIn();
  page.app.chat.draft = text;
  page.app.chat.send(page.session);
  return page;
}

function echo(page: SimulatedPage, seat: Seat, value: string): void {
  page.receive({ case: "said", value: { seat, say: { words: { case: "text", value } } } });
}

test("only our own echo takes a line out of the field, and what was typed since stays", () => {
  const page = pageThatSent(" hello");
  page.app.change({ chatMuted: true });
  page.app.chat.draft += "again";
  echo(page, Seat.FIRST, "hello");
  expect(page.app.chat.draft).toBe(" helloagain");
  echo(page, Seat.SECOND, "hello");
  expect(page.app.chat).toMatchObject({ draft: "again", isSending: false });
});

test("a line that is sent while the connection hangs goes out once, and can be sent again later", () => {
  const page = pageThatSent("hello");
  page.app.chat.send(page.session);
  expect(page.sent("say")).toHaveLength(1);
  page.redial().welcome(running()).app.chat.send(page.session);
  expect(page.sent("say")).toMatchObject([{ words: { value: "hello" } }]);
});

test.each([Refusal_Code.CHAT_TOO_FAST, Refusal_Code.MUTED, Refusal_Code.CHAT_OFF])(
  "a line that is refused with code %i stays in the field",
  (code) => {
    const page = pageThatSent("hello");
    page.receive({ case: "refusal", value: { code } });
    expect(page.app.chat).toMatchObject({ draft: "hello", isSending: false });
  },
);
