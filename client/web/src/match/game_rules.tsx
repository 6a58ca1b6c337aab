// The rules of the coming game, which a player reads before getting ready.

import { create } from "@bufbuild/protobuf";
import { RulesSchema } from "@proto/game_pb";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app/app";
import type { Match } from "../session/match";
import { type Terms, termsAsText } from "../session/rules";
import type { Session } from "../session/session";
import { Button, Modal } from "../ui/widgets";
import { deckName, houseRuleLines } from "../words/game";
import { tr } from "../words/translate";

function ruleLines(terms: Terms): string[] {
  const { pick, baskets } = terms.rules ?? create(RulesSchema);
  return [
    ...(terms.preset ? [tr("Whoever typed this deal knows who will win")] : []),
    pick > 1
      ? tr("Take turns laying any one of your first {0} cards.", pick)
      : tr("Take turns laying your front card."),
    tr("Match a number in the row to catch both cards and all between."),
    baskets
      ? tr("Your catch goes into your basket. The fuller basket wins.")
      : tr("Whoever runs out of cards loses."),
    ...houseRuleLines(terms, ["pick", "baskets"]),
  ];
}

/** When the owner changes the game, the other player's screen scrolls to its rules. */
export function RuleList({ match }: { match: Match }) {
  const list = useRef<HTMLUListElement>(null);
  const isGuest = !!match.us && !match.view.youOwnIt;
  // biome-ignore lint/correctness/useExhaustiveDependencies: another game has other rules.
  useLayoutEffect(() => {
    if (isGuest && match.isWaiting) list.current?.scrollIntoView({ block: "nearest" });
  }, [isGuest, termsAsText(match.comingGame)]);
  return (
    <ul ref={list} class="rules">
      {ruleLines(match.comingGame).map((line) => (
        <li key={line}>{line}</li>
      ))}
      {match.summary.locked && <li>{tr("Locked with a password")}</li>}
    </ul>
  );
}

/** A result has no room for the rules of a changed game, so Rematch leads here first. */
export function NextGameDialog({ app, session }: { app: App; session: Session }) {
  const { match } = session;
  if (!match) return null;
  const getReady = () => {
    session.getReady();
    app.goBack();
  };
  const buttons = (
    <>
      <Button onClick={() => app.goBack()}>{tr("Back")}</Button>
      <Button look="primary" onClick={getReady}>
        {tr("I'm ready")}
      </Button>
    </>
  );
  return (
    <Modal app={app} title={tr("Next game: {0}", deckName(match.comingGame))} buttons={buttons}>
      <RuleList match={match} />
    </Modal>
  );
}
