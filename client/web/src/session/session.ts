import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import limits from "@generated/limits.json";
import type { Coat } from "@proto/game_pb";
import {
  ClientMessageSchema,
  type LobbyUpdate,
  type MatchSummary,
  type MatchView,
  Notice_Kind,
  type Refusal,
  Refusal_Code,
  type ServerMessage,
  type ServerStatus,
  type Welcome,
} from "@proto/protocol_pb";
import type { Request } from "../link/frames";
import { Reconnector } from "../link/reconnector";
import type { Dial } from "../link/socket";
import { type Clock, never } from "../link/time";
import { type Entry, isSettledBy, requestFor } from "./entry";
import type { Credentials, SessionEvent } from "./events";
import { type Feature, features } from "./features";
import { Match, lobbyGroupOf } from "./match";
import { OpenMatchSearch } from "./open_match_search";
import { type Problem, endsTheLink, isRemoval, isTemporary, problemFor } from "./problem";
import { ResultHold } from "./result_hold";
import { ServerNews } from "./server_news";

// Safari's first WebSocket to a LAN address can fail.
const firstDials = 3;

/** The protocol. It outlives any one socket, and repeats what the server did not get. */
export class Session {
  status: "connecting" | "online" | "reconnecting" | "failed" = "connecting";
  /** Why it is not online. */
  problem?: Problem;
  server?: Welcome;
  isSaving = true;
  lobby?: LobbyUpdate;
  match?: Match;
  /** Until a view or a refusal answers it. */
  entry?: Entry;
  readonly news = new ServerNews();

  private readonly link: Reconnector;
  private dialsLeft = firstDials;
  private lobbyAfter?: MatchSummary;
  private entryIsSent = false;
  /** Until the server says that we have left. */
  private leaving?: { isSent: boolean; meansToResign: boolean };
  /** Whether `match` came over this connection. */
  private isLive = false;
  private readyIsSent = false;
  private playedMove = 0;
  private resignsIfPaused = false;
  private followsBoard = false;
  private readonly search = new OpenMatchSearch();
  private readonly hold = new ResultHold();

  constructor(
    readonly credentials: Credentials,
    dial: Dial,
    private readonly now: Clock,
    private readonly secretFor: (serverId: string) => Uint8Array,
    private readonly tell: (event: SessionEvent) => void,
  ) {
    this.link = new Reconnector(dial, now, {
      opened: () => this.sayHello(),
      received: (message) => this.handle(message),
      failed: (fault) => this.disconnect(fault),
    });
    this.link.dial();
  }

  get isOnline(): boolean {
    return this.status === "online";
  }

  /** What we are called in our next match. */
  get name(): string {
    return this.news.status.yourName || this.credentials.name;
  }

  get canPlay(): boolean {
    const { match } = this;
    return this.isLive && !!match?.isOurTurn && this.playedMove !== match.moves + 1;
  }

  /** Whether a match is on its way, so that the lobby would only flash by. */
  get awaitsMatch(): boolean {
    return !this.match && (this.entry !== undefined || this.credentials.holdsSeat);
  }

  has(feature: Feature): boolean {
    return !!this.server?.features.includes(feature);
  }

  retry(): void {
    if (this.isOnline) return;
    if (this.status === "failed") this.status = this.server ? "reconnecting" : "connecting";
    this.problem = undefined;
    this.dialsLeft = firstDials;
    this.link.resetBackOff();
    this.link.dial();
  }

  /** Gives up the seat that another server held. */
  startAfresh(): void {
    this.forgetMatch();
    this.retry();
  }

  /** Call it when the tab is shown again, or the network is back. */
  wake(): void {
    this.link.check();
    this.search.giveUpAt = never;
    if (this.isLive) this.search.onView(this.match, this.now());
  }

  close(): void {
    this.link.drop(false);
  }

  enter(entry: Entry): void {
    if (this.entry) return;
    this.entry = entry;
    this.entryIsSent = false;
    if (this.isOnline && !this.leaving) this.sendEntry();
  }

  /** Takes effect here at once, and on the server as soon as it can be told. */
  leave(): void {
    this.leaving ??= { isSent: false, meansToResign: !!this.match?.weArePlaying };
    this.sendLeave();
    this.entry = undefined;
    this.forgetMatch();
  }

  getReady(): void {
    this.credentials.wantsDeal = true;
    this.sendReadyIfDue();
  }

  standUp(): void {
    this.credentials.wantsDeal = false;
    this.send({ case: "standUp", value: {} });
  }

  pickCat(coat: Coat): void {
    this.credentials.coat = coat;
    this.send({ case: "pickCat", value: { coat } });
  }

  play(choice: number): void {
    if (!this.canPlay || !this.match) return;
    this.playedMove = this.match.moves + 1;
    this.send({ case: "play", value: { moveNumber: this.playedMove, choice } });
  }

