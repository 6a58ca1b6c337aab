"""A release's programs and today's, playing together."""

import subprocess

import pytest

from compare import json_values
from peer import TEXTBOOK, open_match
from programs import PATIENCE, wait_for
from test_window_hosting import start_a_match

EVERY_RULE_OF_1_0 = ("--top-rank", 11, "--jokers", "--oldest-first", "--play-again", "--jack-takes-all",
                     "--finish-round", "--move-limit", 60)


@pytest.fixture(params=["old server", "new server"])
def host(request, old_user, new_user):
    return old_user() if request.param == "old server" else new_user()


def start(user, *arguments):
    return user.start("catfish-cli", *arguments, "--json", stdout=subprocess.PIPE)


def endings(process):
    events = json_values(process.communicate(timeout=PATIENCE)[0].decode())
    assert process.returncode == 0
    return [event for event in events if event["event"] == "ended"]


def test_old_and_new_bots_verify_each_others_deals(host, old_user, new_user):
    server = host.server("--password", "芝麻")
    where = (server.address, "--password", "芝麻")
    users = [old_user(), new_user(), old_user(), new_user()]
    clients = [start(users[0], "bot", *where, "--matches", 2, *EVERY_RULE_OF_1_0)]
    wait_for(lambda: host.json("list", *where)["matches"], "the match")
    clients += [start(one, "watch", *where, 1, "--follow") for one in users[2:]]
    wait_for(lambda: host.json("list", *where)["matches"][0]["spectators"] == 2, "the spectators")
    clients.append(start(users[1], "bot", *where, "--matches", 2))
    assert [[end["verdict"] for end in endings(client)] for client in clients] == [
        2 * [verdict] for verdict in ("verified", "consistent", "consistent", "verified")]

    assert all(one.records() == users[0].records() for one in users)
    # The release reads a record of today's, if it could have played that match.
    for file in users[1].home.rglob("records/*.json"):
        assert users[0].json("verify", file)["ok"]


def test_an_old_and_a_new_window_play_and_watch_one_match(host, old_user, new_user, new_desktop):
    server = host.server()
    match, teacher = open_match(server, rules={"move_limit": 8}, password="tuna")
    windows = []
    for make, name, role in ((old_user, "Cy", "--watch"), (new_user, "Di", "--watch"),
                             (old_user, "小哼", "--join"), (new_user, "Tabby", "--join")):
        teacher.send(ping={})
        windows.append(new_desktop(make()).open(server.address, role, match, "--password", "tuna",
                                                "--name", name, "--auto"))
        if name == "Di":
            wait_for(lambda: server.matches()[0]["spectators"] >= 3, "the spectators")
    for window in windows:
        window.wait_for_result()
        (record,) = window.user.records()
        assert record == windows[0].user.records()[0]
        assert window.log.read_text() == ""
    assert ({record["firstName"], record["secondName"]}, record["moves"]) == ({"小哼", "Tabby"}, 8)


def test_bots_sit_out_a_restart_as_the_other_version(old_user, new_user):
    host = old_user()
    server = host.server()
    match, teacher = open_match(server, preset_deal=TEXTBOOK)
    bots = [start(make(), "bot", server.address, "--join", match, "--delay", 60) for make in (old_user, new_user)]
    teacher.until(lambda: teacher.moves >= 3)
    server.process.terminate()
    server.process.wait()
    host.bin = new_user().bin
    server.start()
    assert [(end["winner"], end["moves"]) for bot in bots for end in endings(bot)] == 2 * [("second", 49)]


def test_a_window_comes_back_to_a_server_that_was_stopped(sides, new_desktop):
    guest, host = (make() for make in sides)
    server = host.server()
    match, teacher = open_match(server, preset_deal=TEXTBOOK)
    window = new_desktop(guest).open(server.address, "--join", match)
    teacher.until(lambda: teacher.view.summary.first.ready)
    host.start("catfish-cli", "bot", server.address, "--join", match)
    wait_for(window.is_our_turn, "the deal")
    server.process.terminate()
    window.wait_for_dialog()
    server.process.wait()
    server.start()
    wait_for(lambda: not server.matches()[0]["paused"], "both to be back")
    wait_for(lambda: window.press("space") or server.matches()[0]["moves"] >= 2, "two moves")


def test_the_cli_falls_back_to_a_plain_link_and_says_so(old_user, user):
    server = old_user().server()
    done = user.cli("list", server.address, "--json")
    assert (done.returncode, done.stderr) == (0, f"catfish-cli: the link to {server.address} is not encrypted\n")


def test_the_load_generator_runs(sides):
    guest, host = (make() for make in sides)
    report = guest.json("load", host.server().address, "--matches", 3, "--spectators", 2, "--seconds", 1)
    assert report["errors"] == 0 < report["moves"]


def test_discover_finds_the_server(lan, sides):
    host, guest = (make(lan.host()) for make in reversed(sides))
    host.lan_server("--name", "三年级", "--password", "tuna")
    (found,) = guest.json("discover")
    assert found.items() >= {"name": "三年级", "address": "10.0.0.1", "port": 24125, "people": 0,
                             "locked": True, "version_fits": True}.items()


def test_a_window_finds_the_window_that_hosts(lan, sides, new_desktop):
    guest, host = (new_desktop(make(lan.host())).open() for make in sides)
    start_a_match(host, guest)
    host.press("space")
    wait_for(guest.is_our_turn, "the first card")
    guest.press("space")
    wait_for(host.is_our_turn, "the second card")


def test_a_hosted_match_goes_on_after_both_have_upgraded(lan, old_user, user, new_desktop):
    host, guest = (new_desktop(old_user(lan.host())).open() for _ in range(2))
    start_a_match(host, guest)
    host.press("space")
    wait_for(guest.is_our_turn, "the first card")
    for window in (host, guest):
        window.process.kill()
    host.user.close()
    for window in (host, guest):
        window.kill()
        window.user.bin = user.bin
        window.open()
    wait_for(guest.is_our_turn, "the guest's seat")
    guest.press("space")
    wait_for(host.is_our_turn, "the second card")
