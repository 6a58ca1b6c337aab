import type { App } from "../app/app";
import { LevelPicker, chosenComputerPlayer } from "../lobby/pickers";
import type { Match } from "../session/match";
import type { Session } from "../session/session";
import { Button, Modal } from "../ui/widgets";
import { tr } from "../words/translate";

/** Asks for the computer's level only in a game with choices. */
export function callComputerPlayer(app: App, { hasChoices, rules }: Match): void {
  if (hasChoices) app.open("call computer");
  else app.session?.send({ case: "callCat", value: chosenComputerPlayer(app, rules) });
}

export function ComputerPlayerDialog({ app, session }: { app: App; session: Session }) {
  const call = () => {
    session.send({ case: "callCat", value: chosenComputerPlayer(app, session.match?.rules) });
    app.goBack();
  };
  const buttons = (
    <>
      <Button onClick={() => app.goBack()}>{tr("Back")}</Button>
      <Button look="primary" disabled={!session.isOnline} onClick={call}>
        {tr("OK")}
      </Button>
    </>
  );
  return (
    <Modal app={app} title={tr("Call a computer player")} buttons={buttons}>
      {session.match && <LevelPicker app={app} rules={session.match.rules} />}
    </Modal>
  );
}
