import { create } from "@bufbuild/protobuf";
import { ChatMode } from "@proto/host_pb";
import {
  type ArenaView,
  type Board,
  type ClassView,
  type LobbyUpdate,
  type MatchSummary,
  Notice_Kind,
  type ServerMessage,
  type ServerStatus,
  ServerStatusSchema,
  type Welcome,
} from "@proto/protocol_pb";
import type { SessionEvent } from "./events";
import type { Request } from "./frames";
import { lobbyGroupOf } from "./match";
import { type Clock, secondsUntil } from "./time";

/**
 * What the server sends about more than one match: the lobby, the host's settings, the arena, the
 * class and the board. After a lost connection, it asks for them again.
 */
export class ServerFeeds {
  status = create(ServerStatusSchema);
  /** False while the server says that it can't save. */
  isSaving = true;
  lobby?: LobbyUpdate;
  board?: Board;
  /** The running arena, or the last one while its podium is shown. */
  arena?: ArenaView;
  podiumSince = 0;
  /** The class that is being run. It stays through a lost connection, as it does on the server. */
  classView?: ClassView;
  /** This is set from Welcome until the server has said whether a class is being run. */
  awaitsClass = false;
  /** This is set from when the user leaves the arena until the server says that we are out. */
  isLeavingArena = false;

  private arenaSeenAt = 0;
  private classStartsAt = 0;
  private lobbyAfter?: MatchSummary;
  private followsBoard = false;

  constructor(
    private readonly send: (request: Request) => void,
    private readonly now: Clock,
    private readonly emit: (event: SessionEvent) => void = () => {},
  ) {}

  get weAreInArena(): boolean {
    return !!this.arena?.you?.isIn && !this.arena.over && !this.isLeavingArena;
  }

  get mayReact(): boolean {
    return !this.status.youAreMuted && this.status.chat !== ChatMode.OFF;
  }

  get mayType(): boolean {
    return this.mayReact && this.status.chat !== ChatMode.REACTIONS;
  }

  arenaSecondsLeft(now: number): number {
    const { arena } = this;
    if (!arena || arena.over) return 0;
    return secondsUntil(this.arenaSeenAt + arena.leftMs, arena.paused ? this.arenaSeenAt : now);
  }

  countdownSeconds(now: number): number {
    return secondsUntil(this.classStartsAt, now);
  }

  /** Follows the lobby's page that starts after the match `after`, or its first page. */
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

  enterArena(on: boolean): void {
    this.isLeavingArena = !on;
    this.send({ case: "enterArena", value: { on } });
  }

  onWelcome({ features }: Welcome): void {
    this.awaitsClass = features.includes("class");
    this.isSaving = true;
    this.arena = undefined;
    this.followLobby(this.lobbyAfter);
    if (this.followsBoard) this.send({ case: "followBoard", value: { on: true } });
  }

  /** Ignores a message that belongs to no feed. */
  handle({ kind }: ServerMessage): void {
    if (kind.case === "serverStatus") this.onStatus(kind.value);
    if (kind.case === "arenaView") this.onArena(kind.value);
    if (kind.case === "classView") this.onClass(kind.value);
    if (kind.case === "notice") this.onNotice(kind.value.kind);
    if (kind.case === "board") this.board = kind.value;
    if (kind.case === "lobbyUpdate") this.lobby = kind.value;
    if (kind.case === "standings") this.emit({ kind: "standings", standings: kind.value });
  }

  private onArena(arena: ArenaView): void {
    const isFirstOnThisConnection = !this.arena;
    if (arena.over && !this.arena?.over) this.podiumSince = this.now();
    this.arena = arena.number ? arena : undefined;
    this.arenaSeenAt = this.now();
    this.isLeavingArena &&= !!arena.you?.isIn && !arena.over;
    if (this.isLeavingArena && isFirstOnThisConnection) this.enterArena(false);
  }

  private onClass(view: ClassView): void {
    this.awaitsClass = false;
    this.classView = view.phase ? view : undefined;
    this.classStartsAt = this.now() + view.countdownMs;
  }

  private onNotice(kind: Notice_Kind): void {
    if (kind === Notice_Kind.NOT_SAVING) this.isSaving = false;
    if (kind === Notice_Kind.SAVING_AGAIN) this.isSaving = true;
    if (kind === Notice_Kind.RESULTS_CHANGED) this.emit({ kind: "results changed" });
  }

  private onStatus(status: ServerStatus): void {
    const before = this.status;
    this.status = status;
    if (status.youAreMuted !== before.youAreMuted) {
      this.emit({ kind: "problem", problem: status.youAreMuted ? "muted" : "unmuted" });
    }
    if (status.yourName && status.yourName !== before.yourName) {
      this.emit({ kind: "problem", problem: "renamed" });
    }
  }
}
