"""HTTP and WebSocket on the game's port, on the wire. The page is a stand-in that each test lays out."""

import contextlib
import gzip
import http.client
import json
import os
import pty
import random
import re
import shutil
import socket
import ssl
import subprocess
import sys
from urllib.parse import quote

import pytest
from websocket import ABNF

from peer import TEXTBOOK, Peer, deal, frame, play, protocol
from programs import BIN, PATIENCE, wait_for
from terminal import read_to_the_end, scan
from transports import WebPeer, dial, open_websocket, until_closed

INDEX = b"<!doctype html><title>stand-in</title>"
PAGE = {"index.html": INDEX, "app.js": b"play()", "app.js.gz": gzip.compress(b"play()")}
LARGE = random.Random(1).randbytes(2_000_000)
HELLO = frame(hello={"protocol_version": 1, "name": "Cy"})
UPGRADE = ("Connection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n")


def install(user, files):
    """Gives the user a copy of the server, with these files for its page."""
    user.bin = user.home / "bin"
    user.bin.mkdir()
    shutil.copy(BIN / "catfish-server", user.bin)
    folder = user.home / "share/catfish/web"
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def server(user):
    install(user, PAGE)
    return user.server("--log-level", "debug")


def request(path="/", headers="", method="GET"):
    return f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode()


def response_on(link):
    with link:
        response = http.client.HTTPResponse(link)
        response.begin()
        response.body = response.read()
        assert link.recv(1) == b""
    return response


def ask(server, sent):
    return response_on(dial(server, sent))


def message(data, opcode=ABNF.OPCODE_BINARY, fin=1):
    return ABNF.create_frame(data, opcode, fin).format()


@contextlib.contextmanager
def a_match_goes_on(server):
    pair = deal(server, first=WebPeer, preset_deal=TEXTBOOK)
    play(pair, 3)
    yield
    play(pair)
    assert pair[0].moves == pair[1].moves > 3


def test_the_page_is_sent_compressed_and_revalidated_until_it_changes(user):
    folder = install(user, PAGE)
    server = user.server()
    assert WebPeer(server).welcome.page
    assert server.process.stdout.readline() == b"only this machine can reach it\n"
    assert server.process.stdout.readline().decode() == f"a browser here can join at http://{server.address}/\n"
    assert ask(server, request("/?join=1")).body == INDEX
    packed = ask(server, request("/app.js", "Accept-Encoding: gzip, deflate\r\n"))
    assert gzip.decompress(packed.body) == b"play()"
    again = request("/app.js", f"Accept-Encoding: gzip\r\nIf-None-Match: {packed.headers['ETag']}\r\n")
    (folder / "app.js.gz").write_bytes(gzip.compress(b"upgraded()"))
    assert ask(server, again).status == 304
    server.crash_and_restart()
    assert gzip.decompress(ask(server, again).body) == b"upgraded()"


def test_no_request_reaches_another_file(user):
    folder = install(user, PAGE | {"notes.txt": b"secret"})
    (folder / "inner").mkdir()
    for file in (folder / "inner/secret.js", folder.parent / "secret.js"):
        file.write_text("secret")
    server = user.server()
    (folder / "secret.js").write_text("secret")
    for path in ("/notes.txt", "/secret.js", "/inner/secret.js", "/inner/", "/../secret.js", "/%2e%2e/secret.js",
                 "/..%2fsecret.js", "/..\\secret.js", "../secret.js", "//app.js", "/app.js%00", "/app.js.gz",
                 "http://localhost/../secret.js", quote(f"/{server.data}/catfish.db")):
        assert ask(server, request(path)).status == 404, path


@pytest.mark.parametrize("files, reason", [({"app.js": b""}, "files are missing"),
                                           ({"no-page.txt": b"npm could not fetch\n"}, "npm could not fetch")])
