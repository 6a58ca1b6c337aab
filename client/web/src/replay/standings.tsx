import { Coat } from "@proto/game_pb";
import type { Standing } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { avatarPicture } from "../media/pictures";
import { Button, FieldError, Sheet } from "../ui/widgets";
import { tr } from "../words/translate";
import type { LiveStandings } from "./live_standings";

export interface RankedRow {
  place: number;
  name: string;
  tag: string;
  isUs: boolean;
  figures: number[];
}

export function rankedRowsOf(standings: Standing[]): RankedRow[] {
  return standings.map(({ name, tag, isYou, wins, losses, draws }, index) => ({
    place: index + 1,
    name,
    tag,
    isUs: isYou,
    figures: [wins, losses, draws],
  }));
}

/** It shows as many of each row's figures as there are headings. */
export function Ranking({ headings, rows }: { headings: string[]; rows: RankedRow[] }) {
  return (
    <table class="standings">
      <thead>
        <tr>
          <td colSpan={2} />
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, tag, isUs, figures }, index) => (
          <tr key={`${index} ${name}`} class={isUs ? "us" : ""}>
            <td>{place}</td>
            <th scope="row">
              <span>
                <bdi translate={false}>{name}</bdi>
                {tag && <small>#{tag}</small>}
              </span>
            </th>
            {headings.map((heading, column) => (
              <td key={heading}>{figures[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function StandingsScreen({ app, standings }: { app: App; standings: LiveStandings }) {
  const { rows, lastPage } = standings;
  return (
    <Sheet app={app} title={tr("Standings")}>
      {rows.length === 0 ? (
        <div class="empty">
          <img src={avatarPicture(Coat.GREY, "asleep")} alt="" />
          <p>{lastPage ? tr("No result counts here yet.") : tr("Loading...")}</p>
        </div>
      ) : (
        <Ranking headings={[tr("Won"), tr("Lost"), tr("Tied")]} rows={rankedRowsOf(rows)} />
      )}
      <FieldError
        text={
          lastPage?.outOfDate && tr("The server can't save, so the latest results are missing.")
        }
      />
      {!!lastPage?.damaged && (
        <p class="note">{tr("Damaged names left out: {0}", lastPage.damaged)}</p>
      )}
      {lastPage?.more && <Button onClick={() => standings.showMore()}>{tr("Show more")}</Button>}
      <p class="note">
        {tr(
          "Games against the computer or yourself, preset deals and very short games don't count.",
        )}
      </p>
    </Sheet>
  );
}
