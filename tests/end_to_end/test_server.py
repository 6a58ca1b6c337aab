"""The real server process: signals, the disk, file descriptors and sockets that misbehave."""

import fcntl
import random
import re
import resource
import signal
import socket
import sqlite3
import threading
import time
from pathlib import Path

import pytest

from peer import TEXTBOOK, Peer, deal, frame, game, play, protocol
from programs import PATIENCE, wait_for


def resume(server, peer):
    back = Peer(server, resume_token=peer.welcome.resume_token)
    assert back.welcome.resumed
    back.next("match_view")
    return back


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_stops_it_cleanly_and_keeps_the_match(user, stop):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    play(pair, 7)
    server.process.send_signal(stop)
    assert pair[0].next("notice").kind == protocol.Notice.KIND_STOPPING
    assert server.process.wait() == 0
    server.start()
    assert [(match["moves"], match["paused"]) for match in server.matches()] == [(7, True)]


def play_until_the_server_dies(pairs):
    try:
        while True:
            movers = [pair for pair in pairs if pair[0].turn]
            for pair in movers:
                pair[pair[0].turn - 1].send(play={"move_number": pair[0].moves + 1})
            for pair in movers or [pairs[0]]:
                for peer in pair:
                    peer.next("card_played")
    except ConnectionError:
        for pair in pairs:
            for peer in pair:
                peer.drain()


def test_killing_it_at_random_moments_loses_nothing_in_fifty_matches(user):
    rng = random.Random(4)
    server = user.server()
    pairs = [deal(server, rules={"top_rank": rng.choice([5, 13, 13])}) for _ in range(50)]
    hands = [[" ".join(str(card.rank) for card in peer.view.hand) for peer in pair] for pair in pairs]
    for _ in range(12):
        killer = threading.Timer(rng.uniform(0.005, 0.08), server.process.kill)
        killer.start()
        play_until_the_server_dies(pairs)
        server.process.wait()
        server.start()
        for index, old in enumerate(pairs):
            new = pairs[index] = [resume(server, peer) for peer in old]
            seen = max(peer.moves for peer in old)
            assert seen <= new[0].moves == new[1].moves <= seen + 1
            for peer in old:
                assert not peer.view.HasField("result") or peer.view.result == new[0].view.result
    assert sum(pair[0].moves for pair in pairs) > 0

    for pair in pairs:
        for peer in pair:
            peer.close()
    for pair, (first, second) in zip(pairs, hands):
        pair = [resume(server, peer) for peer in pair]
        play(pair)
        pair[0].until(lambda: pair[0].view.HasField("result"))
        judged = user.json("judge", stdin=f"{first}\n{second}".encode())
        winner = [None, "first", "second"][pair[0].view.result.winner]
        assert (winner, pair[0].moves) == (judged["winner"], judged["moves"])


def test_a_full_disk_is_announced_and_saving_resumes(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2000, limits[1]))
    play(pair, 1)
    assert pair[0].next("notice").kind == protocol.Notice.KIND_NOT_SAVING
    play(pair, 9)
    assert "NOT SAVING" in server.log.read_text()

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert pair[0].next("notice").kind == protocol.Notice.KIND_SAVING_AGAIN
    server.crash_and_restart()
    assert resume(server, pair[0]).moves == 10


def start_on(user, server):
    done = user.run("catfish-server", "--bind", "127.0.0.1", "--port", 0, "--no-discovery",
                    "--data", server.data)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


def test_a_held_newer_or_damaged_store_is_refused_and_untouched(user):
    server = user.server()
    assert "another server is using" in start_on(user, server)
    server.stop()

    store = server.data / "catfish.db"
    database = sqlite3.connect(store)
    database.execute("PRAGMA user_version = 99")
    database.close()
    for content, advice in ((store.read_bytes(), "Update Cat Fishing"), (b"oops" * 999, "move its folder")):
        store.write_bytes(content)
        assert advice in start_on(user, server)
        assert store.read_bytes() == content


def test_a_busy_port_is_named(user):
    port = user.server().port
    done = user.run("catfish-server", "--bind", "127.0.0.1", "--port", port, "--no-discovery")
    assert done.returncode == 1
    assert str(port) in done.stderr


def test_two_servers_started_together_deal_differently(user):
    servers = [user.server() for _ in range(2)]
    first, second = (deal(server)[0].view.hand for server in servers)
    assert list(first) != list(second)


