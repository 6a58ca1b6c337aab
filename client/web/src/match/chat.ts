import limits from "@generated/limits.json";
import type { Said } from "@proto/protocol_pb";

interface Remark {
  id: number;
  said: Said;
  fadesAt: number;
}

const remarksKept = 50;
const mostBubbles = 2;

/** What was said in this room, oldest first. */
export class Chat {
  remarks: Remark[] = [];
  isOpen = false;

  toggle(): void {
    this.isOpen = !this.isOpen;
  }

  add(said: Said, now: number): void {
    const id = (this.remarks.at(-1)?.id ?? 0) + 1;
    this.remarks = [...this.remarks, { id, said, fadesAt: now + limits.bubbleLasts }].slice(
      -remarksKept,
    );
  }

  bubbles(now: number): Remark[] {
    return this.remarks.slice(-mostBubbles).filter((remark) => now < remark.fadesAt);
  }
}
