// What the session's events change on the screen.

import { Action } from "@proto/protocol_pb";
import { isPupil } from "../class/pupil";
import { Table } from "../match/table";
import type { Entry } from "../session/entry";
import type { SessionEvent } from "../session/events";
import { type Match, endsInvitation } from "../session/match";
import { rulesAsText } from "../session/rules";
import type { Problem } from "../words/problems";
import type { App } from "./app";
import { showsArena } from "./navigation";

export function onSessionEvent(app: App, event: SessionEvent): void {
  switch (event.kind) {
    case "online":
    case "results changed":
      app.standings?.refresh();
      break;
    case "viewed":
      onView(app, event.match, event.isDeal, event.before);
      break;
    case "moved to another match":
      app.chat.clear();
      break;
    case "called":
      app.dialog = undefined;
      app.sound("your turn");
      break;
    case "card played":
      app.table?.timeline.add(event.move);
      break;
    case "review":
      if (app.table?.matchId === event.review.matchId) app.table.review = event.review;
      break;
    case "said":
      if (app.session) app.chat.acknowledge(event.said, app.session);
      if (app.settings.chatMuted) break;
      app.chat.add(event.said, app.now());
      if (!app.projector) app.sound("message");
      break;
    case "standings":
      app.standings?.add(event.standings);
      break;
    case "problem":
      onProblem(app, event.problem, event.refused);
  }
}

function onView(app: App, match: Match, isDeal: boolean, before = match): void {
  const { view, summary } = match;
  if (app.menu !== "change game" || !match.offers(Action.CHANGE_GAME)) app.menu = undefined;
  if (app.dialog?.kind === "problem") app.dialog = undefined;
  if (app.dialog?.kind === "invitation" && (isDeal || endsInvitation(before, match)))
    app.dialog = undefined;
  const isNextInClass = isPupil(app) && summary.arena && app.table?.matchId !== summary.matchId;
  if (isNextInClass) app.dialog = undefined;
  if (match.isWaiting) return;
  if (isDeal && match.us && !summary.preset && !summary.arena) {
    app.change({ lastGame: rulesAsText(match.rules) });
  }
  if (app.table?.matchId === summary.matchId && app.table.seat === match.seat) {
    app.table.catchUp(view);
  } else {
    app.autoPlay.onMatch(match);
    app.table = new Table(view, app.sound);
    if (isDeal) app.table.showDeal(app.now());
  }
}

function onProblem(app: App, problem: Problem, refused?: Entry): void {
  app.chat.isSending = false;
  if (app.projector && (refused || problem === "match closed")) return;
  const needsAnswer =
    refused || problem === "match gone" || (problem === "match closed" && !showsArena(app));
  if (needsAnswer) app.dialog = { kind: "problem", problem, refused };
  else app.showToast(problem);
}
