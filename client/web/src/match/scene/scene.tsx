import { useLayoutEffect, useRef } from "preact/hooks";
import { avatarPicture, picture } from "../../media/pictures";
import { type PlayerSeat, avatarOf, other } from "../../session/match";
import { cardWords, joined } from "../../words/game";
import { tr } from "../../words/translate";
import { nearSeat } from "../near_seat";
import { statusLines } from "../status_line";
import type { TableProps } from "../table_props";
import { Cards } from "./cards";
import { Side } from "./side";

// So that the first small catch doesn't send the fish all the way.
const leastCardsCompared = 12;

/** The fish swims towards whoever leads. */
function Lead({ match, table, near }: TableProps & { near: PlayerSeat }) {
  const [ours, theirs] = [table.timeline.scoreOf(near), table.timeline.scoreOf(other(near))];
  const place = 0.5 + (theirs - ours) / (2 * Math.max(ours + theirs, leastCardsCompared));
  const leader = avatarOf(match.summary, ours > theirs ? near : other(near));
  return (
    <div class="lead" style={{ "--place": place, "--leader": `var(--coat-${leader})` }}>
      <img src={avatarPicture(avatarOf(match.summary, near), "waiting")} alt="" />
      <div>
        <img src={picture("fish")} alt="" class={ours > theirs ? "turned" : ""} />
      </div>
      <img src={avatarPicture(avatarOf(match.summary, other(near)), "waiting")} alt="" />
    </div>
  );
}

function canScroll(): boolean {
  const { scrollHeight, clientHeight } = document.documentElement;
  return scrollHeight > clientHeight + 1 || (window.visualViewport?.scale ?? 1) > 1.01;
}

export function Scene(props: TableProps) {
  const { app, session, match, table } = props;
  const scene = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scene.current?.classList.toggle("fits", !canScroll());
  });
  const { timeline } = table;
  const near = nearSeat(match);
  const { spectators, preset } = match.summary;
  const inRow = timeline.row.flatMap(({ face }) => (face ? cardWords(face) : []));
  const press = ({ target, button, isPrimary, pointerType }: PointerEvent) => {
    // In a game with choices, only a tap on a card lays it.
    const laysNothing = match.hasChoices || (target instanceof Element && target.closest(".guess"));
    if (button !== 0 || !isPrimary || laysNothing) table.timer.release();
    else if (pointerType === "mouse") table.timer.press(app.now());
    else table.timer.touch(app.now());
  };
  return (
    <div
      ref={scene}
      class="scene"
      onPointerDown={press}
      onPointerUp={({ pointerType }) => pointerType !== "mouse" && table.timer.lift(app.now())}
      // A long press means "keep playing".
      onContextMenu={(event) => event.preventDefault()}
    >
      <Side {...props} seat={other(near)} side="far" />
      <section class="water">
        <div class="facts">
          <p class="pill">
            {joined(
              tr("Move {0}", timeline.moves),
              spectators > 0 && tr("{0} watching", spectators),
              preset && tr("Preset"),
            )}
          </p>
          <Lead {...props} near={near} />
        </div>
        <div data-area="row">
          <p class="spoken">{tr("On the table: {0}", inRow.join(", "))}</p>
        </div>
        <div class="status">
          {session.isOnline &&
            statusLines(match, table, app.now()).map(({ text, tone }, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: its words change every second.
              <p key={place} class={`pill ${tone}`}>
                {text}
              </p>
            ))}
        </div>
      </section>
      <Side {...props} seat={near} side="near" />
      <Cards key={near} {...props} scene={scene} />
    </div>
  );
}
