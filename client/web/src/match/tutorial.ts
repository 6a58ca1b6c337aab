import type { Settings } from "../app/settings";
import { type Match, asPlayerSeat } from "../session/match";
import { tr } from "../words/translate";
import type { Table } from "./table";

/** Each is a bit of the setting `promptsFollowed`. */
export enum Prompt {
  Choose = 1,
  Match = 2,
  Basket = 4,
  NoCatch = 8,
}
export const allPrompts = Prompt.Choose | Prompt.Match | Prompt.Basket | Prompt.NoCatch;

export function promptWords(prompt: Prompt): string {
  switch (prompt) {
    case Prompt.Choose:
      return tr("Choose any of your first three cards to lay.");
    case Prompt.Match:
      return tr(
        "This card matches one in the row. Lay it to catch both, and all the cards between.",
      );
    case Prompt.Basket:
      return tr("Your catch goes into your basket. The fuller basket wins.");
    case Prompt.NoCatch:
      return tr(
        "Nothing to catch? Lay a card that your opponent is unlikely to match. A long row is a big catch.",
      );
  }
}

interface SettingsOwner {
  readonly settings: Settings;
  change(changes: Partial<Settings>): void;
}

/** The sprites' ids of two matching cards: the card on offer that catches most, and one in the row. */
function bestPair(match: Match, table: Table): number[] {
  const pairs = table.offered(match).flatMap((card, place) => {
    const partner = table.timeline.row.find(({ face }) => face?.rank === card.face?.rank);
    return partner ? { ids: [card.id, partner.id], caught: table.catchOf(place, match) } : [];
  });
  return pairs.sort((one, another) => another.caught - one.caught)[0]?.ids ?? [];
}

/** Teaches Clever in the device's first game of it. Each prompt stays until we lay a card. */
export class Tutorial {
  prompt?: Prompt;
  private marked: number[] = [];
  /** The match, and how many cards we held, when the prompt appeared. */
  private shownAt?: { matchId: bigint; cards: number };

  constructor(private readonly owner: SettingsOwner) {}

  /** Whether the prompt speaks of the card with this sprite's id. */
  marks(id: number): boolean {
    return this.prompt === Prompt.Match && this.marked.includes(id);
  }

  skip(): void {
    this.remember(allPrompts);
    this.prompt = undefined;
  }

  advance(match: Match | undefined, table: Table | undefined, isAutomatic: boolean): void {
    const teaches = match?.us && match.rules.pick === 3 && this.followed !== allPrompts;
    if (teaches && match.result && this.followed) this.remember(allPrompts);
    if (!teaches || !table || !match.isRunning || isAutomatic) {
      this.prompt = undefined;
      return;
    }
    const { matchId } = match.summary;
    const cards = table.timeline.handOf(match.seat).length;
    if (this.shownAt?.matchId !== matchId) this.prompt = undefined;
    if (this.prompt && this.shownAt?.cards !== cards) {
      this.remember(this.prompt);
      this.prompt = undefined;
    }
    this.shownAt = { matchId, cards };
    this.marked = bestPair(match, table);
    this.prompt ??= this.due(match, table).find((prompt) => !(this.followed & prompt));
  }

  private get followed(): number {
    return this.owner.settings.promptsFollowed & allPrompts;
  }

  private remember(prompts: number): void {
    this.owner.change({ promptsFollowed: this.followed | prompts });
  }

  /** The prompts that suit the table as it is shown, the most urgent first. */
  private due(match: Match, table: Table): Prompt[] {
    const { timeline } = table;
    const afterCatch = timeline.scoreOf(asPlayerSeat(match.seat)) > 0 ? [Prompt.Basket] : [];
    if (!timeline.isAtRest || !match.isOurTurn) return afterCatch;
    const due = [Prompt.Choose, ...afterCatch];
    if (this.marked.length > 0) due.push(Prompt.Match);
    const catches = table.offered(match).some((_, place) => table.catchOf(place, match) > 0);
    if (!catches && this.followed & Prompt.Basket) due.push(Prompt.NoCatch);
    return due;
  }
}
