import { EndReason, type Result, Seat } from "@proto/game_pb";
import { type MatchSummary, type MatchView, NotCounted } from "@proto/protocol_pb";
import { other, playerIn, seats } from "../session/match";
import { nameOf } from "../words/game";
import { tr } from "../words/translate";

export function headlineFor(result: Result, summary: MatchSummary, ourSeat: Seat): string {
  if (!result.winner)
    return result.reason === EndReason.CALLED_OFF ? tr("Called off") : tr("A draw");
  return result.winner === ourSeat
    ? tr("You win!")
    : tr("{0} wins", nameOf(summary, result.winner));
}

export function reasonFor({ winner, reason }: Result, summary: MatchSummary): string {
  const loser = nameOf(summary, other(winner || Seat.FIRST));
  const wasPlayedOut = reason === EndReason.OUT_OF_CARDS || reason === EndReason.MOVE_LIMIT;
  if (summary.rules?.baskets && wasPlayedOut) {
    const baskets = [summary.first?.basket ?? 0, summary.second?.basket ?? 0];
    return tr("The baskets hold {0} and {1}", Math.max(...baskets), Math.min(...baskets));
  }
  switch (reason) {
    case EndReason.OUT_OF_CARDS:
      return winner ? tr("{0} ran out of cards", loser) : tr("Both ran out of cards");
    case EndReason.REPETITION:
      return tr("The same position came back, so it would never end");
    case EndReason.MOVE_LIMIT:
      return tr("The move limit was reached");
    case EndReason.RESIGNED:
      return tr("{0} resigned", loser);
    case EndReason.ABANDONED:
      // They stayed away, or the host removed them. A result does not say which.
      return tr("{0} did not finish the match", loser);
    case EndReason.CALLED_OFF:
      return tr("The match was closed before its end");
    default:
      return tr("It ended in a way that is newer than this version");
  }
}

export function whoHasLeft(summary: MatchSummary): string | undefined {
  const [one, another] = seats.filter((seat) => playerIn(summary, seat)?.left);
  if (another) return tr("Both players have left");
  return one && tr("{0} has left", nameOf(summary, one));
}

function notCountedWords(why: NotCounted): string {
  const reasons: Partial<Record<NotCounted, string>> = {
    [NotCounted.PRESET_DEAL]: tr("the deal was preset"),
    [NotCounted.CALLED_OFF]: tr("the match was called off"),
    [NotCounted.COMPUTER_PLAYER]: tr("a computer player took part"),
    [NotCounted.SAME_DEVICE]: tr("both players were on one device"),
    [NotCounted.SMALL_GAME]: tr("the game was too small"),
    [NotCounted.TOO_SHORT]: tr("the match was too short"),
  };
  const reason = reasons[why];
  return reason ? tr("This result doesn't count: {0}", reason) : tr("This result doesn't count.");
}

/** Why a result means less than it seems to. */
export function caveatsFor({ summary, notCounted, tooLateForArena }: MatchView): string[] {
  const lines: string[] = [];
  if (summary?.preset) lines.push(tr("Preset deal: whoever typed it knew the winner"));
  if (notCounted) lines.push(notCountedWords(notCounted));
  if (tooLateForArena)
    lines.push(tr("The arena ended first, so this match gives no points there."));
  return lines;
}
