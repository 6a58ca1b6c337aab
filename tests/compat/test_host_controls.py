"""Each of the host's controls, used on a release's bots and windows."""

import json
import subprocess
import time

from programs import PATIENCE, wait_for

# A release's client dials again within 3 s, if it ever does.
LONGER_THAN_A_REDIAL = 5


def start_bot(user, server, name, *arguments):
    bot = user.start("catfish-cli", "bot", server.address, "--name", name, *arguments, "--json",
                     stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    wait_for(lambda: server.guests().get(name, {}).get("match"), f"{name} to sit down")
    return bot


def finish(bot):
    out, err = bot.communicate(timeout=PATIENCE)
    return bot.returncode, [json.loads(line) for line in out.splitlines()], err.decode()


def of_kind(events, kind):
    return [event for event in events if event["event"] == kind]


def start_pair(old_user, server, *arguments):
    return (start_bot(old_user(), server, "Ann", "--top-rank", 6, "--move-limit", 40, *arguments),
            start_bot(old_user(), server, "Bo", *arguments))


def wait_for_a_move(server, after=0):
    return wait_for(lambda: [match for match in server.matches() if match["moves"] > after], "a move")[0]


def assert_stays_out(server, name):
    deadline = time.monotonic() + LONGER_THAN_A_REDIAL
    while time.monotonic() < deadline:
        assert not server.guests().get(name, {}).get("connected")
        time.sleep(0.1)


def test_old_bots_play_on_through_every_setting(user, old_user):
    server = user.server()
    bots = start_pair(old_user, server, "--matches", 2, "--delay", 100)
    wait_for_a_move(server)
    server.host("pause")
    (paused,) = server.matches()
    for control in (["announce", "下课"], ["rename", "Bo", "Tabby"], ["mute", "Ann"], ["unmute", "Ann"],
                    ["chat", "off"], ["screen-text", "on"], ["reset-standings"], ["arena", "start"],
                    ["arena", "end"], ["password", "tuna"], ["password", "--none"], ["lock"]):
        server.host(*control)
    assert old_user().cli("list", server.address).returncode == 1
    server.host("unlock")
    assert paused["paused"] and server.matches()[0]["moves"] == paused["moves"]
    server.host("resume")
    for bot in bots:
        status, events, said = finish(bot)
        assert status == 0, said
        assert [end["verdict"] for end in of_kind(events, "ended")] == ["verified", "verified"]
        assert any("下课" in said["text"] for said in of_kind(events, "said"))
        assert of_kind(events, "dealt")[-1]["match"]["first"]["name"] == "Tabby"


def test_old_bots_do_not_doubt_a_closed_match(user, old_user):
    server = user.server()
    bots = start_pair(old_user, server, "--delay", 500)
    server.host("close", wait_for_a_move(server)["id"])
    for bot in bots:
        status, events, said = finish(bot)
        assert status == 0, said
        assert [(end["reason"], end["verdict"]) for end in of_kind(events, "ended")] == [("called-off", "verified")]


def test_an_old_bot_that_is_kicked_or_banned_gives_up(user, old_user):
    for control in ("kick", "ban"):
        server = user.server()
        ann, bo = start_pair(old_user, server, "--delay", 500)
        wait_for_a_move(server)
        server.host(control, "Bo")
        status, events, said = finish(bo)
        assert status == 1 and "host" in said
        assert all(end["verdict"] == "verified" for end in of_kind(events, "ended"))
        status, events, said = finish(ann)
        assert (status, [end["verdict"] for end in of_kind(events, "ended")]) == (0, ["verified"])
        assert "Bo" not in server.guests()


def test_an_old_window_obeys_each_control(user, old_user, new_desktop):
    server = user.server()
    start_bot(user, server, "Ann", "--matches", 9)
    window = new_desktop(old_user()).open(server.address, "--join", 1, "--name", "Bo")
    wait_for(window.is_our_turn, "the deal")
    for control in (["announce", "下课"], ["rename", "Bo", "Tabby"], ["mute", "Tabby"], ["chat", "off"], ["lock"],
                    ["password", "tuna"], ["password", "--none"], ["unlock"], ["pause"]):
        server.host(*control)
    window.press("space")
    assert server.matches()[0]["moves"] == 1
    server.host("resume")
    wait_for(lambda: window.press("space") or server.matches()[0]["moves"] >= 4, "play to go on")
    server.host("close", 1)
    (record,) = wait_for(window.user.records, "the record")
    assert (record["reason"], record["secondName"]) == ("END_REASON_CALLED_OFF", "Bo")
    assert window.user.json("verify", *window.user.home.rglob("records/*.json"))["ok"]
    server.host("kick", "Tabby")
    window.wait_for_dialog()
    assert_stays_out(server, "Tabby")
    window.keep("old-kicked")
    assert window.process.poll() is None and window.log.read_text() == ""


def test_an_old_window_that_is_banned_in_a_match_stays_out(user, old_user, new_desktop):
    server = user.server()
    ann = start_bot(user, server, "Ann")
    window = new_desktop(old_user()).open(server.address, "--join", 1, "--name", "Bo")
    wait_for(window.is_our_turn, "the deal")
    server.host("ban", "Bo")
    assert finish(ann)[0] == 0
    window.wait_for_dialog()
    assert_stays_out(server, "Bo")
    window.keep("old-banned")
    assert window.process.poll() is None and window.log.read_text() == ""
