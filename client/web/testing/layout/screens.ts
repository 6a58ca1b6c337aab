// Every screen and dialog but the table.

import { create } from "@bufbuild/protobuf";
import { Level, Seat } from "@proto/game_pb";
import { Action, GameTermsSchema, Refusal_Code, TakenOut } from "@proto/protocol_pb";
import { finished, running, spectator, waiting } from "../messages";
import { classScreens } from "./class_screens";
import { announcement, arena, chat, longName, names, review } from "./examples";
import { queueScreens } from "./queue_screens";
import type { Stage } from "./stage";

export interface Example {
  name: string;
  query?: string;
  setUp: (stage: Stage) => unknown;
  /** Something that appears only after a while. */
  awaits?: string;
}

const clever = { rules: { baskets: true, pick: 3 } };

function listMatches(stage: Stage): Stage {
  const views = [
    waiting({ bo: { name: longName }, turnSeconds: 30 }),
    running({ matchId: 2n, ...clever, bo: { level: Level.TIGER } }),
    running({ matchId: 3n, paused: true, bo: { connected: false } }),
  ];
  const matches = views.flatMap(({ summary }) => summary ?? []);
  Object.assign(matches[0] ?? {}, { second: undefined, locked: true });
  return stage.receive({
    case: "lobbyUpdate",
    value: { page: { matches, more: true }, people: 30 },
  });
}

function waitAlone(stage: Stage): Stage {
  const actions = [Action.CALL_CAT, Action.CHANGE_GAME, Action.STAND_UP];
  const view = waiting({ ...clever, youOwnIt: true, actions });
  Object.assign(view.summary ?? {}, { first: undefined });
  return stage.view(view);
}

function showStandings(stage: Stage, count: number): void {
  const standings = names
    .slice(0, count)
    .map((name) => ({ name, wins: 128, losses: 64, tag: "4f" }));
  stage.app.show("standings");
  stage.app.advance(false);
  stage.receive({ case: "standings", value: { standings, more: count > 0 } });
}

function project(stage: Stage, view = running({ ...clever, ...spectator }), count = 12): Stage {
  const matches = Array.from({ length: count }, (_, index) => ({
    summary: running({ matchId: BigInt(index + 1), bo: { name: names[index] ?? "Bo" } }).summary,
    table: view.table,
    turn: Seat.FIRST,
  }));
  stage.receive({ case: "board", value: { matches, featuredId: 1n, people: 30 } });
  return stage.receive({ case: "arenaView", value: arena() }).view(view);
}

const enterArena = (stage: Stage, value = arena()) => stage.receive({ case: "arenaView", value });
const refuse = (stage: Stage, code: Refusal_Code) =>
  stage.receive({ case: "refusal", value: { code } });
const bigScreen = { query: "watch=0", awaits: ".invitation" };

export const screens: Example[] = [
  { name: "start", query: "", setUp: () => {} },
  { name: "connecting", query: "name=Ann&join=1", setUp: () => {} },
  { name: "empty lobby", setUp: () => {} },
  { name: "lobby", setUp: listMatches },
  {
    name: "lobby with an arena",
    setUp: (stage) =>
      enterArena(listMatches(stage), { ...arena(), you: undefined, takenOut: TakenOut.IDLE }),
  },
  { name: "new match", setUp: ({ app }) => app.show("new match") },
  {
    name: "more rules",
    setUp: async (stage) => {
      stage.app.show("new match");
      await stage.draw();
      document.querySelector<HTMLElement>("[aria-expanded]")?.click();
    },
    awaits: "[type=range]",
  },
  { name: "play the cat", setUp: ({ app }) => app.show("play the computer") },
  { name: "standings", setUp: (stage) => showStandings(stage, 10) },
  { name: "no standings", setUp: (stage) => showStandings(stage, 0) },
  { name: "settings", setUp: ({ app }) => app.open("settings") },
  { name: "how to play", setUp: ({ app }) => app.open("how to play") },
  { name: "kicked", setUp: (stage) => refuse(stage, Refusal_Code.KICKED) },
  {
    name: "password",
    setUp: ({ app }) => {
      app.dialog = {
        kind: "problem",
        problem: "match password",
        refused: { kind: "join", id: 1n },
      };
    },
  },
  {
    name: "no such match",
    setUp: ({ app }) => {
      app.dialog = { kind: "problem", problem: "no such match", refused: { kind: "join", id: 1n } };
    },
  },
  { name: "waiting alone", setUp: waitAlone, awaits: "svg" },
  {
    name: "waiting",
    setUp: (stage) => stage.view(waiting({ bo: { name: longName }, actions: [Action.FREE_SEAT] })),
  },
  { name: "call the cat", setUp: (stage) => waitAlone(stage).app.open("call computer") },
  {
    name: "rules of the next game",
    setUp: (stage) => {
      const view = finished();
      const rules = { ...clever.rules, jokers: true, playAgain: true, moveLimit: 100 };
      Object.assign(view.summary ?? {}, { nextGame: create(GameTermsSchema, { rules }) });
      stage.view(view).app.acceptRematch();
    },
  },
  {
    name: "review",
    setUp: (stage) =>
      review(stage.view(finished({ ...clever, bo: { name: longName } }))).app.open("review"),
  },
  { name: "waiting for clever", setUp: (stage) => stage.view(waiting(clever)) },
  {
    name: "resign",
    setUp: (stage) =>
      enterArena(stage)
        .view(running({ arena: 1 }))
        .app.goBack(),
  },
  {
    name: "code for a seat",
    setUp: (stage) => stage.view(running({ bo: { connected: false } })).app.open("invitation"),
    awaits: "dialog svg",
  },
  { name: "arena", setUp: enterArena },
  { name: "podium", setUp: (stage) => enterArena(stage, arena(true)) },
  { name: "big screen, idle", ...bigScreen, setUp: () => {} },
  {
    name: "big screen, two banners",
    ...bigScreen,
    setUp: (stage) => {
      const value = { paused: true, announcement, textOnScreen: true };
      project(stage).receive({ case: "serverStatus", value });
    },
  },
  {
    name: "big screen, chat",
    ...bigScreen,
    setUp: (stage) =>
      chat(
        project(stage, undefined, 3).receive({
          case: "serverStatus",
          value: { textOnScreen: true },
        }),
      ),
  },
  {
    name: "big screen, result",
    ...bigScreen,
    setUp: (stage) => project(stage, finished(spectator)),
  },
  { name: "big screen, podium", ...bigScreen, setUp: (stage) => enterArena(stage, arena(true)) },
  ...classScreens,
  ...queueScreens,
];
