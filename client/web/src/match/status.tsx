import { Action } from "@proto/protocol_pb";
import { other } from "../session/match";
import { Button } from "../ui/widgets";
import { cardWords, joined, nameOf } from "../words/game";
import { tr } from "../words/translate";
import { buttonsFor } from "./offer";
import { type StatusLine, statusLine } from "./status_line";
import type { TableProps } from "./table_props";

function lineFor({ app, session, match, table }: TableProps): StatusLine {
  const shown = table.timeline;
  const opponent = nameOf(match.summary, other(match.seat));
  if (table.offer === Action.ANSWER_PAUSE)
    return { text: tr("{0} asks for a pause", opponent), tone: "calm" };
  if (table.offer === Action.NUDGE || !session.isOnline) return { text: "", tone: "calm" };
  if (shown.stage === "find") {
    const text = table.wrongGuess ? tr("Not that one. Look again!") : tr("Find the match!");
    return { text, tone: "our-turn" };
  }
  if (shown.isCatching) return { text: `+${shown.move?.caught}`, tone: "our-turn" };
  const card = table.chosen === undefined ? undefined : table.offered(match)[table.chosen]?.face;
  if (card && shown.isAtRest && match.isOurTurn && !table.offer) {
    const caught = table.catchOf(table.chosen ?? 0, match);
    const text = joined(cardWords(card), caught ? tr("catches {0}", caught) : tr("no catch"));
    return { text, tone: "our-turn" };
  }
  return statusLine(match, shown, app.now());
}

export function Status(props: TableProps) {
  const { session, table } = props;
  const { text, tone } = lineFor(props);
  return (
    <div class="status">
      {text && <p class={`pill ${tone}`}>{text}</p>}
      {(table.offer ? buttonsFor(table.offer) : []).map(([label, request]) => (
        <Button
          key={label}
          look="primary"
          disabled={!table.guard.isArmed}
          onClick={() => session.send(request)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
