// What a class means for someone who is not a big screen.

import { Coat } from "@proto/game_pb";
import { ClassPhase } from "@proto/protocol_pb";
import type { App } from "../app/app";
import { loadSettings } from "../app/settings";
import type { Match } from "../session/match";

export function isPupil({ session, projector }: App): boolean {
  return !!session?.feeds.classView && !projector;
}

/** The class's screens replace every menu. The arena's waiting room would only flash by. */
export function showsClass(app: App): boolean {
  const match = app.session?.match;
  return isPupil(app) && (!match || match.isArenaPairing);
}

/** Otherwise the server would choose an avatar, and the pupil's own screen would not know which. */
function ensureAvatar(app: App): void {
  const { session } = app;
  const phase = session?.feeds.classView?.phase;
  const isBeforeStart = phase === ClassPhase.GATHERING || phase === ClassPhase.COUNTDOWN;
  if (!session?.isOnline || !isBeforeStart || session.credentials.coat) return;
  const coats = [Coat.GINGER, Coat.GREY, Coat.CALICO, Coat.CREAM];
  app.pickAvatar(coats[Math.floor(coats.length * Math.random())] ?? Coat.GINGER);
}

/** Keeps the page in step with the class. Call it after every event. */
export function followClass(app: App): void {
  const { session, login, dialog } = app;
  if (!session) {
    // Another tab has heard that the class is over.
    if (app.settings.name && !loadSettings().name) login.forgetUser(false);
  } else if (session.problem === "class over" && app.projector) {
    session.retry();
  } else if (session.problem === "class over") {
    login.askForNextPupil(session);
    if (session.server) app.showToast("class over");
  } else if (showsClass(app)) {
    // A problem's dialog has buttons that lead elsewhere.
    if (dialog?.kind === "problem") app.showToast(dialog.problem);
    app.dialog = undefined;
    app.menu = undefined;
    // The first screen asks for a name.
    if (login.isNameless) login.disconnect();
    else ensureAvatar(app);
  }
}

/** Whether the Leave buttons are off. A pupil can leave the class's arena only by resigning. */
export function staysInArena(app: App): boolean {
  const { session } = app;
  return isPupil(app) && !!session?.feeds.weAreInArena && !!session.match?.us;
}

/** The phase of the class that a pupil misses by staying in `match`, if any. */
export function missedPhase(app: App, match: Match): ClassPhase | undefined {
  const { classView, arena } = app.session?.feeds ?? {};
  if (!classView || !isPupil(app) || showsClass(app)) return undefined;
  const { phase } = classView;
  if (phase === ClassPhase.GATHERING) return undefined;
  if (phase === ClassPhase.COUNTDOWN) return phase;
  // After a lost connection, the arena's view may still be on its way.
  const isClassMatch = match.us && match.summary.arena >= (arena?.number ?? 1);
  return isClassMatch && (phase === ClassPhase.PLAYING || match.result) ? undefined : phase;
}

/** Whoever is in no match is put into the class's arena, so a spectator must first give a name. */
export function acceptInvitation({ login, session }: App): void {
  if (login.isNameless) login.disconnect();
  else session?.leave();
}
