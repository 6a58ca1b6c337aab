import { type ArenaView, TakenOut } from "@proto/protocol_pb";
import { tr } from "../words/translate";

/** Why the server took us out of a running arena, if it did. */
export function takenOutWords(arena?: ArenaView): string | undefined {
  if (!arena?.takenOut || arena.over) return undefined;
  const words: Partial<Record<TakenOut, string>> = {
    [TakenOut.LEFT_MATCH]: tr("You are out of the arena because you left your match."),
    [TakenOut.NOT_READY]: tr("You are out of the arena because you were not ready in time."),
    [TakenOut.IDLE]: tr("You are out of the arena because you laid no card in your match."),
    [TakenOut.BY_HOST]: tr("You are out of the arena because the host removed you."),
  };
  return words[arena.takenOut] ?? tr("You are out of the arena.");
}
