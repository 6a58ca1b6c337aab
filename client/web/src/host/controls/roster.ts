import type { ChatLine, Guest, GuestList, Sanction } from "@proto/host_pb";
import { type Clock, never } from "../../session/time";
import type { HostSession } from "./host_session";

const refreshInterval = 1000;

/** They have lost their connection, and a match or the arena waits for them. */
export function isCutOff(guest: Guest): boolean {
  return !guest.connected && (guest.matchId !== 0n || guest.inArena);
}

export function isIdle(guest: Guest): boolean {
  return guest.connected && guest.isIdle;
}

function rankOf(guest: Guest): number {
  if (isCutOff(guest) || isIdle(guest)) return 0;
  if (!guest.connected) return 3;
  return guest.isScreen || guest.isHost ? 2 : 1;
}

/** The server's list of guests, which this polls once a second. */
export class Roster {
  /** Those who need help come first. The rest are in the order of arrival, as on the big screen. */
  guests: Guest[] = [];
  bans: Sanction[] = [];
  mutes: Sanction[] = [];
  /** The newest comes first. */
  chat: ChatLine[] = [];
  isLoaded = false;
  askAt = 0;

  constructor(
    private readonly session: HostSession,
    private readonly now: Clock,
  ) {}

  find(id: bigint): Guest | undefined {
    return this.guests.find((guest) => guest.id === id);
  }

  advance(): void {
    if (this.now() < this.askAt) return;
    this.askAt = never;
    this.askAfter([]);
  }

  refreshSoon(): void {
    if (this.askAt !== never) this.askAt = this.now();
  }

  private askAfter(pages: GuestList[]): void {
    const askLater = () => {
      this.askAt = this.now() + refreshInterval;
    };
    this.session.ask(
      { case: "listGuests", value: { afterId: pages.at(-1)?.guests.at(-1)?.id } },
      (page) => {
        if (page.more) {
          this.askAfter([...pages, page]);
        } else {
          this.show(pages[0] ?? page, [...pages, page]);
          askLater();
        }
      },
      askLater,
    );
  }

  private show({ bans, mutes, chat }: GuestList, pages: GuestList[]): void {
    this.guests = pages.flatMap((page) => page.guests).sort((a, b) => rankOf(a) - rankOf(b));
    this.bans = bans;
    this.mutes = mutes;
    this.chat = [...chat].reverse();
    this.isLoaded = true;
  }
}
