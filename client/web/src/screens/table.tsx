import { turnLine } from "../table/status_line";
import { moveWords } from "../words/game";
import { tr } from "../words/translate";
import { Reactions } from "./chat";
import { usePlayKeys } from "./play_keys";
import { ResultPanel } from "./result";
import { Scene, type TableProps } from "./scene";
import { Button, IconButton, Switch } from "./widgets";

function Toolbar({ app, session, match }: TableProps) {
  return (
    // A click leaves the focus where it was, so that Space still lays a card afterwards.
    <nav class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      <Button look="glass" onClick={() => app.goBack()}>
        {match.weArePlaying ? tr("Resign") : tr("Leave")}
      </Button>
      {match.us && (
        <Switch
          label={tr("Auto-play")}
          isOn={app.autoPlay}
          onChange={(isOn) => app.setAutoPlay(isOn)}
        />
      )}
      <span class="gap" />
      <Reactions session={session} />
      <IconButton icon="speech" label={tr("Chat")} onClick={() => app.open("chat")} />
      <IconButton
        icon="question"
        label={tr("How to play")}
        onClick={() => app.open("how to play")}
      />
      <IconButton icon="gear" label={tr("Settings")} onClick={() => app.open("settings")} />
    </nav>
  );
}

export function TableScreen(props: TableProps) {
  const { app, match, table } = props;
  usePlayKeys(() => table.timer.press(app.now()));
  const turn = turnLine(match, table.timeline);
  return (
    <main class={match.us ? "table" : "table watched"}>
      <Scene {...props} />
      {match.result && table.result !== "not yet" && (
        <ResultPanel {...props} result={match.result} />
      )}
      <Toolbar {...props} />
      <div class="spoken" role="log" aria-live="polite">
        {table.recentMoves.map((move) => (
          <p key={move.moveNumber}>{moveWords(move, match.summary)}</p>
        ))}
      </div>
      <output class="spoken">{turn.tone !== "calm" && turn.text}</output>
    </main>
  );
}