def test_with_no_page_it_says_why_and_the_websocket_works(user, files, reason):
    install(user, files)
    server = user.server()
    answer = ask(server, request())
    assert answer.status == 503 and reason in answer.body.decode() and str(user.home) not in answer.body.decode()
    assert not WebPeer(server).welcome.page
    assert server.log.read_text().count("there is no page") == 1
    server.process.terminate()
    assert b"http://" not in server.process.stdout.read()


def test_no_web_tells_a_browser_so(user):
    install(user, PAGE)
    server = user.server("--no-web")
    for sent in (request(), request("/ws", UPGRADE), b"GET /"):
        answer = ask(server, sent)
        assert answer.status == 403 and b"--no-web" in answer.body
    assert not Peer(server).welcome.page


def test_each_web_host_and_the_machines_name_are_let_in(user):
    install(user, PAGE)
    server = user.server("--web-host", "cats.test", "--web-host", "Pond.test:80")
    names = {"cats.test": 200, "pond.test": 200, f"{socket.gethostname().upper()}.local": 200, "dogs.test": 403}
    assert {name: ask(server, request().replace(b"localhost", name.encode())).status for name in names} == names


@pytest.mark.parametrize("typed, given", [("Cats.test", "Cats.test:{port}"), ("10.9.8.7:24125", "10.9.8.7:24125"),
                                          ("[fd00::7]:80", "[fd00::7]:80")])
def test_the_public_address_is_given_wherever_an_address_is(user, typed, given):
    install(user, PAGE)
    server = user.server("--public-address", typed)
    given = given.format(port=server.port)
    assert WebPeer(server).welcome.public_address == given
    assert server.process.stdout.readline().decode().split()[-1] == given.removesuffix(":24125")
    assert server.process.stdout.readline().decode() == f"browsers can join at http://{given}/\n"
    for host in (b"localhost", given.encode()):
        assert json.loads(ask(server, request("/invitation.json").replace(b"localhost", host)).body)["url"] \
            == f"http://{given}/"


@pytest.mark.parametrize("typed, cause", [("0.0.0.0", "no other machine"), ("cats.test:0", "not a port"),
                                          ("a b", "not a host name")])
def test_a_public_address_that_nobody_can_use_is_refused(user, typed, cause):
    done = user.run("catfish-server", "--no-discovery", "--bind", "127.0.0.1", "--public-address", typed)
    assert done.returncode == 2 and cause in done.stderr


def test_the_log_says_why_a_browser_got_no_websocket(server):
    for sent in (request("/ws"), request("/ws", UPGRADE + "Origin: http://proxy.test\r\n"),
                 request().replace(b"localhost", b"proxy.test"), request("/favicon.ico")):
        ask(server, sent)
    causes = re.findall("a browser at 127.0.0.1 is refused: (.*)", server.log.read_text())
    assert len(causes) == 3
    assert "blocking WebSockets" in causes[0] and "Origin" in causes[1] and "--web-host" in causes[2]


def test_bad_http_ends_only_its_own_connection(server):
    def padded(size):
        return request(headers="Cookie: " + "x" * (size - len(request(headers="Cookie: \r\n"))) + "\r\n")

    cases = [(padded(8192), 200), (padded(8193), 431), (b"GET /" + b"x" * 100_000, 431),
             (b"GET / HTTP/1.1\nHost: localhost\n\n", 400), (b"GET \x00\xff\r\n\r\n", 400),
             (request(headers="Content-Length: 5\r\n") + b"hello", 413), (request(method="POST"), 405),
             (request("/ws"), 426), (request("/ws", UPGRADE + "Origin: http://dogs.test\r\n"), 403),
             (request("/\x9b2J\u202e"), 404), (b"GET /\x1b[2J HTTP/1.1\r\n\r\n", 400)]
    with a_match_goes_on(server):
        assert [ask(server, sent).status for sent, _ in cases] == [status for _, status in cases]
        dial(server, request()[:20]).close()
        dial(server, request()).close()
    log = server.log.read_text()
    assert log.count("2J") == 2 and not re.search("[\x00\x1b\x9b\u202e]", log)


