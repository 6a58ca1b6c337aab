import type { Entry } from "../session/entry";
import { type Language, asLanguage } from "../words/translate";
import { asOneLine } from "../words/typed_text";

/** The window's flags, as the address gives them. */
export interface Launch {
  entry?: Entry;
  /** `join` or `watch` is there, and is not the number of a match. */
  hasBadId: boolean;
  name?: string;
  language?: Language;
  autoPlay: boolean;
}

/** The fragment can hold the same as the query. A browser doesn't send it, so a name goes there. */
export function readLaunch(search: string, hash = ""): Launch {
  const query = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const typed = query.get("join") ?? query.get("watch");
  // Nineteen digits always fit in the protocol's 64 bits.
  const id = typed !== null && /^\d{1,19}$/.test(typed) ? BigInt(typed) : undefined;
  let entry: Entry | undefined;
  if (id !== undefined) {
    entry = query.has("join") ? { kind: "join", id, ready: true } : { kind: "watch", id };
  }
  return {
    entry,
    hasBadId: typed !== null && !entry,
    name: asOneLine(query.get("name") ?? "") || undefined,
    language: asLanguage(query.get("lang")),
    autoPlay: query.get("auto") === "1",
  };
}
