import type { App } from "../app/app";
import type { Session } from "../session/session";
import { Button, Modal } from "../ui/widgets";
import { tr } from "../words/translate";

export function ResignDialog({ app, session }: { app: App; session: Session }) {
  const resign = () => {
    app.goBack();
    session.resign();
  };
  const buttons = (
    <>
      <Button look="danger" onClick={resign}>
        {tr("Resign")}
      </Button>
      <Button look="primary" onClick={() => app.goBack()}>
        {tr("Keep playing")}
      </Button>
    </>
  );
  return (
    <Modal app={app} title={tr("Resign?")} buttons={buttons}>
      <p>{tr("Your opponent wins.")}</p>
    </Modal>
  );
}
