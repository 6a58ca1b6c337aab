import limits from "@generated/limits.json";
import type { Said } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { picture, stickers } from "../media/pictures";
import type { Session } from "../session/session";
import { Button, FieldError, IconButton } from "../ui/widgets";
import { chatWords, reactionWords } from "../words/game";
import { tr } from "../words/translate";
import { asOneLine, lengthError } from "../words/typed_text";
import type { Chat } from "./chat";

function ChatLine({ said }: { said: Said }) {
  const words = said.say?.words;
  const sticker = words?.case === "reaction" && stickers.get(words.value);
  return (
    <p class="message">
      {sticker && <img src={picture(sticker)} alt="" />}
      <span>{chatWords(said)}</span>
    </p>
  );
}

export function Messages({ lines }: { lines: Chat["messages"] }) {
  return (
    <div class={lines.length > 0 ? "messages" : "messages silent"}>
      <div aria-live="polite">
        {lines.map(({ id, said }) => (
          <ChatLine key={id} said={said} />
        ))}
      </div>
    </div>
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
          disabled={!session.feeds.mayReact}
          onClick={() =>
            session.send({ case: "say", value: { words: { case: "reaction", value } } })
          }
        />
      ))}
    </div>
  );
}

function whyNoTyping({ feeds }: Session): string {
  if (feeds.status.youAreMuted) return tr("The host has muted you.");
  return feeds.mayReact
    ? tr("The host has turned typed chat off.")
    : tr("The host has turned chat off.");
}

/** Beside the cards, so that play goes on while it is open. */
export function ChatPanel({ app, session }: { app: App; session: Session }) {
  const { chat } = app;
  const text = asOneLine(chat.draft);
  const error = lengthError(text, limits.chatLength);
  const canSend = text && !error && session.isOnline && session.feeds.mayType && !chat.isSending;
  const send = (event: Event) => {
    event.preventDefault();
    chat.send(session);
  };
  return (
    <form class="chat" aria-label={tr("Chat")} onSubmit={send}>
      <Reactions session={session} />
      {(session.feeds.mayType || !!chat.draft) && (
        <div class="draft">
          <input
            aria-label={tr("Say something")}
            placeholder={tr("Say something")}
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            value={chat.draft}
            onInput={(event) => {
              chat.draft = event.currentTarget.value;
            }}
          />
          <Button submits look="primary" disabled={!canSend}>
            {tr("Send")}
          </Button>
        </div>
      )}
      {!session.feeds.mayType && <p class="note">{whyNoTyping(session)}</p>}
      <FieldError text={error} />
    </form>
  );
}
