// Each tab has its own storage, so two tabs are two people, and a reloaded tab is the same person.
// A seat is also kept for the whole browser, so that it can be offered once its tab is closed.

import { keysIn, load, save } from "../app/storage";
import type { Credentials } from "../session/events";

const tabKey = "catfish.tab";
const seatPrefix = "catfish.seat.";
// A server keeps a paused match for a week.
const seatKeptFor = 7 * 24 * 3600 * 1000;
const waitForOtherTabs = 250;

export const blankCredentials: Credentials = {
  name: "",
  isNameless: false,
  coat: 0,
  password: "",
  token: "",
  serverId: "",
  holdsSeat: false,
  wantsDeal: false,
  gameChanges: 0,
};
export const freshTab = {
  ...blankCredentials,
  autoPlay: false,
  lastMatch: "",
  isProjector: false,
  language: "",
};
const noSeat = { name: "", opponent: "", token: "", serverId: "", savedOn: 0 };

export type Tab = typeof freshTab;
export type SavedSeat = typeof noSeat;

export interface SavedState {
  tab: Tab;
  /** The newest seat that no open tab holds. */
  seat?: SavedSeat;
}

function saveSeat({ name, token, serverId }: Credentials, opponent: string): void {
  // To the minute, so that saving an unchanged seat writes nothing.
  const savedOn = Date.now() - (Date.now() % 60_000);
  save("localStorage", seatPrefix + token, { name, opponent, token, serverId, savedOn });
}

export function forgetSeat(token: string): void {
  save("localStorage", seatPrefix + token);
}

/** Saves a tab and the seat that it holds, and forgets that seat once the tab has lost it. */
export class TabSaver {
  private heldToken?: string;

  save(tab: Tab, { isOnline, opponent }: { isOnline: boolean; opponent: string }): void {
    save("sessionStorage", tabKey, tab);
    const token = tab.holdsSeat ? tab.token : undefined;
    if (this.heldToken && this.heldToken !== token) forgetSeat(this.heldToken);
    this.heldToken = token;
    if (token && isOnline) saveSeat(tab, opponent);
  }

  /** The seat stays saved although the tab no longer holds it, so that it can be continued. */
  keepSeat(): void {
    this.heldToken = undefined;
  }
}

/** Asks the other tabs which tokens they use. From then on, answers them with `ourToken`. */
function tokensInUse(ourToken: () => string | undefined): Set<string> {
  const tokens = new Set<string>();
  const channel = new BroadcastChannel("catfish");
  channel.onmessage = ({ data }: MessageEvent<{ asks?: boolean; token?: string }>) => {
    if (data.asks) channel.postMessage({ token: ourToken() });
    if (data.token) tokens.add(data.token);
  };
  channel.postMessage({ asks: true });
  return tokens;
}

export async function loadSavedState(ourToken: () => string | undefined): Promise<SavedState> {
  const tab = load("sessionStorage", tabKey, freshTab);
  const seats = keysIn("localStorage")
    .filter((key) => key.startsWith(seatPrefix))
    .map((key) => load("localStorage", key, noSeat))
    .sort((one, another) => another.savedOn - one.savedOn);
  const isStale = (seat: SavedSeat) => Date.now() - seat.savedOn > seatKeptFor;
  for (const seat of seats.filter(isStale)) forgetSeat(seat.token);

  const inUse = tokensInUse(ourToken);
  if (tab.token || seats.length > 0) await new Promise((go) => setTimeout(go, waitForOtherTabs));
  return {
    // A duplicated tab starts with a copy of the first one's storage.
    tab: inUse.has(tab.token) ? { ...freshTab, language: tab.language } : tab,
    seat: seats.find((seat) => !isStale(seat) && !inUse.has(seat.token)),
  };
}
