// A saved seat on the first screen. The server has not been asked yet, so its match may be over.

import type { App } from "../app/app";
import { Button, Confirmation, Modal } from "../ui/widgets";
import { tr } from "../words/translate";
import type { SeatQuestion } from "./login";
import type { SavedSeat } from "./saved_seats";

function seatWords({ name, opponent, queuePlace }: SavedSeat): string {
  if (queuePlace) return tr("{0} was in the queue", name);
  return opponent
    ? tr("Your last match here: {0} vs {1}", name, opponent)
    : tr("{0} was waiting for an opponent", name);
}

export function SeatOffer({ app: { login }, seat }: { app: App; seat: SavedSeat }) {
  const ask = () => {
    login.question = { kind: "give up", seat };
  };
  return (
    <div class="offer">
      <p>{seatWords(seat)}</p>
      <div class="buttons">
        {login.isUnattended(seat) && <Button onClick={ask}>{tr("Forget")}</Button>}
        <Button look="primary" onClick={() => login.continueSeat(seat)}>
          {tr("Continue")}
        </Button>
      </div>
    </div>
  );
}

export function SeatDialog({ app, question }: { app: App; question: SeatQuestion }) {
  const { login } = app;
  const { seat } = question;
  if (question.kind === "who") {
    const buttons = (
      <>
        <Button onClick={() => login.joinWithoutSeat(question.name)}>
          {tr("Join as {0}", question.name)}
        </Button>
        <Button look="primary" onClick={() => login.continueSeat(seat)}>
          {tr("I am {0}", seat.name)}
        </Button>
      </>
    );
    return (
      <Modal app={app} title={tr("Are you {0}?", seat.name)} buttons={buttons}>
        <p>{seatWords(seat)}</p>
      </Modal>
    );
  }
  return (
    <Confirmation
      app={app}
      title={seat.queuePlace ? tr("Give up your place in the queue?") : tr("Give up this match?")}
      yes={tr("Give up")}
      no={tr("Cancel")}
      onYes={() => login.giveUpSeat(seat)}
    >
      {!seat.queuePlace && <p>{tr("If it is still going on, your opponent wins.")}</p>}
    </Confirmation>
  );
}
