import { create } from "@bufbuild/protobuf";
import { type Card, Level, RulesSchema, type Seat, Suit } from "@proto/game_pb";
import {
  type CardPlayed,
  type MatchSummary,
  type Player,
  Reaction,
  type Said,
} from "@proto/protocol_pb";
import { other, playerIn } from "../session/match";
import { type Terms, deckSize, kingRank, ruleTable, topRankOf, valueIn } from "../session/rules";
import { isInAnyLanguage, isolated, tr, trn } from "./translate";

export function tagged(name = "", tag = ""): string {
  return tag ? `${isolated(name)} #${tag}` : name;
}

/** A computer player has its name in each reader's language. */
export function playerName({ name, level }: Pick<Player, "name" | "level">): string {
  const names: Partial<Record<Level, string>> = {
    [Level.KITTEN]: tr("The kitten"),
    [Level.CAT]: tr("The cat"),
    [Level.TIGER]: tr("The tiger"),
  };
  return names[level] ?? name;
}

/** A spectator who gave no name is named in each reader's language too. */
export function spectatorName(name: string): string {
  return isInAnyLanguage(name, "Spectator") ? tr("Spectator") : name;
}

/** Two players whom not even a tag tells apart are numbered. */
export function nameOf(summary: MatchSummary, seat: Seat): string {
  const [name, others] = [seat, other(seat)].map((one) => {
    const player = playerIn(summary, one);
    return tagged(player && playerName(player), player?.tag);
  });
  return name && name === others ? `${name} (${seat})` : (name ?? "");
}

export function reactionWords(reaction: Reaction): string {
  const words: Partial<Record<Reaction, string>> = {
    [Reaction.HELLO]: tr("Hello!"),
    [Reaction.NICE_CATCH]: tr("Nice catch!"),
    [Reaction.OH_NO]: tr("Oh no!"),
    [Reaction.SO_CLOSE]: tr("So close!"),
    [Reaction.GOOD_GAME]: tr("Good game!"),
    [Reaction.THANKS]: tr("Thanks!"),
    [Reaction.CHEER]: tr("Go for it!"),
  };
  return words[reaction] ?? "";
}

export function chatWords({ name, seat, say }: Said): string {
  const words = say?.words.case === "reaction" ? reactionWords(say.words.value) : say?.words.value;
  return seat
    ? tr("{0}: {1}", name, words ?? "")
    : tr("{0} (watching): {1}", spectatorName(name), words ?? "");
}

export function deckName({ rules = create(RulesSchema), preset }: Terms): string {
  if (preset) return tr("Preset deal");
  if (rules.baskets && rules.pick > 1) return tr("Clever, {0} cards", deckSize(rules));
  return topRankOf(rules) === kingRank
    ? tr("Classic, {0} cards", deckSize(rules))
    : tr("Quick, {0} cards", deckSize(rules));
}

export function houseRuleLines(summary: Terms, leftOut: string[] = []): string[] {
  const { rules = create(RulesSchema), preset, turnSeconds } = summary;
  const lines = ruleTable
    .filter((rule) => !leftOut.includes(rule.name))
    // The size of the deck is in deckName() already.
    .filter((rule) => valueIn(rules, rule) && (!rule.shapesDeck || (!preset && rule.isSwitch)))
    .map((rule) =>
      rule.name === "move_limit" && rules.baskets
        ? tr("After move {0} the fuller basket wins", rules.moveLimit)
        : tr(rule.words, valueIn(rules, rule)),
    );
  return turnSeconds ? [...lines, tr("After {0} s your card is laid for you", turnSeconds)] : lines;
}

export function rulesInBrief(summary: Terms): string {
  if (summary.rules?.$unknown?.length) return tr("Rules from a newer version");
  const { rules, preset, turnSeconds } = summary;
  const lines = houseRuleLines({ rules, preset, turnSeconds: 0 });
  // "Clever" stands for two of them.
  const count = lines.length - (rules?.pick && !preset ? 2 : 0);
  return joined(
    deckName(summary),
    count > 0 && trn("{0} house rule", "{0} house rules", count),
    turnSeconds > 0 && tr("{0} s a turn", turnSeconds),
  );
}

export function joined(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function rankWords(rank: number): string {
  const named = { 1: tr("ace"), 11: tr("jack"), 12: tr("queen"), 13: tr("king") };
  return rank in named ? named[rank as keyof typeof named] : String(rank);
}

/** For a screen reader. */
export function cardWords({ rank, suit }: Card): string {
  if (rank > kingRank) return tr("joker");
  switch (suit) {
    case Suit.CLUBS:
      return tr("{0} of clubs", rankWords(rank));
    case Suit.DIAMONDS:
      return tr("{0} of diamonds", rankWords(rank));
    case Suit.HEARTS:
      return tr("{0} of hearts", rankWords(rank));
    case Suit.SPADES:
      return tr("{0} of spades", rankWords(rank));
    default:
      return String(rank);
  }
}

/** As the corner of the card has it. */
export function shortCardWords({ rank, suit }: Card): string {
  if (rank > kingRank) return tr("joker");
  const letters: Partial<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K" };
  const signs: Partial<Record<Suit, string>> = {
    [Suit.CLUBS]: "♣",
    [Suit.DIAMONDS]: "♦",
    [Suit.HEARTS]: "♥",
    [Suit.SPADES]: "♠",
  };
  return signs[suit] ? `${letters[rank] ?? rank}${signs[suit]}` : String(rank);
}

/** For a screen reader. */
export function moveWords({ seat, card, caught }: CardPlayed, summary: MatchSummary): string {
  const laid = card ? cardWords(card) : "";
  return caught
    ? tr("{0} lays the {1} and catches {2} cards.", nameOf(summary, seat), laid, caught)
    : tr("{0} lays the {1}.", nameOf(summary, seat), laid);
}
