import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import limits from "@generated/limits.json";
import type { Coat } from "@proto/game_pb";
import {
  ClientMessageSchema,
  type Left,
  Notice_Kind,
  type Refusal,
  Refusal_Code,
  type ServerMessage,
  type Welcome,
} from "@proto/protocol_pb";
import type { Problem } from "../words/problems";
import type { Entry } from "./entry";
import type { Credentials, SessionEvent } from "./events";
import { features } from "./features";
import type { Request } from "./frames";
import { LateHellos } from "./late_hellos";
import type { Match } from "./match";
import { MatchTracker } from "./match_tracker";
import { Reconnector } from "./reconnector";
import { endsTheConnection, isRemoval, isTemporary, problemFor } from "./refusals";
import { ResultHold } from "./result_hold";
import { ServerFeeds } from "./server_feeds";
import type { Dial } from "./socket";
import { type Clock, never } from "./time";

// Safari's first WebSocket to a LAN address can fail.
const firstDials = 3;

/** Speaks the protocol, and reconnects by itself. The MatchTracker keeps our place in a match. */
export class Session {
  status: "connecting" | "online" | "reconnecting" | "failed" = "connecting";
  /** Why it is not online. */
  problem?: Problem;
  server?: Welcome;
  readonly feeds: ServerFeeds;

  private readonly reconnector: Reconnector;
  private readonly tracker: MatchTracker;
  private dialsLeft = firstDials;
  private readonly lateHellos = new LateHellos();
  private readonly hold = new ResultHold();

  constructor(
    readonly credentials: Credentials,
    dial: Dial,
    private readonly now: Clock,
    private readonly secretFor: (serverId: string) => Uint8Array,
    private readonly emit: (event: SessionEvent) => void,
  ) {
    this.feeds = new ServerFeeds((request) => this.send(request), now, emit);
    this.tracker = new MatchTracker(credentials, this, this.hold, now, emit);
    this.reconnector = new Reconnector(dial, now, {
      opened: () => this.sayHello(),
      received: (message) => this.handle(message),
      failed: (error) => this.disconnect(error),
    });
    this.reconnector.dial();
  }

  get isOnline(): boolean {
    return this.status === "online";
  }

  /** What we are called in our next match. */
  get name(): string {
    return this.feeds.status.yourName || this.credentials.name;
  }

  get match(): Match | undefined {
    return this.tracker.match;
  }

  get matchPassword(): string | undefined {
    return this.tracker.password;
  }

  get isLeaving(): boolean {
    return this.tracker.isLeaving;
  }

  get entry(): Entry | undefined {
    return this.tracker.entry;
  }

  get canPlay(): boolean {
    return this.tracker.canPlay;
  }

  /** Whether a match is on its way, so that the lobby would only flash by. */
  get awaitsMatch(): boolean {
    return !this.match && (this.entry !== undefined || this.credentials.holdsSeat);
  }

  get awaitsDeal(): boolean {
    return !!this.match?.isWaiting && this.tracker.awaitsDealUntil !== never;
  }

  retry(): void {
    if (this.isOnline) return;
    if (this.status === "failed") this.status = this.server ? "reconnecting" : "connecting";
    this.problem = undefined;
    this.dialsLeft = firstDials;
    this.reconnector.resetBackOff();
    this.reconnector.dial();
  }

  retryWith(password: string): void {
    this.credentials.password = password;
    this.retry();
  }

  /** Forgets our seat on the old server, and joins the server that has its address now. */
  startAfresh(): void {
    this.tracker.forgetMatch();
    this.retry();
  }

  /** Call it when the tab is shown again, or the network is back. */
  wake(): void {
    this.reconnector.check();
  }

  close(): void {
    this.reconnector.drop(false);
  }

  enter(entry: Entry): void {
    this.tracker.enter(entry);
  }

  leave(): void {
    this.tracker.leave();
  }

  getReady(): void {
    this.tracker.getReady();
  }

  sitDown(): void {
    this.tracker.sitDown();
  }

  standUp(): void {
    this.tracker.standUp();
  }

  joinQueue(on: boolean): void {
    this.tracker.joinQueue(on);
  }

  pickAvatar(coat: Coat): void {
    this.credentials.coat = coat;
    this.send({ case: "pickCat", value: { coat } });
  }

  play(choice: number): void {
    this.tracker.play(choice);
  }

  resign(): void {
    // With no connection there would be no result to stay for.
    if (this.isOnline) this.send({ case: "resign", value: {} });
    else this.leave();
  }

  /** We get no further match. One that is running is played on. */
  leaveArena(): void {
    if (this.feeds.weAreInArena) this.feeds.enterArena(false);
    if (this.match?.us && this.match.summary.arena && !this.match.isRunning) this.leave();
  }

  /** Call it while a result is in sight, after the last animation. */
  onResultShown(): void {
    this.hold.onShown(this.now());
  }

  /** For requests that are not repeated after a lost connection. */
  send(request: Request): void {
    if (this.isOnline) this.reconnector.send(request);
  }

