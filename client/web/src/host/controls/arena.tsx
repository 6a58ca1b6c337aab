import { useState } from "preact/hooks";
import { ArenaRanking, Podium } from "../../arena/arena";
import { GamePicker } from "../../lobby/pickers";
import { rulesOfKind } from "../../session/rules";
import { Button, Choice } from "../../ui/widgets";
import { deckName, joined } from "../../words/game";
import { tr, trn } from "../../words/translate";
import { HostDialog, type HostProps, timeOf } from "./parts";

export const usualTerms = { rules: rulesOfKind("quick"), seconds: 600 };
const lengthsInMinutes = [3, 5, 10, 15, 20, 30, 45];

/** Chooses the game and the length: of the class that is gathering, or of a plain arena. */
export function GameDialog({ app, isForClass }: HostProps & { isForClass: boolean }) {
  const { classView } = app.session.feeds;
  const [rules, setRules] = useState(classView?.game?.rules ?? usualTerms.rules);
  const [seconds, setSeconds] = useState(classView?.seconds ?? usualTerms.seconds);
  const send = () =>
    app.request({ case: isForClass ? "gatherClass" : "startArena", value: { rules, seconds } });
  const action = (
    <Button look="primary" onClick={send}>
      {isForClass ? tr("OK") : tr("Start the arena")}
    </Button>
  );
  return (
    <HostDialog app={app} title={isForClass ? tr("Change the game") : tr("Arena")} action={action}>
      <GamePicker rules={rules} onChoose={setRules} />
      <div class="lengths">
        <Choice
          title={tr("The arena lasts")}
          options={lengthsInMinutes.map((minutes) => [60 * minutes, tr("{0} min", minutes)])}
          chosen={seconds}
          onChoose={setSeconds}
        />
      </div>
    </HostDialog>
  );
}

export function PastArenasDialog({ app }: HostProps) {
  const { pastArenas } = app;
  const { list } = pastArenas;
  return (
    <HostDialog app={app} title={tr("Earlier results")}>
      {!list?.length && (
        <p class="empty">{list ? tr("No arena has ended yet.") : tr("Loading...")}</p>
      )}
      <ul class="rows">
        {list?.map(({ number, endedAt, game, entrants }) => (
          <li key={number}>
            <span class="about">
              <b>{timeOf(app, endedAt, "medium")}</b>
              <small class="note">
                {joined(!!game && deckName(game), trn("{0} player", "{0} players", entrants))}
              </small>
            </span>
            <Button onClick={() => pastArenas.save(number)}>{tr("Save results")}</Button>
          </li>
        ))}
      </ul>
      {pastArenas.hasMore && (
        <Button onClick={() => pastArenas.load(list)}>{tr("Show more")}</Button>
      )}
    </HostDialog>
  );
}

/** For an arena outside a class. A class has its own buttons, in class_steps.ts. */
function PlainArenaButtons({ app }: HostProps) {
  const { arena } = app.session.feeds;
  if (arena?.over === false) return null;
  // It is sent without its question, which is about ending a running arena.
  const takeDown = () => app.send({ case: "endArena", value: true });
  return (
    <>
      {arena && (
        <>
          <Button onClick={() => app.pastArenas.save(arena.number)}>{tr("Save results")}</Button>
          <Button onClick={takeDown}>{tr("Take the podium down")}</Button>
        </>
      )}
      <Button onClick={() => app.open({ kind: "arena game" })}>{tr("Start an arena")}</Button>
    </>
  );
}

export function ArenaTab({ app }: HostProps) {
  const { arena, classView } = app.session.feeds;
  const hasScorers = arena?.rows.some((row) => row.points > 0);
  return (
    <>
      {arena?.over &&
        (hasScorers ? <Podium arena={arena} /> : <p>{tr("Nobody scored a point.")}</p>)}
      <div class="pairs" key={arena?.over}>
        {!classView && <PlainArenaButtons app={app} />}
        <Button onClick={() => app.open({ kind: "past arenas" })}>{tr("Earlier results")}</Button>
      </div>
      {arena ? <ArenaRanking arena={arena} /> : <p class="empty">{tr("No arena is running.")}</p>}
    </>
  );
}
