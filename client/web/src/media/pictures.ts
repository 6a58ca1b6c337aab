import { pieces, steps } from "@generated/pictures.json";
import { type Card, Coat } from "@proto/game_pb";
import { Reaction } from "@proto/protocol_pb";

export type PictureName = keyof typeof steps;
export type Mood =
  | "waiting"
  | "on turn"
  | "happy"
  | "dismayed"
  | "tense"
  | "asleep"
  | "winner"
  | "loser"
  | "fishing"
  | "yawning";

const urls = new Map<PictureName, string>();

/** Undoes `pack()` of tools/pictures.ts. */
function svgOf(name: PictureName): string {
  const places: number[] = [];
  for (const step of steps[name]) places.push((places[places.length - 3] ?? 0) + step);
  return places.map((place, at) => pieces[at % 3]?.[place]).join("");
}

export function picture(name: PictureName): string {
  let url = urls.get(name);
  if (!url) {
    url = `data:image/svg+xml,${svgOf(name).replaceAll("#", "%23")}`;
    urls.set(name, url);
  }
  return url;
}

function isPicture(name: string): name is PictureName {
  return name in steps;
}

/** A preset deal can give a suit to a rank that has none. */
function faceOf({ rank, suit }: Card): PictureName {
  return [`card ${rank} ${suit}`, `card ${rank} 0`].find(isPicture) ?? "card back";
}

/** With no card, its back. */
export function cardPicture(card?: Card): string {
  return picture(card ? faceOf(card) : "card back");
}

/** Its ids begin with `idPrefix`, so that it can share a document with other cards. */
export function cardMarkup(card: Card, idPrefix: string): string {
  return svgOf(faceOf(card)).replace(/ id='|url\(#/g, (start) => start + idPrefix);
}

/** An avatar that is unspecified, or from a newer server, is drawn as the ginger one. */
export function avatarPicture(coat: Coat, mood: Mood): string {
  return picture(`cat ${coat && coat in Coat ? coat : Coat.GINGER} ${mood}`);
}

export const stickers = new Map<Reaction, PictureName>([
  [Reaction.HELLO, "waving cat"],
  [Reaction.NICE_CATCH, "goldfish"],
  [Reaction.OH_NO, "dismayed cat"],
  [Reaction.SO_CLOSE, "sweating cat"],
  [Reaction.GOOD_GAME, "trophy"],
  [Reaction.THANKS, "heart"],
  [Reaction.CHEER, "cheer"],
]);

/** Gives the style sheet its backgrounds, as `--tall-pond` and the like. */
export function setBackgrounds(root: HTMLElement): void {
  for (const name of ["tall pond", "wide pond", "tall water", "wide water", "jetty"] as const) {
    root.style.setProperty(`--${name.replace(" ", "-")}`, `url("${picture(name)}")`);
  }
}
