// The App with a simulated clock and simulated sockets. It does for the App what main.tsx does.

import { webcrypto } from "node:crypto";
import type { CardPlayed, ClassPhase, MatchView } from "@proto/protocol_pb";
import { assert, vi } from "vitest";
import { App } from "../src/app/app";
import { readLaunch } from "../src/app/launch";
import { type Tab, freshTab } from "../src/connect/saved_seats";
import type { Table } from "../src/match/table";
import type { Session } from "../src/session/session";
import type { Dial } from "../src/session/socket";
import { never } from "../src/session/time";
import { type FromServer, type Request, requestIn, serverFrame } from "./frames";
import { running } from "./messages";

interface SimulatedSocket {
  events: Parameters<Dial>[0];
  requests: Request[];
  isClosed: boolean;
  isReported?: boolean;
}

const tickInterval = 1000;

/** As in a browser, the items are its own properties. */
export class SimulatedStorage {
  getItem(key: string): string | null {
    return Object.getOwnPropertyDescriptor(this, key)?.value ?? null;
  }

  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export class SimulatedPage {
  now = 0;
  /** A hidden tab has no timers, only the worker's tick. */
  isHidden = false;
  answersPings = true;
  readonly app: App;
  readonly sockets: SimulatedSocket[] = [];
  readonly sounds: string[] = [];
  private owesPong = false;

  /** Tabs of one browser share `storage`. `inUse` has the tokens of those that are open. */
  constructor(
    query = "name=Ann",
    tab: Partial<Tab> = {},
    readonly storage = new SimulatedStorage(),
    inUse: string[] = [],
  ) {
    vi.stubGlobal("localStorage", storage);
    vi.stubGlobal("sessionStorage", new SimulatedStorage());
    vi.stubGlobal("history", {});
    vi.stubGlobal("crypto", webcrypto); // Node 18 has no global one.
    this.app = new App(
      {
        dial: (events) => this.dial(events),
        now: () => this.now,
        sound: (name) => this.sounds.push(name),
        languages: ["en"],
      },
      readLaunch(query),
      { tab: { ...freshTab, ...tab }, inUse: new Set(inUse) },
    );
    this.update();
  }

  get session(): Session {
    assert(this.app.session, "the page is at its first screen");
    return this.app.session;
  }

  get table(): Table {
    assert(this.app.table, "the page is at no table");
    return this.app.table;
  }

  /** The newest. */
  get socket(): SimulatedSocket {
    const socket = this.sockets.at(-1);
    assert(socket, "the page has not dialled");
    return socket;
  }

  /** The requests of one kind that were sent on the newest socket. */
  sent(kind: Request["case"]): unknown[] {
    return this.socket.requests.filter((one) => one.case === kind).map((one) => one.value);
  }

  update(): void {
    this.app.advance(this.isHidden);
    if (!this.owesPong) return;
    this.owesPong = false;
    this.receive({ case: "pong", value: {} });
  }

  pass(milliseconds: number): void {
    const end = this.now + milliseconds;
    while (this.now < end) {
      const tick = (Math.floor(this.now / tickInterval) + 1) * tickInterval;
      const timer = this.isHidden ? never : Math.max(Math.ceil(this.app.deadline()), this.now + 1);
      const next = Math.min(tick, timer);
      // Nothing but a timer or a tick wakes the App, so a deadline that it forgets fails a test.
      this.now = Math.min(next, end);
      if (next <= end) this.update();
    }
  }

  receive(kind: FromServer): void {
    assert(!this.socket.isClosed, "the page has closed its socket");
    this.socket.events.received(serverFrame(kind));
    this.update();
  }

  view(value: MatchView): void {
    this.receive({ case: "matchView", value });
  }

  move(value: CardPlayed): void {
    this.receive({ case: "cardPlayed", value });
  }

  classIs(phase: ClassPhase): this {
    this.receive({ case: "classView", value: { phase } });
    return this;
  }

  /** The server accepts the newest socket. With a view, the page gets its old place back. */
  welcome(resumed?: MatchView, serverId = 1): this {
    this.socket.events.opened();
    const ids = { serverId: Uint8Array.of(serverId), resumeToken: Uint8Array.of(7) };
    this.receive({ case: "welcome", value: { ...ids, resumed: !!resumed } });
    if (resumed && !this.socket.isClosed) this.view(resumed);
    return this;
  }

  /** The connection is lost, and the page dials again. */
  redial(): this {
    this.closeSocket();
    this.awaitDial();
    return this;
  }

  closeSocket(): void {
    this.socket.events.closed();
    this.update();
  }

  /** Lets time pass until the page dials again, and returns how long that took. */
  awaitDial(): number {
    const [count, start] = [this.sockets.length, this.now];
    while (this.sockets.length === count) {
      assert(this.now < start + 60_000, "the page does not dial again");
      this.pass(1);
    }
    return this.now - start;
  }

  private dial(events: SimulatedSocket["events"]): ReturnType<Dial> {
    const socket: SimulatedSocket = { events, requests: [], isClosed: false };
    this.sockets.push(socket);
    return {
      send: (bytes) => {
        const kind = requestIn(bytes);
        socket.requests.push(kind);
        this.owesPong ||= kind.case === "ping" && this.answersPings;
      },
      close: () => {
        socket.isClosed = true;
      },
      reportBlocked: () => {
        socket.isReported = true;
      },
    };
  }
}

/** A page that is online, and in the match of `view`. */
export function pageIn(view = running(), query?: string): SimulatedPage {
  const page = new SimulatedPage(query).welcome();
  page.view(view);
  return page;
}
