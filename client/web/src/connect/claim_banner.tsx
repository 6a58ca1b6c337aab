// Getting a seat back on a device that has no token for it. The question is a banner and not a
// dialog, since it comes unasked while the user may be tapping on the table.

import { Action, type MatchSummary, type SeatClaim } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { type Match, claimablePlayers, other } from "../session/match";
import type { Session } from "../session/session";
import { Button } from "../ui/widgets";
import { nameOf } from "../words/game";
import { tr } from "../words/translate";

interface ClaimProps {
  app: App;
  session: Session;
  match: Match;
  claim: SeatClaim;
}

/** A button for each player who is away. */
export function ClaimButtons(props: { app: App; match: MatchSummary; password?: string }) {
  const { app, match, password } = props;
  const names = new Set(claimablePlayers(match).map(({ name }) => name));
  return (
    <>
      {[...names].map((name) => (
        <Button
          key={name}
          look="primary"
          onClick={() => app.login.claimSeat(match.matchId, name, password)}
        >
          {tr("I am {0}", name)}
        </Button>
      ))}
    </>
  );
}

function Question({ app, session, match, claim: { seat, code } }: ClaimProps) {
  const guard = app.table?.guard;
  const answer = (agree: boolean) => session.send({ case: "answerClaim", value: { code, agree } });
  const name = nameOf(match.summary, seat);
  return (
    <div class="banner claim" onPointerDown={() => guard?.press(app.now())}>
      <p>{tr("Is {0} back? Agree only if their screen shows {1}.", name, code)}</p>
      <Button disabled={!guard?.isArmed} onClick={() => answer(false)}>
        {tr("Refuse")}
      </Button>
      <Button disabled={!guard?.isArmed} onClick={() => answer(true)}>
        {tr("Agree")}
      </Button>
    </div>
  );
}

function OurClaim({ session, match, claim: { seat, code, declined } }: ClaimProps) {
  if (declined) return <p class="banner claim">{tr("Your request for the seat was refused.")}</p>;
  const opponent = match.player(other(seat));
  return (
    <div class="banner claim">
      <p>
        {opponent?.connected && !opponent.level
          ? tr("Show {0} this number, and ask them to agree: {1}", opponent.name, code)
          : tr("Ask the host to watch this match and agree. Your number is {0}.", code)}
      </p>
      <Button onClick={() => session.send({ case: "claimSeat", value: { on: false } })}>
        {tr("Cancel")}
      </Button>
    </div>
  );
}

export function ClaimBanner({ app, session }: { app: App; session: Session }) {
  const { match } = session;
  if (!match || (app.projector && !match.us)) return null;
  const { claim } = match.view;
  if (claim) {
    const Banner = match.offers(Action.ANSWER_CLAIM) ? Question : OurClaim;
    return <Banner app={app} session={session} match={match} claim={claim} />;
  }
  if (match.us || claimablePlayers(match.summary).length === 0) return null;
  return (
    <div class="banner claim">
      <p>{tr("Is this your match?")}</p>
      <ClaimButtons app={app} match={match.summary} password={session.matchPassword} />
    </div>
  );
}
