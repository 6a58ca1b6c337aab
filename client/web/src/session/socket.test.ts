import { expect, test, vi } from "vitest";
import { dialWebSocket } from "./socket";

/** `answer` is what the probe gets. */
function browser(answer: () => Promise<object>) {
  const sockets: FakeSocket[] = [];
  class FakeSocket {
    static CONNECTING = 0;
    static OPEN = 1;
    readyState = FakeSocket.CONNECTING;
    onopen?: () => void;
    close = vi.fn();

    constructor() {
      sockets.push(this);
    }
  }
  vi.stubGlobal("location", { href: "http://10.0.0.1:24125/?join=3" });
  vi.stubGlobal("fetch", answer);
  vi.stubGlobal("WebSocket", FakeSocket);
  const events = { reached: vi.fn(), opened: vi.fn(), received: vi.fn(), closed: vi.fn() };
  let onEvent = () => {};
  const dialSocket = dialWebSocket("any", () => onEvent());
  const dial = async () => {
    const socket = dialSocket(events);
    await new Promise<void>((resolve) => {
      onEvent = resolve;
    });
    return socket;
  };
  return { sockets, events, dial };
}

test.each([
  ["does not answer", () => Promise.reject(new TypeError())],
  ["is away behind a proxy", async () => ({ ok: false, status: 502 })],
])("no WebSocket is made while the server %s", async (_, answer) => {
  const { sockets, events, dial } = browser(answer);
  await dial();
  expect(sockets).toEqual([]);
  expect(events.closed).toHaveBeenCalledOnce();
});

test("a socket that is still connecting is closed only once it has opened", async () => {
  const { sockets, events, dial } = browser(async () => ({ ok: true }));
  (await dial()).close();
  expect(sockets[0]?.close).not.toHaveBeenCalled();
  sockets[0]?.onopen?.();
  expect(sockets[0]?.close).toHaveBeenCalledOnce();
  expect(events.opened).not.toHaveBeenCalled();
});

test("the next dial takes over a socket that is still connecting", async () => {
  const { sockets, events, dial } = browser(async () => ({ ok: true }));
  (await dial()).close();
  await dial();
  expect(sockets).toHaveLength(1);
  sockets[0]?.onopen?.();
  expect(events.opened).toHaveBeenCalledOnce();
});

test("a socket that hangs through two dials is replaced", async () => {
  const { sockets, events, dial } = browser(async () => ({ ok: true }));
  (await dial()).close();
  (await dial()).close();
  await dial();
  expect(sockets[0]?.close).toHaveBeenCalledOnce();
  sockets[1]?.onopen?.();
  expect(events.opened).toHaveBeenCalledOnce();
});
