"""The real server process when its folder, its disk or its output fails it."""

import fcntl
import os
import pty
import re
import resource
import shutil
import signal
import socket
import sqlite3
import struct
import subprocess
from pathlib import Path

import pytest

from peer import TEXTBOOK, Peer, deal, play, protocol
from programs import wait_for

LOCAL = ["--bind", "127.0.0.1", "--port", 0, "--no-discovery"]


def finish_a_match(server):
    pair = deal(server, preset_deal=TEXTBOOK)
    play(pair)
    for peer in pair:
        peer.close()


def fill_disk(server):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2000, resource.RLIM_INFINITY))


def test_a_deleted_folder_is_written_again_with_its_lock_and_address(user):
    server = user.server()
    finish_a_match(server)
    pair = deal(server, preset_deal=TEXTBOOK)
    play(pair, 7)
    shutil.rmtree(server.data)
    assert [pair[0].next("notice").kind for _ in range(2)] == [protocol.Notice.KIND_NOT_SAVING,
                                                               protocol.Notice.KIND_SAVING_AGAIN]
    assert "was deleted or moved" in server.log.read_text()
    assert "another server" in user.run("catfish-server", *LOCAL, "--data", server.data).stderr
    wait_for((server.data / "server.address").exists, "the address file")
    server.crash_and_restart()
    assert [match["moves"] for match in server.matches()] == [7]
    assert [match["moves"] for match in user.json("history", server.address)["matches"]] == [49]
    assert "error" not in server.log.read_text().split("saving again")[1]


def test_a_folder_that_another_server_took_is_left_to_it(user):
    server = user.server()
    finish_a_match(server)
    server.process.send_signal(signal.SIGSTOP)
    shutil.rmtree(server.data)
    second = user.start("catfish-server", *LOCAL, "--data", server.data, stdout=subprocess.PIPE)
    second.stdout.readline()
    theirs = (server.data / "catfish.db").stat().st_ino
    server.process.send_signal(signal.SIGCONT)
    assert server.stop() == 1
    assert re.search("NOT SAVED.*another server.*the history", server.log.read_text())
    assert (server.data / "catfish.db").stat().st_ino == theirs


def overwrite(file, offset):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(b"x" * 20)


@pytest.mark.parametrize("damage, found", [(lambda store: store.write_bytes(b""), "is empty (0 bytes)"),
                                           (Path.unlink, "is missing")])
def test_a_store_that_is_gone_at_the_start_is_logged_and_its_wal_is_kept(user, damage, found):
    server = user.server()
    finish_a_match(server)
    server.kill()
    damage(server.data / "catfish.db")
    wal = (server.data / "catfish.db-wal").read_bytes()
    server.start()
    assert found in server.log.read_text()
    assert (server.data / "catfish.db-wal.damaged").read_bytes() == wal


def test_a_wal_that_a_kill_cut_short_raises_no_alarm_and_keeps_its_whole_commits(user):
    server = user.server()
    finish_a_match(server)
    server.kill()
    with (server.data / "catfish.db-wal").open("ab") as wal:
        wal.write(bytes(24))
    server.start()
    assert "error" not in server.log.read_text()
    assert [match["moves"] for match in user.json("history", server.address)["matches"]] == [49]


def test_history_shows_the_rest_and_counts_a_damaged_row(user):
    server = user.server()
    for _ in range(3):
        finish_a_match(server)
    server.stop()
    database = sqlite3.connect(server.data / "catfish.db")
    database.executescript("UPDATE history SET record = x'ff' WHERE match_id = 2")
    database.close()
    server.start()
    history = user.json("history", server.address)
    assert ([match["id"] for match in history["matches"]], history["damaged_matches"]) == ([3, 1], 1)
    assert "Damaged matches left out: 1" in user.cli("history", server.address).stdout


