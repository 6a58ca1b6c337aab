// The host's page with a simulated clock and simulated sockets, for unit tests and for the layout.

import type { Refusal_Code } from "@proto/protocol_pb";
import { HostApp } from "../src/host/controls/host_app";
import type { Dial } from "../src/session/socket";
import { type FromServer, type Request, requestIn, serverFrame } from "./frames";

type Sent<Kind> = Extract<Request, { case: Kind }>["value"];

export class SimulatedHost {
  now = 0;
  readonly app: HostApp;
  readonly downloads: { name: string; text: string }[] = [];
  /** The newest, unless the page has closed it. */
  socket?: Parameters<Dial>[0];
  private readonly requests: Request[] = [];

  constructor(link = "", language = "en") {
    const dial: Dial = (events) => {
      this.socket = events;
      return {
        send: (bytes) => {
          this.requests.push(requestIn(bytes));
        },
        close: () => {
          this.socket = undefined;
        },
        reportBlocked() {},
      };
    };
    const download = (name: string, text: string) => this.downloads.push({ name, text });
    this.app = new HostApp({ dial, now: () => this.now, languages: [language], download }, link);
  }

  /** The requests of one kind, on all sockets. */
  sent<Kind extends Request["case"]>(kind: Kind): Sent<Kind>[] {
    return this.requests.filter((one) => one.case === kind).map((one) => one.value as Sent<Kind>);
  }

  pass(milliseconds: number): this {
    this.now += milliseconds;
    this.app.advance(false);
    return this;
  }

  receive(kind: FromServer): this {
    if (!this.socket) throw new Error("the page has no socket");
    this.socket.received(serverFrame(kind));
    return this.pass(0);
  }

  /** The newest socket opens, and the server accepts its Hello. */
  welcome(): this {
    this.socket?.opened();
    return this.receive({ case: "welcome", value: { serverName: "Room 7" } });
  }

  refuseHello(code: Refusal_Code): this {
    this.socket?.opened();
    return this.receive({ case: "refusal", value: { code } });
  }

  closeSocket(): this {
    this.socket?.closed();
    return this;
  }
}
