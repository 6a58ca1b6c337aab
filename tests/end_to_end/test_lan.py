"""Finding servers, between network namespaces."""

import sys
from contextlib import closing

from peer import TEXTBOOK
from programs import PATIENCE, wait_for
from room import PatientPeer


def found_by(user):
    return sorted((one["name"], one["address"], one["port"]) for one in user.json("discover"))


def test_a_server_is_found_and_a_match_finished_with_no_route_and_no_dns(lan, new_user):
    host, guest = new_user(lan.host()), new_user(lan.host())
    server = host.lan_server("--name", "三年级")
    assert server.process.stdout.readline() == b"friends can join at 10.0.0.1\n"
    first = host.start("catfish-cli", "bot", "localhost", "--top-rank", 3)
    wait_for(server.matches, "the match")
    (found,) = guest.json("discover")
    assert found.items() >= {"name": "三年级", "address": "10.0.0.1", "port": 24125, "people": 1,
                             "open_matches": 1, "locked": False, "version_fits": True}.items()
    assert guest.cli("bot", "１０。０。０。１：２４１２５ ").returncode == first.wait(30) == 0


def test_two_interfaces_with_the_default_route_on_the_wrong_one(lan, new_user):
    near, both = lan.host(), lan.host()
    lan.plug(both, 1)
    both.run("ip route add default via 10.0.1.99")
    server = new_user(near).lan_server("--name", "near")
    guest = new_user(both)
    assert found_by(guest) == [("near", "10.0.0.1", 24125)]
    lan.plug(near, 1)
    assert len(found_by(guest)) == 1
    server.kill()
    assert found_by(guest) == []


def test_servers_on_one_host_are_all_listed_unless_they_hide(lan, new_user):
    host, guest = new_user(lan.host()), new_user(lan.host())
    host.lan_server("--name", "one")
    host.lan_server("--name", "two", "--next-port")
    host.lan_server("--name", "hidden", "--next-port", "--no-discovery")
    host.lan_server("--name", "private", "--next-port", "--bind", "127.0.0.1")
    assert found_by(guest) == [("one", "10.0.0.1", 24125), ("two", "10.0.0.1", 24126)]
    assert ("private", "127.0.0.1", 24128) in found_by(host)


def test_with_udp_blocked_the_printed_address_works(lan, new_user):
    machine = lan.host()
    machine.run("nft add table inet wall; nft 'add chain inet wall in { type filter hook input priority 0; }';"
                "nft add rule inet wall in udp dport 24125 drop")
    server = new_user(machine).lan_server("--name", "walled")
    guest = new_user(lan.host())
    assert "its address may still work" in guest.cli("discover").stdout
    assert guest.json("list", server.process.stdout.readline().split()[-1].decode())["server"] == "walled"


def test_ipv6_alone_and_ipv6_off(lan, new_user):
    host, guest = new_user(lan.host(ipv4=False)), new_user(lan.host(ipv4=False))
    host.lan_server("--name", "six")
    ((_, address, _),) = wait_for(lambda: found_by(guest), "the server")
    assert address.startswith("fe80:")
    assert guest.json("list", address)["server"] == "six"
    for spelling in ("::1", "[::1]:24125"):
        assert host.json("list", spelling)["server"] == "six"

    old = lan.host()
    old.run("echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6")
    new_user(old).lan_server("--name", "four")
    assert ("four", "10.0.0.3", 24125) in found_by(new_user(lan.host()))


def test_junk_on_the_discovery_port_gets_no_answer(lan, new_user):
    host, guest = new_user(lan.host()), new_user(lan.host())
    host.lan_server("--name", "calm")
    script = """
import socket
link = socket.socket(type=socket.SOCK_DGRAM)
link.settimeout(30)
link.connect(("10.0.0.1", 24125))
for junk in (b"", b"CATFISH?", b"CATFISH?" + b"\\xff" * 600, b"x" * 9000):
    link.send(junk)
link.send(b"CATFISH?\\x09goodgood\\x7a\\x7f" + bytes(127))
print(link.recv(2000))
"""
    assert "goodgood" in guest.run(sys.executable, "-c", script).stdout


def test_play_resumes_after_the_cable_was_pulled(lan, new_user):
    machine = lan.host()
    host, guest = new_user(lan.host()), new_user(machine)
    server = host.lan_server()
    with closing(PatientPeer(server, "Ann")) as ann:
        ann.send(create_match={"preset_deal": TEXTBOOK})
        ann.send(ready={})
        bot = guest.start("catfish-cli", "bot", "10.0.0.2", "--join", ann.next("match_view").summary.match_id)
        ann.until(lambda: ann.turn)
        ann.lay()
        lan.switch.run("ip link set port0-1 nomaster")
        ann.until(lambda: not ann.view.summary.second.connected)
        lan.switch.run("ip link set port0-1 master net0")
        for _ in range(24):
            ann.lay()
        assert bot.wait(PATIENCE) == 0
    assert guest.records()[0].items() >= {"reason": "END_REASON_OUT_OF_CARDS", "moves": 49}.items()
