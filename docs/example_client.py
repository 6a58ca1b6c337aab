"""Plays one match of Cat Fishing: example_client.py HOST [PORT]"""

import socket
import sys
from typing import Any

from catfish.v1 import game_pb2, protocol_pb2


def send(link: socket.socket, **kind: Any) -> None:
    body = protocol_pb2.ClientMessage(**kind).SerializeToString()
    assert len(body) < 128, "a longer message needs a varint of two bytes"
    link.sendall(bytes([len(body)]) + body)


def read(link: socket.socket, count: int) -> bytes:
    data = b""
    while len(data) < count:
        try:
            data += link.recv(count - len(data)) or sys.exit("the server hung up")
        except TimeoutError:
            send(link, ping={})  # The server drops a client that is silent for 10 s.
    return data


def receive(link: socket.socket) -> Any:
    size, shift = 0, 0
    while (byte := read(link, 1)[0]) >= 0x80:
        size, shift = size | (byte & 0x7F) << shift, shift + 7
    return protocol_pb2.ServerMessage.FromString(read(link, size | byte << shift))


def play(link: socket.socket) -> str:
    send(link, hello={"protocol_version": 1, "name": "Python"})
    send(link, join_match={})
    seat, sent = game_pb2.SEAT_UNSPECIFIED, 0
    while True:
        message = receive(link)
        view, played = message.match_view, message.card_played
        if message.HasField("refusal"):
            sys.exit(message.refusal.detail)
        if view.summary.phase == game_pb2.PHASE_OVER:
            send(link, leave={})
            return "won" if view.result.winner == seat else "lost" if view.result.winner else "drew"
        seat = view.your_seat or seat
        us = view.summary.first if seat == game_pb2.SEAT_FIRST else view.summary.second
        if view.summary.phase == game_pb2.PHASE_WAITING and not us.ready:
            send(link, ready={})
        move = (view.moves or played.move_number) + 1
        if seat and seat in (view.turn, played.turn) and move > sent:
            send(link, play={"move_number": (sent := move)})


port = int(sys.argv[2]) if len(sys.argv) > 2 else 24125
print("We", play(socket.create_connection((sys.argv[1], port), timeout=3)))
