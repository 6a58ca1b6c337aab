// An arena's results for a spreadsheet, in the same bytes as client/io/arena_csv.cpp writes.

import type { ArenaRow } from "@proto/protocol_pb";

const months = [
  ...["january", "february", "march", "april", "may", "june"],
  ...["july", "august", "september", "october", "november", "december"],
];

/** The words that may stand among the digits of a date, a time or a number. */
function isPartOfAValue(word: string): boolean {
  return (
    /^([年月日号时分秒上下午]+|[etz]|[ap]m?)$/.test(word) ||
    (word.length >= 3 && months.some((month) => month.startsWith(word)))
  );
}

function readsAsAValue(plain: string): boolean {
  if (["true", "false", "#n/a"].includes(plain)) return true;
  if (plain.startsWith("#")) return /[!?]$/.test(plain);
  // No date, time or number starts with a single letter, but names such as P1 do.
  if (/^[a-z][^a-z]/.test(plain)) return false;
  return /\d/.test(plain) && (plain.match(/\p{L}+/gu) ?? []).every(isPartOfAValue);
}

/** Puts an apostrophe before text that a spreadsheet would run as a formula, or change. */
function keptAsText(text: string): string {
  const plain = text
    // A Chinese Excel takes the full-width forms for the same.
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^[\p{Zs}\t-\r\u200b\ufeff]+|[\p{Zs}\t-\r\u200b\ufeff]+$/gu, "")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return /^[=+\-@']/.test(plain) || readsAsAValue(plain) ? `'${text}` : text;
}

function quoted(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

export function arenaCsv(rows: ArenaRow[]): string {
  const lines = rows.map(({ place, name, points, wins, draws, losses, person, tag }) => {
    const texts = [name, person && `id${person}`, tag && `#${tag}`];
    const [nameCell, ...idCells] = texts.map(keptAsText).map(quoted);
    return `${[place, nameCell, points, wins, draws, losses, ...idCells].join(",")}\r\n`;
  });
  return `\ufeffplace,name,points,wins,draws,losses,person,tag\r\n${lines.join("")}`;
}