def test_a_browser_that_tries_https_is_cut_off(server):
    context = ssl.create_default_context()
    context.set_alpn_protocols(["h2", "http/1.1"])
    # Silence, or a wait for the ten seconds to pass, would end in a timeout or in SSLEOFError.
    with dial(server) as link, pytest.raises(ssl.SSLError) as failure:
        context.wrap_socket(link, server_hostname="localhost")
    assert not isinstance(failure.value, (ssl.SSLEOFError, ssl.SSLCertVerificationError))


def test_bad_websocket_input_ends_only_its_own_connection(server):
    cases = [(message(HELLO, ABNF.OPCODE_TEXT), 1003), (message(HELLO[:-1]), 1007), (message(b""), 1007),
             (message(HELLO + b"\x80"), 1007), (message(bytes(16385)), 1009),
             (message(bytes(16000), fin=0) + message(bytes(385), ABNF.OPCODE_CONT), 1009),
             (b"\x82\xff" + (1 << 40).to_bytes(8, "big") + bytes(4), 1009),
             (b"\x82\x01\x00", 1002), (b"\x83\x80" + bytes(4), 1002), (message(HELLO, ABNF.OPCODE_CONT), 1002)]
    with a_match_goes_on(server):
        for sent, code in cases:
            link = open_websocket(server)
            link.sock.sendall(sent)
            assert until_closed(link) == ([], code), sent[:20]
        link = open_websocket(server)
        link.sock.sendall(message(HELLO)[:-3])
        link.shutdown()


def test_a_message_may_be_16_kib_in_fragments_with_a_ping_between(server):
    peer = WebPeer(server)
    joins = frame(join_match={"match_id": 99, "password": "x" * 4086}) * 4
    assert len(joins) == 16384
    peer.link.sock.sendall(message(joins[:5], fin=0) + message(b"still there?", ABNF.OPCODE_PING)
                           + message(joins[5:], ABNF.OPCODE_CONT))
    assert peer.link.recv_data(control_frame=True) == (ABNF.OPCODE_PONG, b"still there?")
    assert all(peer.receive().HasField("refusal") for _ in range(4))
    peer.send(ping={"nonce": 7})
    assert peer.next("pong").nonce == 7


def test_an_upgrade_may_come_byte_by_byte_with_large_cookies_and_a_hello_behind_it(server):
    sent = request("/ws", UPGRADE + f"Cookie: {'x' * 4000}\r\n") + message(HELLO)
    with dial(server) as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in sent[:200]:
            link.sendall(bytes([byte]))
        link.sendall(sent[200:])
        stream = link.makefile("rb")
        assert stream.readline().startswith(b"HTTP/1.1 101")
        assert http.client.parse_headers(stream)["Sec-WebSocket-Accept"] == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="
        assert stream.read(1) == b"\x82"


def test_messages_count_even_if_the_link_ends_right_behind_them(server):
    leaver, other = deal(server, first=WebPeer)
    leaver.link.sock.sendall(message(frame(ping={})) * 20 + message(frame(leave={})))
    leaver.link.sock.shutdown(socket.SHUT_WR)
    assert other.next("match_view").HasField("result")


def test_a_final_refusal_comes_before_the_close(user):
    install(user, PAGE)
    server = user.server("--password", "fish")
    wrong = open_websocket(server)
    wrong.send_binary(HELLO)
    first = WebPeer(server, password="fish")
    first.send(create_match={})
    first.next("match_view")
    assert Peer(server, password="fish", resume_token=first.welcome.resume_token).welcome.resumed
    for link, refusal in ((wrong, protocol.Refusal.CODE_WRONG_PASSWORD), (first.link, protocol.Refusal.CODE_REPLACED)):
        frames, code = until_closed(link)
        assert (frames[-1].refusal.code, code) == (refusal, 1000)


