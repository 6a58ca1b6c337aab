import limits from "@generated/limits.json";
import { useState } from "preact/hooks";
import type { App } from "../app/app";
import {
  type Game,
  type RuleInfo,
  deckSize,
  kingRank,
  ruleTable,
  rulesOfKind,
  topRankOf,
  valueIn,
  withValue,
} from "../session/rules";
import type { Session } from "../session/session";
import { Button, Choice, FieldError, Sheet, Switch } from "../ui/widgets";
import { rankWords } from "../words/game";
import { tr } from "../words/translate";
import { lengthError } from "../words/typed_text";
import { GamePicker, LevelPicker, chosenComputerPlayer } from "./pickers";

const textbookEndings = ruleTable.filter(({ name }) =>
  ["finish_round", "out_on_turn"].includes(name),
);

function SingleRules({ game, onChange }: { game: Game; onChange: (game: Game) => void }) {
  const { rules } = game;
  const [showsEndings, setShowsEndings] = useState(
    textbookEndings.some((rule) => valueIn(rules, rule)),
  );
  const set = (rule: RuleInfo, value: number) =>
    onChange({ ...game, rules: withValue(rules, rule, value) });
  const number = (rule: RuleInfo, title: string, values: number[]) => (
    <Choice
      key={rule.name}
      title={title}
      options={[0, ...values].map((value) => [value, value || tr("Off")])}
      chosen={valueIn(rules, rule)}
      onChoose={(value) => set(rule, value)}
    />
  );
  const control = (rule: RuleInfo) => {
    switch (rule.name) {
      case "top_rank":
        return (
          <label key={rule.name}>
            {tr(
              "The deck: ace to {0} in four suits, {1} cards",
              rankWords(topRankOf(rules)),
              deckSize(rules),
            )}
            <input
              type="range"
              min={rule.least}
              max={kingRank}
              value={topRankOf(rules)}
              onInput={(event) => set(rule, event.currentTarget.valueAsNumber)}
            />
          </label>
        );
      case "move_limit":
        return number(rule, tr("Stop after this many moves"), [100, 200, 500]);
      case "pick":
        return number(rule, tr("Cards to pick from (with baskets)"), [2, 3, 4, 5]);
      default:
        return (
          <Switch
            key={rule.name}
            label={tr(rule.words)}
            isOn={valueIn(rules, rule) !== 0}
            onChange={(isOn) => set(rule, Number(isOn))}
          />
        );
    }
  };
  return (
    <>
      {ruleTable.filter((rule) => !textbookEndings.includes(rule)).map(control)}
      <Choice
        title={tr("Seconds for each turn")}
        options={[0, 5, 10, 30].map((value) => [value, value ? tr("{0} s", value) : tr("Off")])}
        chosen={game.turnSeconds}
        onChoose={(turnSeconds) => onChange({ ...game, turnSeconds })}
      />
      <button
        type="button"
        aria-expanded={showsEndings}
        onClick={() => setShowsEndings(!showsEndings)}
      >
        {tr("The textbook's endings")}
      </button>
      {showsEndings && textbookEndings.map(control)}
    </>
  );
}

/** Chooses the game for a new match, perhaps against the computer, or for the match that we own. */
export function NewMatch({ app, session }: { app: App; session: Session }) {
  const current = session.match?.comingGame;
  const isAgainstComputer = app.menu === "play the computer";
  const [game, setGame] = useState<Game>({
    rules: current?.rules ?? (isAgainstComputer ? rulesOfKind("clever") : app.lastGame),
    turnSeconds: current?.turnSeconds ?? 0,
  });
  const [showsMore, setShowsMore] = useState(false);
  const [password, setPassword] = useState("");
  const error = lengthError(password, limits.passwordLength);
  const start = () => {
    if (current) {
      session.send({ case: "changeGame", value: game });
      app.goBack();
    } else {
      const computer = isAgainstComputer ? chosenComputerPlayer(app, game.rules) : undefined;
      app.enter({ kind: "create", game, password, computer, ready: isAgainstComputer });
    }
  };
  const footer = (
    <Button look="primary" disabled={!!error || (!!current && !session.isOnline)} onClick={start}>
      {current ? tr("Play this game") : isAgainstComputer ? tr("Start") : tr("Create")}
    </Button>
  );
  const title = current
    ? tr("Change the game")
    : isAgainstComputer
      ? tr("Play the cat")
      : tr("New match");
  return (
    <Sheet app={app} title={title} footer={footer}>
      <GamePicker rules={game.rules} onChoose={(rules) => setGame({ ...game, rules })} />
      {isAgainstComputer && <LevelPicker app={app} rules={game.rules} />}
      <button type="button" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
        {tr("More")}
      </button>
      {showsMore && <SingleRules game={game} onChange={setGame} />}
      {showsMore && !current && !isAgainstComputer && (
        <label>
          {tr("Password (optional)")}
          <input
            type="password"
            autocomplete="new-password"
            value={password}
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
      )}
      <FieldError text={error} />
    </Sheet>
  );
}
