"""A release's frames, replayed to today's server and to today's clients."""

import json
import socket
import subprocess
from collections import defaultdict

import pytest
from google.protobuf import descriptor_pb2, descriptor_pool, json_format, message_factory

from compare import as_known_to, json_values, without
from conversations import SCRIPTS, accept_plain, framed, read_frame, write_schema
from programs import PATIENCE, SOURCE

# These differ from run to run. `detail` is English for a log.
VARYING = {"resume_token", "server_id", "ended_at", "spectators", "ready", "people", "turn_left_ms", "detail"}
DECIDED_BY_THE_SHUFFLE = {"hand", "table", "card", "caught", "cards", "deal", "winner", "wins", "commitments",
                          "secrets", "commitment", "secret"}


def read_schema(file):
    return descriptor_pb2.FileDescriptorSet.FromString(file.read_bytes()).file


class Conversation:
    """Reads every frame, old or new, by the release's schema, and so as that release would."""

    def __init__(self, folder, name):
        pool = descriptor_pool.DescriptorPool()
        for file in read_schema(folder / "schema.pb"):
            pool.Add(file)
        class_of = getattr(message_factory, "GetMessageClass", None) or message_factory.MessageFactory(pool).GetPrototype
        self.classes = {">": class_of(pool.FindMessageTypeByName("catfish.v1.ClientMessage")),
                        "<": class_of(pool.FindMessageTypeByName("catfish.v1.ServerMessage"))}
        self.is_shuffled = name.startswith("shuffled")
        content = json.loads((folder / f"frames/{name}.json").read_text())
        self.commands = content["commands"]
        self.frames = [(client, way, bytes.fromhex(body))
                       for client, way, body in (line.split(" ") for line in content["frames"])]

    def parse(self, way, body):
        return self.classes[way].FromString(body)

    def meaning(self, way, body):
        fields = json_format.MessageToDict(self.parse(way, body), preserving_proto_field_name=True)
        return without(fields, VARYING | (DECIDED_BY_THE_SHUFFLE if self.is_shuffled else set()))


class Milestones:
    """Picks out the server's messages whose number and order do not depend on timing."""

    def __init__(self):
        self.last_view, self.has_lobby = None, False

    def includes(self, message):
        if message.HasField("match_view"):
            view = message.match_view
            before, self.last_view = self.last_view, (view.summary.match_id, view.summary.phase, view.your_seat)
            return before != self.last_view
        if message.HasField("lobby_update"):
            is_first, self.has_lobby = not self.has_lobby, True
            return is_first
        return message.pong.nonce != 0 if message.HasField("pong") else message.WhichOneof("kind") is not None


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_server_answers_old_frames_as_the_release_did(user, recorded, name):
    talk = Conversation(recorded, name)
    server = user.server("--name", "Old pond")
    links = defaultdict(lambda: socket.create_connection(("127.0.0.1", server.port), PATIENCE).makefile("rwb"))
    then, now = defaultdict(Milestones), defaultdict(Milestones)
    for client, way, body in talk.frames:
        if way == ">":
            links[client].write(framed(body))
            links[client].flush()
        elif then[client].includes(talk.parse(way, body)):
            while not now[client].includes(talk.parse(way, answer := read_frame(links[client]))):
                pass
            expected = talk.meaning(way, body)
            if name == "shuffled_and_resigned" and "standings" in expected:
                # The release counted this resignation before the first move. Such a game no longer counts.
                expected["standings"] = {}
            assert talk.meaning(way, answer) == expected, client


def act_as_the_old_server(talk, client, link):
    """Sends what the release sent to this client, and expects each request that the release's client made."""
    commitments = b"", b""
    for way, body in ((way, body) for one, way, body in talk.frames if one == client):
        if way == "<":
            is_offer = talk.parse(way, body).HasField("deal_offer")
            link.write(framed(body.replace(*commitments) if is_offer else body))
            link.flush()
        elif not talk.parse(way, body).HasField("ping"):
            while talk.parse(way, request := read_frame(link)).HasField("ping"):
                pass
            assert talk.meaning(way, request) == talk.meaning(way, body), client
            if talk.parse(way, body).HasField("ready"):
                commitments = [talk.parse(way, one).ready.commitment for one in (body, request)]
            if talk.parse(way, body).HasField("leave"):
                return link.write(framed(talk.classes["<"](left={}).SerializeToString()))


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_clients_follow_old_frames_as_the_release_did(user, recorded, name):
    talk = Conversation(recorded, name)
    for client, old in talk.commands.items():
        command, *arguments = old["arguments"]
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(PATIENCE)
            process = user.start("catfish-cli", command, f"127.0.0.1:{listener.getsockname()[1]}", *arguments,
                                 stdout=subprocess.PIPE)
            connection = accept_plain(listener)
        connection.settimeout(PATIENCE)
        with connection:
            with connection.makefile("rwb") as link:
                act_as_the_old_server(talk, client, link)
            output = json_values(process.communicate(timeout=PATIENCE)[0].decode())
        # A replayed shuffle cannot hold the secret that the bot drew just now, and the bot must notice.
        is_cheated = talk.is_shuffled and command == "bot"
        expected = json_values("\n".join(old["output"]))
        if is_cheated:
            expected[-1]["verdict"] = "secret-ignored"
        assert (as_known_to(expected, output), process.returncode) == (expected, int(is_cheated)), client


def test_the_recordings_hold_every_kind_of_message(recorded):
    talks = [Conversation(recorded, name) for name in SCRIPTS]
    seen = {talk.parse(way, body).WhichOneof("kind") for talk in talks for _, way, body in talk.frames}
    kinds = {field.name for message in talks[0].classes.values() for field in message.DESCRIPTOR.fields}
    # No request brings a notice. test_mixed_programs.py stops a server under a client.
    assert kinds - seen == {"notice"}


def declarations(scope, types, enums):
    for enum in enums:
        yield from ((scope, enum.name, value.name, value.number) for value in enum.value)
    for message in types:
        for field in message.field:
            oneof = message.oneof_decl[field.oneof_index].name if field.HasField("oneof_index") else None
            yield scope, message.name, field.name, field.number, field.type, field.type_name, field.label, oneof
        yield from declarations(message.name, message.nested_type, message.enum_type)


def test_every_field_and_enum_value_of_the_release_is_unchanged(recorded, tmp_path):
    write_schema(SOURCE / "proto", tmp_path / "schema.pb")
    old, new = ({one for file in read_schema(folder / "schema.pb")
                 for one in declarations(file.package, file.message_type, file.enum_type)}
                for folder in (recorded, tmp_path))
    assert old and old - new == set()
