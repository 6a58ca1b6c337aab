import { create } from "@bufbuild/protobuf";
import { Level, Seat } from "@proto/game_pb";
import { GameTermsSchema, MatchSummarySchema, SaidSchema } from "@proto/protocol_pb";
import { afterEach, expect, test } from "vitest";
import { chatWords, nameOf, rulesInBrief } from "./game";
import { setLanguage } from "./translate";

afterEach(() => setLanguage("en"));

test.each([
  ["en", "老虎", Level.TIGER, "The tiger"],
  ["zh", "The tiger", Level.TIGER, "老虎"],
  ["zh", "The tiger", Level.UNSPECIFIED, "The tiger"],
] as const)("in %s, the player %s of level %i is called %s", (language, name, level, shown) => {
  setLanguage(language);
  expect(nameOf(create(MatchSummarySchema, { first: { name, level } }), Seat.FIRST)).toBe(shown);
});

test("a spectator who gave no name is named in the reader's language", () => {
  setLanguage("en");
  const said = create(SaidSchema, { name: "观众", say: { words: { case: "text", value: "hi" } } });
  expect(chatWords(said)).toBe("Spectator (watching): hi");
});

test("the turn clock, which every arena has, is named and is no house rule", () => {
  setLanguage("en");
  const game = create(GameTermsSchema, { rules: { topRank: 6 }, turnSeconds: 10 });
  expect(rulesInBrief(game)).toBe("Quick, 24 cards · 10 s a turn");
});
