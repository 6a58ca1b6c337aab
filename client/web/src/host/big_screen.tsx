import limits from "@generated/limits.json";
import { Coat } from "@proto/game_pb";
import type { BoardMatch } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { Banners } from "../app/banners";
import { Podium, arenaClock, arenaRows } from "../arena/arena";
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
  const { arena } = session.feeds;
  const { table } = app;
  const podiumHasTimedOut = app.now() - session.feeds.podiumSince > limits.podiumStays;
  if (arena?.over && arena.rows[0]?.points && !(match && podiumHasTimedOut)) {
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

function Leaders({ app, session }: Props) {
  const { arena } = session.feeds;
  const rows = arena ? arenaRows(arena) : rankedRowsOf(app.standings?.rows ?? []);
  if (!arena && rows.length === 0) return null;
  return (
    <section class="leaders panel">
      <h2>
        {arena ? tr("Arena") : tr("Standings")}
        {arena && !arena.over && <b>{arenaClock({ app, session, arena })}</b>}
      </h2>
      <Ranking headings={[arena ? tr("Points") : tr("Won")]} rows={leaderRows(rows, app.now())} />
    </section>
  );
}

/** For a projector: how to join, who leads, every match small and one of them large. */
export function BigScreen(props: Props) {
  const { app, session } = props;
  const { board, status } = session.feeds;
  const matches = board?.matches ?? [];
  return (
    <main class="big-screen">
      <Banners app={app} />
      <Featured {...props} />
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
        <Invitation isLocked={status.doorLocked} />
        <Leaders {...props} />
        <footer>
          <Button look="glass" onClick={() => app.goBack()}>
            {tr("Back")}
          </Button>
          <p>{board && trn("{0} person here", "{0} people here", board.people)}</p>
        </footer>
      </aside>
      <Toast app={app} />
    </main>
  );
}
