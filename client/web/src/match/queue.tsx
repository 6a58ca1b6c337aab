// "Winner stays on": who waits for a seat, and who sits down next.

import { Action, type QueueEntry } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { isPupil } from "../class/pupil";
import type { Match } from "../session/match";
import type { Session } from "../session/session";
import { secondsUntil } from "../session/time";
import { Button, Confirmation } from "../ui/widgets";
import { joined, tagged } from "../words/game";
import { sentenceFor } from "../words/problems";
import { tr } from "../words/translate";

interface QueueProps {
  app: App;
  session: Session;
  match: Match;
}

function entryName({ name, tag, isYou, connected }: QueueEntry): string {
  if (isYou) return tr("{0} (you)", tagged(name, tag));
  return connected ? tagged(name, tag) : tr("{0} (away)", tagged(name, tag));
}

export function QueueList({ match }: { match: Match }) {
  const { queue } = match.view;
  if (queue.length === 0) return null;
  return (
    <ul class="names queue">
      <li>{tr("Queue")}</li>
      {queue.map((entry, index) => (
        <li
          key={`${index} ${entry.name}`}
          class={entry.isYou ? "us" : entry.connected ? "" : "away"}
        >
          <b>{index + 1}</b>
          <bdi translate={false}>{entryName(entry)}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Unlike a toast this stays, because whoever was passed over was not looking at the time. */
export function PassedOverNote({ app, match }: Omit<QueueProps, "session">) {
  const wasPassedOver = match.view.queue.some(({ isYou, passedOver }) => isYou && passedOver);
  if (!wasPassedOver || match.result || app.toast) return null;
  return <p class="passed-over">{sentenceFor("passed over")}</p>;
}

export function hasQueueButton({ app, match }: Omit<QueueProps, "session">): boolean {
  const mayJoin = match.offers(Action.JOIN_QUEUE) && !isPupil(app) && !app.projector;
  return mayJoin || match.offers(Action.LEAVE_QUEUE);
}

export function QueueButton({ app, session, match }: QueueProps) {
  if (!hasQueueButton({ app, match })) return null;
  const disabled = !session.isOnline;
  // The keys make them two buttons, so that the second half of a double tap is ignored.
  return match.offers(Action.LEAVE_QUEUE) ? (
    <Button key="leave" disabled={disabled} onClick={() => session.joinQueue(false)}>
      {tr("Leave the queue")}
    </Button>
  ) : (
    <Button key="join" look="primary" disabled={disabled} onClick={() => app.joinQueue()}>
      {tr("I'm next")}
    </Button>
  );
}

/** The queue above the cards. While a result is shown, the button is in the result's panel. */
export function QueueBar(props: QueueProps & { showsResult: boolean }) {
  return (
    <div class="queue-bar">
      <PassedOverNote {...props} />
      <QueueList match={props.match} />
      {!props.showsResult && <QueueButton {...props} />}
    </div>
  );
}

export function SeatChangeNote({ app, match }: Omit<QueueProps, "session">) {
  const { seatChange, queue } = match.view;
  const nextInQueue = queue
    .filter(({ connected }) => connected)
    .slice(0, seatChange?.leaving.length);
  const [one, another] = nextInQueue.map(entryName);
  if (!seatChange || !one) return null;
  const seconds = secondsUntil(match.seatsChangeAt, app.now());
  let words = another
    ? tr("{0} and {1} play next, in {2} s", one, another, seconds)
    : tr("{0} plays next, in {1} s", one, seconds);
  // Nothing counts down while the host has paused everyone.
  if (seatChange.leftMs === 0) words = tr("Next: {0}", joined(one, another ?? false));
  return (
    <p class="seat-change" role="timer">
      {seatChange.threeInARow && `${tr("Three wins in a row!")} `}
      {words}
    </p>
  );
}

export function LeaveQueueDialog({ app, session }: Omit<QueueProps, "match">) {
  const title = tr("Give up your place in the queue?");
  const leave = () => session.leave();
  return <Confirmation app={app} title={title} yes={tr("Leave")} no={tr("Stay")} onYes={leave} />;
}
