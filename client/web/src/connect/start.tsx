import { Coat } from "@proto/game_pb";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { AvatarPicker } from "../lobby/pickers";
import { avatarPicture, picture } from "../media/pictures";
import { Button, FieldError, Heading, LanguageButton } from "../ui/widgets";
import { tr } from "../words/translate";
import { asOneLine, nameError } from "../words/typed_text";
import type { SavedSeat } from "./saved_seats";

function SeatOffer({ app, seat }: { app: App; seat: SavedSeat }) {
  return (
    <div class="offer">
      <p>
        {seat.opponent
          ? tr("Your match is not over: {0} vs {1}", seat.name, seat.opponent)
          : tr("{0} is waiting", seat.name)}
      </p>
      <div class="buttons">
        <Button onClick={() => app.forgetSavedSeat(seat)}>{tr("Forget")}</Button>
        <Button look="primary" onClick={() => app.continueSavedSeat(seat)}>
          {tr("Continue")}
        </Button>
      </div>
    </div>
  );
}

export function Start({ app }: { app: App }) {
  const [typed, setTyped] = useState(app.suggestedName);
  const [showsError, setShowsError] = useState(typed !== "");
  const name = asOneLine(typed);
  const error = nameError(name);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <main class="start">
      <div class="title">
        <div class="cats">
          <img src={avatarPicture(Coat.GINGER, "on turn")} alt="" />
          <img src={picture("fish")} alt="" class="fish" />
          <img src={avatarPicture(Coat.GREY, "happy")} alt="" />
        </div>
        <Heading>{tr("Cat Fishing")}</Heading>
      </div>
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          setShowsError(true);
          if (!error) app.start(name);
        }}
      >
        {app.savedSeat && <SeatOffer app={app} seat={app.savedSeat} />}
        <AvatarPicker app={app} chosen={app.settings.coat} />
        <label>
          {tr("Your name")}
          <input
            ref={field}
            name="name"
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="go"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <FieldError text={showsError && error} />
        <Button submits look={app.savedSeat ? undefined : "primary"}>
          {app.firstEntry?.kind === "watch" ? tr("Watch") : tr("Join")}
        </Button>
        <div class="buttons">
          <Button onClick={() => app.open("how to play")}>{tr("How to play")}</Button>
          <LanguageButton app={app} />
        </div>
      </form>
    </main>
  );
}

export function Connecting({ app }: { app: App }) {
  return (
    <main class="start">
      <div class="title">
        <div class="cats">
          <img src={avatarPicture(Coat.GINGER, "waiting")} alt="" />
        </div>
        <output>{tr("Connecting...")}</output>
        <Button look="glass" onClick={() => app.goBack()}>
          {tr("Back")}
        </Button>
      </div>
    </main>
  );
}
