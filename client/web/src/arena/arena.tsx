import type { ArenaRow, ArenaView } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { avatarPicture, picture } from "../media/pictures";
import { type RankedRow, Ranking } from "../replay/standings";
import type { Session } from "../session/session";
import { Button, Sheet } from "../ui/widgets";
import { joined, rulesInBrief, tagged } from "../words/game";
import { tr, trn } from "../words/translate";
import { leaderWords } from "./leader";
import { takenOutWords } from "./taken_out";

interface ArenaProps {
  app: App;
  session: Session;
  arena: ArenaView;
}

export function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function arenaClock({ app, session }: ArenaProps): string {
  return asClock(session.feeds.arenaSecondsLeft(app.now()));
}

export function arenaRows({ rows, you }: ArenaView): RankedRow[] {
  const isUs = (row: ArenaRow) => row.person === you?.person && row.name === you?.name;
  return [...rows, ...(you && !rows.some(isUs) ? [you] : [])].map((row) => ({
    place: row.place,
    name: row.name,
    tag: row.tag,
    isUs: isUs(row),
    figures: [row.points, row.wins, row.losses, row.draws],
  }));
}

export function ArenaRanking({ arena }: { arena: ArenaView }) {
  const headings = [tr("Points"), tr("Won"), tr("Lost"), tr("Tied")];
  return <Ranking headings={headings} rows={arenaRows(arena)} />;
}

function ourPlace({ you, entrants }: ArenaView): string | false {
  if (!you) return false;
  const points = trn("{0} point", "{0} points", you.points);
  return joined(tr("Place {0} of {1}", you.place, entrants), points);
}

function summaryOf(props: ArenaProps): string {
  const { arena } = props;
  const time = arena.over ? tr("The arena is over") : arenaClock(props);
  return joined(time, ourPlace(arena), leaderWords(arena));
}

/** A line over a match, so that the clock and our place are always in sight. */
export function ArenaBar(props: ArenaProps) {
  const { session, arena } = props;
  const { match, feeds } = session;
  const isLast = match?.weArePlaying && !!match.summary.arena && !feeds.weAreInArena && !arena.over;
  return (
    <p class="arena-bar">
      <img src={picture("trophy")} alt={tr("Arena")} />
      {isLast ? joined(arenaClock(props), tr("You leave after this match")) : summaryOf(props)}
    </p>
  );
}

/** The way in, at the top of the lobby. */
export function ArenaCard(props: ArenaProps) {
  const { app, arena } = props;
  const whyOut = takenOutWords(arena);
  return (
    <section class="arena-card">
      <img src={picture("trophy")} alt="" />
      <div>
        <h2>{tr("Arena")}</h2>
        <p>{summaryOf(props)}</p>
      </div>
      {whyOut && <output>{whyOut}</output>}
      <div class="buttons">
        <Button onClick={() => app.show("arena")}>{tr("Leaders")}</Button>
        {!arena.over && (
          <Button look="primary" onClick={() => app.enterArena(true)}>
            {tr("Join the arena")}
          </Button>
        )}
      </div>
    </section>
  );
}

const mostNamesOnAStep = 3;

function Step({ place, rows }: { place: number; rows: ArenaRow[] }) {
  const [first] = rows;
  if (!first) return null;
  const mood = place === 1 ? "winner" : "happy";
  return (
    <li style={{ "--place": place }}>
      <img src={avatarPicture(first.coat, mood)} alt="" />
      {rows.slice(0, mostNamesOnAStep).map(({ name, tag, person }) => (
        <bdi key={person + name} translate={false}>
          {tagged(name, tag)}
        </bdi>
      ))}
      {rows.length > mostNamesOnAStep && <bdi>+{rows.length - mostNamesOnAStep}</bdi>}
      <p>
        <b>{place}</b>
        {trn("{0} point", "{0} points", first.points)}
      </p>
    </li>
  );
}

/** Those with equal points share a step. */
export function Podium({ arena }: { arena: ArenaView }) {
  const scorers = arena.rows.filter((row) => row.points > 0);
  return (
    <ol class="podium">
      {[1, 2, 3].map((place) => (
        <Step key={place} place={place} rows={scorers.filter((row) => row.place === place)} />
      ))}
    </ol>
  );
}

function waitingWords({ session, arena }: ArenaProps): string {
  if (arena.paused) return tr("The host has paused everyone");
  return session.feeds.weAreInArena
    ? tr("Looking for your next opponent...")
    : (takenOutWords(arena) ?? tr("A win is 2 points, a draw 1."));
}

export function ArenaScreen(props: ArenaProps & { isInClass?: boolean }) {
  const { app, session, arena, isInClass } = props;
  const isIn = session.feeds.weAreInArena;
  const place = ourPlace(arena);
  const footer = !arena.over && !(isIn && isInClass) && (
    <Button
      look={isIn ? undefined : "primary"}
      disabled={!isIn && !session.isOnline}
      onClick={() => (isIn ? app.leaveArena() : app.enterArena(true))}
    >
      {isIn ? tr("Leave the arena") : tr("Join the arena")}
    </Button>
  );
  return (
    <Sheet
      app={app}
      title={arena.over ? tr("The arena is over") : tr("Arena")}
      aside={(!isInClass && place) || (!!arena.game && rulesInBrief(arena.game))}
      footer={footer}
      hasNoExit={isInClass}
    >
      {isInClass && place && <p class="own-place">{place}</p>}
      {arena.over ? (
        <Podium arena={arena} />
      ) : (
        <div class="arena-wait">
          <img
            src={avatarPicture(arena.you?.coat ?? 0, arena.paused ? "asleep" : "fishing")}
            alt=""
          />
          <output>{waitingWords(props)}</output>
          <b>{arenaClock(props)}</b>
        </div>
      )}
      <ArenaRanking arena={arena} />
    </Sheet>
  );
}
