import type { ArenaRow, PastArena } from "@proto/protocol_pb";
import { tr } from "../../words/translate";
import { arenaCsv } from "./arena_csv";
import type { HostSession, OnFailure } from "./host_session";

export type Download = (name: string, text: string) => void;

/** The name has the day on which the arena ended, in local time. */
function fileNameOf({ number, endedAt }: PastArena): string {
  const end = new Date(1000 * Number(endedAt));
  const day = [end.getFullYear(), end.getMonth() + 1, end.getDate()];
  return `arena-${number}-${day.map((part) => String(part).padStart(2, "0")).join("-")}.csv`;
}

/** Lists the arenas that have ended, and saves their results. */
export class PastArenas {
  /** The newest comes first. It is undefined until the server has answered. */
  list?: PastArena[];
  hasMore = false;
  /** The numbers of those that this tab has saved. */
  readonly saved = new Set<number>();

  private isFetching = false;

  constructor(
    private readonly session: HostSession,
    private readonly download: Download,
    private readonly report: (text: string) => void,
    private readonly onFailure: OnFailure,
  ) {}

  /** Fetches the page of arenas that follows those in `known`. */
  load(known: PastArena[] = []): void {
    this.session.ask(
      { case: "listArenas", value: { beforeNumber: known.at(-1)?.number } },
      ({ arenas, more }) => {
        this.list = [...known, ...arenas];
        this.hasMore = more;
      },
      this.onFailure,
    );
  }

  save(number: number): void {
    if (this.isFetching) return;
    this.isFetching = true;
    this.fetchAfter([], number);
  }

  private fetchAfter(known: ArenaRow[], number: number): void {
    this.session.ask(
      { case: "fetchArena", value: { number, offset: known.length } },
      ({ arena, rows, more }) => {
        if (more) this.fetchAfter([...known, ...rows], number);
        else this.isFetching = false;
        if (more || !arena) return;
        const name = fileNameOf(arena);
        this.download(name, arenaCsv([...known, ...rows]));
        this.saved.add(arena.number);
        this.report(tr("Look for {0} in this browser's downloads.", name));
      },
      (why) => {
        this.isFetching = false;
        this.onFailure(why);
      },
    );
  }
}
