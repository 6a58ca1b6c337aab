import { create } from "@bufbuild/protobuf";
import { steps } from "@generated/pictures.json";
import { CardSchema, Coat, Suit } from "@proto/game_pb";
import { expect, test } from "vitest";
import { type PictureName, avatarPicture, cardMarkup, picture } from "./pictures";

const all = (svg: string, pattern: RegExp) => [...svg.matchAll(pattern)].map((found) => found[1]);
const idsIn = (svg: string) => all(svg, / id='([^']+)'/g);
const referencesIn = (svg: string) => all(svg, /url\(#([^)]+)\)/g);

test("every picture is whole, and defines just what it refers to", () => {
  for (const name of Object.keys(steps)) {
    const url = picture(name as PictureName);
    expect(url, name).toMatch(/^data:image\/svg\+xml,<svg [^#"]+<\/svg>$/);
    const svg = decodeURIComponent(url);
    expect(new Set(referencesIn(svg)), name).toEqual(new Set(idsIn(svg)));
  }
});

test("a card's ids are its own, so that it keeps its clips when another card leaves", () => {
  const svg = cardMarkup(create(CardSchema, { rank: 12, suit: Suit.HEARTS }), "ours");
  expect(new Set(referencesIn(svg))).toEqual(new Set(idsIn(svg)));
  expect(new Set(idsIn(svg).map((id) => id?.slice(0, 4)))).toEqual(new Set(["ours"]));
});

test.each([Coat.UNSPECIFIED, 99])("the unknown avatar %i gets the ginger one's picture", (coat) => {
  expect(avatarPicture(coat, "happy")).toBe(avatarPicture(Coat.GINGER, "happy"));
});
