import { create } from "@bufbuild/protobuf";
import { CardSchema, Coat, Suit } from "@proto/game_pb";
import type { App } from "../app/app";
import { avatarPicture, cardPicture, picture } from "../media/pictures";
import { Button, Modal } from "../ui/widgets";
import { tr } from "../words/translate";

function Face({ rank, suit, look }: { rank: number; suit: Suit; look?: string }) {
  return <img src={cardPicture(create(CardSchema, { rank, suit }))} alt="" class={look} />;
}

export function HowToPlay({ app }: { app: App }) {
  const done = (
    <Button look="primary" onClick={() => app.goBack()}>
      {tr("Got it")}
    </Button>
  );
  return (
    <Modal app={app} title={tr("How to play")} buttons={done}>
      <section class="lesson">
        <div aria-hidden="true">
          <Face rank={13} suit={Suit.CLUBS} />
          <Face rank={7} suit={Suit.HEARTS} />
          <b>←</b>
          <Face rank={3} suit={Suit.SPADES} look="tilted" />
        </div>
        <h3>{tr("1. Lay a card")}</h3>
        <p>
          {tr(
            "Take turns laying your front card at the end of the row. Tap, or press Space. Hold to keep playing.",
          )}
        </p>
      </section>
      <section class="lesson">
        <div>
          <Face rank={13} suit={Suit.CLUBS} />
          <Face rank={7} suit={Suit.HEARTS} look="lit" />
          <Face rank={3} suit={Suit.SPADES} />
          <Face rank={7} suit={Suit.CLUBS} look="lit" />
        </div>
        <h3>{tr("2. Catch")}</h3>
        <p>
          {tr(
            "Is the same number already in the row? You catch both cards and all between. They go under your hand.",
          )}
        </p>
      </section>
      <section class="lesson">
        <div>
          <img src={avatarPicture(Coat.GINGER, "winner")} alt="" />
          <img src={cardPicture()} alt="" class="tilted" />
          <img src={avatarPicture(Coat.GREY, "loser")} alt="" />
        </div>
        <h3>{tr("3. Don't run out")}</h3>
        <p>{tr("Whoever has no cards left loses. Even your last card can catch, and save you!")}</p>
      </section>
      <section class="lesson">
        <div>
          <img src={picture("clever")} alt="" />
          <img src={picture("basket")} alt="" />
        </div>
        <h3>{tr("Clever")}</h3>
        <p>
          {tr(
            "Take turns laying any one of your first three cards. Point at one to see what it would catch.",
          )}{" "}
          {tr(
            "When all cards are laid, the fuller basket wins. Try not to leave a big catch for your opponent!",
          )}
        </p>
      </section>
    </Modal>
  );
}
