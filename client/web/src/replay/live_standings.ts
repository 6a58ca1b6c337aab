import type { Standing, Standings } from "@proto/protocol_pb";
import type { Session } from "../session/session";

// Each change asks for every page again, and that must stay well under the limit on requests.
const mostPagesRefreshed = 10;

/** The pages of the standings that the user has asked for, kept current while they are shown. */
export class LiveStandings {
  private readonly pages = new Map<number, Standings>();

  constructor(private readonly session: Session) {
    this.refresh();
  }

  get rows(): Standing[] {
    return [...this.pages.values()].flatMap((page) => page.standings);
  }

  get lastPage(): Standings | undefined {
    return [...this.pages.values()].at(-1);
  }

  add(page: Standings): void {
    this.pages.set(page.offset, page);
  }

  refresh(): void {
    const offsets = [...new Set([0, ...this.pages.keys()])];
    for (const offset of offsets.slice(0, mostPagesRefreshed)) this.ask(offset);
  }

  showMore(): void {
    const last = this.lastPage;
    if (last) this.ask(last.offset + last.standings.length);
  }

  private ask(offset: number): void {
    this.session.send({ case: "listStandings", value: { offset, follow: true } });
  }
}
