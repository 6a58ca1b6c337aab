import pictures from "@generated/pictures.json";
import { type Card, Coat } from "@proto/game_pb";
import { Reaction } from "@proto/protocol_pb";

export type PictureName = keyof typeof pictures;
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

export function picture(name: PictureName): string {
  let url = urls.get(name);
  if (!url) {
    url = URL.createObjectURL(new Blob([pictures[name]], { type: "image/svg+xml" }));
    urls.set(name, url);
  }
  return url;
}

function isPicture(name: string): name is PictureName {
  return name in pictures;
}

/** With no card, its back. A preset deal can give a suit to a rank that has none. */
export function cardPicture(card?: Card): string {
  const names = card ? [`card ${card.rank} ${card.suit}`, `card ${card.rank} 0`] : [];
  return picture(names.find(isPicture) ?? "card back");
}

export function avatarPicture(coat: Coat, mood: Mood): string {
  return picture(`cat ${coat || Coat.GINGER} ${mood}`);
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
