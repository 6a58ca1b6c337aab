import { Coat } from "@proto/game_pb";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { isStorageBlocked } from "../app/storage";
import { AvatarPicker } from "../lobby/pickers";
import { avatarPicture, picture } from "../media/pictures";
import type { Entry } from "../session/entry";
import { Button, FieldError, Heading, LanguageButton } from "../ui/widgets";
import { tr } from "../words/translate";
import { asOneLine, nameError } from "../words/typed_text";
import { SeatDialog, SeatOffer } from "./seat_offer";

function submitLabel(entry?: Entry): string {
  if (entry?.kind !== "watch") return tr("Join");
  return entry.joinsQueue ? tr("I'm next") : tr("Watch");
}

export function Start({ app }: { app: App }) {
  const { login } = app;
  const { savedSeat, question } = login;
  const [typed, setTyped] = useState(login.suggestedName);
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
          if (error) return;
          app.change({ name });
          login.join(name);
        }}
      >
        {savedSeat && <SeatOffer app={app} seat={savedSeat} />}
        <AvatarPicker app={app} chosen={app.settings.coat} />
        <label>
          {tr("Your name")}
          <input
            ref={field}
            name="name"
            dir="auto"
            // The browser would offer each pupil the names of the earlier classes.
            autocomplete="off"
            enterkeyhint="go"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <FieldError text={showsError && error} />
        <Button submits look={savedSeat ? undefined : "primary"}>
          {submitLabel(login.firstEntry)}
        </Button>
        {isStorageBlocked() && (
          <p class="note">
            {tr("This browser can't save anything. Keep this tab open while you play.")}
          </p>
        )}
        <div class="buttons">
          <Button onClick={() => app.open("how to play")}>{tr("How to play")}</Button>
          <LanguageButton app={app} />
        </div>
      </form>
      {question && <SeatDialog app={app} question={question} />}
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
