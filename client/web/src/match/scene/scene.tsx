import { Seat } from "@proto/game_pb";
import { useRef } from "preact/hooks";
import { avatarPicture, picture } from "../../media/pictures";
import { type PlayerSeat, avatarOf, other } from "../../session/match";
import { cardWords, joined } from "../../words/game";
import { tr } from "../../words/translate";
import { ChatLine } from "../chat_panel";
import { Status } from "../status";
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

export function Scene(props: TableProps) {
  const { app, match, table } = props;
  const scene = useRef<HTMLDivElement>(null);
  const shown = table.timeline;
  const near = match.seat === Seat.SECOND ? Seat.SECOND : Seat.FIRST;
  const { spectators, preset } = match.summary;
  const inRow = shown.row.flatMap(({ face }) => (face ? cardWords(face) : []));
  const press = ({ target, button, isPrimary }: PointerEvent) => {
    const hasOwnUse =
      target instanceof Element && target.closest("button:not(.front), .choice-card");
    if (button !== 0 || !isPrimary || hasOwnUse) return;
    // A stray tap must not spend a choice, so it first shows what the front card would do.
    if (match.hasChoices && table.chosen === undefined) table.choose(0, match);
    else table.timer.press(app.now());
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
      <section class={table.offer ? "water offering" : "water"}>
        <div class="facts">
          <p class="pill">
            {joined(
              tr("Move {0}", shown.moves),
              spectators > 0 && tr("{0} watching", spectators),
              preset && tr("Preset"),
            )}
          </p>
          <Lead {...props} near={near} />
          <div class="bubbles" aria-live="polite">
            {app.chat.bubbles(app.now()).map(({ id, said }) => (
              <ChatLine key={id} said={said} />
            ))}
          </div>
        </div>
        <div data-area="row">
          <p class="spoken">{tr("On the table: {0}", inRow.join(", "))}</p>
        </div>
        <Status {...props} />
      </section>
      <Side {...props} seat={near} side="near" />
      <Cards {...props} scene={scene} />
    </div>
  );
}
