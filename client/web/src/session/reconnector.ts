import limits from "@generated/limits.json";
import type { ServerMessage } from "@proto/protocol_pb";
import { type Request, frameOf, messagesIn } from "./frames";
import type { Dial, Socket } from "./socket";
import { type Clock, never } from "./time";

type ConnectionError =
  | "unreachable"
  | "websocket blocked"
  | "connection lost"
  | "silence"
  | "bad server";

interface ReconnectorOwner {
  opened(): void;
  received(message: ServerMessage): void;
  /** The owner answers with `drop()`. */
  failed(error: ConnectionError): void;
}

const answerLimitAfterWaking = 2000;
// One may fail by chance, as when the server stops just after it has answered the probe.
const failedSocketsThatMeanBlocked = 2;

/** Keeps one socket to the server: it dials with back-off, pings, and notices silence. */
export class Reconnector {
  private socket?: Socket;
  private isOpen = false;
  private hasReached = false;
  /** How many dials in a row reached the server, but got no WebSocket. */
  private failedSockets = 0;
  private backOff = limits.firstBackOff;
  private dialAt = never;
  private pingAt = never;
  private giveUpAt = never;

  constructor(
    private readonly dialSocket: Dial,
    private readonly now: Clock,
    private readonly owner: ReconnectorOwner,
  ) {}

  dial(): void {
    this.drop(false);
    this.giveUpAt = this.now() + limits.dialLimit;
    this.socket = this.dialSocket({
      reached: () => {
        this.hasReached = true;
        this.giveUpAt = this.now() + limits.dialLimit;
      },
      opened: () => {
        this.isOpen = true;
        this.failedSockets = 0;
        this.giveUpAt = this.now() + limits.silence;
        this.pingAt = this.now() + limits.pingInterval;
        this.owner.opened();
      },
      received: (bytes) => this.receive(bytes),
      closed: () => this.owner.failed(this.isOpen ? "connection lost" : this.onDialFailed()),
    });
  }

  drop(redial: boolean): void {
    this.socket?.close();
    this.socket = undefined;
    this.isOpen = false;
    this.hasReached = false;
    this.pingAt = never;
    this.giveUpAt = never;
    this.dialAt = redial ? this.now() + this.backOff : never;
    if (redial) this.backOff = Math.min(2 * this.backOff, limits.longestBackOff);
  }

  resetBackOff(): void {
    this.backOff = limits.firstBackOff;
  }

  send(request: Request): void {
    if (this.isOpen) this.socket?.send(frameOf(request));
  }

  /** A phone that wakes may hold a dead socket that never reports it, so this tests it at once. */
  check(): void {
    this.resetBackOff();
    if (this.dialAt !== never) this.dialAt = this.now();
    if (!this.isOpen) return;
    this.pingAt = this.now();
    this.giveUpAt = this.now() + answerLimitAfterWaking;
  }

  advance(): void {
    const now = this.now();
    if (now >= this.dialAt) this.dial();
    if (now >= this.giveUpAt) this.owner.failed(this.isOpen ? "silence" : this.onDialFailed());
    if (now < this.pingAt) return;
    this.pingAt = now + limits.pingInterval;
    this.send({ case: "ping", value: {} });
  }

  deadline(): number {
    return Math.min(this.dialAt, this.pingAt, this.giveUpAt);
  }

  private onDialFailed(): ConnectionError {
    this.failedSockets = this.hasReached ? this.failedSockets + 1 : 0;
    if (this.failedSockets === failedSocketsThatMeanBlocked) this.socket?.reportBlocked();
    if (this.failedSockets >= failedSocketsThatMeanBlocked) return "websocket blocked";
    return this.hasReached ? "connection lost" : "unreachable";
  }

  private receive(bytes: Uint8Array): void {
    this.giveUpAt = this.now() + limits.silence;
    let messages: ServerMessage[];
    try {
      messages = messagesIn(bytes);
    } catch {
      this.owner.failed("bad server");
      return;
    }
    // The owner may drop the socket after any of them.
    for (const message of messages) if (this.isOpen) this.owner.received(message);
  }
}
