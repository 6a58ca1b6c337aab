// Each tab has its own storage, so two tabs can be two people, and a reloaded tab is the same person.
// A seat and the last token are also kept for the whole browser, so that a new tab can take them up.
// A place in a queue is saved as a seat.

import { keysIn, load, save } from "../app/storage";
import type { Credentials } from "../session/events";
import type { Match } from "../session/match";

const tabKey = "catfish.tab";
const visitKey = "catfish.visit";
const seatPrefix = "catfish.seat.";
// A server keeps a paused match for a week.
const seatKeptFor = 7 * 24 * 3600 * 1000;
const waitForOtherTabs = 250;
const patterns = { token: /^([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]{2})*$/, matchId: /^\d{0,19}$/ };

export const blankCredentials: Credentials = {
  name: "",
  isNameless: false,
  coat: 0,
  password: "",
  token: "",
  serverId: "",
  holdsSeat: false,
  queuePlace: "",
  wantsDeal: false,
  gameChanges: 0,
  game: "",
};
export const freshTab = {
  ...blankCredentials,
  autoPlay: false,
  lastMatch: "",
  isProjector: false,
  language: "",
};
const noSeat = {
  name: "",
  opponent: "",
  token: "",
  serverId: "",
  matchId: "",
  queuePlace: blankCredentials.queuePlace,
  savedOn: 0,
};
const noVisit = { name: "", token: "", inClassAt: 0 };

export type Tab = typeof freshTab;
export type SavedSeat = typeof noSeat;

export interface SavedState {
  tab: Tab;
  /** The tokens that other tabs were using when this one started. */
  inUse: ReadonlySet<string>;
}

/** The time is rounded down, so that an unchanged seat is written only once a minute. */
function thisMinute(): number {
  return Date.now() - (Date.now() % 60_000);
}

function saveSeat({ name, token, serverId, queuePlace }: Credentials, match: Match): void {
  const savedOn = thisMinute();
  const [opponent, matchId] = [match.opponent?.name ?? "", String(match.summary.matchId)];
  const seat: SavedSeat = { name, opponent, token, serverId, matchId, queuePlace, savedOn };
  save("localStorage", seatPrefix + token, seat);
}

export function forgetSeat(token: string): void {
  save("localStorage", seatPrefix + token);
}

/** The seats that this browser's tabs have had, the newest first. It forgets the expired ones. */
export function loadSeats(): SavedSeat[] {
  const seats: SavedSeat[] = [];
  for (const key of keysIn("localStorage").filter((key) => key.startsWith(seatPrefix))) {
    const seat = load("localStorage", key, noSeat, patterns);
    if (seat.token && Date.now() - seat.savedOn <= seatKeptFor) seats.push(seat);
    else save("localStorage", key);
  }
  return seats.sort((one, another) => another.savedOn - one.savedOn);
}

/** The person who connected last. Their token lets them in even if the server is locked. */
export function loadVisit(): typeof noVisit {
  return load("localStorage", visitKey, noVisit, patterns);
}

/** Saves a tab and the seat that it holds, and forgets that seat once the tab has lost it. */
export class TabSaver {
  private heldToken?: string;
  private visit = noVisit;

  /** `match` is the one that the server shows us now. */
  save(tab: Tab, match?: Match): void {
    save("sessionStorage", tabKey, tab);
    const token = tab.holdsSeat ? tab.token : undefined;
    if (this.heldToken && this.heldToken !== token) forgetSeat(this.heldToken);
    this.heldToken = token;
    if (token && match) saveSeat(tab, match);
  }

  saveVisit({ name, token }: Credentials, isInClass = false): void {
    const inClassAt = isInClass ? thisMinute() : this.visit.inClassAt;
    if (token === this.visit.token && inClassAt === this.visit.inClassAt) return;
    this.visit = { name, token, inClassAt };
    save("localStorage", visitKey, this.visit);
  }

  /**
   * Forgets a pupil whose class is over, and returns whether they were this browser's last user.
   * If a tab was asleep at the time, the next pupil may be here already, and must lose nothing.
   */
  forgetPupil(name: string): boolean {
    const wasLast = [name, ""].includes(loadVisit().name);
    for (const seat of loadSeats()) if (wasLast || seat.name === name) forgetSeat(seat.token);
    if (wasLast) save("localStorage", visitKey);
    this.visit = noVisit;
    return wasLast;
  }

  /** The seat stays saved although the tab no longer holds it, so that it can be continued. */
  keepSeat(): void {
    this.heldToken = undefined;
  }
}

/** Asks the other tabs which tokens they use. From then on, answers them with `ourToken`. */
function tokensInUse(ourToken: () => string | undefined): Set<string> {
  const tokens = new Set<string>();
  try {
    const channel = new BroadcastChannel("catfish");
    channel.onmessage = ({ data }: MessageEvent<{ asks?: boolean; token?: string }>) => {
      if (data.asks) channel.postMessage({ token: ourToken() });
      if (data.token) tokens.add(data.token);
    };
    channel.postMessage({ asks: true });
  } catch {
    // Firefox refuses a channel where storage is blocked. Tabs then share no seats either.
  }
  return tokens;
}

export async function loadSavedState(ourToken: () => string | undefined): Promise<SavedState> {
  const tab = load("sessionStorage", tabKey, freshTab, patterns);
  const inUse = tokensInUse(ourToken);
  if (tab.token || loadVisit().token || loadSeats().length > 0) {
    await new Promise((go) => setTimeout(go, waitForOtherTabs));
  }
  // A duplicated tab starts with a copy of the first one's storage.
  return { tab: inUse.has(tab.token) ? { ...freshTab, language: tab.language } : tab, inUse };
}
