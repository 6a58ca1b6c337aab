"""Records the frames between a release's clients and its server.

A conversation is `frames`, each "CLIENT > HEX" or "CLIENT < HEX" in the order that they passed, and
`commands`: for each client that was catfish-cli, its arguments and what it printed. A scripted peer
sends the requests that only the window has.
"""

import socket
import subprocess
import threading
from types import SimpleNamespace

from peer import Peer, preset, protocol, refuse_handshake
from programs import PATIENCE, wait_for


def read_frame(stream):
    """A message without its length, or None at the end of the stream."""
    size = shift = 0
    while byte := stream.read(1):
        size, shift = size | (byte[0] & 0x7F) << shift, shift + 7
        if byte[0] < 0x80:
            return stream.read(size)
    return None


def framed(body):
    size = len(body)
    assert size < 1 << 14
    return (bytes([size]) if size < 128 else bytes([size & 0x7F | 0x80, size >> 7])) + body


def accept_plain(listener):
    while refuse_handshake(link := listener.accept()[0]):
        pass
    return link


class Recorder:
    """A relay on loopback, with a port for each client."""

    def __init__(self, user):
        self.user, self.server = user, user.server("--name", "Old pond")
        self.frames, self.running = [], {}

    def port_for(self, client):
        listener = socket.create_server(("127.0.0.1", 0))

        def relay():
            with listener:
                near = accept_plain(listener)
            far = socket.create_connection(("127.0.0.1", self.server.port))
            threading.Thread(target=self._copy, args=(far, near, f"{client} <"), daemon=True).start()
            self._copy(near, far, f"{client} >")

        threading.Thread(target=relay, daemon=True).start()
        return listener.getsockname()[1]

    def _copy(self, source, target, label):
        stream = source.makefile("rb")
        try:
            while (body := read_frame(stream)) is not None:
                self.frames.append(f"{label} {body.hex()}")
                target.sendall(framed(body))
            target.shutdown(socket.SHUT_WR)
        except OSError:
            pass  # The other end has gone, so the conversation is over.

    def peer(self, name):
        return Peer(SimpleNamespace(port=self.port_for(name)), name)

    def cli(self, name, command, *arguments):
        """Returns once the command has printed something."""
        arguments = [*map(str, arguments), "--name", name, "--json"]
        output = self.user.home / f"{name}.out"
        with output.open("w") as file:
            process = self.user.start("catfish-cli", command, f"127.0.0.1:{self.port_for(name)}", *arguments,
                                      stdout=file)
        self.running[name] = process, [command, *arguments], output
        wait_for(output.read_text, name)

    def wait(self):
        assert all(process.wait(PATIENCE) == 0 for process, _, _ in self.running.values())

    def conversation(self):
        self.wait()
        self.server.kill()
        return {"frames": self.frames,
                "commands": {name: {"arguments": arguments, "output": output.read_text().splitlines()}
                             for name, (_, arguments, output) in self.running.items()}}


def preset_match(recorder):
    teacher = recorder.peer("teacher")
    teacher.send(create_match={"preset_deal": preset([2, 3, 5, 6], [1, 5, 4, 2]), "password": "tuna",
                               "turn_seconds": 600})
    teacher.send(stand_up={})
    teacher.until(lambda: teacher.view.summary.spectators)
    recorder.cli("watcher", "watch", 1, "--match-password", "tuna")
    recorder.cli("小哼", "bot", "--join", 1, "--match-password", "tuna")
    recorder.cli("lister", "list")
    for words in ({"text": "开始 🐟"}, {"reaction": protocol.REACTION_HELLO}):
        teacher.send(say=words)
        teacher.next("said")
    recorder.cli("Tabby", "bot", "--join", 1, "--match-password", "tuna")
    recorder.wait()
    recorder.cli("historian", "history")
    recorder.cli("exporter", "history", "--export", 1, "--match-password", "tuna")


def shuffled_match(recorder):
    recorder.cli("Ginger", "bot", "--top-rank", 12, "--jokers", "--oldest-first", "--jack-takes-all",
                 "--finish-round", "--move-limit", 6)
    recorder.cli("watcher", "watch", 1)
    recorder.cli("Tabby", "bot")


def shuffled_and_resigned(recorder):
    ann, bo = recorder.peer("Ann"), recorder.peer("Bo")
    for peer, request, answer in (
            (bo, {"follow_lobby": {}}, "lobby_update"),
            (ann, {"ping": {"nonce": 7}}, "pong"),
            (ann, {"create_match": {"rules": {"play_again": True}, "password": "tuna"}}, "match_view"),
            (bo, {"join_match": {"match_id": 1, "password": "cod"}}, "refusal"),
            (bo, {"watch_match": {"match_id": 1, "password": "tuna"}}, "match_view"),
            (bo, {"sit_down": {}}, "match_view"),
            (bo, {"play": {"move_number": 1}}, "refusal"),
            (bo, {"ready": {}}, "match_view")):
        peer.send(**request)
        peer.next(answer)
    ann.send(ready={})
    ann.until(lambda: ann.turn)
    ann.send(resign={})
    ann.send(leave={})
    ann.next("left")
    bo.until(lambda: bo.view.summary.first.left)
    recorder.cli("historian", "history")


SCRIPTS = {script.__name__: script for script in (preset_match, shuffled_match, shuffled_and_resigned)}


def record(user, name):
    recorder = Recorder(user)
    SCRIPTS[name](recorder)
    return recorder.conversation()


def write_schema(proto_folder, file):
    """The release's own descriptors, by which to read frames as that release does."""
    subprocess.run(["protoc", "-I.", f"--descriptor_set_out={file}", "--include_imports",
                    *sorted(path.relative_to(proto_folder) for path in proto_folder.rglob("*.proto"))],
                   cwd=proto_folder, check=True)
