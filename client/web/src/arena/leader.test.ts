import { create } from "@bufbuild/protobuf";
import { ArenaViewSchema } from "@proto/protocol_pb";
import { expect, test } from "vitest";
import { setLanguage } from "../words/translate";
import { leaderWords } from "./leader";

test.each([
  [4, 2, false, "Ann leads"],
  [4, 2, true, "Ann wins"],
  [4, 4, false, false],
  [0, 0, true, false],
])("with %i and %i points, and over being %s, it says %s", (ann, bo, over, words) => {
  setLanguage("en");
  const rows = [
    { name: "Ann", points: ann },
    { name: "Bo", points: bo },
  ];
  expect(leaderWords(create(ArenaViewSchema, { rows, over }))).toBe(words);
});
