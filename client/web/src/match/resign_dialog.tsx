import type { App } from "../app/app";
import type { Session } from "../session/session";
import { Button, Modal } from "../ui/widgets";
import { tr } from "../words/translate";

export function ResignDialog(props: { app: App; session: Session; isPaused: boolean }) {
  const { app, session, isPaused } = props;
  const resign = () => {
    app.goBack();
    // With no link there would be no result to stay for.
    if (session.isOnline) session.resign(isPaused);
    else session.leave();
  };
  const buttons = (
    <>
      <Button look="danger" onClick={resign}>
        {isPaused ? tr("End it") : tr("Resign")}
      </Button>
      <Button look="primary" onClick={() => app.goBack()}>
        {tr("Keep playing")}
      </Button>
    </>
  );
  return (
    <Modal app={app} title={isPaused ? tr("End this match?") : tr("Resign?")} buttons={buttons}>
      <p>
        {isPaused
          ? tr("It is paused, so nobody wins. To keep it for later, just close the window.")
          : tr("Your opponent wins.")}
      </p>
    </Modal>
  );
}
