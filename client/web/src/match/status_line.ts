import { type Match, seats } from "../session/match";
import { never, secondsUntil } from "../session/time";
import { joined, nameOf } from "../words/game";
import { tr } from "../words/translate";
import type { Timeline } from "./scene/timeline";

export interface StatusLine {
  text: string;
  tone: "calm" | "our-turn" | "alarm";
}

function pauseWords(match: Match): string {
  if (match.summary.hostPause) return tr("The host has paused everyone");
  return seats.every((seat) => match.player(seat)?.wantsPause)
    ? tr("Paused. The match waits, even overnight.")
    : tr("Paused until both players are back");
}

/** Whose turn it is, without the seconds, which a screen reader would read out one by one. */
export function turnLine(match: Match, shown: Timeline): StatusLine {
  const ours = shown.turn === match.seat;
  const name = nameOf(match.summary, shown.turn);
  if (!shown.turn || match.result) return { text: "", tone: "calm" };
  if (match.summary.paused) return { text: pauseWords(match), tone: "alarm" };
  if (match.player(shown.turn)?.nudged) {
    return ours
      ? { text: tr("Lay a card to take over again"), tone: "alarm" }
      : { text: tr("Playing for {0}", name), tone: "calm" };
  }
  if (shown.isLastCard(shown.turn)) {
    return { text: ours ? tr("Your last card!") : tr("{0}'s last card!", name), tone: "alarm" };
  }
  if (!ours) return { text: tr("{0}'s turn", name), tone: "calm" };
  if (match.hasChoices) return { text: tr("Your turn: choose a card"), tone: "our-turn" };
  return {
    text: shown.moves < 2 ? tr("Your turn: tap anywhere") : tr("Your turn"),
    tone: "our-turn",
  };
}

export function statusLine(match: Match, shown: Timeline, now: number): StatusLine {
  const absent = seats.find((seat) => match.heldUntil(seat) !== never);
  if (absent && match.isRunning && !match.summary.paused) {
    const seconds = secondsUntil(match.heldUntil(absent), now);
    const text = tr("{0} s for {1} to come back", seconds, nameOf(match.summary, absent));
    return { text, tone: "alarm" };
  }
  const line = turnLine(match, shown);
  if (!line.text || match.turnEndsAt === never) return line;
  return { ...line, text: joined(tr("{0} s", secondsUntil(match.turnEndsAt, now)), line.text) };
}
