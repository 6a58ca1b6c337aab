export interface Socket {
  send(bytes: Uint8Array): void;
  /** No event follows. */
  close(): void;
  /** Lets the server log that this browser gets no WebSocket. */
  reportBlocked(): void;
}

interface SocketEvents {
  /** The server answers plain HTTP requests. */
  reached(): void;
  opened(): void;
  received(bytes: Uint8Array): void;
  closed(): void;
}

export type Dial = (events: SocketEvents) => Socket;

const serverIsFull = 503;
// Enough for the delay that a browser puts before a WebSocket after failed ones.
const dialsPerSocket = 2;

async function probe(signal: AbortSignal): Promise<boolean> {
  try {
    const { ok, status } = await fetch("icon.svg", { method: "HEAD", cache: "no-store", signal });
    return ok || status === serverIsFull;
  } catch {
    return false;
  }
}

/**
 * Dials the server that the page came from, and calls `afterEvent` once each event is handled.
 * Browsers delay new WebSockets after failed ones, so it dials only a server that answers a probe.
 */
export function dialWebSocket(subprotocol: string, afterEvent: () => void): Dial {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let newest: WebSocket | undefined;
  let dialsLeft = 0;

  function connect(events: SocketEvents): WebSocket {
    // A browser connects to a host with one socket at a time, so a new one would only queue.
    if (newest?.readyState !== WebSocket.CONNECTING || dialsLeft === 0) {
      // One that hangs although the server answers, as after a phone's sleep, would block all others.
      newest?.close();
      newest = new WebSocket(url, subprotocol);
      dialsLeft = dialsPerSocket;
    }
    dialsLeft--;
    newest.binaryType = "arraybuffer";
    newest.onopen = () => {
      events.opened();
      afterEvent();
    };
    newest.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      events.received(new Uint8Array(data));
      afterEvent();
    };
    newest.onclose = () => {
      events.closed();
      afterEvent();
    };
    return newest;
  }

  return (events) => {
    const probing = new AbortController();
    let socket: WebSocket | undefined;
    probe(probing.signal).then((isReached) => {
      if (probing.signal.aborted) return;
      if (isReached) {
        events.reached();
        socket = connect(events);
      } else {
        events.closed();
      }
      afterEvent();
    });
    return {
      send: (bytes) => socket?.send(bytes),
      close: () => {
        probing.abort();
        if (socket) abandon(socket);
      },
      reportBlocked: () => fetch("ws", { cache: "no-store" }).catch(() => {}),
    };
  };
}

/** In Safari 15, closing a socket that is still connecting can break later ones, so that comes last. */
function abandon(socket: WebSocket): void {
  socket.onmessage = null;
  socket.onclose = null;
  socket.onopen = () => socket.close();
  if (socket.readyState === WebSocket.OPEN) socket.close();
}
