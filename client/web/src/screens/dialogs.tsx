import type { App } from "../app/app";
import type { Session } from "../session/session";
import { autoSpeeds } from "../table/play_timer";
import { tr } from "../words/translate";
import { LevelPicker, chosenComputerPlayer } from "./pickers";
import { Button, Choice, LanguageButton, Modal, Switch } from "./widgets";

/** How the table is shown to this player. Neither changes the game. */
export function TableSwitches({ app }: { app: App }) {
  return (
    <>
      <Switch
        label={tr("My cards face down")}
        isOn={app.settings.handFaceDown}
        onChange={(handFaceDown) => app.change({ handFaceDown })}
      />
      <Switch
        label={tr("Find the match: small children point at it on a catch")}
        isOn={app.settings.findTheMatch}
        onChange={(findTheMatch) => app.change({ findTheMatch })}
      />
    </>
  );
}

export function CallCatDialog({ app, session }: { app: App; session: Session }) {
  const call = () => {
    session.send({ case: "callCat", value: chosenComputerPlayer(app) });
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
    <Modal app={app} title={tr("Call the cat")} buttons={buttons}>
      {session.match && <LevelPicker app={app} rules={session.match.rules} />}
    </Modal>
  );
}

export function SettingsDialog({ app }: { app: App }) {
  const { settings } = app;
  const close = (
    <Button look="primary" onClick={() => app.goBack()}>
      {tr("Close")}
    </Button>
  );
  return (
    <Modal app={app} title={tr("Settings")} buttons={close}>
      <div class="buttons">
        <Button onClick={() => app.open("how to play")}>{tr("How to play")}</Button>
        <LanguageButton app={app} />
      </div>
      <div>
        <Switch
          label={tr("Mute all sound")}
          isOn={settings.muted}
          onChange={(muted) => app.change({ muted })}
        />
        <Switch
          label={tr("Mute chat and reactions")}
          isOn={settings.chatMuted}
          onChange={(chatMuted) => app.change({ chatMuted })}
        />
        <TableSwitches app={app} />
      </div>
      <Choice
        title={tr("Auto-play speed")}
        options={autoSpeeds.map((_, index) => [index + 1, index + 1])}
        chosen={settings.autoPlaySpeed}
        onChoose={(autoPlaySpeed) => app.change({ autoPlaySpeed })}
      />
      <p class="note">{tr("This page is not encrypted, and can't check that the deal is fair.")}</p>
    </Modal>
  );
}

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
