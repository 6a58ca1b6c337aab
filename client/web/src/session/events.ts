import type { Coat } from "@proto/game_pb";
import type { CardPlayed, Review, Said, Standings } from "@proto/protocol_pb";
import type { Problem } from "../words/problems";
import type { Entry } from "./entry";
import type { Match } from "./match";
import type { QueuePlace } from "./queue_place";

/** What it takes to come back as the same person. The token and the id are in base64. */
export interface Credentials {
  name: string;
  /** True if they came to watch and gave no name, so that `name` is only a placeholder. */
  isNameless: boolean;
  coat: Coat;
  password: string;
  token: string;
  serverId: string;
  /** Whether they have a place in a queue, or a seat in a match that has not ended or has a queue. */
  holdsSeat: boolean;
  queuePlace: QueuePlace;
  /** The user has said that they are ready, and the cards are not dealt yet. */
  wantsDeal: boolean;
  /** As in the last view. Being ready holds only for the game that the user has seen. */
  gameChanges: number;
  /** That game's terms, since the server may move us to another match. Empty if any game will do. */
  game: string;
}

export type SessionEvent =
  | { kind: "viewed"; match: Match; before?: Match; isDeal: boolean }
  | { kind: "online" | "results changed" | "moved to another match" | "called" }
  | { kind: "card played"; move: CardPlayed }
  | { kind: "review"; review: Review }
  | { kind: "said"; said: Said }
  | { kind: "standings"; standings: Standings }
  | { kind: "problem"; problem: Problem; refused?: Entry };