  resign(onlyIfPaused: boolean): void {
    this.resignsIfPaused = onlyIfPaused;
    this.send({ case: "resign", value: { onlyIfPaused } });
  }

  /** Shows the page that follows the match `after`, or the first. */
  followLobby(after?: MatchSummary): void {
    this.lobbyAfter = after;
    const afterGroup = after && lobbyGroupOf(after);
    this.send({
      case: "followLobby",
      value: { byGroup: true, afterId: after?.matchId, afterGroup },
    });
  }

  followBoard(on: boolean): void {
    if (on !== this.followsBoard) this.send({ case: "followBoard", value: { on } });
    this.followsBoard = on;
  }

  /** For requests that are not repeated after a lost link. */
  send(request: Request): void {
    if (this.isOnline) this.link.send(request);
  }

  advance(): void {
    this.link.advance();
    if (this.now() >= this.hold.endsAt) for (const held of this.hold.release()) this.handle(held);
    if (this.now() < this.search.giveUpAt || !this.match) return;
    const entry = this.search.anotherThan(this.match);
    this.leave();
    this.enter(entry);
    this.tell({ kind: "problem", problem: "opponent not ready" });
  }

  deadline(): number {
    return Math.min(this.link.deadline(), this.search.giveUpAt, this.hold.endsAt);
  }

  private sayHello(): void {
    const { name, coat, password, token } = this.credentials;
    const { protocolVersion } = limits;
    const resumeToken = base64Decode(token);
    this.link.send({
      case: "hello",
      value: { protocolVersion, name, coat, password, resumeToken, features: [...features] },
    });
  }

  private disconnect(problem: Problem): void {
    const hasBeenHere = this.server !== undefined || this.credentials.holdsSeat;
    const triesAgain = problem === "unreachable" && !hasBeenHere && --this.dialsLeft > 0;
    const redials = triesAgain || (hasBeenHere && isTemporary(problem));
    this.link.drop(redials);
    if (triesAgain) return;
    this.status = redials ? "reconnecting" : "failed";
    if (this.leaving) this.leaving.isSent = false;
    if (isRemoval(problem)) this.forgetMatch();
    // The server refuses a kicked token, which would make the user's Retry fail.
    if (problem === "kicked") this.credentials.token = "";
    this.stopFollowingMatch();
    this.search.giveUpAt = never;
    // After the host stopped the server, that stays the reason shown while redials fail.
    if (this.problem !== "server stopped" || problem !== "unreachable") this.problem = problem;
  }

