import { create } from "@bufbuild/protobuf";
import { ArenaViewSchema, TakenOut, TakenOutSchema } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { takenOutWords } from "./taken_out";

const wordsFor = (takenOut: TakenOut, over = false) =>
  takenOutWords(create(ArenaViewSchema, { number: 1, takenOut, over }));

test("each reason for being taken out has its own words", () => {
  const reasons = TakenOutSchema.values.map(({ number }) => number).filter(Boolean);
  const unknown = 99;
  const lines = [...reasons, unknown].flatMap((reason) => wordsFor(reason) ?? []);
  expect(new Set(lines).size).toBe(reasons.length + 1);
});

test("nothing is said to someone who was not taken out, or once the arena is over", () => {
  expect(wordsFor(TakenOut.UNSPECIFIED)).toBeUndefined();
  expect(wordsFor(TakenOut.IDLE, true)).toBeUndefined();
});
