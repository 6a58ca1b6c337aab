import { create } from "@bufbuild/protobuf";
import { ChatMode } from "@proto/host_pb";
import { type ArenaView, type Board, ServerStatusSchema } from "@proto/protocol_pb";

/** What the server says of the whole room: the host's settings, the arena and the board. */
export class ServerNews {
  status = create(ServerStatusSchema);
  board?: Board;
  /** A running one, or the podium of the last. */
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
    const passed = arena.paused ? 0 : now - this.arenaSeenAt;
    return Math.max(0, Math.ceil((arena.leftMs - passed) / 1000));
  }
}
