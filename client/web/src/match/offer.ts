import { other } from "../session/match";
import type { Session } from "../session/session";
import { never } from "../session/time";

/** The buttons that go with the status line. */
export type Offer = "answer pause" | "take pause back" | "go on" | "keep waiting" | "nudge";

export function offerFor(session: Session, now: number): Offer | undefined {
  const { match } = session;
  if (!match?.weArePlaying || !session.isOnline || match.summary.hostPause) return undefined;
  if (match.summary.agreedPause) return match.us?.wantsPause ? "go on" : undefined;
  if (match.opponent?.wantsPause) return "answer pause";
  const isAway = match.heldUntil(other(match.seat)) !== never;
  if (isAway && !match.summary.arena) return "keep waiting";
  if (now >= match.nudgeAt) return "nudge";
  return match.us?.wantsPause ? "take pause back" : undefined;
}
