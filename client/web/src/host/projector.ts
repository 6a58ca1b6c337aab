import limits from "@generated/limits.json";
import { ClassPhase, type MatchSummary, type ServerStatus } from "@proto/protocol_pb";
import type { Chat } from "../match/chat";
import { playerIn, seats } from "../session/match";
import type { Session } from "../session/session";
import { never } from "../session/time";

/** Watches the match that the server's board features, and stays for its result. */
export class Projector {
  private askAt = 0;
  private leaveAt = never;
  private listed?: MatchSummary;

  advance(session: Session, now: number): void {
    session.feeds.followBoard(true);
    const { match } = session;
    const { board, classView } = session.feeds;
    const showsMatches = !classView || classView.phase === ClassPhase.PLAYING;
    const featured = (showsMatches && board?.featuredId) || 0n;
    // The tab may have resumed a seat. It gives that up, unless doing so would resign a match.
    if (match?.isWaiting) session.leave();
    else if (match && !match.weArePlaying) {
      const id = match.summary.matchId;
      const listed = board?.matches.find(({ summary }) => summary?.matchId === id)?.summary;
      // A name that the host has replaced must leave the screen at once.
      // The board drops a match at its end, and the result must not bring the old name back.
      this.listed = listed ?? (this.listed?.matchId === id ? this.listed : undefined);
      for (const seat of seats) {
        const [shown, named] = [match.player(seat), this.listed && playerIn(this.listed, seat)];
        if (shown && named) Object.assign(shown, { name: named.name, tag: named.tag });
      }
      this.leaveAt = match.isRunning ? never : Math.min(this.leaveAt, now + limits.resultShownFor);
      const isReplaced = match.isRunning && featured !== 0n && featured !== id;
      if (isReplaced || !showsMatches || now >= this.leaveAt) session.leave();
    }
    if (session.match) return;
    this.leaveAt = never;
    if (featured === 0n || session.entry || now < this.askAt) return;
    this.askAt = now + limits.askAgainAfter;
    session.enter({ kind: "watch", id: featured });
  }
}

/**
 * The chat that the big screen shows. It is filtered at drawing, since the status that allows text
 * can arrive after the first line. A spectator's reaction counts as text, because it shows their name.
 */
export function linesForBigScreen(chat: Chat, { textOnScreen }: ServerStatus, now: number) {
  return chat
    .bubbles(now)
    .filter(({ said }) => textOnScreen || (said.seat && said.say?.words.case === "reaction"));
}
