import { create } from "@bufbuild/protobuf";
import { EndReason, ResultSchema, Seat } from "@proto/game_pb";
import { MatchSummarySchema, NotCounted, NotCountedSchema } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { finished } from "../../testing/messages";
import { setLanguage } from "../words/translate";
import { caveatsFor, reasonFor } from "./result_words";

test.each(["zh", "en"] as const)("each reason not to count has its own words in %s", (language) => {
  setLanguage(language);
  const reasons = NotCountedSchema.values.map(({ number }) => number).filter(Boolean);
  const unknown = 99;
  const lines = [...reasons, unknown].flatMap((notCounted) => caveatsFor(finished({ notCounted })));
  expect(new Set(lines).size).toBe(reasons.length + 1);
});

test("a result that counts has no caveat, and one can have two", () => {
  setLanguage("en");
  expect(caveatsFor(finished())).toEqual([]);
  expect(caveatsFor(finished({ notCounted: NotCounted.TOO_SHORT, tooLateForArena: true }))).toEqual(
    [
      "This result doesn't count: the match was too short",
      "The arena ended first, so this match gives no points there.",
    ],
  );
});

test("a forfeit is worded so that it is true of someone who was kicked too", () => {
  setLanguage("en");
  const result = create(ResultSchema, { winner: Seat.SECOND, reason: EndReason.ABANDONED });
  const summary = create(MatchSummarySchema, { first: { name: "Bo" } });
  expect(reasonFor(result, summary)).toBe("Bo did not finish the match");
});
