"""What the command line's link shows to a listener, and what it gives to an impostor."""

import contextlib
import socket
import subprocess
import threading

import pytest

from peer import TEXTBOOK, Peer, keep_alive, protocol
from programs import PATIENCE

KEYS = ".local/share/catfish/known-keys"


def hang_up():
    return b""


def refuse_in_a_plain_frame():
    refusal = protocol.ServerMessage(refusal={"code": "CODE_MALFORMED"}).SerializeToString()
    return bytes([len(refusal)]) + refusal


class Relay:
    """Passes connections on to a server, and records both directions. With `intercept` it stands in the
    way of a TLS handshake, and still passes a plain link on."""

    def __init__(self, server):
        self.server, self.intercept, self.recorded = server, None, bytearray()
        self.links = []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.serve, args=[self.listener.accept()[0]], daemon=True).start()

    def cut_links(self):
        for link in list(self.links):
            link.shutdown(socket.SHUT_RDWR)

    def serve(self, near):
        self.links.append(near)
        with contextlib.suppress(OSError), near:
            if self.intercept and near.recv(2, socket.MSG_PEEK | socket.MSG_WAITALL) == b"\x16\x03":
                near.sendall(self.intercept())
                near.shutdown(socket.SHUT_WR)
                while data := near.recv(65536):
                    self.recorded += data
                return
            with socket.create_connection(("127.0.0.1", self.server.port), PATIENCE) as far:
                back = threading.Thread(target=self.carry, args=[far, near], daemon=True)
                back.start()
                self.carry(near, far)
                back.join()

    def carry(self, source, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self.recorded += data
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@pytest.fixture
def relay(new_user):
    made = Relay(new_user().server("--password", "open sesame"))
    yield made
    made.listener.shutdown(socket.SHUT_RDWR)
    made.listener.close()


def ask(user, relay, *flags):
    return user.cli("list", relay.address, "--password", "open sesame", *flags)


def fingerprint(user, server):
    return user.json("fingerprint", server.address)["fingerprint"]


def test_a_listener_reads_nothing(new_user, relay):
    teacher = Peer(relay.server, "teacher", password="open sesame")
    keep_alive(teacher)
    teacher.send(create_match={"preset_deal": TEXTBOOK, "password": "tuna and cod"})
    teacher.send(stand_up={})
    teacher.until(lambda: teacher.view.summary.spectators)
    bots = [new_user().start("catfish-cli", "bot", relay.address, "--join", teacher.view.summary.match_id,
                             "--name", name, "--password", "open sesame", "--match-password", "tuna and cod")
            for name in ("Annabel", "Boris the cat")]
    card = teacher.next("card_played").SerializeToString()
    assert [bot.wait(PATIENCE) for bot in bots] == [0, 0]
    for secret in (b"open sesame", b"tuna and cod", b"Annabel", b"Boris the cat", card):
        assert secret not in relay.recorded
    Peer(relay, "Plain Jane", password="open sesame")
    assert b"open sesame" in relay.recorded, "the listener does read a plain link"


def test_a_server_with_the_same_id_and_another_key_is_a_question(user, new_user, relay):
    real = relay.server
    assert ask(user, relay).stderr == ""
    assert (user.home / KEYS).stat().st_mode & 0o777 == 0o600
    old = fingerprint(user, real)
    real.kill()
    (real.data / "tls.pem").unlink()
    real.start()
    new = fingerprint(user, real)
    for done in (ask(user, relay), user.cli("list", real.address, "--password", "open sesame")):
        assert (done.returncode, done.stdout) == (1, "")
        assert old in done.stderr and new in done.stderr and "--accept-new-key" in done.stderr
    assert ask(user, relay, "--accept-new-key").returncode == ask(user, relay).returncode == 0


@pytest.mark.parametrize("has_met", [False, True])
@pytest.mark.parametrize("intercept, words", [(hang_up, "the connection was lost"),
                                              (refuse_in_a_plain_frame, "the host must update")])
def test_a_failed_handshake_is_never_followed_by_a_plain_link(user, relay, has_met, intercept, words):
    if has_met:
        assert ask(user, relay).returncode == 0
    relay.intercept = intercept
    for done in (ask(user, relay, "--name", "Annabel", "--accept-new-key"), user.cli("fingerprint", relay.address)):
        assert (done.returncode, done.stdout) == (1, "")
        assert words in done.stderr and ("browser" in done.stderr) == (intercept is refuse_in_a_plain_frame)
    assert relay.recorded and b"open sesame" not in relay.recorded and b"Annabel" not in relay.recorded
    relay.intercept = None
    assert ask(user, relay).returncode == 0


def test_a_dropped_handshake_is_tried_again_by_a_client_that_has_a_seat(user, relay):
    bot = user.start("catfish-cli", "bot", relay.address, "--password", "open sesame", "--name", "Annabel",
                     "--move-limit", 4, stdout=subprocess.PIPE)
    bot.stdout.readline()

    def hang_up_once():
        relay.intercept = None
        return hang_up()

    relay.intercept = hang_up_once
    relay.cut_links()
    opponent = user.cli("bot", relay.server.address, "--password", "open sesame", "--join", 1)
    assert (opponent.returncode, bot.wait(PATIENCE), relay.intercept) == (0, 0, None)
    assert b"open sesame" not in relay.recorded and b"Annabel" not in relay.recorded


def test_another_server_may_get_a_port_of_this_machine(user, new_user, relay):
    assert ask(user, relay).returncode == 0
    relay.server = new_user().server("--password", "open sesame")
    done = ask(user, relay)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_stated_fingerprint(user, relay):
    assert ask(user, relay, "--fingerprint", "cod").returncode == 2
    assert ask(user, relay, "--fingerprint", 20 * "0", "--accept-new-key").returncode == 1
    assert ask(user, relay, "--fingerprint", fingerprint(user, relay.server).upper()).returncode == 0


def test_damaged_keys_are_reported_and_kept(user, relay):
    ask(user, relay)
    (user.home / KEYS).write_bytes(b"")
    done = ask(user, relay)
    assert done.returncode == 1 and "known-keys is damaged" in done.stderr
    assert ask(user, relay, "--accept-new-key").returncode == ask(user, relay).returncode == 0
    assert (user.home / f"{KEYS}.damaged").exists()


def test_a_host_can_refuse_plain_links(user):
    address = user.server("--require-encryption").address
    done = user.cli("load", address, "--matches", 1, "--seconds", 1)
    assert done.returncode == 1 and "only encrypted links; give --transport tls" in done.stderr
    assert user.cli("list", address).returncode == 0
