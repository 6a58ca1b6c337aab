import { Coat, Phase, Seat } from "@proto/game_pb";
import type { LobbyUpdate, MatchSummary } from "@proto/protocol_pb";
import { useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { ArenaCard } from "../arena/arena";
import { ClaimButtons } from "../connect/claim_banner";
import { type Mood, avatarPicture } from "../media/pictures";
import {
  LobbyGroup,
  avatarOf,
  claimablePlayers,
  hasFreeSeat,
  lobbyGroupOf,
} from "../session/match";
import type { Session } from "../session/session";
import { never } from "../session/time";
import { Button, Sheet } from "../ui/widgets";
import { joined, nameOf, rulesInBrief, spectatorName } from "../words/game";
import { tr, trn } from "../words/translate";

function whoPlays(match: MatchSummary): string {
  const [first, second] = [nameOf(match, Seat.FIRST), nameOf(match, Seat.SECOND)];
  if (!hasFreeSeat(match)) return tr("{0} vs {1}", first, second);
  if (lobbyGroupOf(match) !== LobbyGroup.Open) return tr("{0} is away", first || second);
  return first || second ? tr("{0} is waiting", first || second) : tr("Two free seats");
}

function progressOf({ moves, rules, first, second }: MatchSummary): string {
  return rules?.baskets
    ? tr("move {0}, baskets {1} : {2}", moves, first?.basket ?? 0, second?.basket ?? 0)
    : tr("move {0}, cards {1} : {2}", moves, first?.cards ?? 0, second?.cards ?? 0);
}

function detailsOf(match: MatchSummary): string {
  return joined(
    lobbyGroupOf(match) === LobbyGroup.Running && tr("Playing now; you can watch"),
    rulesInBrief(match),
    match.phase === Phase.PLAYING && progressOf(match),
    match.spectators > 0 && tr("{0} watching", match.spectators),
    `#${match.matchId}`,
  );
}

function moodOf(match: MatchSummary): Mood {
  if (lobbyGroupOf(match) === LobbyGroup.Open) return "waiting";
  return match.paused || hasFreeSeat(match) ? "asleep" : "on turn";
}

interface Row {
  match: MatchSummary;
  isGone: boolean;
}

/** While a mouse is over the list, each row keeps its place, and new ones go at the end. */
function useSteadyRows(matches: MatchSummary[], isPointedAt: boolean): Row[] {
  const rows = useRef<Row[]>([]);
  const live = new Map(matches.map((match) => [match.matchId, match]));
  const kept = (isPointedAt ? rows.current : []).map(({ match }) => {
    const row = { match: live.get(match.matchId) ?? match, isGone: !live.has(match.matchId) };
    live.delete(match.matchId);
    return row;
  });
  rows.current = [...kept, ...[...live.values()].map((match) => ({ match, isGone: false }))];
  return rows.current;
}

/** The way into a seat: our own, that of an absent player, a free one, or one after the queue. */
function SeatButtons({ app, match, isGone }: { app: App } & Row) {
  const id = match.matchId;
  const seat = app.login.seatIn(id);
  const isOpen = lobbyGroupOf(match) === LobbyGroup.Open;
  // A second tab may be the opponent of the first.
  if (seat && !isGone && (!isOpen || seat.name === app.session?.credentials.name)) {
    return (
      <Button look="primary" onClick={() => app.login.continueSeat(seat)}>
        {tr("Continue")}
      </Button>
    );
  }
  if (!isGone && claimablePlayers(match).length > 0)
    return <ClaimButtons app={app} match={match} />;
  if (!hasFreeSeat(match) && !match.arena) {
    return (
      <Button disabled={isGone} onClick={() => app.enter({ kind: "watch", id, joinsQueue: true })}>
        {tr("I'm next")}
      </Button>
    );
  }
  return (
    <Button
      look="primary"
      disabled={isGone || !isOpen}
      onClick={() => app.enter({ kind: "join", id })}
    >
      {tr("Join")}
    </Button>
  );
}

// A tap that was already on its way must not land on a match that has just taken this row.
const tapsIgnoredFor = 600;

function MatchRow({ app, match, isGone }: { app: App } & Row) {
  const id = match.matchId;
  const shown = useRef({ id, since: -never });
  if (shown.current.id !== id) shown.current = { id, since: app.now() };
  const ignoreEarlyTap = (event: Event) => {
    if (app.now() - shown.current.since < tapsIgnoredFor) event.stopPropagation();
  };
  return (
    <li onClickCapture={ignoreEarlyTap}>
      <img
        src={avatarPicture(avatarOf(match, match.first ? Seat.FIRST : Seat.SECOND), moodOf(match))}
        alt=""
      />
      <div class="about">
        <h2>{whoPlays(match)}</h2>
        <p class="note">
          {match.locked && <span class="badge">{tr("Locked")}</span>}
          {match.paused && <span class="badge">{tr("Paused")}</span>}
          {detailsOf(match)}
        </p>
      </div>
      <div class="buttons">
        <Button disabled={isGone} onClick={() => app.enter({ kind: "watch", id })}>
          {tr("Watch")}
        </Button>
        <SeatButtons app={app} match={match} isGone={isGone} />
      </div>
    </li>
  );
}

export function Lobby(props: { app: App; session: Session; lobby: LobbyUpdate }) {
  const { app, session, lobby } = props;
  const matches = lobby.page?.matches ?? [];
  const { arena } = session.feeds;
  const isFirstPage = lobby.afterId === 0n;
  const hasOpenSeat = matches.some((match) => lobbyGroupOf(match) === LobbyGroup.Open);
  const [isPointedAt, setPointedAt] = useState(false);
  const rows = useSteadyRows(matches, isPointedAt);
  const footer = (
    <>
      <Button onClick={() => app.show("standings")}>{tr("Standings")}</Button>
      <Button onClick={() => app.show("new match")}>{tr("New match")}</Button>
      <Button onClick={() => app.show("play the computer")}>
        <img src={avatarPicture(Coat.KITTEN, "on turn")} alt="" />
        {tr("Play the cat")}
      </Button>
      <Button
        look={hasOpenSeat || arena?.over === false ? undefined : "primary"}
        onClick={() => app.enter({ kind: "join", id: 0n })}
      >
        {tr("Play anyone")}
      </Button>
    </>
  );
  return (
    <Sheet
      app={app}
      title={session.server?.serverName ?? ""}
      aside={joined(
        trn("{0} person here", "{0} people here", lobby.people),
        tr("{0} (you)", spectatorName(session.name)),
      )}
      footer={footer}
    >
      {arena && <ArenaCard app={app} session={session} arena={arena} />}
      {rows.length === 0 && (
        <div class="empty">
          <img src={avatarPicture(Coat.GINGER, "asleep")} alt="" />
          <p>{tr('No matches yet. Press "Play anyone" to start one.')}</p>
        </div>
      )}
      <ul
        class="matches"
        onPointerEnter={({ pointerType }) => setPointedAt(pointerType === "mouse")}
        onPointerLeave={() => setPointedAt(false)}
      >
        {rows.map((row, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row notices when its match changes.
          <MatchRow key={place} app={app} {...row} />
        ))}
      </ul>
      {(lobby.page?.more || !isFirstPage) && (
        <div class="buttons">
          <Button disabled={isFirstPage} onClick={() => session.feeds.followLobby()}>
            {tr("First page")}
          </Button>
          <Button
            disabled={!lobby.page?.more}
            onClick={() => session.feeds.followLobby(matches.at(-1))}
          >
            {tr("Next page")}
          </Button>
        </div>
      )}
    </Sheet>
  );
}
