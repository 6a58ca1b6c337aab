"""A protocol client that shares no code with the product."""

import contextlib
import socket
import subprocess
import sys
import tempfile
import threading
import time

from programs import PATIENCE, SOURCE

GENERATED = tempfile.TemporaryDirectory()
subprocess.run(["protoc", "-I.", f"--python_out={GENERATED.name}",
                *(path.relative_to(SOURCE / "proto") for path in SOURCE.glob("proto/catfish/v1/*"))],
               cwd=SOURCE / "proto", check=True)
sys.path.insert(0, GENERATED.name)
from catfish.v1 import game_pb2 as game, protocol_pb2 as protocol  # noqa: E402, F401


def frame(**kind):
    body = protocol.ClientMessage(**kind).SerializeToString()
    size = len(body)
    return (bytes([size]) if size < 128 else bytes([size & 0x7F | 0x80, size >> 7])) + body


def preset(first, second):
    return {"first": [{"rank": rank} for rank in first], "second": [{"rank": rank} for rank in second]}


TEXTBOOK = preset([2, 4, 1, 2, 5, 6], [3, 1, 3, 5, 6, 4])
TEXTBOOK_AS_TEXT = b"2 4 1 2 5 6\n3 1 3 5 6 4\n"


class Peer:
    def __init__(self, server, name="peer", **hello):
        self.connect(server)
        self.view, self.moves, self.turn = protocol.MatchView(), 0, 0
        self.send(hello={"protocol_version": 1, "name": name, **hello})
        self.welcome = self.next("welcome")

    def connect(self, server):
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")

    def send(self, **kind):
        self.socket.sendall(frame(**kind))

    def receive(self):
        size = shift = 0
        while (byte := self._read(1)[0]) >= 0x80:
            size, shift = size | (byte & 0x7F) << shift, shift + 7
        message = protocol.ServerMessage.FromString(self._read(size | byte << shift))
        if message.HasField("match_view"):
            self.view = message.match_view
            self.moves, self.turn = self.view.moves, self.view.turn
        elif message.HasField("card_played"):
            self.moves, self.turn = message.card_played.move_number, message.card_played.turn
        return message

    def next(self, kind):
        while not (message := self.receive()).HasField(kind):
            assert not message.HasField("refusal"), message
        return getattr(message, kind)

    def until(self, holds):
        while not holds():
            self.receive()

    def drain(self):
        """Reads until the connection ends."""
        try:
            while True:
                self.receive()
        except ConnectionError:
            self.close()

    def close(self):
        self.stream.close()
        self.socket.close()

    def _read(self, count):
        if len(data := self.stream.read(count)) < count:
            raise ConnectionError("the server hung up")
        return data


def deal(server, first=Peer, second=Peer, **terms):
    """Two peers in a running match, in the order of their seats."""
    pair = first(server, "Ann"), second(server, "Bo")
    pair[0].send(create_match=terms)
    match = pair[0].next("match_view").summary.match_id
    pair[1].send(join_match={"match_id": match, "password": terms.get("password", "")})
    for peer in pair:
        peer.send(ready={})
    for peer in pair:
        peer.until(lambda: peer.turn)
    return pair


def play(pair, moves=1_000_000):
    for _ in range(moves):
        if not pair[0].turn:
            return
        pair[pair[0].turn - 1].send(play={"move_number": pair[0].moves + 1})
        for peer in pair:
            peer.next("card_played")


def keep_alive(*peers):
    """Pings for these peers until a link ends, so that the server keeps them however slowly the test runs."""
    def ping():
        with contextlib.suppress(OSError):
            while True:
                time.sleep(2)
                for peer in peers:
                    peer.send(ping={})

    threading.Thread(target=ping, daemon=True).start()


def open_match(server, **terms):
    """Leaves a match with two free seats, and returns its id and the spectator who keeps it open."""
    teacher = Peer(server, "teacher")
    teacher.send(create_match=terms)
    teacher.send(stand_up={})
    teacher.until(lambda: teacher.view.summary.spectators)
    return teacher.view.summary.match_id, teacher
