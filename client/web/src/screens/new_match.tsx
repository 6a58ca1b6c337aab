import { create } from "@bufbuild/protobuf";
import limits from "@generated/limits.json";
import { RulesSchema } from "@proto/game_pb";
import { useState } from "preact/hooks";
import type { App } from "../app/app";
import { features } from "../session/features";
import { deckSize, kingRank, ruleTable, topRankOf, valueIn, withSwitch } from "../session/rules";
import type { Session } from "../session/session";
import { rankWords } from "../words/game";
import { tr } from "../words/translate";
import { lengthFault } from "../words/typed_text";
import { Button, Choice, Fault, Sheet, Switch } from "./widgets";

const quickTopRank = 6;

export function NewMatch({ app, session }: { app: App; session: Session }) {
  const [rules, setRules] = useState(() => create(RulesSchema));
  const [turnSeconds, setTurnSeconds] = useState(0);
  const [password, setPassword] = useState("");
  const fault = lengthFault(password, limits.passwordLength);
  const topRank = topRankOf(rules);
  const isOffered = (name: string) =>
    features.includes(name) && session.server?.features.includes(name);
  const switches = ruleTable.filter(
    (rule) => rule.isSwitch && (!rule.isFeature || isOffered(rule.name)),
  );
  const deck = (title: string, cards: string, length: string) => (
    <>
      <b>{title}</b>
      <small>{cards}</small>
      <small>{length}</small>
    </>
  );
  const open = () => app.enter({ kind: "create", rules, turnSeconds, password });
  return (
    <Sheet
      app={app}
      title={tr("New match")}
      footer={
        <Button look="primary" disabled={!!fault} onClick={open}>
          {tr("Create")}
        </Button>
      }
    >
      <Choice
        title={tr(
          "The deck: ace to {0} in four suits, {1} cards",
          rankWords(topRank),
          deckSize(rules),
        )}
        options={[
          [kingRank, deck(tr("Classic"), tr("52 cards"), tr("about 420 moves"))],
          [quickTopRank, deck(tr("Quick"), tr("24 cards"), tr("about 125 moves"))],
        ]}
        chosen={topRank}
        onChoose={(rank) => setRules({ ...rules, topRank: rank })}
      />
      <input
        type="range"
        aria-label={tr("The deck is ranks 1 to {0} in four suits", topRank)}
        min={ruleTable.find((rule) => rule.name === "top_rank")?.least}
        max={kingRank}
        value={topRank}
        onInput={(event) => setRules({ ...rules, topRank: event.currentTarget.valueAsNumber })}
      />
      <div>
        {switches.map((rule) => (
          <Switch
            key={rule.name}
            label={tr(rule.words)}
            isOn={valueIn(rules, rule) !== 0}
            onChange={(isOn) => setRules(withSwitch(rules, rule, isOn))}
          />
        ))}
      </div>
      <Choice
        title={tr("Turn clock")}
        options={[0, 5, 10, 30].map((value) => [value, value ? tr("{0} s", value) : tr("Off")])}
        chosen={turnSeconds}
        onChoose={setTurnSeconds}
      />
      <Choice
        title={tr("Move limit: then the larger hand wins")}
        options={[0, 100, 200, 500].map((value) => [value, value || tr("Off")])}
        chosen={rules.moveLimit}
        onChoose={(moveLimit) => setRules({ ...rules, moveLimit })}
      />
      <label>
        {tr("Password (optional)")}
        <input
          type="password"
          autocomplete="new-password"
          value={password}
          onInput={(event) => setPassword(event.currentTarget.value)}
        />
      </label>
      <Fault text={fault} />
    </Sheet>
  );
}
