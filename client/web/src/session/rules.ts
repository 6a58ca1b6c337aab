import { clone } from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import table from "@generated/rules";
import { type Rules, RulesSchema } from "@proto/game_pb";

/** A row of the window's table of rules. */
export type RuleInfo = (typeof table)[number];
export const ruleTable: readonly RuleInfo[] = table;
export const kingRank = 13;

function fieldOf(rule: RuleInfo) {
  const field = RulesSchema.fields.find(({ name }) => name === rule.name);
  if (!field) throw new Error(`the schema lacks the rule ${rule.name}`);
  return field;
}

/** 0 where the rule is as in the classic game, which for a number is also its largest value. */
export function valueIn(rules: Rules, rule: RuleInfo): number {
  const value = Number(reflect(RulesSchema, rules).get(fieldOf(rule)));
  return !rule.isSwitch && value === rule.most ? 0 : value;
}

/** Switching a rule on switches off those that can't go with it. */
export function withSwitch(rules: Rules, rule: RuleInfo, isOn: boolean): Rules {
  const changed = clone(RulesSchema, rules);
  const fields = reflect(RulesSchema, changed);
  const forbids = (one: RuleInfo, another: RuleInfo) =>
    one.conflicts.some((name: string) => name === another.name);
  for (const another of isOn ? ruleTable : []) {
    if (forbids(rule, another) || forbids(another, rule)) fields.clear(fieldOf(another));
  }
  fields.set(fieldOf(rule), isOn);
  return changed;
}

export function topRankOf(rules: Rules): number {
  return rules.topRank || kingRank;
}

export function deckSize(rules: Rules): number {
  return 4 * topRankOf(rules) + (rules.jokers ? 2 : 0);
}
