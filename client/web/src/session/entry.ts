import type { Level } from "@proto/game_pb";
import type { Request } from "./frames";
import type { Match } from "./match";
import type { Game } from "./rules";

export interface ComputerPlayer {
  level: Level;
  name: string;
}

/** A request to enter a match. Id 0 is any match. */
export type Entry =
  | { kind: "join"; id: bigint; password?: string; ready?: boolean }
  | { kind: "watch"; id: bigint; password?: string }
  | { kind: "create"; game: Game; password?: string; ready?: boolean; computer?: ComputerPlayer };

export function requestFor(entry: Entry): Request {
  const { password } = entry;
  switch (entry.kind) {
    case "join":
      return { case: "joinMatch", value: { matchId: entry.id, password } };
    case "watch":
      return { case: "watchMatch", value: { matchId: entry.id, password } };
    case "create":
      return { case: "createMatch", value: { ...entry.game, password } };
  }
}

/** Whether a resumed place will do for `entry`. A running match is never given up for an address. */
export function isSatisfiedBy(entry: Entry, match: Match): boolean {
  if (match.weArePlaying) return true;
  if (entry.kind === "create" || match.result) return false;
  const sameRole = (entry.kind === "join") === (match.us !== undefined);
  return sameRole && (entry.id === 0n || entry.id === match.summary.matchId);
}
