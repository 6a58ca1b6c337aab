import { Coat } from "@proto/game_pb";
import type { App } from "../app/app";
import { catPicture } from "../media/pictures";
import { tr } from "../words/translate";
import { Button, Sheet } from "./widgets";

export function StandingsScreen({ app }: { app: App }) {
  const rows = app.standings.flatMap((page) => page.standings);
  const last = app.standings.at(-1);
  return (
    <Sheet app={app} title={tr("Standings")} aside={tr("Preset deals don't count.")}>
      {rows.length === 0 ? (
        <div class="empty">
          <img src={catPicture(Coat.GREY, "asleep")} alt="" />
          <p>{last ? tr("No match has finished here yet.") : tr("Loading...")}</p>
        </div>
      ) : (
        <table class="standings">
          <thead>
            <tr>
              <td colSpan={2} />
              <th scope="col">{tr("Won")}</th>
              <th scope="col">{tr("Lost")}</th>
              <th scope="col">{tr("Tied")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, wins, losses, draws }, place) => (
              <tr
                key={`${place} ${name}`}
                class={name === app.session?.credentials.name ? "us" : ""}
              >
                <td>{place + 1}</td>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{wins}</td>
                <td>{losses}</td>
                <td>{draws}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!!last?.damaged && <p class="note">{tr("Damaged names left out: {0}", last.damaged)}</p>}
      {last?.more && <Button onClick={() => app.askForStandings()}>{tr("Show more")}</Button>}
    </Sheet>
  );
}
