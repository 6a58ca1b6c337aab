import { ArenaBar, ArenaScreen } from "../arena/arena";
import { ClassScreen } from "../class/class_screen";
import { showsClass } from "../class/pupil";
import { InvitationDialog } from "../connect/invitation";
import { FailedDialog, ProblemDialog } from "../connect/problem_dialogs";
import { Connecting, Start } from "../connect/start";
import { BigScreen } from "../host/big_screen";
import { Lobby } from "../lobby/lobby";
import { NewMatch } from "../lobby/new_match";
import { ComputerPlayerDialog } from "../match/computer_player_dialog";
import { NextGameDialog } from "../match/game_rules";
import { HowToPlay } from "../match/how_to_play";
import { LeaveQueueDialog } from "../match/queue";
import { ResignDialog } from "../match/resign_dialog";
import { ReviewDialog } from "../match/review";
import { TableScreen } from "../match/table_screen";
import { Waiting } from "../match/waiting";
import { StandingsScreen } from "../replay/standings";
import { Toast } from "../ui/widgets";
import { joined } from "../words/game";
import { tr } from "../words/translate";
import type { App } from "./app";
import { Banners } from "./banners";
import { showsArena } from "./navigation";
import { SettingsDialog } from "./settings_dialog";

export function titleOf({ session }: App): string {
  return joined(
    session?.credentials.queuePlace === "called" && tr("Your turn to play"),
    !!session?.match?.isOurTurn && tr("Your turn"),
    tr("Cat Fishing"),
  );
}

function Menu({ app }: { app: App }) {
  const { session } = app;
  if (!session) return <Start key={app.login.suggestedName} app={app} />;
  const { match } = session;
  if (app.menu === "change game") return <NewMatch app={app} session={session} />;
  const { arena, classView, lobby } = session.feeds;
  if (classView && showsClass(app)) {
    return <ClassScreen app={app} session={session} view={classView} />;
  }
  // The arena deals as soon as it has seated us, so its waiting room would only flash by.
  if (arena && (match ? match.isArenaPairing : showsArena(app))) {
    return <ArenaScreen app={app} session={session} arena={arena} />;
  }
  if (session.awaitsDeal) return <Connecting app={app} />;
  if (match?.isWaiting) return <Waiting app={app} session={session} match={match} />;
  if (!lobby || session.awaitsMatch) return <Connecting app={app} />;
  if (app.standings) return <StandingsScreen app={app} standings={app.standings} />;
  if (app.menu && app.menu !== "arena") return <NewMatch app={app} session={session} />;
  return <Lobby app={app} session={session} lobby={lobby} />;
}

function Screen({ app }: { app: App }) {
  const { session, table } = app;
  const match = session?.match;
  if (app.projector && session?.server && !match?.us) {
    return <BigScreen app={app} session={session} />;
  }
  const isAtTable = session && table && match?.isWaiting === false && app.menu !== "change game";
  const arena = session?.feeds.arena;
  return (
    <>
      <Banners app={app} isOverTable={isAtTable} />
      {isAtTable && arena && (!arena.over || !!match.summary.arena) && (
        <ArenaBar app={app} session={session} arena={arena} />
      )}
      {isAtTable ? (
        <TableScreen app={app} session={session} match={match} table={table} />
      ) : (
        <Menu app={app} />
      )}
      {!isAtTable && <Toast app={app} />}
    </>
  );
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
    case "call computer":
      return <ComputerPlayerDialog app={app} session={session} />;
    case "invitation":
      return <InvitationDialog app={app} session={session} />;
    case "next game":
      return <NextGameDialog app={app} session={session} />;
    case "review":
      return <ReviewDialog app={app} session={session} />;
    case "resign":
      return <ResignDialog app={app} session={session} />;
    case "leave queue":
      return <LeaveQueueDialog app={app} session={session} />;
    case "problem":
      return <ProblemDialog app={app} problem={dialog.problem} refused={dialog.refused} />;
    default:
      return null;
  }
}

export function Page({ app }: { app: App }) {
  return (
    <>
      <Screen app={app} />
      <OpenDialog app={app} />
    </>
  );
}
