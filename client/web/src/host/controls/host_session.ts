import limits from "@generated/limits.json";
import { type GuestList, type HostDone, Role } from "@proto/host_pb";
import {
  type ArenaList,
  type ArenaResults,
  type Refusal,
  Refusal_Code,
  type ServerMessage,
  type Welcome,
} from "@proto/protocol_pb";
import { features } from "../../session/features";
import type { Request } from "../../session/frames";
import { Reconnector } from "../../session/reconnector";
import { endsTheConnection, isTemporary, problemFor } from "../../session/refusals";
import { ServerFeeds } from "../../session/server_feeds";
import type { Dial } from "../../session/socket";
import type { Clock } from "../../session/time";
import { type Problem, sentenceFor } from "../../words/problems";
import { tr } from "../../words/translate";
import { SignIn } from "./sign_in";

interface Replies {
  hostCommand: HostDone;
  listGuests: GuestList;
  listArenas: ArenaList;
  fetchArena: ArenaResults;
}

/** `why` is a sentence for the user. */
export type OnFailure = (why: string) => void;

function wordsFor({ code, detail }: Refusal): string {
  if (code === Refusal_Code.NO_SUCH_GUEST) return tr("That person is no longer here.");
  const sentence = sentenceFor(problemFor(code, false));
  // These codes have many causes, which only the server's own words tell apart.
  const isVague = code === Refusal_Code.WRONG_STATE || code === Refusal_Code.INVALID_ARGUMENT;
  return isVague && detail ? `${sentence} (${detail})` : sentence;
}

/** The host's connection. It holds no seat, and reconnects until the browser is signed out. */
export class HostSession {
  isOnline = false;
  hasBeenOnline = false;
  /** Why it is not online. */
  problem?: Problem;
  serverName = "";
  readonly signIn: SignIn;
  readonly feeds: ServerFeeds;

  private readonly reconnector: Reconnector;
  /** The server answers in the order of asking. */
  private pending: { onReply: (reply: never) => void; onFailure: OnFailure }[] = [];

  constructor(link: string, dial: Dial, now: Clock) {
    this.signIn = new SignIn(link);
    this.reconnector = new Reconnector(dial, now, {
      opened: () => this.sayHello(),
      received: (message) => this.handle(message),
      failed: (error) => this.disconnect(error),
    });
    this.feeds = new ServerFeeds((request) => this.reconnector.send(request), now);
    if (!this.signIn.error) this.reconnector.dial();
  }

  /** A request is never kept for later or repeated, since the host may no longer want it by then. */
  ask<Kind extends keyof Replies>(
    request: Request & { case: Kind },
    onReply: (reply: Replies[Kind]) => void,
    onFailure: OnFailure,
  ): void {
    if (!this.isOnline) {
      onFailure(tr("There is no connection, so nothing was done."));
      return;
    }
    this.pending.push({ onReply, onFailure });
    this.reconnector.send(request);
  }

  close(): void {
    this.drop(false);
  }

  wake(): void {
    this.reconnector.check();
  }

  advance(): void {
    this.reconnector.advance();
  }

  deadline(): number {
    return this.reconnector.deadline();
  }

  private sayHello(): void {
    this.reconnector.send({
      case: "hello",
      value: {
        protocolVersion: limits.protocolVersion,
        name: "host",
        role: Role.COMMAND,
        features: [...features, "host", "host_link", "past_arenas"],
        ...this.signIn.fieldsOfHello(),
      },
    });
  }

  private drop(redials: boolean): void {
    this.isOnline = false;
    this.reconnector.drop(redials);
    for (const { onFailure } of this.pending.splice(0)) {
      onFailure(tr("The connection was lost before the answer came."));
    }
  }

  private disconnect(problem: Problem): void {
    this.problem = problem;
    this.drop(isTemporary(problem));
  }

  private handle(message: ServerMessage): void {
    const { kind } = message;
    switch (kind.case) {
      case "welcome":
        this.onWelcome(kind.value);
        break;
      case "refusal":
        this.onRefusal(kind.value);
        break;
      case "hostDone":
      case "guestList":
      case "arenaList":
      case "arenaResults":
        this.pending.shift()?.onReply(kind.value as never);
        break;
      default:
        this.feeds.handle(message);
    }
  }

  private onWelcome(welcome: Welcome): void {
    if (!this.signIn.onWelcome()) {
      this.reconnector.dial();
      return;
    }
    this.serverName = welcome.serverName;
    this.isOnline = true;
    this.hasBeenOnline = true;
    this.problem = undefined;
    this.reconnector.resetBackOff();
    this.feeds.onWelcome(welcome);
  }

  private onRefusal(refusal: Refusal): void {
    if (refusal.code === Refusal_Code.NOT_HOST) {
      this.signIn.onRefused();
      this.drop(false);
      if (!this.signIn.error) this.reconnector.dial();
    } else if (!this.isOnline || endsTheConnection(refusal.code)) {
      this.disconnect(problemFor(refusal.code, !this.isOnline));
    } else {
      this.pending.shift()?.onFailure(wordsFor(refusal));
    }
  }
}