  advance(): void {
    this.reconnector.advance();
    if (this.now() >= this.tracker.awaitsDealUntil) this.tracker.awaitsDealUntil = never;
    if (this.now() >= this.hold.endsAt) for (const held of this.hold.release()) this.handle(held);
  }

  deadline(): number {
    return Math.min(this.reconnector.deadline(), this.hold.endsAt, this.tracker.awaitsDealUntil);
  }

  private sayHello(): void {
    const { name, coat, password, token } = this.credentials;
    const { protocolVersion } = limits;
    const resumeToken = base64Decode(token);
    this.reconnector.send({
      case: "hello",
      value: { protocolVersion, name, coat, password, resumeToken, features },
    });
  }

  private disconnect(problem: Problem): void {
    const wasConnected = this.server !== undefined || this.credentials.holdsSeat;
    const gotNoAnswer = ["unreachable", "websocket blocked", "connection lost"].includes(problem);
    const triesAgain = gotNoAnswer && !wasConnected && --this.dialsLeft > 0;
    const redials = triesAgain || (wasConnected && isTemporary(problem));
    this.reconnector.drop(redials);
    if (triesAgain) return;
    this.status = redials ? "reconnecting" : "failed";
    this.tracker.onConnectionLost();
    if (isRemoval(problem) || problem === "class over") this.tracker.forgetMatch();
    // After a kick, the token would let them back in past a locked door or a new password.
    if (problem === "kicked" || problem === "class over") this.credentials.token = "";
    // After the host stopped the server, that stays the reason shown while redials fail.
    const isStillStopped = problem === "unreachable" || problem === "connection lost";
    if (this.problem !== "server stopped" || !isStillStopped) this.problem = problem;
  }

  private handle(message: ServerMessage): void {
    if (this.hold.takes(message, this.now())) return;
    const { kind } = message;
    switch (kind.case) {
      case "welcome":
        this.onWelcome(kind.value);
        break;
      case "refusal":
        this.onRefusal(kind.value);
        break;
      case "matchView":
        this.tracker.onView(kind.value);
        break;
      case "cardPlayed":
        this.tracker.onCardPlayed(kind.value);
        break;
      case "left":
        this.onLeft(kind.value);
        break;
      case "classView":
        this.feeds.handle(message);
        this.tracker.onClassView(!!this.feeds.classView);
        break;
      case "said":
        this.emit({ kind: "said", said: kind.value });
        break;
      case "review":
        this.emit({ kind: "review", review: kind.value });
        break;
      case "notice":
        if (kind.value.kind === Notice_Kind.STOPPING) this.disconnect("server stopped");
        else this.feeds.handle(message);
        break;
      default:
        this.feeds.handle(message);
    }
  }

  private onWelcome(welcome: Welcome): void {
    const { credentials } = this;
    const serverId = base64Encode(welcome.serverId);
    if (credentials.holdsSeat && serverId !== credentials.serverId) {
      this.disconnect("other server");
      return;
    }
    credentials.token = base64Encode(welcome.resumeToken);
    credentials.serverId = serverId;
    this.server = welcome;
    this.status = "online";
    this.problem = undefined;
    this.lateHellos.onWelcome(welcome.resumed, this.now());
    this.reconnector.resetBackOff();
    this.send({ case: "identify", value: { secret: this.secretFor(serverId) } });
    this.feeds.onWelcome(welcome);
    this.emit({ kind: "online" });
    if (!welcome.resumed) this.tracker.onNotResumed();
  }

  private onLeft({ moved, seatWasFreed, closedByHost }: Left): void {
    if (seatWasFreed) this.report("seat freed");
    if (closedByHost) this.report("match closed");
    if (moved) this.tracker.onMovedToAnotherMatch();
    else this.tracker.onLeft();
  }

  private onRefusal({ code, request }: Refusal): void {
    const problem = problemFor(code, !this.isOnline);
    if (!this.isOnline || endsTheConnection(code)) {
      const retakesSeat = problem === "replaced" && this.lateHellos.tryRetake(this.now());
      this.disconnect(retakesSeat ? "connection lost" : problem);
      return;
    }
    switch (ClientMessageSchema.fields.find((field) => field.number === request)?.localName) {
      case "joinMatch":
      case "watchMatch":
      case "createMatch":
        this.tracker.onEntryRefused(problem);
        break;
      case "changeGame":
      case "pause": {
        const isOlder = code === Refusal_Code.NEEDS_FEATURE;
        this.report(isOlder ? "older version here" : problem);
        break;
      }
      case "claimSeat":
        this.report("claim refused");
        break;
      case "leave":
        this.tracker.onLeaveRefused();
        break;
      // The match moved on while these were on their way, and the user has seen how.
      case "play":
      case "resign":
      case "ready":
      case "reviewMatch":
      case "nudge":
      case "keepWaiting":
      case "freeSeat":
      case "answerClaim":
        break;
      default:
        this.report(problem);
    }
  }

  private report(problem: Problem): void {
    this.emit({ kind: "problem", problem });
  }
}
