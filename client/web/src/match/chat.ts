import limits from "@generated/limits.json";
import type { Said } from "@proto/protocol_pb";

interface ChatMessage {
  id: number;
  said: Said;
  fadesAt: number;
}

const messagesKept = 50;
const mostBubbles = 2;

/** What was said in this room, oldest first. */
export class Chat {
  messages: ChatMessage[] = [];
  isOpen = false;

  toggle(): void {
    this.isOpen = !this.isOpen;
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
