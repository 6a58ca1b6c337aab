import nacl from "tweetnacl";
import { assert, expect, test, vi } from "vitest";
import { encrypted } from "./encryption";
import type { Dial } from "./socket";

const frames = Uint8Array.of(1, 2, 3);

function nonce(count: number, lastByte: number): Uint8Array {
  return Uint8Array.of(count % 256, count >> 8, ...new Array(21).fill(0), lastByte);
}

/** The page has sent its key, and waits for the server's. */
function openLink() {
  const sent: Uint8Array[] = [];
  const events = { reached: vi.fn(), opened: vi.fn(), received: vi.fn(), closed: vi.fn() };
  let wire: Parameters<Dial>[0] | undefined;
  const socket = encrypted((wireEvents) => {
    wire = wireEvents;
    return { send: (bytes) => sent.push(bytes), close: () => {}, reportBlocked: () => {} };
  })(events);
  wire?.opened();
  const pagesKey = sent.shift();
  assert(wire && pagesKey);
  const { publicKey, secretKey } = nacl.box.keyPair();
  const key = nacl.box.before(pagesKey, secretKey);
  const box = (count: number, sender = 1) => nacl.box.after(frames, nonce(count, sender), key);
  return { socket, sent, events, receive: wire.received, pagesKey, publicKey, box };
}

test("each side counts its own messages, and each link has a new key", () => {
  const { socket, sent, events, receive, pagesKey, publicKey, box } = openLink();
  receive(publicKey);
  for (let count = 0; count < 300; count++) {
    socket.send(frames);
    expect(sent[count]).toEqual(box(count, 0));
    receive(box(count));
    expect(events.received).toHaveBeenNthCalledWith(count + 1, frames);
  }
  expect(openLink().pagesKey).not.toEqual(pagesKey);
});

test("nothing is sent to a server that gives no key", () => {
  const { socket, sent, events, receive } = openLink();
  receive(frames);
  socket.send(frames);
  expect(sent).toEqual([]);
  expect(events.opened).not.toHaveBeenCalled();
  expect(events.closed).toHaveBeenCalledOnce();
});

type Box = ReturnType<typeof openLink>["box"];

test.each<[string, (box: Box) => Uint8Array]>([
  ["was changed", (box) => box(1).map((byte, index) => (index === 17 ? byte ^ 1 : byte))],
  ["is repeated", (box) => box(0)],
  ["follows one that was left out", (box) => box(2)],
  ["is the page's own", (box) => box(1, 0)],
  ["is plain", () => frames],
  ["is empty", () => new Uint8Array()],
])("a message that %s ends the link", (_, message) => {
  const { events, receive, publicKey, box } = openLink();
  receive(publicKey);
  receive(box(0));
  receive(message(box));
  expect(events.received).toHaveBeenCalledOnce();
  expect(events.closed).toHaveBeenCalledOnce();
});
