import { type Match, seats } from "../session/match";
import { never, secondsUntil } from "../session/time";
import { cardWords, joined, nameOf } from "../words/game";
import { tr } from "../words/translate";
import type { Timeline } from "./scene/timeline";
import type { Table } from "./table";

interface StatusLine {
  text: string;
  tone: "calm" | "our-turn" | "alarm" | "hint";
}

function pauseWords(match: Match): string {
  if (match.summary.hostPause) return tr("The host has paused everyone");
  if (seats.every((seat) => match.player(seat)?.wantsPause)) {
    return tr("Paused. The match waits, even overnight.");
  }
  const [absent, another] = seats.filter((seat) => !match.player(seat)?.connected);
  return absent && !another
    ? tr("Paused until {0} is back", nameOf(match.summary, absent))
    : tr("Paused until both players are back");
}

/** Whose turn it is, without the seconds, which a screen reader would read out one by one. */
export function turnLine(match: Match, timeline: Timeline): StatusLine {
  const ours = timeline.turn === match.seat;
  const name = nameOf(match.summary, timeline.turn);
  if (!timeline.turn || match.result) return { text: "", tone: "calm" };
  if (match.summary.paused) return { text: pauseWords(match), tone: "alarm" };
  if (match.player(timeline.turn)?.nudged) {
    return ours
      ? { text: tr("Lay a card to take over again"), tone: "alarm" }
      : { text: tr("Playing for {0}", name), tone: "calm" };
  }
  if (timeline.isLastCard(timeline.turn)) {
    return { text: ours ? tr("Your last card!") : tr("{0}'s last card!", name), tone: "alarm" };
  }
  if (!ours) return { text: tr("{0}'s turn", name), tone: "calm" };
  if (match.hasChoices) return { text: tr("Your turn: choose a card"), tone: "our-turn" };
  return {
    text: timeline.moves < 2 ? tr("Your turn: tap anywhere") : tr("Your turn"),
    tone: "our-turn",
  };
}

/** What the player has to find, what was caught, or what the chosen card would catch. */
function hintFor(match: Match, table: Table): string | undefined {
  const { timeline } = table;
  if (timeline.stage === "find") {
    return table.wrongGuess ? tr("Not that one. Look again!") : tr("Find the match!");
  }
  if (timeline.isCatching) return `+${timeline.move?.caught}`;
  if (table.chosen === undefined || !timeline.isAtRest || !match.isOurTurn) return undefined;
  const card = table.offered(match)[table.chosen]?.face;
  const caught = table.catchOf(table.chosen, match);
  return card && joined(cardWords(card), caught ? tr("catches {0}", caught) : tr("no catch"));
}

/** One line for the turn and its clock, one for each absent player, and one for a hint. */
export function statusLines(match: Match, table: Table, now: number): StatusLine[] {
  const turn = turnLine(match, table.timeline);
  if (turn.tone === "our-turn" && table.chosen !== undefined && table.awaitsSecondTap) {
    turn.text = tr("Your turn: tap it again");
  }
  const clock = match.turnEndsAt !== never && tr("{0} s", secondsUntil(match.turnEndsAt, now));
  const lines = turn.text ? [{ ...turn, text: joined(clock, turn.text) }] : [];
  for (const seat of seats) {
    if (match.heldUntil(seat) === never || !match.isRunning || match.summary.paused) continue;
    const seconds = secondsUntil(match.heldUntil(seat), now);
    const text = tr("{0} s for {1} to come back", seconds, nameOf(match.summary, seat));
    lines.push({ text, tone: "alarm" });
  }
  const hint = hintFor(match, table);
  return hint ? [...lines, { text: hint, tone: "hint" }] : lines;
}
