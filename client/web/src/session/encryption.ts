// The encrypted WebSocket of docs/protocol.md.

import nacl from "tweetnacl";
import type { Dial } from "./socket";

export const encryptedSubprotocol = "catfish-box-1";

/** Returns a function that gives the nonce of that sender's next message. */
function countedNonces(sender: "client" | "server"): () => Uint8Array {
  let count = 0n;
  return () => {
    const nonce = new Uint8Array(nacl.box.nonceLength);
    new DataView(nonce.buffer).setBigUint64(0, count++, true);
    nonce[nonce.length - 1] = sender === "client" ? 0 : 1;
    return nonce;
  };
}

/** Its sockets open once the keys are exchanged, and close at a message that can't be decrypted. */
export function encrypted(dial: Dial): Dial {
  return (events) => {
    const [ourNonce, theirNonce] = [countedNonces("client"), countedNonces("server")];
    let sharedKey: Uint8Array | undefined;
    const fail = () => {
      socket.close();
      events.closed();
    };
    const socket = dial({
      ...events,
      opened: () => socket.send(publicKey),
      received: (bytes) => {
        if (sharedKey) {
          const frames = nacl.box.open.after(bytes, theirNonce(), sharedKey);
          if (frames) events.received(frames);
          else fail();
        } else if (bytes.length === nacl.box.publicKeyLength) {
          sharedKey = nacl.box.before(bytes, secretKey);
          events.opened();
        } else {
          fail();
        }
      },
    });
    // This is slow on a phone, so it is done while the dial is under way.
    const { publicKey, secretKey } = nacl.box.keyPair();
    return {
      ...socket,
      send: (frames) => {
        if (sharedKey) socket.send(nacl.box.after(frames, ourNonce(), sharedKey));
      },
    };
  };
}
