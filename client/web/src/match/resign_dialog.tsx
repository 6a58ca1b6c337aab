import type { App } from "../app/app";
import type { Session } from "../session/session";
import { Button, Modal } from "../ui/widgets";
import { tr } from "../words/translate";

export function ResignDialog({ app, session }: { app: App; session: Session }) {
  const isInArena = session.feeds.weAreInArena && !!session.match?.summary.arena;
  const leaveLater = () => {
    app.goBack();
    app.leaveArena();
  };
  const buttons = (
    <>
      <Button look="danger" onClick={() => app.resign()}>
        {tr("Resign")}
      </Button>
      <Button look="primary" onClick={() => app.goBack()}>
        {tr("Keep playing")}
      </Button>
    </>
  );
  return (
    <Modal app={app} title={tr("Resign?")} buttons={buttons}>
      <p>
        {isInArena
          ? tr("Your opponent wins, and you leave the arena. You keep your points.")
          : tr("Your opponent wins.")}
      </p>
      {isInArena && <Button onClick={leaveLater}>{tr("Leave after this match")}</Button>}
    </Modal>
  );
}
