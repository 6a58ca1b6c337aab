// What the server might send, as long and as full as it gets.

import { create } from "@bufbuild/protobuf";
import { ArenaViewSchema, Reaction } from "@proto/protocol_pb";
import type { Stage } from "./stage";

export const longName = "W".repeat(24);
export const names = [
  longName,
  "小哈",
  "Ann",
  "Tabby",
  "Marmalade",
  "小美",
  "Bo",
  "Cy",
  "Di",
  "Ed",
];
export const announcement = "Five more minutes, then we pack up. 还有五分钟。";

/** We are in it if `ourIndex` is given. */
export function queue(ourIndex?: number) {
  return names.map((name, index) => ({ name, connected: index !== 2, isYou: index === ourIndex }));
}

export const scores = names.map((name, index) => ({ name, wins: 12 - index, isYou: index === 2 }));

export function arena(over = false) {
  const rows = names.map((name, index) => ({
    name,
    place: index + 1,
    person: name,
    points: 41 - 4 * index,
    wins: 20 - 2 * index,
    losses: 12,
    draws: 1,
    isIn: true,
  }));
  const game = { rules: { topRank: 6 }, turnSeconds: 10 };
  const fields = { number: 1, over, game, leftMs: 754_000, rows, entrants: 30, you: rows[2] };
  return create(ArenaViewSchema, fields);
}

export function review(stage: Stage): Stage {
  const card = (rank: number) => ({ rank, suit: 1 + (rank % 4) });
  const cards = [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 12].map(card);
  const value = {
    matchId: 1n,
    leads: [0, 0, -3, -3, -7, -7, -2, -2, 12, 12, 9, 9, 4],
    biggestCatch: { moveNumber: 37, seat: 1, cards },
    costliestMove: { moveNumber: 36, seat: 2, laid: card(10), better: card(12), cost: 11 },
  };
  return stage.receive({ case: "review", value });
}

export function chat(stage: Stage): void {
  const text = "A long line of chat, 还有中文, that goes on and on. ".repeat(4);
  for (const words of [
    { case: "text", value: text },
    { case: "reaction", value: Reaction.NICE_CATCH },
  ] as const) {
    stage.receive({ case: "said", value: { name: "Marmalade", seat: 1, say: { words } } });
  }
}