def test_a_stop_on_a_full_disk_names_what_was_not_saved(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    fill_disk(server)
    play(pair, 3)
    finish_a_match(server)
    assert server.stop() == 1
    assert re.search("NOT SAVED.*the result of match 2; the latest state of match 1", server.log.read_text())


def test_an_export_on_a_full_disk_fails_and_leaves_the_last_one(user):
    server = user.server()
    finish_a_match(server)
    file = user.home / "results.csv"
    file.write_text("the last export")
    fill_disk(server)
    finish_a_match(server)
    for flags in (["--csv", "matches", "--output", file], ["--csv", "standings"], ["--json"], []):
        done = user.cli("history", server.address, *flags)
        assert done.returncode == 1 and "can't write its store" in done.stderr
    assert file.read_text() == "the last export"


def test_a_control_that_cannot_be_saved_says_so(user):
    server = user.server()
    fill_disk(server)
    done = user.cli("host", "lock", "--data", server.data)
    assert done.returncode == 1 and "a restart would lose it" in done.stderr


def test_only_the_owner_can_read_the_files_of_a_folder_that_is_open_to_all(user):
    server = user.server(umask=0)
    finish_a_match(server)

    def modes():
        return {file.stat().st_mode & 0o777 for file in server.data.iterdir()}

    assert modes() == {0o600}
    server.kill()
    for path in (server.data, *server.data.glob("catfish.db*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    server.start()
    finish_a_match(server)
    assert modes() == {0o600}


def test_ids_stay_short_and_new_across_a_kill_on_a_full_disk(user):
    server = user.server()
    ids = []
    for count in (1200, 1):
        fill_disk(server)
        for _ in range(count):
            host = Peer(server)
            host.send(create_match={})
            ids.append(host.next("match_view").summary.match_id)
            host.close()
        server.crash_and_restart()
    assert ids == sorted(set(ids)) and ids[-1] < 10_000


def test_the_wal_leaves_room_on_a_small_disk(user):
    disk = user.home / "disk"
    disk.mkdir()
    user.prefix = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=400k small disk && exec "$@"', "sh"]
    if subprocess.run([*user.prefix, "true"], cwd=user.home).returncode != 0:
        assert not os.environ.get("CI"), "CI must allow user namespaces"
        pytest.skip("no user namespaces")
    server = user.server()
    server.kill()
    server.data = disk
    server.start()
    for _ in range(10):
        finish_a_match(server)
    assert Path(f"/proc/{server.process.pid}/root{disk}/catfish.db-wal").stat().st_size < 200_000
    assert server.stop() == 0
    assert "NOT SAVING" not in server.log.read_text()


def test_a_failed_start_names_its_cause_when_asked(user):
    def cause(*flags):
        done = user.run("catfish-server", *flags)
        assert done.returncode == 1 and done.stderr.startswith("catfish-server: ")
        return done.stdout.split()[1]

    server = user.server()
    user.environment["CATFISH_REPORT_FAILURE"] = "1"
    assert cause(*LOCAL, "--data", server.data) == "folder-in-use"
    assert cause("--bind", server.address, "--no-discovery", "--log-level", "error") == "port"
    assert cause(*LOCAL, "--data", server.log / "data") == "forbidden-folder"
    server.stop()
    overwrite(server.data / "catfish.db", 0)
    assert cause(*LOCAL, "--data", server.data) == "damaged-store"


def test_sighup_stays_ignored_under_nohup(user):
    server = user.server(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    server.process.send_signal(signal.SIGHUP)
    finish_a_match(server)
    assert server.process.poll() is None


@pytest.mark.parametrize("make_ends", [os.pipe, pty.openpty])
def test_output_that_nobody_reads_stops_nothing(user, make_ends):
    reading, writing = make_ends()
    os.set_blocking(writing, False)
    with pytest.raises(BlockingIOError):
        while True:
            os.write(writing, b"x" * 512)
    os.set_blocking(writing, True)
    process = user.start("catfish-server", *LOCAL, "--data", "data", "--log-level", "debug",
                         stdout=writing, stderr=writing)
    address = user.home / "data/server.address"
    wait_for(address.exists, "the server")
    process.port = int(address.read_text().split(":")[1])
    for _ in range(300):
        Peer(process).close()
    assert not fcntl.fcntl(writing, fcntl.F_GETFL) & os.O_NONBLOCK

    log = b""
    while not re.search(rb"\d+ log lines were dropped", log):
        log += os.read(reading, 1 << 16)
    for _ in range(1500):
        Peer(process).close()
    process.terminate()
    assert process.wait(30) == 0


def test_clients_that_reset_while_they_wait_to_be_accepted_block_nobody(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    server.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", server.port)) as gone:
            gone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    server.process.send_signal(signal.SIGCONT)
    play(pair)
    assert pair[0].moves == 49
