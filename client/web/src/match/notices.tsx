import { Action } from "@proto/protocol_pb";
import { needsInvitation, other } from "../session/match";
import { Button, Toast } from "../ui/widgets";
import { nameOf } from "../words/game";
import { tr } from "../words/translate";
import { buttonsFor } from "./offer";
import { QueueBar } from "./queue";
import type { TableProps } from "./table_props";
import { promptWords } from "./tutorial";

/** What the player is told or asked. It is outside the scene, so no tap here lays a card. */
export function Notices({ app, session, match, table }: TableProps) {
  const { offer, guard } = table;
  const isClaimed = match.view.claim?.declined === false;
  const invites = session.isOnline && match.isRunning && needsInvitation(match) && !isClaimed;
  // There is room for only one of these.
  const prompt = !offer && !invites && !app.toast && !app.chat.isOpen && app.tutorial.prompt;
  return (
    <div class="notices">
      <Toast app={app} />
      <div aria-live="polite">
        {prompt && (
          <div class="request prompt">
            <p>{promptWords(prompt)}</p>
            <Button onClick={() => app.tutorial.skip()}>{tr("Skip")}</Button>
          </div>
        )}
        {(!!offer || invites) && (
          <div class="request">
            {offer === Action.ANSWER_PAUSE && (
              <p>{tr("{0} asks for a pause", nameOf(match.summary, other(match.seat)))}</p>
            )}
            {(offer ? buttonsFor(offer) : []).map(([label, request]) => (
              <Button
                key={label}
                look="primary"
                disabled={!guard.isArmed}
                onClick={() => session.send(request)}
              >
                {label}
              </Button>
            ))}
            {invites && <Button onClick={() => app.open("invitation")}>{tr("QR code")}</Button>}
          </div>
        )}
      </div>
      <QueueBar app={app} session={session} match={match} showsResult={table.showsResult} />
    </div>
  );
}
