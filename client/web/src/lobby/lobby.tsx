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
import { type Row, hasJustMoved, steadyRows } from "../ui/steady_rows";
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

interface RowProps {
  app: App;
  row: Row<MatchSummary>;
}

/** The button that continues our seat, claims an absent player's, joins the queue or sits down. */
function SeatButtons({ app, row: { item: match, isGone } }: RowProps) {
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

function MatchRow({ app, row }: RowProps) {
  const { item: match, isGone } = row;
  const id = match.matchId;
  return (
    <li onClickCapture={(event) => hasJustMoved(row, app.now()) && event.stopPropagation()}>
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
        <SeatButtons app={app} row={row} />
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
  const rows = useRef<Row<MatchSummary>[]>([]);
  const byId = new Map(matches.map((match) => [String(match.matchId), match]));
  rows.current = steadyRows(rows.current, byId, isPointedAt, app.now());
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
      {rows.current.length === 0 && (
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
        {rows.current.map((row, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the focus stays in its place on the screen.
          <MatchRow key={place} app={app} row={row} />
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
