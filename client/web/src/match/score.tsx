import { type Match, other } from "../session/match";
import { nameOf, playerName, tagged } from "../words/game";
import { tr } from "../words/translate";
import { nearSeat } from "./near_seat";

interface Row {
  name: string;
  wins: number;
  isYou?: boolean;
}

function rowsByPerson({ view }: Match): Row[] {
  return view.scores.map((score) => ({ ...score, name: tagged(playerName(score), score.tag) }));
}

function rowsBySeat(match: Match): Row[] {
  const near = nearSeat(match);
  return [near, other(near)].map((seat) => ({
    name: nameOf(match.summary, seat),
    wins: match.player(seat)?.wins ?? 0,
  }));
}

/** Everyone's wins in this room. */
export function ScoreList({ match }: { match: Match }) {
  if (match.view.scores.length === 0) return null;
  return (
    <ul class="names scores">
      <li>{tr("Score")}</li>
      {rowsByPerson(match).map(({ name, wins, isYou }, index) => (
        <li key={`${index} ${name}`} class={isYou ? "us" : ""}>
          <bdi translate={false}>{name}</bdi>
          <b>{wins}</b>
        </li>
      ))}
    </ul>
  );
}

/** On a result. With `isBySeat` it has only the two who are seated. */
export function Score({ match, isBySeat }: { match: Match; isBySeat?: boolean }) {
  const rows = isBySeat || match.view.scores.length === 0 ? rowsBySeat(match) : rowsByPerson(match);
  if (rows.length !== 2) return <ScoreList match={match} />;
  const nearName = nameOf(match.summary, nearSeat(match));
  if (match.us ? rows[1]?.isYou : rows[1]?.name === nearName) rows.reverse();
  return (
    <p class="score">
      <span class="spoken">{tr("Score")}</span>
      <bdi translate={false}>{rows[0]?.name}</bdi>
      <b>{rows.map(({ wins }) => wins).join(" : ")}</b>
      <bdi translate={false}>{rows[1]?.name}</bdi>
    </p>
  );
}
