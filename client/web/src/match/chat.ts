import limits from "@generated/limits.json";
import type { Said } from "@proto/protocol_pb";
import type { Session } from "../session/session";
import { asOneLine } from "../words/typed_text";

interface ChatMessage {
  id: number;
  said: Said;
  fadesAt: number;
}

const messagesKept = 50;
const mostBubbles = 2;

/** What was said in this room, oldest first, and the line that the user is writing. */
export class Chat {
  messages: ChatMessage[] = [];
  isOpen = false;
  /** The field's text. It stays there until the server has echoed it. */
  draft = "";
  /** While this is set, sending again would say the line twice. */
  isSending = false;
  private sentDraft?: string;

  toggle(): void {
    this.isOpen = !this.isOpen;
  }

  /** Call it on leaving a room. The draft stays. */
  clear(): void {
    this.messages = [];
    this.isOpen = false;
    this.isSending = false;
  }

  send(session: Session): void {
    const value = asOneLine(this.draft);
    if (!value || this.isSending || !session.isOnline) return;
    this.sentDraft = this.draft;
    this.isSending = true;
    session.send({ case: "say", value: { words: { case: "text", value } } });
  }

  /** If this is the echo of our line, removes the line from the field, but not later typing. */
  acknowledge({ name, seat, say }: Said, session: Session): void {
    const { sentDraft } = this;
    const isOurs = seat ? seat === session.match?.seat : name === session.name;
    if (!isOurs || !sentDraft || say?.words.value !== asOneLine(sentDraft)) return;
    if (this.draft.startsWith(sentDraft)) this.draft = this.draft.slice(sentDraft.length);
    this.sentDraft = undefined;
    this.isSending = false;
  }

  add(said: Said, now: number): void {
    const id = (this.messages.at(-1)?.id ?? 0) + 1;
    this.messages = [...this.messages, { id, said, fadesAt: now + limits.bubbleLasts }].slice(
      -messagesKept,
    );
  }

  bubbles(now: number): ChatMessage[] {
    return this.messages.slice(-mostBubbles).filter((message) => now < message.fadesAt);
  }
}
