import { Phase, Seat } from "@proto/game_pb";
import type { LobbyUpdate, MatchSummary } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { type Mood, catPicture } from "../media/pictures";
import { LobbyGroup, hasFreeSeat, lobbyGroupOf } from "../session/match";
import type { Session } from "../session/session";
import { joined, nameOf, rulesInBrief } from "../words/game";
import { tr, trn } from "../words/translate";
import { Button, Sheet } from "./widgets";

function whoPlays(match: MatchSummary): string {
  const [first, second] = [nameOf(match, Seat.FIRST), nameOf(match, Seat.SECOND)];
  if (!hasFreeSeat(match)) return tr("{0} vs {1}", first, second);
  if (lobbyGroupOf(match) !== LobbyGroup.Open) return tr("{0} is away", first || second);
  return first || second ? tr("{0} is waiting", first || second) : tr("Two free seats");
}

function detailsOf(match: MatchSummary): string {
  const cards = [match.first?.cards ?? 0, match.second?.cards ?? 0];
  return joined(
    `#${match.matchId}`,
    rulesInBrief(match),
    match.phase === Phase.PLAYING && tr("move {0}, cards {1} : {2}", match.moves, ...cards),
    match.spectators > 0 && tr("{0} watching", match.spectators),
  );
}

function moodOf(match: MatchSummary): Mood {
  if (lobbyGroupOf(match) === LobbyGroup.Open) return "waiting";
  return match.paused || hasFreeSeat(match) ? "asleep" : "on turn";
}

function MatchRow({ app, match }: { app: App; match: MatchSummary }) {
  const id = match.matchId;
  return (
    <li>
      <img src={catPicture(id % 2n ? Seat.FIRST : Seat.SECOND, moodOf(match))} alt="" />
      <div class="about">
        <h2>{whoPlays(match)}</h2>
        <p class="note">
          {match.locked && <span class="badge">{tr("Locked")}</span>}
          {match.paused && <span class="badge">{tr("Paused")}</span>}
          {detailsOf(match)}
        </p>
      </div>
      <div class="buttons">
        <Button onClick={() => app.enter({ kind: "watch", id })}>{tr("Watch")}</Button>
        {lobbyGroupOf(match) === LobbyGroup.Open && (
          <Button look="primary" onClick={() => app.enter({ kind: "join", id })}>
            {tr("Join")}
          </Button>
        )}
      </div>
    </li>
  );
}

export function Lobby(props: { app: App; session: Session; lobby: LobbyUpdate }) {
  const { app, session, lobby } = props;
  const matches = lobby.page?.matches ?? [];
  const isFirstPage = lobby.afterId === 0n;
  const footer = (
    <>
      <Button onClick={() => app.showStandings()}>{tr("Standings")}</Button>
      <Button onClick={() => app.showNewMatch()}>{tr("New match")}</Button>
      <Button look="primary" onClick={() => app.enter({ kind: "join", id: 0n })}>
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
        tr("{0} (you)", session.credentials.name),
      )}
      footer={footer}
    >
      {matches.length === 0 && (
        <div class="empty">
          <img src={catPicture(Seat.FIRST, "asleep")} alt="" />
          <p>{tr('No matches yet. Press "Play anyone" to start one.')}</p>
        </div>
      )}
      <ul class="matches">
        {matches.map((match) => (
          <MatchRow key={String(match.matchId)} app={app} match={match} />
        ))}
      </ul>
      {(lobby.page?.more || !isFirstPage) && (
        <div class="buttons">
          <Button disabled={isFirstPage} onClick={() => session.followLobby()}>
            {tr("First page")}
          </Button>
          <Button disabled={!lobby.page?.more} onClick={() => session.followLobby(matches.at(-1))}>
            {tr("Next page")}
          </Button>
        </div>
      )}
    </Sheet>
  );
}
