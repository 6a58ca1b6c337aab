import limits from "@generated/limits.json";
import type { Said } from "@proto/protocol_pb";
import { useState } from "preact/hooks";
import type { App } from "../app/app";
import { picture, stickers } from "../media/pictures";
import type { Session } from "../session/session";
import { reactionWords, remarkWords } from "../words/game";
import { tr } from "../words/translate";
import { asOneLine, lengthFault } from "../words/typed_text";
import { Button, Fault, IconButton, Modal } from "./widgets";

export function RemarkLine({ said }: { said: Said }) {
  const words = said.say?.words;
  const sticker = words?.case === "reaction" && stickers.get(words.value);
  return (
    <p class="remark">
      {sticker && <img src={picture(sticker)} alt="" />}
      <span>{remarkWords(said)}</span>
    </p>
  );
}

export function Reactions({ session, onSent }: { session: Session; onSent?: () => void }) {
  return (
    <div class="reactions">
      {[...stickers].map(([value, sticker]) => (
        <IconButton
          key={value}
          icon={sticker}
          label={reactionWords(value)}
          onClick={() => {
            session.send({ case: "say", value: { words: { case: "reaction", value } } });
            onSent?.();
          }}
        />
      ))}
    </div>
  );
}

export function ChatDialog({ app, session }: { app: App; session: Session }) {
  const [draft, setDraft] = useState("");
  const text = asOneLine(draft);
  const fault = lengthFault(text, limits.chatLength);
  const canType = session.server?.chat;
  const send = () => {
    session.send({ case: "say", value: { words: { case: "text", value: text } } });
    app.goBack();
  };
  const buttons = (
    <>
      <Button onClick={() => app.goBack()}>{tr("Close")}</Button>
      {canType && (
        <Button submits look="primary" disabled={!text || !!fault || !session.isOnline}>
          {tr("Send")}
        </Button>
      )}
    </>
  );
  return (
    <Modal app={app} title={tr("Chat")} buttons={buttons} onSubmit={send}>
      {app.chat.remarks.length > 0 && (
        <div class="remarks">
          <div>
            {app.chat.remarks.map(({ id, said }) => (
              <RemarkLine key={id} said={said} />
            ))}
          </div>
        </div>
      )}
      <Reactions session={session} onSent={() => app.goBack()} />
      {canType ? (
        <input
          aria-label={tr("Say something")}
          placeholder={tr("Say something")}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      ) : (
        <p class="note">{tr("The host has turned typed chat off.")}</p>
      )}
      <Fault text={fault} />
    </Modal>
  );
}
