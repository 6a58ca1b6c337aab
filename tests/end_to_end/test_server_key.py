"""The host's key in the real server's data folder."""

import re

import pytest

from peer import Peer
from programs import wait_for


def is_host(server, key):
    return Peer(server, features=["status"], host_key=key.strip()).next("server_status").you_are_host


def test_it_is_private_and_outlasts_a_restart_and_its_own_removal(user):
    server = user.server("--log-level", "debug", umask=0)
    file = server.data / "host.key"
    key = file.read_text()
    assert re.fullmatch(r"[0-9a-f]{64}\n", key) and file.stat().st_mode & 0o777 == 0o600
    server.kill()
    file.write_bytes(key.replace("\n", "\r\n").encode())
    server.start()
    assert is_host(server, key)
    file.unlink()
    wait_for(file.exists, "the key")
    assert file.read_text() == key and file.stat().st_mode & 0o777 == 0o600
    with pytest.raises(AssertionError, match="NOT_HOST"):
        is_host(server, key[::-1])
    log = server.log.read_text()
    assert "a wrong host key from 127.0.0.1" in log and key.strip() not in log


@pytest.mark.parametrize("spoil, cause", [
    (lambda file: file.write_text(""), "is empty"),
    (lambda file: file.write_bytes(b"\xff\xfe1\0"), "is damaged"),
    (lambda file: file.chmod(0o644), "is open to other users"),
])
def test_a_spoiled_one_is_reported_and_replaced(user, spoil, cause):
    server = user.server()
    file = server.data / "host.key"
    old_key = file.read_text()
    server.kill()
    spoil(file)
    server.start()
    assert f"host.key {cause}" in server.log.read_text()
    assert file.stat().st_mode & 0o777 == 0o600 and is_host(server, file.read_text())
    with pytest.raises(AssertionError, match="NOT_HOST"):
        is_host(server, old_key)


def test_one_that_cannot_be_written_stops_no_play(user):
    server = user.server()
    file = server.data / "host.key"
    server.kill()
    file.unlink()
    (file / "in the way").mkdir(parents=True)
    server.start()
    assert "controls can't be used" in server.log.read_text()
    assert (server.data / "server.address").exists() and Peer(server).welcome.resume_token
