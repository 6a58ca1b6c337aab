"""Peers that connect by TLS, by a WebSocket, and by the page's encrypted WebSocket."""

import socket
import ssl

import websocket
from nacl.public import Box, PrivateKey, PublicKey
from websocket import ABNF

from peer import Peer, frame, protocol
from programs import PATIENCE


def tls_context():
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    tls.set_alpn_protocols(["catfish/1"])
    return tls


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


class TlsPeer(Peer):
    def connect(self, server):
        self.socket = tls_context().wrap_socket(connect(server))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")


def dial(server, sent=b""):
    """Its receive buffer is small, so that what it doesn't read stays with the server."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.settimeout(PATIENCE)
    link.connect(("127.0.0.1", server.port))
    link.sendall(sent)
    return link


def open_websocket(server):
    return websocket.create_connection(f"ws://{server.address}/ws", socket=dial(server))


def frames_in(data):
    """Fails unless the message is whole frames."""
    frames = []
    while data:
        size, start = (data[0], 1) if data[0] < 0x80 else (data[0] & 0x7F | data[1] << 7, 2)
        assert len(data) >= start + size
        frames.append(protocol.ServerMessage.FromString(data[start:start + size]))
        data = data[start + size:]
    return frames


def until_closed(link):
    """The frames that came before the server's close, and its code."""
    frames = []
    while (received := link.recv_frame()).opcode == ABNF.OPCODE_BINARY:
        frames += frames_in(received.data)
    assert received.opcode == ABNF.OPCODE_CLOSE
    link.shutdown()
    return frames, int.from_bytes(received.data[:2], "big")


class WebPeer(Peer):
    def connect(self, server):
        self.link, self.unread = open_websocket(server), b""

    def send(self, **kind):
        self.link.send_binary(frame(**kind))

    def _read(self, count):
        if count and not self.unread:
            opcode, self.unread = self.link.recv_data()
            assert opcode == ABNF.OPCODE_BINARY and frames_in(self.unread)
        data, self.unread = self.unread[:count], self.unread[count:]
        return data


def nonce(count, is_from_server):
    return count.to_bytes(23, "little") + bytes([is_from_server])


def open_link(server):
    return websocket.create_connection(f"ws://{server.address}/ws", subprotocols=["other", "catfish-box-1"],
                                       timeout=PATIENCE, http_no_proxy=["127.0.0.1"])


class EncryptedPeer(Peer):
    def connect(self, server):
        self.link, self.unread, self.sent, self.received = open_link(server), b"", [], 0
        key = PrivateKey.generate()
        self.servers_key = self.link.recv()
        self.box = Box(key, PublicKey(self.servers_key))
        self.public_key = bytes(key.public_key)
        self.link.send_binary(self.public_key)

    def encrypt(self, frames):
        self.sent.append(self.box.encrypt(frames, nonce(len(self.sent), False)).ciphertext)
        return self.sent[-1]

    def send(self, **kind):
        self.link.send_binary(self.encrypt(frame(**kind)))

    def _read(self, count):
        if count and not self.unread:
            self.unread = self.box.decrypt(self.link.recv(), nonce(self.received, True))
            self.received += 1
        data, self.unread = self.unread[:count], self.unread[count:]
        return data
