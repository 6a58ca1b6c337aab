import { Seat } from "@proto/game_pb";
import type { App } from "../app/app";
import { catPicture } from "../media/pictures";
import { type Match, hasFreeSeat, seats } from "../session/match";
import type { Session } from "../session/session";
import { deckName, houseRuleLines, nameOf } from "../words/game";
import { isolated, tr } from "../words/translate";
import { usePlayKeys } from "./play_keys";
import { Button, Sheet } from "./widgets";

function SeatCard({ session, match, seat }: { session: Session; match: Match; seat: Seat }) {
  const player = match.player(seat);
  const name = nameOf(match.summary, seat);
  const mood = !player?.connected ? "asleep" : player.ready ? "happy" : "waiting";
  const free = () => session.send({ case: "freeSeat", value: { seat } });
  return (
    <li class={player ? "" : "free"}>
      <p class="note">{seat === Seat.FIRST ? tr("Plays first") : tr("Plays second")}</p>
      <img src={catPicture(seat, mood)} alt="" />
      <h2>
        {!player ? tr("Free seat") : seat === match.seat ? tr("{0} (you)", name) : isolated(name)}
      </h2>
      {player && (
        <p class={player.ready ? "state ready" : "state"}>
          {!player.connected ? tr("Away") : player.ready ? tr("Ready") : tr("Not ready yet")}
        </p>
      )}
      {match.weOwnIt && seat !== match.seat && player?.ready === false && (
        <Button onClick={free}>{tr("Free this seat")}</Button>
      )}
    </li>
  );
}

function ruleLines({ summary }: Match): string[] {
  const lines = houseRuleLines(summary);
  if (lines.length === 0) {
    lines.push(
      tr("Take turns laying your front card."),
      tr("Match a number in the row to catch both cards and all between."),
      tr("Whoever runs out of cards loses."),
    );
  }
  if (summary.preset) lines.unshift(tr("Whoever typed this deal knows who will win"));
  if (summary.locked) lines.push(tr("Locked with a password"));
  return lines;
}

export function Waiting({ app, session, match }: { app: App; session: Session; match: Match }) {
  const { summary } = match;
  const isReady = session.credentials.wantsDeal;
  usePlayKeys(() => match.us && session.getReady());
  const footer = match.us ? (
    <>
      <Button disabled={!session.isOnline} onClick={() => session.standUp()}>
        {tr("Only watch")}
      </Button>
      <Button look="primary" disabled={isReady} onClick={() => session.getReady()}>
        {isReady ? tr("Waiting...") : tr("I'm ready")}
      </Button>
    </>
  ) : (
    hasFreeSeat(summary) && (
      <Button look="primary" onClick={() => session.send({ case: "sitDown", value: {} })}>
        {tr("Take a seat")}
      </Button>
    )
  );
  return (
    <Sheet
      app={app}
      title={tr("Match {0}", summary.matchId)}
      aside={summary.spectators > 0 && tr("{0} watching", summary.spectators)}
      footer={footer}
    >
      <div class="waiting">
        <ul class="seats" aria-live="polite">
          {seats.map((seat) => (
            <SeatCard key={seat} session={session} match={match} seat={seat} />
          ))}
        </ul>
        <div>
          <h2>{deckName(summary)}</h2>
          <ul class="rules">
            {ruleLines(match).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      </div>
    </Sheet>
  );
}
