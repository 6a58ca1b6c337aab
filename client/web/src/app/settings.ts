import { rulesAsText, rulesOfKind } from "../session/rules";
import { load, save } from "./storage";

const key = "catfish.settings";
const defaults = {
  name: "",
  /** Empty follows the browser. */
  language: "",
  muted: false,
  chatMuted: false,
  autoPlaySpeed: 3,
  /** 0 lets the server choose. */
  coat: 0,
  handFaceDown: false,
  findTheMatch: false,
  /** The rules of the game that was played last, as a query: `baskets=1&pick=3`. */
  lastGame: rulesAsText(rulesOfKind("quick")),
  level: 2,
  /** The prompts of the first Clever game, a bit each. */
  promptsFollowed: 0,
};

/** What all the tabs of this browser share. */
export type Settings = typeof defaults;

export function loadSettings(): Settings {
  return load("localStorage", key, defaults);
}

/** What a device keeps when it passes to the next class's pupil. */
export function settingsForNextPupil({ language }: Settings): Settings {
  return { ...defaults, language };
}

/** Saves only `changes`, so that another tab's changes stay. */
export function saveSettings(changes: Partial<Settings>): void {
  save("localStorage", key, { ...loadSettings(), ...changes });
}
