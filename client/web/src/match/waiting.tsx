import { Seat } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { TableSwitches } from "../app/settings_dialog";
import { MatchInvitation, mayInvite } from "../connect/invitation";
import { AvatarPicker } from "../lobby/pickers";
import { avatarPicture, picture } from "../media/pictures";
import { type Match, avatarOf, needsInvitation, seats } from "../session/match";
import { nearestKind } from "../session/rules";
import type { Session } from "../session/session";
import { Button, Sheet } from "../ui/widgets";
import { deckName, nameOf } from "../words/game";
import { isolated, tr } from "../words/translate";
import { callComputerPlayer } from "./computer_player_dialog";
import { RuleList } from "./game_rules";
import { usePlayKeys } from "./play_keys";
import { PassedOverNote, QueueButton, QueueList, hasQueueButton } from "./queue";
import { ScoreList } from "./score";

function SeatCard(props: { app: App; match: Match; seat: Seat }) {
  const { app, match, seat } = props;
  const player = match.player(seat);
  const name = nameOf(match.summary, seat);
  const mood = !player?.connected ? "asleep" : player.ready ? "happy" : "waiting";
  return (
    <li class={player ? "" : "free"}>
      <p class="note">{seat === Seat.FIRST ? tr("Plays first") : tr("Plays second")}</p>
      <img src={avatarPicture(avatarOf(match.summary, seat), mood)} alt="" />
      <h2>
        {!player ? tr("Free seat") : seat === match.seat ? tr("{0} (you)", name) : isolated(name)}
      </h2>
      <div class="action">
        {player && (
          <p class={player.ready ? "state ready" : "state"}>
            {!player.connected ? tr("Away") : player.ready ? tr("Ready") : tr("Not ready yet")}
          </p>
        )}
        {!player && match.offers(Action.CALL_CAT) && (
          <Button onClick={() => callComputerPlayer(app, match)}>
            {tr("Call a computer player")}
          </Button>
        )}
      </div>
    </li>
  );
}

export function Waiting({ app, session, match }: { app: App; session: Session; match: Match }) {
  const { summary } = match;
  const isReady = session.credentials.wantsDeal;
  const idleSeat =
    match.offers(Action.FREE_SEAT) &&
    seats.find((seat) => seat !== match.seat && match.player(seat)?.ready === false);
  const canStandUp = session.isOnline && match.offers(Action.STAND_UP);
  usePlayKeys(() => match.us && session.getReady());
  const footer = match.us ? (
    <>
      <Button disabled={!canStandUp} onClick={() => session.standUp()}>
        {tr("Only watch")}
      </Button>
      <Button look="primary" disabled={isReady} onClick={() => session.getReady()}>
        {isReady ? tr("Waiting...") : tr("I'm ready")}
      </Button>
    </>
  ) : match.offers(Action.SIT_DOWN) ? (
    <Button look="primary" onClick={() => app.takeSeat(summary.matchId)}>
      {tr("Take a seat")}
    </Button>
  ) : (
    hasQueueButton({ app, match }) && <QueueButton app={app} session={session} match={match} />
  );
  const isCalled = session.credentials.queuePlace === "called";
  return (
    <Sheet
      app={app}
      title={isCalled ? tr("Your turn to play") : tr("Match {0}", summary.matchId)}
      aside={summary.spectators > 0 && tr("{0} watching", summary.spectators)}
      footer={footer}
    >
      <div class="waiting">
        <div class="people">
          <ul class="seats" aria-live="polite">
            {seats.map((seat) => (
              <SeatCard key={seat} app={app} match={match} seat={seat} />
            ))}
          </ul>
          <QueueList match={match} />
          <PassedOverNote app={app} match={match} />
          <ScoreList match={match} />
        </div>
        <div>
          <div class="game">
            <img src={picture(nearestKind(match.rules))} alt="" />
            <h2>{deckName(summary)}</h2>
            {match.view.youOwnIt && (
              <Button
                disabled={!match.offers(Action.CHANGE_GAME)}
                onClick={() => app.show("change game")}
              >
                {tr("Change game")}
              </Button>
            )}
          </div>
          <RuleList match={match} />
        </div>
        {needsInvitation(match) && <MatchInvitation session={session} match={match} />}
        {match.us && <AvatarPicker app={app} chosen={match.us.coat} taken={match.opponent?.coat} />}
        {match.us && (
          <div>
            <TableSwitches app={app} />
          </div>
        )}
        {!needsInvitation(match) && mayInvite(app, match) && (
          <Button onClick={() => app.open("invitation")}>{tr("Invite someone")}</Button>
        )}
        {idleSeat && (
          <Button onClick={() => session.send({ case: "freeSeat", value: { seat: idleSeat } })}>
            {tr("Free the seat of {0}", nameOf(summary, idleSeat))}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
