import limits from "@generated/limits.json";
import { Coat } from "@proto/game_pb";
import { type BoardMatch, ClassPhase } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { Banners } from "../app/banners";
import { Podium, arenaClock, arenaRows } from "../arena/arena";
import { Gathering } from "../class/gathering";
import { Messages } from "../match/chat_panel";
import { ResultPanel } from "../match/result";
import { Scene } from "../match/scene/scene";
import { avatarPicture, cardPicture } from "../media/pictures";
import { Ranking, rankedRowsOf } from "../replay/standings";
import { avatarOf, playerIn, seats } from "../session/match";
import type { Session } from "../session/session";
import { Button, Toast } from "../ui/widgets";
import { cardWords, nameOf } from "../words/game";
import { tr, trn } from "../words/translate";
import { Invitation } from "./invitation";
import { leaderRows } from "./leader_rows";
import { linesForBigScreen } from "./projector";

interface Props {
  app: App;
  session: Session;
}

// A class's podium needs no QR code, which leaves room for more places.
const rowsBesidePodium = 14;

function Tile({
  match: { summary, table, turn },
  isShown,
}: { match: BoardMatch; isShown: boolean }) {
  if (!summary) return null;
  return (
    <li class={isShown ? "shown" : ""}>
      {seats.map((seat) => (
        <p key={seat}>
          <img
            src={avatarPicture(
              avatarOf(summary, seat),
              summary.paused ? "asleep" : seat === turn ? "on turn" : "waiting",
            )}
            alt=""
          />
          <bdi translate={false}>{nameOf(summary, seat)}</bdi>
          <b>{playerIn(summary, seat)?.[summary.rules?.baskets ? "basket" : "cards"]}</b>
        </p>
      ))}
      <div>
        {table.map((card, place) => (
          <img key={`${place} ${card.rank}`} src={cardPicture(card)} alt={cardWords(card)} />
        ))}
      </div>
    </li>
  );
}

function Featured({ app, session }: Props) {
  const { match } = session;
  const { arena, classView } = session.feeds;
  const { table } = app;
  const podiumHasTimedOut = app.now() - session.feeds.podiumSince > limits.podiumStays;
  if (arena?.over && (classView || (arena.rows[0]?.points && !(match && podiumHasTimedOut)))) {
    return (
      <div class="featured idle">
        <h1>{tr("The arena is over")}</h1>
        <Podium arena={arena} />
      </div>
    );
  }
  if (!match || !table) {
    return (
      <div class="featured idle">
        {!session.entry && <img src={avatarPicture(Coat.GINGER, "fishing")} alt="" />}
        {!session.entry && <p>{tr("The next match will appear here as soon as it starts.")}</p>}
      </div>
    );
  }
  const props = { app, session, match, table };
  return (
    <div class="featured table watched">
      <Messages lines={linesForBigScreen(app.chat, session.feeds.status, app.now())} />
      <Scene {...props} />
      {match.result && table.showsResult && <ResultPanel {...props} result={match.result} />}
    </div>
  );
}

function Leaders({ app, session, rowsInATurn }: Props & { rowsInATurn?: number }) {
  const { arena } = session.feeds;
  const rows = arena ? arenaRows(arena) : rankedRowsOf(app.standings?.rows ?? []);
  if (!arena && rows.length === 0) return null;
  return (
    <section class="leaders panel">
      <h2>
        {arena ? tr("Arena") : tr("Standings")}
        {arena && !arena.over && <b>{arenaClock({ app, session, arena })}</b>}
      </h2>
      <Ranking
        headings={[arena ? tr("Points") : tr("Won")]}
        rows={leaderRows(rows, app.now(), rowsInATurn)}
      />
    </section>
  );
}

/** For a projector: how to join, who leads, every match small and one of them large. */
export function BigScreen(props: Props) {
  const { app, session } = props;
  const { board, status, classView } = session.feeds;
  const isGathering = classView && classView.phase < ClassPhase.PLAYING;
  const isFinished = classView?.phase === ClassPhase.FINISHED;
  const matches = isGathering || isFinished ? [] : (board?.matches ?? []);
  return (
    <main class={isGathering ? "big-screen gathering" : "big-screen"}>
      <Banners app={app} />
      {isGathering ? <Gathering {...props} view={classView} /> : <Featured {...props} />}
      <ul class={matches.length > 5 ? "tiles crowded" : "tiles"}>
        {matches.map((match) => (
          <Tile
            key={match.summary?.matchId}
            match={match}
            isShown={match.summary?.matchId === session.match?.summary.matchId}
          />
        ))}
      </ul>
      <aside>
        {!isFinished && <Invitation isLocked={status.doorLocked} />}
        {!isGathering && (
          <Leaders {...props} rowsInATurn={isFinished ? rowsBesidePodium : undefined} />
        )}
        <footer class={classView && "only-back"}>
          <Button look="glass" onClick={() => app.goBack()}>
            {tr("Back")}
          </Button>
          <p>{board && !classView && trn("{0} person here", "{0} people here", board.people)}</p>
        </footer>
      </aside>
      <Toast app={app} />
    </main>
  );
}
