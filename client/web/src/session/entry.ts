import limits from "@generated/limits.json";
import type { Rules } from "@proto/game_pb";
import type { Request } from "../link/frames";
import type { Match } from "./match";

/** A request to enter a match. Id 0 is any match. */
export type Entry =
  | { kind: "join"; id: bigint; password?: string; ready?: boolean; passOver?: bigint[] }
  | { kind: "watch"; id: bigint; password?: string }
  | { kind: "create"; rules: Rules; turnSeconds: number; password: string };

export function requestFor(entry: Entry): Request {
  const { password } = entry;
  switch (entry.kind) {
    case "join":
      return {
        case: "joinMatch",
        value: { matchId: entry.id, password, passOver: entry.passOver },
      };
    case "watch":
      return { case: "watchMatch", value: { matchId: entry.id, password } };
    case "create":
      return {
        case: "createMatch",
        value: { rules: entry.rules, turnSeconds: entry.turnSeconds, password },
      };
  }
}

/** Whether a resumed place will do for `entry`. A running match is never given up for a link. */
export function isSettledBy(entry: Entry, match: Match): boolean {
  if (match.weArePlaying) return true;
  if (entry.kind === "create" || match.result) return false;
  const sameRole = (entry.kind === "join") === (match.us !== undefined);
  return sameRole && (entry.id === 0n || entry.id === match.summary.matchId);
}

/** What "Play anyone" asks for once the opponent in `match` has kept it waiting too long. */
export function anotherThan(match: Match, passedOver: bigint[]): Entry {
  const passOver = [...passedOver, match.summary.matchId].slice(-limits.mostPassedOver);
  return { kind: "join", id: 0n, ready: true, passOver };
}
