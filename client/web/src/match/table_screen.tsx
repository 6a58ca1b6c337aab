import { Action } from "@proto/protocol_pb";
import { leaveMatch } from "../app/navigation";
import { staysInArena } from "../class/pupil";
import { InvitationIcon, mayInvite } from "../connect/invitation";
import { Button, IconButton, Switch } from "../ui/widgets";
import { moveWords } from "../words/game";
import { tr } from "../words/translate";
import { ChatPanel, Messages, Reactions } from "./chat_panel";
import { Notices } from "./notices";
import { usePlayKeys } from "./play_keys";
import { ResultPanel } from "./result";
import { Scene } from "./scene/scene";
import { turnLine } from "./status_line";
import type { TableProps } from "./table_props";

function Toolbar({ app, session, match, table }: TableProps) {
  const isGuarded = !!match.result && !table.guard.isArmed;
  const stays = staysInArena(app);
  return (
    // A click leaves the focus where it was, so that Space still lays a card afterwards.
    <nav class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      <div>
        <Button
          look="glass"
          disabled={isGuarded || (stays && !match.isRunning)}
          onClick={() => leaveMatch(app)}
        >
          {match.weArePlaying ? tr("Resign") : tr("Leave")}
        </Button>
        {match.us && (
          <Switch
            label={tr("Auto-play")}
            isOn={app.autoPlay.isOn}
            onChange={(isOn) => {
              app.autoPlay.isOn = isOn;
            }}
          />
        )}
      </div>
      <div>
        {session.feeds.weAreInArena && !stays && (
          <button
            type="button"
            class="glass leave-arena"
            disabled={isGuarded}
            onClick={() => app.leaveArena()}
          >
            {tr("Leave the arena")}
          </button>
        )}
        {mayInvite(app, match) && <InvitationIcon app={app} />}
        <IconButton icon="speech" label={tr("Chat")} onClick={() => app.chat.toggle()} />
        {match.us && !match.summary.arena && (
          <IconButton
            icon="pause"
            label={tr("Ask for a pause")}
            disabled={!match.offers(Action.ASK_FOR_PAUSE)}
            onClick={() => session.send({ case: "pause", value: { on: true } })}
          />
        )}
        <IconButton icon="gear" label={tr("Settings")} onClick={() => app.open("settings")} />
      </div>
    </nav>
  );
}

function chooseByKey(key: string, { match, table }: TableProps): void {
  const count = table.offered(match).length;
  if (/^[1-5]$/.test(key)) table.choose(Number(key) - 1, match);
  if (key === "ArrowRight") table.choose(((table.chosen ?? -1) + 1) % count, match);
  if (key === "ArrowLeft") table.choose(((table.chosen ?? 0) + count - 1) % count, match);
}

export function TableScreen(props: TableProps) {
  const { app, session, match, table } = props;
  const press = () => {
    table.guard.press(app.now());
    table.timer.press(app.now());
  };
  usePlayKeys(press, (key) => chooseByKey(key, props));
  const turn = turnLine(match, table.timeline);
  const kind = !match.us ? "watched" : match.hasChoices ? "choosing" : "playing";
  return (
    <main
      class={`table ${kind} ${app.chat.isOpen ? "chatting" : ""}`}
      style={{ "--offers": match.rules.pick || 1 }}
      onPointerDown={() => table.guard.press(app.now())}
    >
      <Messages lines={app.chat.messages} />
      {app.chat.isOpen ? (
        <ChatPanel app={app} session={session} />
      ) : (
        <Reactions session={session} />
      )}
      <Notices {...props} />
      <Scene {...props} />
      {match.result && table.showsResult && <ResultPanel {...props} result={match.result} />}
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
