import limits from "@generated/limits.json";
import type { Said } from "@proto/protocol_pb";
import { useState } from "preact/hooks";
import type { App } from "../app/app";
import { picture, stickers } from "../media/pictures";
import type { Session } from "../session/session";
import { Button, Fault, IconButton } from "../ui/widgets";
import { reactionWords, remarkWords } from "../words/game";
import { tr } from "../words/translate";
import { asOneLine, lengthFault } from "../words/typed_text";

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

export function Reactions({ session }: { session: Session }) {
  return (
    // A click leaves the focus where it was, so that Space still lays a card afterwards.
    <div class="reactions" onMouseDown={(event) => event.preventDefault()}>
      {[...stickers].map(([value, sticker]) => (
        <IconButton
          key={value}
          icon={sticker}
          label={reactionWords(value)}
          disabled={!session.news.mayReact}
          onClick={() =>
            session.send({ case: "say", value: { words: { case: "reaction", value } } })
          }
        />
      ))}
    </div>
  );
}

function whyNoTyping({ news }: Session): string {
  if (news.status.youAreMuted) return tr("The host has muted you.");
  return news.mayReact
    ? tr("The host has turned typed chat off.")
    : tr("The host has turned chat off.");
}

/** Above the table, so that play goes on while it is open. */
export function ChatPanel({ app, session }: { app: App; session: Session }) {
  const [draft, setDraft] = useState("");
  const text = asOneLine(draft);
  const fault = lengthFault(text, limits.chatLength);
  const send = (event: Event) => {
    event.preventDefault();
    session.send({ case: "say", value: { words: { case: "text", value: text } } });
    setDraft("");
  };
  return (
    <form class="chat" aria-label={tr("Chat")} onSubmit={send}>
      <div class="remarks">
        <div>
          {app.chat.remarks.map(({ id, said }) => (
            <RemarkLine key={id} said={said} />
          ))}
        </div>
      </div>
      <Reactions session={session} />
      {session.news.mayType ? (
        <div class="draft">
          <input
            aria-label={tr("Say something")}
            placeholder={tr("Say something")}
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <Button submits look="primary" disabled={!text || !!fault || !session.isOnline}>
            {tr("Send")}
          </Button>
        </div>
      ) : (
        <p class="note">{whyNoTyping(session)}</p>
      )}
      <Fault text={fault} />
    </form>
  );
}
