import limits from "@generated/limits.json";
import { tr } from "./translate";

/** Pasted text may hold tabs, line breaks and direction controls, which the server refuses. */
export function asOneLine(typed: string): string {
  return typed
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .trim();
}

/** The server counts code points, where a field's `maxlength` would count UTF-16 units. */
export function lengthError(text: string, most: number): string | undefined {
  return [...text].length > most ? tr("That is more than {0} characters.", most) : undefined;
}

export function nameError(name: string): string | undefined {
  if (name === "") return tr("Type a name first.");
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name)) return tr("A name must be visible");
  return lengthError(name, limits.nameLength);
}
