"""The server's key, and TLS on its port."""

import hashlib
import ssl
import urllib.error
import urllib.request

import pytest

from disk import Disk
from peer import TEXTBOOK, Peer, deal, play, protocol
from programs import wait_for
from transports import TlsPeer, connect, tls_context

HELLO = {"protocol_version": 1, "name": "peer"}


def refusal_of(kind, server):
    peer = kind.__new__(kind)
    peer.connect(server)
    peer.send(hello=HELLO)
    refusal = peer.next("refusal")
    peer.drain()
    return refusal


def fingerprint(server):
    with tls_context().wrap_socket(connect(server)) as link:
        certificate = link.getpeercert(binary_form=True)
    # A P-256 SubjectPublicKeyInfo has a fixed start and 91 bytes.
    key = certificate[certificate.index(bytes.fromhex("3059301306072a8648ce3d0201")):][:91]
    digits = hashlib.sha256(key).hexdigest()
    return "-".join(digits[at:at + 4] for at in range(0, 20, 4))


def client_hello():
    output = ssl.MemoryBIO()
    with pytest.raises(ssl.SSLWantReadError):
        tls_context().wrap_bio(ssl.MemoryBIO(), output).do_handshake()
    return output.read()


def try_to_start(user, data):
    user.environment["CATFISH_REPORT_FAILURE"] = "1"
    return user.run("catfish-server", "--data", data, "--bind", "127.0.0.1", "--port", 0, "--no-discovery")


def test_the_key_is_private_printed_and_kept(user):
    server = user.server()
    file, first = server.data / "tls.pem", fingerprint(server)
    assert file.stat().st_mode & 0o777 == 0o600
    server.kill()
    assert server.process.stdout.read().decode().endswith(f"\nfingerprint {first}\n")
    file.chmod(0o644)
    server.start()
    assert fingerprint(server) == first and file.stat().st_mode & 0o777 == 0o600
    assert "open to other users" in server.log.read_text() and "NEW KEY" not in server.log.read_text()


def test_a_deleted_key_is_written_again_and_a_lost_one_is_announced(user):
    server = user.server()
    file, first = server.data / "tls.pem", fingerprint(server)
    content = file.read_bytes()
    file.unlink()
    wait_for(file.exists, "the key")
    assert file.read_bytes() == content and file.stat().st_mode & 0o777 == 0o600
    server.kill()
    file.unlink()
    server.start()
    assert fingerprint(server) != first
    wait_for(lambda: "NEW KEY" in server.log.read_text(), "the warning")


def test_a_damaged_key_is_reported_and_left_alone(user):
    server = user.server()
    server.kill()
    file = server.data / "tls.pem"
    good = file.read_bytes()
    one_letter_changed = good[:100] + (b"B" if good[100:101] == b"A" else b"A") + good[101:]
    for damaged in b"", good[:-60], bytes(len(good)), one_letter_changed:
        file.write_bytes(damaged)
        done = try_to_start(user, server.data)
        assert done.returncode == 1 and done.stdout.startswith("failed damaged-key ")
        assert str(file) in done.stderr and "backup" in done.stderr
        assert file.read_bytes() == damaged


def test_a_key_that_cannot_be_saved_is_never_shown(user):
    disk = Disk(user, user.home / "disk")
    server = user.start("catfish-server", "--data", disk.folder, "--bind", "127.0.0.1", "--no-discovery")
    wait_for((disk.path / "server.address").exists, "the server")
    server.kill()
    server.wait()
    (disk.path / "tls.pem").rename(disk.path / "moved")
    (disk.path / "server.address").rename(disk.path / "moved too")
    disk.fill()
    done = try_to_start(user, disk.folder)
    assert done.returncode == 1 and done.stdout.startswith("failed full-disk ")
    assert not list(disk.path.glob("tls.pem*"))


def test_an_older_version_or_another_protocol_is_refused(user):
    server = user.server()
    older, browser = tls_context(), tls_context()
    older.maximum_version = ssl.TLSVersion.TLSv1_2
    browser.set_alpn_protocols(["h2", "http/1.1"])
    for tls in older, browser:
        with pytest.raises(ssl.SSLError, match="alert|ALERT"):
            tls.wrap_socket(connect(server))


def test_a_match_plays_on_beside_stalled_broken_and_flooded_handshakes(user):
    server = user.server()
    pair, hello = deal(server, TlsPeer, preset_deal=TEXTBOOK), client_hello()
    others = []
    for start in [hello[:40], hello[:5] + bytes(len(hello) - 5), hello] * 60:
        others.append(connect(server))
        others[-1].sendall(start)
    play(pair)
    assert pair[0].moves > 10
    assert others[1].recv(1) == b"\x15" and others[-1].recv(1) == b"\x16"
    assert TlsPeer(server).welcome.server_id
    for other in others:
        other.close()


def test_a_full_server_says_so_inside_tls_and_lets_the_host_in(user):
    server = user.server("--max-connections", 1)
    first = TlsPeer(server)
    assert refusal_of(TlsPeer, server).code == protocol.Refusal.CODE_SERVER_FULL
    assert TlsPeer(server, host_key=server.host_key()).welcome.server_id
    with connect(server) as stalled:
        stalled.sendall(client_hello()[:40])
        assert stalled.recv(1) in (b"", b"\x15")
    first.close()


def test_the_host_can_refuse_plain_links(user):
    server = user.server("--require-encryption")
    refusal = refusal_of(Peer, server)
    assert refusal.code == protocol.Refusal.CODE_UNSUPPORTED_VERSION and refusal.encryption_required
    for path in "/", "/ws":
        with pytest.raises(urllib.error.HTTPError, match="403") as refused:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://{server.address}{path}")
        assert "only encrypted links" in refused.value.read().decode()
    assert not TlsPeer(server).welcome.page
    server.kill()
    assert b"http://" not in server.process.stdout.read()
