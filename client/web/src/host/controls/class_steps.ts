import { create } from "@bufbuild/protobuf";
import { RulesSchema } from "@proto/game_pb";
import { ClassPhase, type ClassView } from "@proto/protocol_pb";
import { asClock } from "../../arena/arena";
import { gameKinds, isKind } from "../../session/rules";
import { deckName, joined } from "../../words/game";
import { tr, trn } from "../../words/translate";
import { usualTerms } from "./arena";
import type { HostApp } from "./host_app";
import { isCutOff, isIdle } from "./roster";

export interface Action {
  label: string;
  /** Without it the button is disabled. */
  run?: () => void;
}

/** What the host can do with the class now. */
export interface Step {
  note?: string;
  big: Action;
  small: Action[];
}

function termsInBrief({ game, seconds }: ClassView): string {
  const kind = gameKinds.find((one) => isKind(game?.rules ?? create(RulesSchema), one));
  const length = seconds % 60 ? tr("{0} s", seconds) : tr("{0} min", seconds / 60);
  return joined(kind ? tr(kind.title) : !!game && deckName(game), length);
}

function progressOf(app: HostApp): string {
  const { session, roster } = app;
  const idle = roster.guests.filter(isIdle).length;
  const cutOff = roster.guests.filter(isCutOff).length;
  return joined(
    asClock(session.feeds.arenaSecondsLeft(app.now())),
    trn("{0} player", "{0} players", session.feeds.arena?.entrants ?? 0),
    idle > 0 && tr("{0} idle", idle),
    cutOff > 0 && tr("{0} cut off", cutOff),
  );
}

export function stepOf(app: HostApp): Step {
  const { feeds } = app.session;
  const { classView: view, arena } = feeds;
  const action = (label: string, name: "startClass" | "closeClass" | "nextClass" | "endArena") => ({
    label,
    run: () => app.request({ case: name, value: true }),
  });
  const gather = (label: string) => {
    const { rules, turnSeconds } = view?.game ?? {};
    const value = view ? { rules, turnSeconds, seconds: view.seconds } : usualTerms;
    return { label, run: () => app.request({ case: "gatherClass", value }) };
  };
  // An arena outside a class gets the same button, since it must end before a class can begin.
  if (view?.phase === ClassPhase.PLAYING || arena?.over === false) {
    return { note: progressOf(app), big: action(tr("End now"), "endArena"), small: [] };
  }
  if (!view) return { big: gather(tr("Run a class")), small: [] };
  const pupils = trn("{0} pupil", "{0} pupils", view.pupilCount);
  const close = action(tr("End the lesson"), "closeClass");
  switch (view.phase) {
    case ClassPhase.GATHERING: {
      const terms = { label: termsInBrief(view), run: () => app.open({ kind: "class game" }) };
      return { note: pupils, big: action(tr("Start"), "startClass"), small: [terms, close] };
    }
    case ClassPhase.COUNTDOWN: {
      const label = tr("Starting in {0}", Math.max(1, feeds.countdownSeconds(app.now())));
      return { note: joined(pupils, termsInBrief(view)), big: { label }, small: [] };
    }
    default: {
      const save = {
        label: tr("Save results"),
        run: arena && (() => app.pastArenas.save(arena.number)),
      };
      const next = action(tr("Next class"), "nextClass");
      const isSaved = arena && app.pastArenas.saved.has(arena.number);
      return {
        big: isSaved ? next : save,
        small: [isSaved ? save : next, gather(tr("Play again")), close],
      };
    }
  }
}
