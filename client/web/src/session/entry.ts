import type { Level, Rules } from "@proto/game_pb";
import type { Request } from "./frames";
import type { Match } from "./match";
import { type Game, isFamiliar } from "./rules";

export interface ComputerPlayer {
  level: Level;
  name: string;
}

/**
 * A request to enter a match. Id 0 joins any open match, or opens a new one with `rules`.
 * With `knownRules`, `ready` holds only if the match has those rules or the plain ones.
 */
export type Entry =
  | {
      kind: "join";
      id: bigint;
      password?: string;
      ready?: boolean;
      rules?: Rules;
      knownRules?: Rules;
    }
  | { kind: "watch"; id: bigint; password?: string; claimsSeat?: boolean; joinsQueue?: boolean }
  | { kind: "create"; game: Game; password?: string; ready?: boolean; computer?: ComputerPlayer };

export function requestFor(entry: Entry): Request {
  const { password } = entry;
  switch (entry.kind) {
    case "join":
      return { case: "joinMatch", value: { matchId: entry.id, password, rules: entry.rules } };
    case "watch":
      return { case: "watchMatch", value: { matchId: entry.id, password } };
    case "create":
      return { case: "createMatch", value: { ...entry.game, password } };
  }
}

export function takesAnyGame(entry: Entry): boolean {
  return entry.kind === "join" && !!entry.ready && !entry.knownRules;
}

export function isReadyOnArrival(entry: Entry, match: Match): boolean {
  if (entry.kind === "watch" || !entry.ready) return false;
  const known = entry.kind === "join" && entry.knownRules;
  return !known || isFamiliar(match.comingGame, known);
}

/** Whether we stay in the resumed `match` and drop `entry`. We never leave a running match for it. */
export function isSatisfiedBy(entry: Entry, match: Match): boolean {
  if (match.weArePlaying) return true;
  if (entry.kind === "create") return false;
  // Ids rise, so this may be the link to an earlier match in the same room.
  const mayLeadHere = entry.id !== 0n && entry.id <= match.summary.matchId;
  if (mayLeadHere && match.takesTurns) return true;
  if (entry.kind === "watch" && !entry.claimsSeat && match.us && !match.result) return true;
  if (entry.id === match.summary.matchId) return entry.kind === "watch" || match.us !== undefined;
  return entry.id === 0n && !match.result && (entry.kind === "join") === (match.us !== undefined);
}
