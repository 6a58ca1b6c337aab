import { Seat } from "@proto/game_pb";
import { useRef } from "preact/hooks";
import type { App } from "../app/app";
import { type Mood, catPicture, picture } from "../media/pictures";
import { type Match, type PlayerSeat, other } from "../session/match";
import type { Session } from "../session/session";
import { statusLine } from "../table/status_line";
import type { Table } from "../table/table";
import type { Timeline } from "../table/timeline";
import { cardWords, joined, nameOf } from "../words/game";
import { tr } from "../words/translate";
import { Cards } from "./cards";
import { RemarkLine } from "./chat";
import { Button } from "./widgets";

export interface TableProps {
  app: App;
  session: Session;
  match: Match;
  table: Table;
}

function moodOf({ match, table }: TableProps, seat: PlayerSeat): Mood {
  const shown = table.timeline;
  const winner = match.result?.winner;
  if (table.result !== "not yet") return !winner ? "waiting" : winner === seat ? "winner" : "loser";
  if (!match.player(seat)?.connected) return "asleep";
  if (shown.isCatching) return shown.move?.seat === seat ? "happy" : "dismayed";
  if (shown.hands[seat].length <= 1) return "tense";
  return shown.turn === seat ? "on turn" : "waiting";
}

function Side(props: TableProps & { seat: PlayerSeat; side: "near" | "far" }) {
  const { app, match, table, seat, side } = props;
  const hand = table.timeline.hands[seat];
  const isOurs = seat === match.seat;
  const front = hand[0]?.face;
  const mood = moodOf(props, seat);
  return (
    <section class={`side ${side} ${isOurs ? "ours" : ""}`}>
      <div class="who">
        <img src={catPicture(seat, mood)} alt="" class={mood} />
        <h2>
          <bdi>{nameOf(match.summary, seat)}</bdi>
        </h2>
        <p class={hand.length === 1 ? "count alarm" : "count"}>
          <span aria-hidden="true">{hand.length}</span>
          <span class="spoken">{tr("{0} cards", hand.length)}</span>
        </p>
      </div>
      {isOurs && (
        <button
          type="button"
          class="front"
          data-area={`front ${seat}`}
          aria-label={front ? tr("Lay the {0}", cardWords(front)) : tr("{0} cards", 0)}
          aria-disabled={!match.isOurTurn}
          onClick={() => table.timer.click(app.now())}
        />
      )}
      <div class="hand" data-area={`hand ${seat}`} />
    </section>
  );
}

function Lead({ shown, near }: { shown: Timeline; near: PlayerSeat }) {
  const [ours, theirs] = [shown.hands[near].length, shown.hands[other(near)].length];
  const share = ours + theirs === 0 ? 0.5 : ours / (ours + theirs);
  return (
    <div class={`lead ${near === Seat.FIRST ? "" : "swapped"}`} style={{ "--share": share }}>
      <img src={catPicture(near, "waiting")} alt="" />
      <div>
        <img src={picture("fish")} alt="" class={share > 0.5 ? "turned" : ""} />
      </div>
      <img src={catPicture(other(near), "waiting")} alt="" />
    </div>
  );
}

function Status({ app, session, match, table }: TableProps) {
  const shown = table.timeline;
  if (shown.isCatching) return <p class="pill our-turn">+{shown.move?.caught}</p>;
  if (session.isOnline && app.now() >= match.nudgeAt) {
    return (
      <Button look="primary" onClick={() => session.send({ case: "nudge", value: {} })}>
        {tr("Play on without waiting")}
      </Button>
    );
  }
  const { text, tone } = statusLine(match, shown, app.now());
  return text && session.isOnline ? <p class={`pill ${tone}`}>{text}</p> : null;
}

export function Scene(props: TableProps) {
  const { app, match, table } = props;
  const scene = useRef<HTMLDivElement>(null);
  const shown = table.timeline;
  const near = match.seat === Seat.SECOND ? Seat.SECOND : Seat.FIRST;
  const bubbles = app.chat.bubbles(app.now());
  const { spectators, preset } = match.summary;
  const press = ({ target, button, isPrimary }: PointerEvent) => {
    const hasOwnUse = target instanceof Element && target.closest("button:not(.front)");
    if (button === 0 && isPrimary && !hasOwnUse) table.timer.press(app.now());
  };
  return (
    <div
      ref={scene}
      class="scene"
      onPointerDown={press}
      // A long press means "keep playing".
      onContextMenu={(event) => event.preventDefault()}
    >
      <Side {...props} seat={other(near)} side="far" />
      <section class="water">
        <div class="facts">
          <p class="pill">
            {joined(
              tr("Move {0}", shown.moves),
              spectators > 0 && tr("{0} watching", spectators),
              preset && tr("Preset"),
            )}
          </p>
          <Lead shown={shown} near={near} />
          <div class="bubbles" aria-live="polite">
            {bubbles.map(({ id, said }) => (
              <RemarkLine key={id} said={said} />
            ))}
          </div>
        </div>
        <div data-area="row">
          <p class="spoken">
            {tr(
              "On the table: {0}",
              shown.row.flatMap(({ face }) => (face ? cardWords(face) : [])).join(", "),
            )}
          </p>
        </div>
        <div class="status">
          <Status {...props} />
        </div>
      </section>
      <Side {...props} seat={near} side="near" />
      <Cards scene={scene} match={match} shown={shown} />
    </div>
  );
}
