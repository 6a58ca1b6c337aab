import type { ArenaView } from "@proto/protocol_pb";
import { tagged } from "../words/game";
import { tr } from "../words/translate";

/** Nobody is named while the first place is shared. */
export function leaderWords({ rows: [first, second], over }: ArenaView): string | false {
  if (!first?.points || first.points === second?.points) return false;
  const name = tagged(first.name, first.tag);
  return over ? tr("{0} wins", name) : tr("{0} leads", name);
}
