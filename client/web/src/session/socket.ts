export interface Socket {
  send(bytes: Uint8Array): void;
  /** No event follows. */
  close(): void;
}

interface SocketEvents {
  opened(): void;
  received(bytes: Uint8Array): void;
  closed(): void;
}

export type Dial = (events: SocketEvents) => Socket;

/** Dials the server that the page came from, and calls `afterEvent` once each event is handled. */
export function dialWebSocket(afterEvent: () => void): Dial {
  return (events) => {
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      events.opened();
      afterEvent();
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      events.received(new Uint8Array(data));
      afterEvent();
    };
    socket.onclose = () => {
      events.closed();
      afterEvent();
    };
    return {
      send: (bytes) => socket.send(bytes),
      close: () => {
        socket.onopen = null;
        socket.onmessage = null;
        socket.onclose = null;
        socket.close();
      },
    };
  };
}
