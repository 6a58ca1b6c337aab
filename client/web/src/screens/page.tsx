import type { App } from "../app/app";
import type { Session } from "../session/session";
import { joined } from "../words/game";
import { sentenceFor } from "../words/problems";
import { tr } from "../words/translate";
import { CallCatDialog, ResignDialog, SettingsDialog } from "./dialogs";
import { HowToPlay } from "./how_to_play";
import { Lobby } from "./lobby";
import { NewMatch } from "./new_match";
import { FailedDialog, ProblemDialog } from "./problem_dialogs";
import { StandingsScreen } from "./standings";
import { Pending, Start } from "./start";
import { TableScreen } from "./table";
import { Waiting } from "./waiting";
import { Button } from "./widgets";

export function titleOf({ session }: App): string {
  return joined(!!session?.match?.isOurTurn && tr("Your turn"), tr("Cat Fishing"));
}

function MainScreen({ app }: { app: App }) {
  const { session, table } = app;
  if (!session) return <Start app={app} />;
  const { match } = session;
  if (app.menu === "change game") return <NewMatch app={app} session={session} />;
  if (match?.isWaiting) return <Waiting app={app} session={session} match={match} />;
  if (match && table)
    return <TableScreen app={app} session={session} match={match} table={table} />;
  if (app.projector && session.server) {
    return <Pending app={app} text={tr("The next match will appear here as soon as it starts.")} />;
  }
  if (!session.lobby || session.awaitsMatch)
    return <Pending app={app} text={tr("Connecting...")} />;
  if (app.menu === "standings") return <StandingsScreen app={app} />;
  if (app.menu) return <NewMatch app={app} session={session} />;
  return <Lobby app={app} session={session} lobby={session.lobby} />;
}

function OpenDialog({ app }: { app: App }) {
  const { session, dialog } = app;
  if (dialog?.kind === "how to play") return <HowToPlay app={app} />;
  if (dialog?.kind === "settings") return <SettingsDialog app={app} />;
  if (!session) return null;
  if (session.status === "failed") {
    return <FailedDialog key={session.problem} app={app} session={session} />;
  }
  switch (dialog?.kind) {
    case "call cat":
      return <CallCatDialog app={app} session={session} />;
    case "resign":
      return <ResignDialog app={app} session={session} isPaused={dialog.isPaused} />;
    case "problem":
      return <ProblemDialog app={app} problem={dialog.problem} refused={dialog.refused} />;
    default:
      return null;
  }
}

function LinkBanner({ session }: { session: Session }) {
  if (session.isOnline && !session.isSaving) {
    const text = tr("The host can't save. Play goes on, but would be lost if the server stopped.");
    return <p class="banner">{text}</p>;
  }
  if (session.status !== "reconnecting") return null;
  return (
    <div class="banner">
      <p>
        {session.problem && sentenceFor(session.problem)} {tr("Reconnecting...")}
      </p>
      {session.problem === "other server" ? (
        <Button onClick={() => session.startAfresh()}>{tr("Go to its lobby")}</Button>
      ) : (
        <Button onClick={() => session.retry()}>{tr("Retry")}</Button>
      )}
    </div>
  );
}

export function Page({ app }: { app: App }) {
  return (
    <>
      <div role="alert">{app.session && <LinkBanner session={app.session} />}</div>
      <MainScreen app={app} />
      <output class="toast">{app.toast && <p>{sentenceFor(app.toast.problem)}</p>}</output>
      <OpenDialog app={app} />
    </>
  );
}
