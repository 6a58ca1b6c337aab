import { clone, create, equals } from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import gameTable from "@generated/games";
import table from "@generated/rules";
import { type Card, type Rules, RulesSchema } from "@proto/game_pb";
import type { MatchSummary } from "@proto/protocol_pb";

/** A row of the window's table of rules. */
export type RuleInfo = (typeof table)[number];
export const ruleTable: readonly RuleInfo[] = table;
export const kingRank = 13;
const jackRank = 11;

/** The game that a user chooses for a match. */
export interface Game {
  rules: Rules;
  turnSeconds: number;
}

/** A summary has these, and so does the next game that it names. */
export type Terms = Pick<MatchSummary, "rules" | "preset" | "turnSeconds">;

function fieldOf(rule: RuleInfo) {
  const field = RulesSchema.fields.find(({ name }) => name === rule.name);
  if (!field) throw new Error(`the schema lacks the rule ${rule.name}`);
  return field;
}

/** 0 where the rule is as in the classic game. */
export function valueIn(rules: Rules, rule: RuleInfo): number {
  const value = Number(reflect(RulesSchema, rules).get(fieldOf(rule)));
  return value === rule.classic ? 0 : value;
}

/** Also switches on the rule that it needs, and switches off those that can't go with it. */
export function withValue(rules: Rules, rule: RuleInfo, value: number): Rules {
  let changed = clone(RulesSchema, rules);
  reflect(RulesSchema, changed).set(fieldOf(rule), rule.isSwitch ? value !== 0 : value);
  const forbids = (one: RuleInfo, another: RuleInfo) =>
    one.conflicts.some((name: string) => name === another.name);
  for (const another of ruleTable) {
    const isOn = valueIn(changed, another) !== 0;
    const mustGo = value
      ? forbids(rule, another) || forbids(another, rule)
      : another.needs === rule.name;
    if (isOn && mustGo) changed = withValue(changed, another, 0);
    if (value && !isOn && rule.needs === another.name) changed = withValue(changed, another, 1);
  }
  return changed;
}

/** The rules that differ from the classic game, by name. */
function valuesOf(rules: Rules): Record<string, number> {
  const entries = ruleTable.map((rule) => [rule.name, valueIn(rules, rule)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** Leaves out what is no rule, or is out of its range. */
function rulesFrom(values: Partial<Record<string, unknown>>): Rules {
  return ruleTable.reduce((rules, rule) => {
    const value = Number(values[rule.name]);
    const fits = Number.isInteger(value) && value >= rule.least && value <= rule.most;
    return fits ? withValue(rules, rule, value) : rules;
  }, create(RulesSchema));
}

/** The games that are offered by picture. */
export const gameKinds = gameTable.map((kind) => ({ ...kind, rules: rulesFrom(kind.values) }));
type GameKind = (typeof gameKinds)[number];

export function rulesOfKind(name: GameKind["name"]): Rules {
  const kind = gameKinds.find((one) => one.name === name);
  if (!kind) throw new Error(`the table lacks the game ${name}`);
  return kind.rules;
}

export function isKind(rules: Rules, kind: GameKind): boolean {
  return equals(RulesSchema, rulesFrom(valuesOf(rules)), kind.rules);
}

/** The game whose picture suits these rules best. */
export function nearestKind(rules: Rules): GameKind["name"] {
  if (rules.baskets) return "clever";
  return topRankOf(rules) === kingRank ? "classic" : "quick";
}

export function topRankOf(rules: Rules): number {
  return rules.topRank || kingRank;
}

export function deckSize(rules: Rules): number {
  return 4 * topRankOf(rules) + (rules.jokers ? 2 : 0);
}

/** Only to show what a card on offer would catch, itself included. The server decides the move. */
export function wouldCatch(row: (Card | undefined)[], card: Card, rules: Rules): number {
  const takesAll = rules.jackTakesAll && card.rank === jackRank;
  const oldest = row.findIndex((lying) => takesAll || lying?.rank === card.rank);
  return oldest < 0 ? 0 : row.length - oldest + 1;
}

/** The form in which the settings keep a game: `name=value` pairs, joined by `&`. */
export function rulesAsText(rules: Rules): string {
  const values = Object.entries(valuesOf(rules));
  return values.map(([name, value]) => `${name}=${value}`).join("&");
}

export function termsAsText({ rules = create(RulesSchema), preset, turnSeconds }: Terms): string {
  return [rulesAsText(rules), preset, turnSeconds].join();
}

/** Whether the game has no turn clock, and has either the rules `known` or the plain ones. */
export function isFamiliar({ rules = create(RulesSchema), turnSeconds }: Terms, known: Rules) {
  const isPlain = ruleTable.every((rule) => rule.name === "top_rank" || !valueIn(rules, rule));
  return turnSeconds === 0 && (isPlain || rulesAsText(rules) === rulesAsText(known));
}

export function rulesFromText(text: string): Rules {
  return rulesFrom(Object.fromEntries(new URLSearchParams(text)));
}
