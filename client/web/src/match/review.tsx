// How a finished match went, as the server has worked it out.

import { type Card, Coat, Seat } from "@proto/game_pb";
import type { MatchSummary, Review_Catch, Review_CostlyMove } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { avatarPicture, cardPicture } from "../media/pictures";
import { type Match, avatarOf, other } from "../session/match";
import type { Session } from "../session/session";
import { useUniqueId } from "../ui/unique_id";
import { Modal } from "../ui/widgets";
import { cardWords, joined, nameOf, shortCardWords } from "../words/game";
import { tr, trn } from "../words/translate";
import { nearSeat } from "./near_seat";
import type { TableProps } from "./table_props";

/** The line rises while the near player gains. Each player's side has their avatar's colour. */
function LeadChart({ match, leads }: { match: Match; leads: number[] }) {
  const fill = useUniqueId();
  const near = nearSeat(match);
  const unit = (near === Seat.FIRST ? -1 : 1) / Math.max(1, ...leads.map(Math.abs));
  const line = leads.map((lead, step) => `${step / (leads.length - 1)},${lead * unit}`).join(" ");
  return (
    <svg viewBox="0 -1.1 1 2.2" preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id={fill} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="-1" y2="1">
        {[near, other(near)].map((seat) => (
          <stop
            key={seat}
            offset="0.5"
            style={{ stopColor: `var(--coat-${avatarOf(match.summary, seat)})` }}
          />
        ))}
      </linearGradient>
      <polygon points={`0,0 ${line} 1,0`} fill={`url(#${fill})`} />
      <polyline points="0,0 1,0" opacity="0.3" />
      <polyline points={line} />
    </svg>
  );
}

function Face({ card }: { card: Card }) {
  return <img src={cardPicture(card)} alt={cardWords(card)} />;
}

function BiggestCatch({ summary, move }: { summary: MatchSummary; move: Review_Catch }) {
  return (
    <section>
      <h3>{joined(tr("Biggest catch"), tr("{0} cards", move.cards.length))}</h3>
      <p class="note">{tr("{0}, move {1}", nameOf(summary, move.seat), move.moveNumber)}</p>
      <div class="catch">
        {move.cards.map((card, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a preset deal can have a card twice.
          <Face key={place} card={card} />
        ))}
      </div>
    </section>
  );
}

function Advice({ summary, move }: { summary: MatchSummary; move?: Review_CostlyMove }) {
  if (!move?.laid || !move.better) return <h3>{tr("No move cost much")}</h3>;
  const [laid, better] = [shortCardWords(move.laid), shortCardWords(move.better)];
  return (
    <section>
      <h3>{tr("Costliest move: {0}", move.moveNumber)}</h3>
      <div class="advice">
        <img src={avatarPicture(Coat.TIGER, "waiting")} alt="" />
        <p>
          {tr(
            "{0} laid {1}. The tiger would have laid {2}.",
            nameOf(summary, move.seat),
            laid,
            better,
          )}
          <br />
          {trn("That cost about {0} card.", "That cost about {0} cards.", move.cost)}
        </p>
      </div>
    </section>
  );
}

/** The button has its full size before the review arrives, so that the layout doesn't jump. */
export function ReviewButton({ app, match, table }: TableProps) {
  return (
    <button
      type="button"
      class="review-button"
      disabled={!table.review || !table.guard.isArmed}
      onClick={() => app.open("review")}
    >
      <LeadChart match={match} leads={table.review?.leads ?? [0, 0]} />
      <span>{tr("How it went")}</span>
    </button>
  );
}

export function ReviewDialog({ app, session }: { app: App; session: Session }) {
  const [match, review] = [session.match, app.table?.review];
  if (!match || !review) return null;
  const { summary } = match;
  const near = nearSeat(match);
  return (
    <Modal app={app} title={tr("How it went")}>
      <section>
        <h3>{tr("Who led")}</h3>
        <div class="lead-chart">
          {[near, other(near)].map((seat) => (
            <img
              key={seat}
              src={avatarPicture(avatarOf(summary, seat), "waiting")}
              alt={nameOf(summary, seat)}
            />
          ))}
          <LeadChart match={match} leads={review.leads} />
        </div>
      </section>
      {review.biggestCatch && <BiggestCatch summary={summary} move={review.biggestCatch} />}
      {match.hasChoices && <Advice summary={summary} move={review.costliestMove} />}
    </Modal>
  );
}