def test_thirty_clients_who_ask_at_once_get_fifteen_matches(user):
    server = user.server()
    pupils = [Peer(server) for _ in range(30)]
    for pupil in pupils:
        pupil.send(join_match={})
    ids = [pupil.next("match_view").summary.match_id for pupil in pupils]
    assert sorted(ids) == sorted(2 * list(set(ids)))
    assert len(server.matches()) == 15


def test_a_spectator_that_never_reads_and_mute_sockets_are_dropped(user):
    server = user.server("--log-level", "error")
    mute = [socket.create_connection(("127.0.0.1", server.port), 30) for _ in range(20)]
    load = user.start("catfish-cli", "load", server.address, "--matches", 1, "--seconds", 600)
    wait_for(lambda: [match for match in server.matches() if match["phase"] == "playing"], "the load")
    deaf = Peer(server)
    deaf.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    while not deaf.view.summary.match_id:
        deaf.send(watch_match={})
        deaf.receive()

    def is_dropped():
        try:
            deaf.send(ping={})
            time.sleep(0.05)  # Under the rate limit, so it is dropped only for not reading.
        except ConnectionError:
            return True

    wait_for(is_dropped, "the spectator to be dropped", 240)
    assert load.poll() is None
    load.kill()
    assert all(one.recv(1) == b"" for one in mute)


def test_a_flood_and_broken_frames_end_only_their_own_links(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    for data, code in ((frame(list_matches={}) * 5000, protocol.Refusal.CODE_TOO_FAST),
                       (b"\xff" * 5000, protocol.Refusal.CODE_MALFORMED)):
        rude = Peer(server)
        rude.socket.sendall(data)
        play(pair, 5)
        assert rude.next("refusal").code == code
        rude.drain()
    play(pair)
    assert pair[0].next("match_view").result.winner == game.SEAT_SECOND


def times_asleep(server):
    """How often its main thread has blocked, by the kernel's count."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"^voluntary_ctxt_switches:\s+(\d+)", status, re.MULTILINE)[1])


def test_running_out_of_descriptors_neither_spins_nor_stops_it(user):
    # UBSan reads a vtable through a pipe, so with no descriptor left it calls every one invalid.
    (user.home / "unreadable").write_text("vptr:*\n")
    user.environment["UBSAN_OPTIONS"] = "suppressions=unreadable"
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    # With a limit below what it holds already, no accept succeeds until the test raises the limit.
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
    late = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    wait_for(lambda: "cannot accept" in server.log.read_text(), "the descriptors to run out")
    play(pair, 20)

    # A server that retries at once never sleeps. One that rests too briefly wakes far too often.
    # A slow machine only lowers the rate, so it cannot fail the second check.
    began, before = time.monotonic(), times_asleep(server)
    wait_for(lambda: times_asleep(server) >= before + 20, "the server to sleep 20 times")
    assert times_asleep(server) - before <= 5 + 100 * (time.monotonic() - began)

    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
    late.sendall(frame(hello={"protocol_version": 1, "name": "late"}))
    assert late.recv(1)
    assert server.matches()[0]["moves"] == 20


def test_passwords_and_control_codes_stay_out_of_the_log(user):
    user.environment["CATFISH_PASSWORD"] = "芝麻 open"
    server = user.server("--log-level", "debug")
    assert "password" in user.cli("list", server.address, "--password", "wrong guess").stderr
    with pytest.raises(AssertionError, match="INVALID_ARGUMENT"):
        Peer(server, "a\x1b[2Jb", password="芝麻 open")
    Peer(server, "{} %s", password="芝麻 open").send(create_match={"password": "tuna-fish"})
    log = wait_for(lambda: "arrives" in (text := server.log.read_text()) and text, "the log")
    assert '"{} %s" (guest 1, 127.0.0.1) arrives' in log
    assert not any(secret in log for secret in ("芝麻", "wrong guess", "tuna", "\x1b"))


def test_a_lifeline_ends_it_only_once_nobody_needs_it(user):
    with open(user.home / "lifeline", "w") as lifeline:
        fcntl.flock(lifeline, fcntl.LOCK_SH)
        server = user.server("--lifeline", lifeline.name, "--grace", 0)
        guest = Peer(server)
    guest.send(ping={"nonce": 7})
    assert guest.next("pong").nonce == 7
    guest.close()
    assert server.process.wait(30) == 0
