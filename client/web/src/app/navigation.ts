// The ways out of a screen.

import { showsClass, staysInArena } from "../class/pupil";
import type { App } from "./app";

/** The arena replaces the lobby for those who take part, until they have seen its podium. */
export function showsArena({ session, menu, seenPodium }: App): boolean {
  const arena = session?.feeds.arena;
  if (!arena) return false;
  const isOurs = arena.over ? arena.you && seenPodium !== arena.number : session.feeds.weAreInArena;
  return menu === "arena" || !!isOurs;
}

/** Leaving an arena's match leaves the arena too, or it would deal us the next match. */
function leaveArenaWithMatch(app: App): void {
  const match = app.session?.match;
  if (match?.us && match.summary.arena) app.leaveArena();
}

/** Asks first if that would end a running match, or cost a place in the queue. */
export function leaveMatch(app: App): void {
  const { session } = app;
  if (session?.match?.weArePlaying) {
    app.dialog = { kind: "resign" };
    return;
  }
  if (session?.match?.isQueued) {
    app.dialog = { kind: "leave queue" };
    return;
  }
  if (staysInArena(app)) return;
  if (app.projector && session?.feeds.classView) {
    // Otherwise the big screen would become a pupil.
    app.login.disconnect();
    return;
  }
  app.projector = undefined;
  session?.feeds.followBoard(false);
  leaveArenaWithMatch(app);
  session?.leave();
}

export function resign(app: App): void {
  app.dialog = undefined;
  leaveArenaWithMatch(app);
  app.session?.resign();
}

/** Whether the open dialog is about something that is no longer so. */
export function isDialogStale({ session, dialog }: App): boolean {
  const match = session?.match;
  switch (dialog?.kind) {
    case "resign":
      return !match?.weArePlaying;
    case "leave queue":
      return !match?.isQueued;
    case "call computer":
      return !match || !!match.opponent;
    case "review":
    case "next game":
      return !match?.result;
    case "invitation":
      return !match;
    default:
      return false;
  }
}

/** The query that takes a spectator back to the match after a reload, since no token does. */
export function queryToReturnBy(app: App): string {
  const match = app.session?.match;
  const isWatching = match && !match.us && !match.summary.arena && !app.projector;
  return isWatching ? `?watch=${match.summary.matchId}` : "";
}

/** One step back. */
export function goBack(app: App): void {
  const { session, login } = app;
  if (showsClass(app) && session?.status !== "failed") return;
  if (app.dialog) {
    app.dialog = undefined;
  } else if (!session) {
    login.question = undefined;
  } else if (session.status === "failed" || (session.awaitsMatch && !app.projector)) {
    login.disconnect();
  } else if (showsArena(app) && !session.match && !app.projector) {
    if (session.feeds.arena?.over) app.seenPodium = session.feeds.arena.number;
    app.leaveArena();
  } else if (app.menu) {
    app.menu = undefined;
  } else if (app.chat.isOpen) {
    app.chat.isOpen = false;
  } else if (session.match || app.projector) {
    leaveMatch(app);
  } else {
    login.disconnect();
  }
}
