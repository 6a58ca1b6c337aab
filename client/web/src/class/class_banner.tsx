import { ClassPhase } from "@proto/protocol_pb";
import type { App } from "../app/app";
import type { Session } from "../session/session";
import { Button } from "../ui/widgets";
import { tr } from "../words/translate";
import { acceptInvitation, missedPhase } from "./pupil";

/** Invites a pupil who is in another match. A dialog would cover their cards. */
export function ClassBanner({ app, session }: { app: App; session: Session }) {
  const { match } = session;
  const phase = match && missedPhase(app, match);
  if (!match || !phase) return null;
  const [news, go, resignAndGo] =
    phase === ClassPhase.FINISHED
      ? [tr("The arena is over"), tr("See the podium"), tr("Resign and see the podium")]
      : [tr("The class is starting."), tr("Join the class"), tr("Resign and join the class")];
  return (
    <div class="banner announcement">
      <p>{news}</p>
      <Button look="primary" onClick={() => acceptInvitation(app)}>
        {match.weArePlaying ? resignAndGo : go}
      </Button>
    </div>
  );
}
