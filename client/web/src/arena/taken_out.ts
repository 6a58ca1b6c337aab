import { type ArenaView, TakenOut } from "@proto/protocol_pb";
import { tr } from "../words/translate";

/** Why the server took us out of a running arena, if it did. */
export function takenOutWords(arena?: ArenaView): string | undefined {
  if (!arena?.takenOut || arena.over) return undefined;
  switch (arena.takenOut) {
    case TakenOut.LEFT_MATCH:
      return tr("You are out of the arena because you left your match.");
    case TakenOut.NOT_READY:
      return tr("You are out of the arena because you were not ready in time.");
    case TakenOut.IDLE:
      return tr("You are out of the arena because you laid no card in your match.");
    case TakenOut.BY_HOST:
      return tr("You are out of the arena because the host removed you.");
    default:
      return tr("You are out of the arena.");
  }
}