def test_a_websocket_that_floods_the_server_and_never_reads_is_held_back(server):
    pings = message(bytes(125), ABNF.OPCODE_PING) * 400
    with a_match_goes_on(server):
        deaf = WebPeer(server).link.sock
        deaf.settimeout(0.5)
        with pytest.raises(TimeoutError):
            for _ in range(2000):
                deaf.sendall(pings)


def test_a_slow_download_outlasts_the_ten_seconds_that_end_a_slow_request(user):
    # In one of the smaller files, it is the last piece that the kernel has no room for.
    sizes = [*range(16384, 300_000, 16384), len(LARGE)]
    install(user, PAGE | {f"{size}.png": LARGE[:size] for size in sizes})
    server = user.server()
    downloads = {size: dial(server, request(f"/{size}.png")) for size in sizes}
    silent = open_websocket(server)
    assert ask(server, request()[:-2]).status == 408
    assert until_closed(silent) == ([], 1000)
    assert [size for size, link in downloads.items() if response_on(link).body != LARGE[:size]] == []


def test_every_kind_of_connection_counts_against_the_one_limit(user):
    install(user, PAGE | {"large.png": LARGE})
    server = user.server("--max-connections", 3)
    present = [Peer(server), WebPeer(server), download := dial(server, request("/large.png"))]
    assert download.recv(12) == b"HTTP/1.1 200"
    page = ask(server, request())
    assert page.status == 503 and b"full" in page.body
    assert ask(server, b"GET /").status == 503
    late = open_websocket(server)
    late.send_binary(HELLO)
    assert [one.refusal.code for one in until_closed(late)[0]] == [protocol.Refusal.CODE_SERVER_FULL]
    with pytest.raises(AssertionError, match="SERVER_FULL"):
        Peer(server)
    present.pop().close()
    wait_for(lambda: ask(server, request()).status == 200, "the download's place")


def test_a_hundred_browsers_share_an_address_and_more_are_refused_and_logged(lan, new_user):
    host, guest = new_user(lan.host()), lan.host()
    install(host, PAGE)
    server = host.lan_server()
    script = f"""
import socket
links = [socket.create_connection(("10.0.0.1", 24125)) for _ in range(801)]
for link in reversed(links[-2:]):
    link.sendall({request()!r})
    print(link.makefile().readline().split()[1])
"""
    assert subprocess.check_output([*guest.prefix, sys.executable, "-c", script]).split() == [b"503", b"200"]
    assert "from 10.0.0.2 is over the limit for one address" in server.log.read_text()


def test_sigterm_tells_browsers_and_waits_for_no_download(user):
    install(user, PAGE | {"large.png": LARGE})
    server = user.server()
    with dial(server, b"GET /"), dial(server, request("/large.png")) as download:
        assert download.recv(12) == b"HTTP/1.1 200"
        browser, _ = deal(server, first=WebPeer)
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        frames, code = until_closed(browser.link)
    assert (frames[-1].notice.kind, code) == (protocol.Notice.KIND_STOPPING, 1000)


def test_a_terminal_gets_a_qr_code_of_the_address_and_a_pipe_only_the_address(lan, new_user):
    host = new_user(lan.host())
    install(host, PAGE)
    piped = host.lan_server()
    piped.process.terminate()
    assert piped.process.stdout.read().splitlines()[:-1] == [b"friends can join at 10.0.0.1",
                                                             b"browsers can join at http://10.0.0.1:24125/"]
    piped.process.wait(PATIENCE)

    screen, terminal = pty.openpty()
    server = host.start("catfish-server", "--no-store", "--password", "fish", stdout=terminal)
    os.close(terminal)
    shown = os.read(screen, 1)
    server.terminate()
    assert scan(shown + read_to_the_end(screen), host.home) == "http://10.0.0.1:24125/\n"
