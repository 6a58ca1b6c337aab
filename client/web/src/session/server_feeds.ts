import { create } from "@bufbuild/protobuf";
import { ChatMode } from "@proto/host_pb";
import { type ArenaView, type Board, ServerStatusSchema } from "@proto/protocol_pb";
import { secondsUntil } from "./time";

/** What the server sends about more than one match: the host's settings, the arena and the board. */
export class ServerFeeds {
  status = create(ServerStatusSchema);
  board?: Board;
  /** The running arena, or the last one while its podium is shown. */
  arena?: ArenaView;
  podiumSince = 0;
  private arenaSeenAt = 0;

  setArena(arena: ArenaView | undefined, now: number): void {
    if (arena?.over && !this.arena?.over) this.podiumSince = now;
    this.arena = arena?.number ? arena : undefined;
    this.arenaSeenAt = now;
  }

  get weAreInArena(): boolean {
    return !!this.arena?.you?.isIn && !this.arena.over;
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
}
