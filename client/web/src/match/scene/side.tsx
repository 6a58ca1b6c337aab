import limits from "@generated/limits.json";
import { useRef } from "preact/hooks";
import { type Mood, avatarPicture } from "../../media/pictures";
import { type PlayerSeat, avatarOf } from "../../session/match";
import { cardWords, joined, nameOf } from "../../words/game";
import { tr, trn } from "../../words/translate";
import type { TableProps } from "../table_props";

function moodOf({ app, match, table }: TableProps, seat: PlayerSeat): Mood {
  const { timeline } = table;
  const winner = match.result?.winner;
  if (table.showsResult) return !winner ? "waiting" : winner === seat ? "winner" : "loser";
  if (!match.player(seat)?.connected || match.summary.paused) return "asleep";
  const catches = timeline.move?.seat === seat && timeline.move.caught > 0;
  if (timeline.isCatching && !catches) return "dismayed";
  if (catches && timeline.stage !== "fly")
    return (timeline.isCatching && timeline.stage !== "unload") || timeline.stage === "find"
      ? "fishing"
      : "happy";
  if (timeline.isLastCard(seat)) return "tense";
  if (timeline.turn === seat) return "on turn";
  return app.now() - table.stillSince > limits.yawnsAfter ? "yawning" : "waiting";
}

function OnlyCard({ app, match, table }: TableProps) {
  const card = app.settings.handFaceDown ? undefined : table.offered(match)[0]?.face;
  // The scene has counted a finger's press already. A screen reader may click with no press.
  const wasPressed = useRef(false);
  return (
    <button
      type="button"
      class="front"
      data-area="front 0"
      aria-label={card ? tr("Lay the {0}", cardWords(card)) : tr("Lay your card")}
      aria-disabled={!match.isOurTurn}
      onPointerDown={() => {
        wasPressed.current = true;
      }}
      onClick={() => {
        if (!wasPressed.current) table.timer.tap(app.now());
        wasPressed.current = false;
      }}
    />
  );
}

/** A mouse points and clicks. A finger can't point, so its first tap only chooses. */
function CardOnOffer({ app, match, table, place }: TableProps & { place: number }) {
  const card = table.offered(match)[place]?.face;
  const caught = table.catchOf(place, match);
  const isFirstTap = useRef(false);
  const point = ({ pointerType }: PointerEvent, at?: number) => {
    if (pointerType === "mouse") table.choose(at, match);
  };
  return (
    <button
      type="button"
      class="front"
      data-area={`front ${place}`}
      aria-label={
        card && joined(tr("Lay the {0}", cardWords(card)), caught > 0 && tr("catches {0}", caught))
      }
      aria-disabled={!match.isOurTurn}
      disabled={!card}
      onPointerMove={(event) => point(event, place)}
      onPointerLeave={(event) => point(event)}
      onPointerDown={({ pointerType }) => {
        isFirstTap.current = pointerType !== "mouse" && table.chosen !== place;
      }}
      onFocus={() => table.choose(place, match)}
      onClick={() => {
        table.choose(place, match);
        table.awaitsSecondTap = isFirstTap.current;
        if (!isFirstTap.current) table.timer.tap(app.now());
        isFirstTap.current = false;
      }}
    />
  );
}

/** One player's side of the table: the avatar, the name, and the areas for the hand and the basket. */
export function Side(props: TableProps & { seat: PlayerSeat; side: "near" | "far" }) {
  const { match, table, seat, side } = props;
  const { timeline } = table;
  const isOurs = seat === match.seat;
  const mood = moodOf(props, seat);
  const places = Array.from({ length: match.rules.pick }, (_, place) => place);
  return (
    <section class={`side ${side} ${isOurs ? "ours" : ""}`}>
      <div class="who">
        <div data-area={`avatar ${seat}`}>
          <img src={avatarPicture(avatarOf(match.summary, seat), mood)} alt="" class={mood} />
        </div>
        <h2>
          <bdi translate={false}>{nameOf(match.summary, seat)}</bdi>
        </h2>
        {match.rules.baskets ? (
          <>
            <p data-area={`basket ${seat}`}>
              <span class="spoken">{tr("Basket: {0}", timeline.scoreOf(seat))}</span>
            </p>
            <p class="count caught" aria-hidden="true">
              {timeline.scoreOf(seat)}
            </p>
          </>
        ) : (
          <p class={timeline.isLastCard(seat) ? "count alarm" : "count"}>
            <span aria-hidden="true">{timeline.scoreOf(seat)}</span>
            <span class="spoken">{trn("{0} card", "{0} cards", timeline.scoreOf(seat))}</span>
          </p>
        )}
      </div>
      {isOurs && (
        <div class="offers">
          {match.hasChoices ? (
            places.map((place) => <CardOnOffer key={place} {...props} place={place} />)
          ) : (
            <OnlyCard {...props} />
          )}
        </div>
      )}
      <div class="hand" data-area={`hand ${seat}`} />
    </section>
  );
}
