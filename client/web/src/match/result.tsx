import { type Result, Seat } from "@proto/game_pb";
import { Action } from "@proto/protocol_pb";
import { useRef } from "preact/hooks";
import { takenOutWords } from "../arena/taken_out";
import { avatarPicture } from "../media/pictures";
import { avatarOf, other } from "../session/match";
import { Button, Heading } from "../ui/widgets";
import { joined, rulesInBrief } from "../words/game";
import { tr, trn } from "../words/translate";
import { caveatsFor, headlineFor, reasonFor } from "./result_words";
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

function Rematch({ session, match, table }: TableProps) {
  const them = match.opponent;
  if (match.summary.arena) {
    const { arena, weAreInArena } = session.feeds;
    return <p class="note">{weAreInArena ? tr("The next match follows") : takenOutWords(arena)}</p>;
  }
  if (!them) return <p class="note">{tr("A rematch follows here")}</p>;
  const isReady = session.credentials.wantsDeal;
  let label = them.ready ? tr("Accept the rematch") : tr("Rematch");
  if (isReady) label = tr("Waiting...");
  if (them.left) label = tr("Your opponent left");
  const disabled = !match.offers(Action.READY) || isReady || !table.guard.isArmed;
  return (
    <Button look="primary" disabled={disabled} onClick={() => session.getReady()}>
      {label}
    </Button>
  );
}

export function ResultPanel(props: TableProps & { result: Result }) {
  const { app, match, table, result } = props;
  const near = match.seat || Seat.FIRST;
  // The button stays when the opponent leaves, so that the others keep their places.
  const wasOurs = useRef(match.view.youOwnIt).current;
  const { nextGame } = match.summary;
  const score = [near, other(near)].map((seat) => match.player(seat)?.wins ?? 0).join(" : ");
  return (
    <div class="result">
      {table.celebrates && <Confetti />}
      <section class="panel">
        <img
          src={avatarPicture(
            avatarOf(match.summary, result.winner || near),
            result.winner ? "winner" : "waiting",
          )}
          alt=""
        />
        <div>
          <Heading>{headlineFor(result, match.summary, match.seat)}</Heading>
          <p class="note">
            {joined(reasonFor(result, match.summary), trn("{0} move", "{0} moves", match.moves))}
          </p>
          {caveatsFor(match.view).map((line) => (
            <p key={line} class="caveat">
              {line}
            </p>
          ))}
        </div>
        <p class="score">
          <small>{tr("Score")}</small> {score}
        </p>
        <div class="next">
          <p class="note">{nextGame && tr("Next game: {0}", rulesInBrief(nextGame))}</p>
          {wasOurs && (
            <Button
              disabled={!match.offers(Action.CHANGE_GAME) || !table.guard.isArmed}
              onClick={() => app.show("change game")}
            >
              {tr("Change game")}
            </Button>
          )}
        </div>
        {app.projector && !match.us ? (
          <p class="note next">{tr("The next match follows")}</p>
        ) : (
          <div class="buttons" aria-live="polite">
            <Button disabled={!table.guard.isArmed} onClick={() => app.leaveMatch()}>
              {tr("Leave")}
            </Button>
            <Rematch {...props} />
          </div>
        )}
      </section>
    </div>
  );
}
