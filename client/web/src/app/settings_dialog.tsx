import { autoSpeeds } from "../match/play_timer";
import { Button, Choice, LanguageButton, Modal, Switch } from "../ui/widgets";
import { tr } from "../words/translate";
import type { App } from "./app";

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

export function SettingsDialog({ app }: { app: App }) {
  const { settings } = app;
  return (
    <Modal app={app} title={tr("Settings")}>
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
      <p class="note">{tr("This page can't check that the deal is fair.")}</p>
    </Modal>
  );
}
