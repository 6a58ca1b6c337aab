// What holds for everyone: the announcement, chat, the door, the password and the standings.

import limits from "@generated/limits.json";
import { ChatMode } from "@proto/host_pb";
import type { ComponentChildren } from "preact";
import { Button, Choice, FieldError, LanguageButton, Switch } from "../../ui/widgets";
import { tr } from "../../words/translate";
import { asOneLine, lengthError } from "../../words/typed_text";
import { BigScreenLink, Field, type HostProps, Typed } from "./parts";

interface TextSettingProps extends HostProps {
  command: "announce" | "password";
  value: string;
  most: number;
  title: string;
  /** The labels of its two buttons. `remove` is false while there is nothing to remove. */
  set: string;
  remove: string | false;
  children: ComponentChildren;
}

function TextSetting({
  app,
  command,
  value,
  most,
  title,
  set,
  remove,
  children,
}: TextSettingProps) {
  const error = lengthError(value, most);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        app.request({ case: command, value });
      }}
    >
      <h2 class="note">{title}</h2>
      {children}
      <FieldError text={error} />
      <div class="pairs">
        <Button submits disabled={!value || !!error}>
          {set}
        </Button>
        {remove && (
          <Button onClick={() => app.request({ case: command, value: "" })}>{remove}</Button>
        )}
      </div>
    </form>
  );
}

export function RoomTab({ app }: HostProps) {
  const { status } = app.session.feeds;
  const { announcement, hasPassword } = status;
  return (
    <>
      <div class="pairs">
        <BigScreenLink app={app} />
        <LanguageButton app={app} />
      </div>
      <TextSetting
        app={app}
        command="announce"
        value={asOneLine(app.drafts.announcement)}
        most={limits.chatLength}
        title={tr("Announcement")}
        set={tr("Announce")}
        remove={announcement !== "" && tr("Take down")}
      >
        <Field app={app} draft="announcement" label={tr("Words for every screen")} />
        {announcement && (
          <p class="banner announcement">
            <Typed text={announcement} />
          </p>
        )}
      </TextSetting>
      <Choice
        title={tr("Chat")}
        options={[
          [ChatMode.TEXT, tr("Free text")],
          [ChatMode.REACTIONS, tr("Reactions only")],
          [ChatMode.OFF, tr("No chat")],
        ]}
        chosen={status.chat}
        onChoose={(value) => app.request({ case: "chat", value })}
      />
      <div>
        <Switch
          label={tr("Show typed chat on the big screen")}
          isOn={status.textOnScreen}
          onChange={(value) => app.request({ case: "textOnScreen", value })}
        />
        <Switch
          label={tr("Locked to newcomers")}
          isOn={status.doorLocked}
          onChange={(value) => app.request({ case: "lockDoor", value })}
        />
      </div>
      <TextSetting
        app={app}
        command="password"
        value={app.drafts.password}
        most={limits.passwordLength}
        title={tr("Password")}
        set={hasPassword ? tr("Change") : tr("Set")}
        remove={hasPassword && tr("Remove")}
      >
        <Field
          app={app}
          draft="password"
          label={tr("Password")}
          hint={hasPassword ? tr("There is one. Type another") : tr("There is none")}
        />
      </TextSetting>
      <section>
        <h2 class="note">{tr("Standings")}</h2>
        <div class="pairs">
          <Button onClick={() => app.request({ case: "resetStandings", value: true })}>
            {tr("Start afresh")}
          </Button>
          <Button onClick={() => app.request({ case: "nextClass", value: true })}>
            {tr("Next class")}
          </Button>
        </div>
      </section>
      <section>
        <h2 class="note">{tr("Browsers that are signed in: {0}", status.hostBrowsers)}</h2>
        <Button onClick={() => app.request({ case: "signOutBrowsers", value: true })}>
          {tr("Sign out")}
        </Button>
      </section>
    </>
  );
}
