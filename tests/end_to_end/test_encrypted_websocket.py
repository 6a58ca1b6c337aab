"""The page's encrypted link, spoken by a client that is written from the manual."""

import pytest
import websocket

from peer import TEXTBOOK, Peer, deal, frame, play
from transports import EncryptedPeer, TlsPeer, WebPeer, open_link

PING = frame(ping={"nonce": 7})


def close_code(link):
    while (received := link.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
        continue
    return int.from_bytes(received.data[:2], "big")


def changed(peer):
    message = peer.encrypt(PING)
    return message[:-1] + bytes([message[-1] ^ 1])


def after_one_left_out(peer):
    peer.encrypt(PING)
    return peer.encrypt(PING)


@pytest.mark.parametrize("meddle", [changed, after_one_left_out, lambda peer: peer.sent[-1], lambda peer: PING,
                                    lambda peer: b"", lambda peer: peer.encrypt(PING[:-1])])
def test_a_message_that_was_meddled_with_ends_only_its_own_connection(user, meddle):
    server = user.server()
    pair = deal(server, first=EncryptedPeer, preset_deal=TEXTBOOK)
    play(pair, 3)
    victim = EncryptedPeer(server)
    victim.link.send_binary(meddle(victim))
    assert close_code(victim.link) == 1007
    play(pair)
    assert pair[0].moves == pair[1].moves > 3


def test_a_recorded_connection_cannot_be_played_again(user):
    server = user.server()
    recorded, link = EncryptedPeer(server), open_link(server)
    assert link.getsubprotocol() == "catfish-box-1" and link.recv() != recorded.servers_key
    for message in (recorded.public_key, *recorded.sent):
        link.send_binary(message)
    assert close_code(link) == 1007


@pytest.mark.parametrize("key", [bytes(32), bytes(range(31)), PING])
def test_a_key_that_protects_nothing_is_refused(user, key):
    link = open_link(user.server())
    link.send_binary(key)
    assert close_code(link) == 1007


def test_the_load_plays_over_it(user):
    report = user.json("load", user.server().address, "--matches", 2, "--seconds", 1, "--transport", "page")
    assert report["moves"] > 0 and report["errors"] == 0


def test_a_hosts_link_signs_in_only_over_an_encrypted_transport(user):
    server = user.server()
    host = TlsPeer(server, host_key=server.host_key())
    for number, encrypted in enumerate((EncryptedPeer, TlsPeer)):
        host.send(host_command={"make_link": True})
        hello = {"features": ["status"], "host_link": host.next("host_done").link_secret,
                 "host_pass": bytes([number]) * 32}
        for plain in (Peer, WebPeer):
            with pytest.raises(AssertionError, match="only on an encrypted connection"):
                plain(server, **hello)
        assert encrypted(server, **hello).next("server_status").you_are_host
