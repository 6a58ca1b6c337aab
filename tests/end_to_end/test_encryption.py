"""What the command line's link shows to a listener, and what it gives to an impostor."""

import contextlib
import socket
import threading

import pytest

from peer import TEXTBOOK, Peer, refuse_handshake
from programs import PATIENCE

KEYS = ".local/share/catfish/known-keys"


class Relay:
    """Passes connections on to a server, and records both directions. With `plain` it hides the
    server's TLS, by answering a handshake as release 1.0 does."""

    def __init__(self, server):
        self.server, self.plain, self.recorded = server, False, bytearray()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.serve, args=[self.listener.accept()[0]], daemon=True).start()

    def serve(self, near):
        with contextlib.suppress(OSError), near:
            if self.plain and refuse_handshake(near):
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


@pytest.mark.parametrize("plain", [False, True])
def test_a_listener_reads_only_a_plain_link(new_user, relay, plain):
    relay.plain = plain
    teacher = Peer(relay.server, "teacher", password="open sesame")
    teacher.send(create_match={"preset_deal": TEXTBOOK, "password": "tuna and cod"})
    teacher.send(stand_up={})
    teacher.until(lambda: teacher.view.summary.spectators)
    bots = [new_user().start("catfish-cli", "bot", relay.address, "--join", teacher.view.summary.match_id,
                             "--name", name, "--password", "open sesame", "--match-password", "tuna and cod")
            for name in ("Annabel", "Boris the cat")]
    card = teacher.next("card_played").SerializeToString()
    assert [bot.wait(PATIENCE) for bot in bots] == [0, 0]
    for secret in (b"open sesame", b"tuna and cod", b"Annabel", b"Boris the cat", card):
        assert (secret in relay.recorded) == plain, secret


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


def test_a_plain_impostor_is_sent_nothing(user, relay):
    assert ask(user, relay).returncode == 0
    relay.plain = True
    done = ask(user, relay)
    assert done.returncode == 1 and "no longer encrypts" in done.stderr
    assert b"open sesame" not in relay.recorded
    done = ask(user, relay, "--accept-new-key")
    assert (done.returncode, done.stderr) == (0, f"catfish-cli: the link to {relay.address} is not encrypted\n")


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


def test_a_host_can_refuse_plain_links(user, new_user, relay):
    relay.server, relay.plain = new_user().server("--require-encryption"), True
    done = ask(user, relay)
    assert done.returncode == 1 and "only encrypted links" in done.stderr
    relay.plain = False
    assert ask(user, relay).returncode == 0
