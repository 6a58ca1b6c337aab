import type { App } from "../app/app";
import { resign } from "../app/navigation";
import type { Session } from "../session/session";
import { Button, Confirmation } from "../ui/widgets";
import { tr } from "../words/translate";

export function ResignDialog({ app, session }: { app: App; session: Session }) {
  const isInArena = session.feeds.weAreInArena && !!session.match?.summary.arena;
  const leaveLater = () => {
    app.goBack();
    app.leaveArena();
  };
  return (
    <Confirmation
      app={app}
      title={tr("Resign?")}
      yes={tr("Resign")}
      no={tr("Keep playing")}
      onYes={() => resign(app)}
    >
      <p>
        {isInArena
          ? tr("Your opponent wins, and you leave the arena. You keep your points.")
          : tr("Your opponent wins.")}
      </p>
      {isInArena && <Button onClick={leaveLater}>{tr("Leave after this match")}</Button>}
    </Confirmation>
  );
}
