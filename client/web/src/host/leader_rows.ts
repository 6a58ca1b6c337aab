import limits from "@generated/limits.json";

const rowsThatStay = 3;
const rowsInATurn = 5;

/** The rows that the big screen shows now. The best stay, and the others take turns under them. */
export function leaderRows<Row>(rows: Row[], now: number): Row[] {
  const turns = Math.max(1, Math.ceil((rows.length - rowsThatStay) / rowsInATurn));
  const first = rowsThatStay + (Math.floor(now / limits.standingsTurnAfter) % turns) * rowsInATurn;
  return [...rows.slice(0, rowsThatStay), ...rows.slice(first, first + rowsInATurn)];
}
