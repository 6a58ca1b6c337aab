import type { Result } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import { useRef } from "preact/hooks";
import { leaveMatch } from "../app/navigation";
import { takenOutWords } from "../arena/taken_out";
import { staysInArena } from "../class/pupil";
import { avatarPicture } from "../media/pictures";
import { avatarOf } from "../session/match";
import { Button, Heading } from "../ui/widgets";
import { joined, rulesInBrief } from "../words/game";
import { tr, trn } from "../words/translate";
import { nearSeat } from "./near_seat";
import { QueueButton, SeatChangeNote, hasQueueButton } from "./queue";
import { caveatsFor, headlineFor, reasonFor, whoHasLeft } from "./result_words";
import { ReviewButton } from "./review";
import { Score } from "./score";
import type { TableProps } from "./table_props";

function Confetti() {
  const pieces = Array.from({ length: 36 }, (_, index) => index);
  return (
    <div class="confetti">
      {pieces.map((piece) => (
        <i key={piece} style={{ "--across": (piece * 0.618) % 1, "--late": (piece * 0.755) % 1 }} />
      ))}
    </div>
  );
}

/** What follows the result: a button if it is up to us, and otherwise a note. */
function WhatFollows({ app, session, match, table }: TableProps) {
  const { summary, opponent } = match;
  if (summary.arena && match.us) {
    const { arena, weAreInArena } = session.feeds;
    return <p class="note">{weAreInArena ? tr("The next match follows") : takenOutWords(arena)}</p>;
  }
  if (match.offers(Action.SIT_DOWN)) {
    const sitDown = () => app.takeSeat(summary.matchId);
    return (
      <Button look="primary" disabled={!table.guard.isArmed} onClick={sitDown}>
        {tr("Take a seat")}
      </Button>
    );
  }
  if (hasQueueButton({ app, match }))
    return <QueueButton app={app} session={session} match={match} />;
  if (!opponent) {
    const canRematch = !summary.arena && !whoHasLeft(summary);
    return <p class="note">{canRematch && tr("They may play again")}</p>;
  }
  const isReady = session.credentials.wantsDeal;
  let label = opponent.ready ? tr("Accept the rematch") : tr("Rematch");
  if (opponent.left) label = tr("Your opponent left");
  if (match.view.seatChange) label = tr("Next game");
  if (isReady) label = tr("Waiting...");
  const disabled = !match.offers(Action.READY) || isReady || !table.guard.isArmed;
  return (
    <Button look="primary" disabled={disabled} onClick={() => app.acceptRematch()}>
      {label}
    </Button>
  );
}

export function ResultPanel(props: TableProps & { result: Result }) {
  const { app, session, match, table, result } = props;
  const { summary } = match;
  // The button stays when the opponent leaves, so that the others keep their places.
  const wasOurs = useRef(match.view.youOwnIt).current;
  const isProjected = app.projector && !match.us;
  // A player usually reads this on the button for a rematch.
  const saysWhoLeft = !isProjected && (!match.us || match.view.seatChange);
  const next =
    (saysWhoLeft && whoHasLeft(summary)) ||
    (summary.nextGame && tr("Next game: {0}", rulesInBrief(summary.nextGame)));
  return (
    <div class="result">
      {table.celebrates && <Confetti />}
      <section class="panel">
        <header>
          <img
            src={avatarPicture(
              avatarOf(summary, result.winner || nearSeat(match)),
              result.winner ? "winner" : "waiting",
            )}
            alt=""
          />
          <div>
            <Heading>{headlineFor(result, summary, match.seat)}</Heading>
            <p class="note">
              {joined(reasonFor(result, summary), trn("{0} move", "{0} moves", match.moves))}
            </p>
          </div>
          {!isProjected && <ReviewButton {...props} />}
        </header>
        {caveatsFor(match.view).map((line) => (
          <p key={line} class="caveat">
            {line}
          </p>
        ))}
        {!summary.arena && <Score match={match} isBySeat={isProjected} />}
        {!isProjected && <SeatChangeNote app={app} match={match} />}
        <div class="next">
          <p class="note" aria-live="polite">
            {next}
          </p>
          {wasOurs && (
            <Button
              disabled={!match.offers(Action.CHANGE_GAME) || !table.guard.isArmed}
              onClick={() => app.show("change game")}
            >
              {tr("Change game")}
            </Button>
          )}
        </div>
        {isProjected || staysInArena(app) ? (
          <p class="note">{tr("The next match follows")}</p>
        ) : (
          <div class="buttons" aria-live="polite">
            <Button disabled={!table.guard.isArmed} onClick={() => leaveMatch(app)}>
              {session.feeds.weAreInArena && match.us ? tr("Leave the arena") : tr("Leave")}
            </Button>
            <WhatFollows {...props} />
          </div>
        )}
      </section>
    </div>
  );
}