  private handle(message: ServerMessage): void {
    if (this.hold.takes(message)) return;
    const { kind } = message;
    switch (kind.case) {
      case "welcome":
        this.onWelcome(kind.value);
        break;
      case "refusal":
        this.onRefusal(kind.value);
        break;
      case "matchView":
        this.onView(kind.value);
        break;
      case "cardPlayed":
        this.match?.follow(kind.value, this.now());
        if (this.match) this.tell({ kind: "moved", move: kind.value });
        break;
      case "left":
        if (kind.value.seatWasFreed) this.tell({ kind: "problem", problem: "seat freed" });
        if (kind.value.closedByHost) this.tell({ kind: "problem", problem: "match closed" });
        this.onLeft();
        break;
      case "serverStatus":
        this.onStatus(kind.value);
        break;
      case "arenaView":
        this.news.setArena(kind.value, this.now());
        break;
      case "board":
        this.news.board = kind.value;
        break;
      case "said":
        this.tell({ kind: "said", said: kind.value });
        break;
      case "notice":
        this.onNotice(kind.value.kind);
        break;
      case "lobbyUpdate":
        this.lobby = kind.value;
        break;
      case "standings":
        this.tell({ kind: "standings", standings: kind.value });
        break;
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
    this.isSaving = true;
    this.link.resetBackOff();
    this.news.setArena(undefined, this.now());
    this.send({ case: "identify", value: { secret: this.secretFor(serverId) } });
    this.followLobby(this.lobbyAfter);
    if (this.followsBoard) this.send({ case: "followBoard", value: { on: true } });
    this.tell({ kind: "online" });
    if (welcome.resumed) return;
    if (credentials.holdsSeat && !this.entry) this.tell({ kind: "problem", problem: "match gone" });
    this.onLeft();
  }

  private onStatus(status: ServerStatus): void {
    const before = this.news.status;
    this.news.status = status;
    if (status.youAreMuted && !before.youAreMuted) this.tell({ kind: "problem", problem: "muted" });
    if (status.yourName && status.yourName !== before.yourName) {
      this.tell({ kind: "problem", problem: "renamed" });
    }
  }

  private onRefusal({ code, request }: Refusal): void {
    const problem = problemFor(code, !this.isOnline);
    if (!this.isOnline || endsTheLink(code)) {
      this.disconnect(problem);
      return;
    }
    switch (ClientMessageSchema.fields.find((field) => field.number === request)?.localName) {
      case "joinMatch":
      case "watchMatch":
      case "createMatch": {
        const refused = this.entry;
        this.entry = undefined;
        this.tell({ kind: "problem", problem, refused });
        break;
      }
      case "resign":
        if (this.resignsIfPaused) this.tell({ kind: "problem", problem: "no longer paused" });
        break;
      case "changeGame":
      case "pause": {
        const isOlder = code === Refusal_Code.NEEDS_FEATURE;
        this.tell({ kind: "problem", problem: isOlder ? "older version here" : problem });
        break;
      }
      case "leave":
        if (this.leaving) this.onLeft();
        break;
      // The match moved on while these were on their way, and the user has seen how.
      case "play":
      case "ready":
      case "nudge":
      case "keepWaiting":
      case "freeSeat":
        break;
      default:
        this.tell({ kind: "problem", problem });
    }
  }

  private onView(view: MatchView): void {
    const match = new Match(view, this.now());
    // The cards were dealt while we were cut off, and leaving now would resign unasked.
    if (match.weArePlaying && this.leaving?.isSent === false && !this.leaving.meansToResign) {
      this.leaving = undefined;
    }
    if (this.leaving) {
      this.sendLeave();
      return;
    }
    const { entry, credentials } = this;
    if (entry && !this.entryIsSent && !isSettledBy(entry, match)) {
      this.leave();
      this.enter(entry);
      return;
    }
    const hasSeenGame = this.match !== undefined || credentials.wantsDeal;
    if (hasSeenGame && !match.isRunning && match.gameChanges !== credentials.gameChanges) {
      credentials.wantsDeal = false;
      this.readyIsSent = false;
      if (match.us && !match.weOwnIt) this.tell({ kind: "problem", problem: "game changed" });
    }
    credentials.gameChanges = match.gameChanges;
    if (entry) this.search.onEntered(entry);
    if (entry && entry.kind !== "watch" && entry.ready) credentials.wantsDeal = true;
    if (match.summary.arena && match.isWaiting) credentials.wantsDeal = true;
    if (!match.us && match.result && this.match?.isRunning) this.hold.begin(this.now());
    const isDeal = this.isLive && !this.match?.isRunning && match.isRunning;
    if (match.us?.ready || !match.us || match.isRunning) this.readyIsSent = false;
    if (!match.us || match.isRunning || match.opponent?.left) credentials.wantsDeal = false;
    if (isDeal) this.playedMove = 0;
    credentials.holdsSeat = match.us !== undefined && !match.result;
    this.entry = undefined;
    this.match = match;
    this.isLive = true;
    this.sendReadyIfDue();
    this.search.onView(match, this.now());
    this.tell({ kind: "viewed", view, isDeal });
  }

  private onLeft(): void {
    this.leaving = undefined;
    this.forgetMatch();
    this.sendEntry();
  }

  private onNotice(kind: Notice_Kind): void {
    if (kind === Notice_Kind.NOT_SAVING) this.isSaving = false;
    if (kind === Notice_Kind.SAVING_AGAIN) this.isSaving = true;
    if (kind === Notice_Kind.RESULTS_CHANGED) this.tell({ kind: "results changed" });
    if (kind === Notice_Kind.STOPPING) this.disconnect("server stopped");
  }

  private forgetMatch(): void {
    this.match = undefined;
    this.credentials.holdsSeat = false;
    this.credentials.wantsDeal = false;
    this.stopFollowingMatch();
    this.search.onView(undefined, this.now());
  }

  /** Nothing can be played until the next view, and what was sent so far may be sent again. */
  private stopFollowingMatch(): void {
    this.hold.release();
    this.isLive = false;
    this.readyIsSent = false;
    this.playedMove = 0;
  }

  private sendLeave(): void {
    if (!this.isOnline || this.leaving?.isSent !== false) return;
    this.leaving.isSent = true;
    this.send({ case: "leave", value: {} });
  }

  private sendEntry(): void {
    if (!this.entry) return;
    this.entryIsSent = true;
    this.send(requestFor(this.entry));
    // Right behind it, so that nobody else takes the cat's seat.
    const cat = this.entry.kind === "create" && this.entry.cat;
    if (cat) this.send({ case: "callCat", value: cat });
  }

  /** The server forgets that we are ready when our link drops or the opponent leaves. */
  private sendReadyIfDue(): void {
    const isDue = this.credentials.wantsDeal && this.isLive && this.match?.us?.ready === false;
    if (!isDue || this.readyIsSent) return;
    this.readyIsSent = true;
    // The arena moves us unasked, and a late Ready must not land in the next pairing.
    const matchId = this.match?.summary.arena ? this.match.summary.matchId : 0n;
    this.send({ case: "ready", value: { gameChanges: this.credentials.gameChanges, matchId } });
  }
}
