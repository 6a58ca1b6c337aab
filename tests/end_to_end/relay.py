"""Stands between a browser and its server, on another port of the server's host, and sees all their traffic."""

import contextlib
import itertools
import socket
import threading

from chromium import connect_as, socket_of

BINARY = 2


def read_header(stream):
    return b"".join(itertools.takewhile(lambda line: line != b"\r\n", stream)) + b"\r\n"


def read_frame(stream):
    """Returns a WebSocket frame's opcode, its header and its payload, which is still masked, and the mask."""
    header = stream.read(2)
    size = header[1] & 0x7F
    if size >= 126:
        header += stream.read(2 if size == 126 else 8)
        size = int.from_bytes(header[2:], "big")
    mask = stream.read(4) if header[1] & 0x80 else b""
    return header[0] & 0x0F, header + mask, stream.read(size), mask or b"\0"


class Relay:
    def __init__(self, room):
        self.server = room.server
        self.blocks_websockets = False
        # By sender: the HTTP headers, and the unmasked WebSocket messages.
        self.recording = {"browser": [], "server": []}
        self.next_to_change = None
        self.listener = socket_of(room.user)
        self.listener.bind((room.host.address, 0))
        self.listener.listen()
        self.url = "http://%s:%d/" % self.listener.getsockname()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, server = self.listener.accept()[0], connect_as(self.server.user, self.server.port)
                for ends in (("browser", browser, server), ("server", server, browser)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, sender, source, target):
        with contextlib.suppress(OSError, IndexError), source.makefile("rb") as stream:
            header = read_header(stream)
            self.recording[sender].append(header)
            is_websocket = b"sec-websocket-key" in header.lower() or header.startswith(b"HTTP/1.1 101")
            if not (is_websocket and self.blocks_websockets):
                target.sendall(header)
                while is_websocket:
                    target.sendall(self._next_frame(sender, stream))
                while body := stream.read1():
                    target.sendall(body)
        with contextlib.suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def _next_frame(self, sender, stream):
        opcode, header, payload, mask = read_frame(stream)
        self.recording[sender].append(bytes(byte ^ key for byte, key in zip(payload, itertools.cycle(mask))))
        if opcode == BINARY and self.next_to_change == sender:
            self.next_to_change = None
            payload = payload[:-1] + bytes([payload[-1] ^ 1])
        return header + payload
