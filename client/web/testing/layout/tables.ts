// The table in every game and every state.

import { create } from "@bufbuild/protobuf";
import { EndReason, Phase, Seat, Suit } from "@proto/game_pb";
import { Action, GameTermsSchema, NotCounted, SeatClaimSchema } from "@proto/protocol_pb";
import { Prompt, allPrompts } from "../../src/match/tutorial";
import { type ViewChanges, running, spectator } from "../messages";
import { announcement, arena, chat, longName, queue, review, scores } from "./examples";
import type { Stage } from "./stage";

const row = [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13];
const hand = [12, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const clever = (pick: number) => ({ rules: { baskets: true, pick } });

const games: Record<string, ViewChanges> = {
  classic: {},
  clever: clever(3),
};
/** These differ from Clever only in the player's side, which few states touch. */
const variants: Record<string, ViewChanges> = {
  "clever of five": clever(5),
  watched: { ...clever(3), ...spectator },
};

interface State {
  changes: ViewChanges;
  /** What else happens. */
  setUp?: (stage: Stage) => void;
  /** Whether it is also drawn for the variants. */
  hasVariants?: boolean;
}

const away = { connected: false, graceLeftMs: 119_000 };
const over = {
  phase: Phase.OVER,
  turn: Seat.UNSPECIFIED,
  result: { winner: Seat.FIRST, reason: EndReason.ABANDONED },
};
const inArena = (stage: Stage) => stage.receive({ case: "arenaView", value: arena() });

const states: Record<string, State> = {
  "our turn": { changes: { bo: { name: longName } }, hasVariants: true },
  "pause asked": { changes: { actions: [Action.ANSWER_PAUSE] } },
  "pause wanted": { changes: { actions: [Action.WITHDRAW_PAUSE] } },
  paused: { changes: { paused: true, turnLeftMs: 0, bo: away, actions: [Action.STOP_WAITING] } },
  away: { changes: { bo: away, actions: [Action.KEEP_WAITING] }, hasVariants: true },
  slow: { changes: { turn: Seat.FIRST, turnTakenMs: 30_000, actions: [Action.NUDGE] } },
  claim: {
    changes: {
      bo: away,
      claim: create(SeatClaimSchema, { seat: Seat.FIRST, code: 4821 }),
      actions: [Action.KEEP_WAITING, Action.ANSWER_CLAIM],
    },
  },
  "arena and toast": {
    changes: { arena: 1 },
    setUp: (stage) =>
      inArena(stage).receive({ case: "serverStatus", value: { youAreMuted: true } }),
  },
  announced: {
    changes: { paused: true, hostPause: true, turnLeftMs: 0 },
    setUp: (stage) =>
      stage.receive({ case: "serverStatus", value: { paused: true, announcement } }),
  },
  "away, long announcement": {
    changes: { bo: away, actions: [Action.KEEP_WAITING] },
    setUp: (stage) =>
      stage.receive({ case: "serverStatus", value: { announcement: announcement.repeat(4) } }),
  },
  reconnecting: { changes: {}, setUp: (stage) => stage.closeSocket() },
  result: {
    changes: { ...over, youOwnIt: true, notCounted: NotCounted.SAME_DEVICE, bo: { ready: true } },
    setUp: (stage) => {
      const summary = review(stage).app.session?.match?.summary;
      if (summary) summary.nextGame = create(GameTermsSchema, { ...clever(3), turnSeconds: 30 });
    },
  },
  queue: { changes: { queue: queue(), bo: away, actions: [Action.KEEP_WAITING] } },
  "seat change": {
    changes: {
      ...over,
      youOwnIt: true,
      notCounted: NotCounted.SAME_DEVICE,
      actions: [Action.READY, Action.CHANGE_GAME],
      queue: queue(),
      scores,
      seatChange: { leaving: [Seat.FIRST, Seat.SECOND], leftMs: 20_000, threeInARow: true },
    },
  },
  "left result": {
    changes: { ...over, bo: { name: longName, left: true }, actions: [Action.SIT_DOWN] },
    hasVariants: true,
  },
  "arena result": { changes: { ...over, arena: 1, tooLateForArena: true }, setUp: inArena },
};

function setTable(stage: Stage, game: ViewChanges, { changes, setUp }: State): void {
  const view = running({ row, hand, turnSeconds: 30, turnLeftMs: 30_000, ...game, ...changes });
  // The queen of diamonds has the longest name, and catches the whole row.
  for (const card of view.hand) card.suit = Suit.DIAMONDS;
  chat(stage.view(view));
  setUp?.(stage);
  const match = stage.app.session?.match;
  if (match) stage.app.table?.choose(0, match);
}

/** The two longest. The first marks two cards. */
const prompts = [
  { prompt: Prompt.Match, changes: {} },
  { prompt: Prompt.NoCatch, changes: { row: row.slice(4) } },
].map(({ prompt, changes }) => ({
  name: `clever, prompt ${Prompt[prompt]}`,
  setUp: (stage: Stage) => {
    stage.app.change({ promptsFollowed: allPrompts - prompt });
    setTable(stage, clever(3), { changes });
  },
}));

const inEveryGame = Object.entries({ ...games, ...variants }).flatMap(([gameName, game]) =>
  Object.entries(states)
    .filter(([, state]) => gameName in games || state.hasVariants)
    .map(([name, state]) => ({
      name: `${gameName}, ${name}`,
      setUp: (stage: Stage) => setTable(stage, game, state),
    })),
);

export const tables = [...inEveryGame, ...prompts];
