// The real App and its screens in a browser, fed by the test and with a clock that stands still.

import type { MatchView } from "@proto/protocol_pb";
import { render } from "preact";
import { App } from "../../src/app/app";
import { readLaunch } from "../../src/app/launch";
import { Page } from "../../src/app/page";
import { freshTab } from "../../src/connect/saved_seats";
import type { Dial } from "../../src/session/socket";
import { type FromServer, serverFrame } from "../frames";

const measurers = new Set<() => void>();

/** The browser's own would report only at the next frame, which costs more than all the rest. */
export class ResizeObserverOnDemand {
  constructor(private readonly measure: () => void) {}

  observe(): void {
    measurers.add(this.measure);
  }

  disconnect(): void {
    measurers.delete(this.measure);
  }
}

export class Stage {
  readonly app: App;
  private socket?: Parameters<Dial>[0];

  constructor(language: string, query: string) {
    localStorage.clear();
    render(null, document.body);
    const dial: Dial = (events) => {
      this.socket = events;
      return { send() {}, close() {}, reportBlocked() {} };
    };
    const services = { dial, now: () => 0, sound() {}, languages: [language] };
    this.app = new App(services, readLaunch(query), { tab: freshTab, inUse: new Set() });
    if (!this.socket) return;
    this.socket.opened();
    this.receive({
      case: "welcome",
      value: { serverName: "Room 7", resumeToken: Uint8Array.of(7) },
    });
    this.receive({ case: "lobbyUpdate", value: { people: 1 } });
  }

  receive(kind: FromServer): this {
    this.socket?.received(serverFrame(kind));
    this.app.advance(false);
    return this;
  }

  view(value: MatchView): this {
    return this.receive({ case: "matchView", value });
  }

  closeSocket(): void {
    this.socket?.closed();
  }

  /** Returns once something matches `selector`, and the cards have found their places. */
  async draw(selector = "main"): Promise<void> {
    this.app.advance(false);
    render(<Page app={this.app} />, document.body);
    while (!document.querySelector(selector)) await new Promise((go) => requestAnimationFrame(go));
    for (const measure of measurers) measure();
    // Preact draws the cards in a task that is queued by now.
    await Promise.resolve();
  }
}
