// Nobody becomes ready for rules that they were not shown.

import { create } from "@bufbuild/protobuf";
import { Seat } from "@proto/game_pb";
import { Action, GameTermsSchema } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { finished, waiting } from "../../testing/messages";
import { SimulatedPage, pageIn } from "../../testing/simulated_page";

const clever = { rules: { baskets: true, pick: 3 } };

test.each([
  ["a plain game", {}, "", 1],
  ["Clever", clever, "", 0],
  ["a turn clock", { turnSeconds: 5 }, "", 0],
  ["Clever, which was played last", clever, "baskets=1&pick=3", 1],
])("a scanned code for %s", (_name, game, lastGame, readies) => {
  const { storage } = new SimulatedPage("");
  storage.setItem("catfish.settings", JSON.stringify({ lastGame }));
  const page = new SimulatedPage("join=1", { name: "Ann" }, storage).welcome();
  page.view(waiting(game));
  expect(page.sent("joinMatch")).toHaveLength(1);
  expect(page.sent("ready")).toHaveLength(readies);
});

test("an address that gives the name too is ready for any game", () => {
  expect(pageIn(waiting(clever), "name=Ann&join=1").sent("ready")).toHaveLength(1);
});

test.each([
  [{}, 2, undefined],
  [clever, 1, "game changed"],
])("Play anyone stays ready after a move only for the same game: %j", (game, readies, told) => {
  const page = pageIn(waiting());
  page.session.getReady();
  page.view(waiting({ ann: { ready: true } }));
  page.receive({ case: "left", value: { moved: true } });
  page.view(waiting({ matchId: 2n, ...game }));
  expect(page.sent("ready")).toHaveLength(readies);
  expect(page.app.toast?.problem).toBe(told);
});

test.each([
  ["a guest", {}],
  ["an owner, who may have inherited the match", { youOwnIt: true }],
  ["a loser, who plays on if the queue empties", { seatChange: { leaving: [Seat.SECOND] } }],
])("Rematch shows a changed game first to %s", (_who, fields) => {
  const view = finished({ ...fields, gameChanges: 1, actions: [Action.READY] });
  Object.assign(view.summary ?? {}, { nextGame: create(GameTermsSchema, clever) });
  const page = pageIn(view);
  page.app.acceptRematch();
  page.update();
  expect(page.sent("ready")).toEqual([]);
  expect(page.app.dialog?.kind).toBe("next game");
});
