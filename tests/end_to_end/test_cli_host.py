"""catfish-cli host, bot --arena and history --csv, on a running server."""

import csv
import io
import json
import os
import pty
import re
import subprocess
from collections import Counter

import pytest

from peer import TEXTBOOK, Peer, deal, keep_alive, play, protocol
from programs import PATIENCE, wait_for
from terminal import read_to_the_end, scan


def start(user, *arguments):
    return user.start("catfish-cli", *arguments, "--json", stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def finish(process):
    out, err = process.communicate(timeout=PATIENCE)
    return process.returncode, [json.loads(line) for line in out.splitlines()], err.decode()


def read_until(process, event):
    while (line := json.loads(process.stdout.readline()))["event"] != event:
        pass
    return line


def refused(server, *arguments, status=2):
    done = server.user.cli("host", "--data", server.data, *arguments)
    assert (done.returncode, done.stdout) == (status, "")
    return done.stderr


def table(server, *which):
    done = server.user.cli("history", server.address, "--csv", *which, "--data", server.data)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("\ufeff") and done.stdout.count("\n") == done.stdout.count("\r\n")
    return list(csv.DictReader(io.StringIO(done.stdout[1:], newline="")))


@pytest.mark.parametrize("arguments, cause", [
    (["host"], "needs one of who, kick"),
    (["host", "frobnicate"], "frobnicate"),
    (["host", "kick"], "WHO is required"),
    (["host", "chat", "loud"], "text,reactions,off"),
    (["host", "announce", "a\nb"], "one line"),
    (["host", "password", "-"], "holds no password"),
    (["host", "password", ""], "the password is empty"),
    (["host", "arena", "start", "quick", "--jokers"], "not both"),
    (["host", "arena", "start", "--seconds", 5], "from 10 to 14400"),
    (["bot", "127.0.0.1", "--arena", "--join", 1], "excludes"),
    (["history", "127.0.0.1", "--csv", "people"], "matches,standings,arena"),
    (["history", "127.0.0.1", "--arena", 1], "--arena requires --csv arena"),
    (["history", "127.0.0.1", "--csv", "matches", "--arena", 1], "--arena requires --csv arena"),
    (["history", "127.0.0.1", "--csv", "arena", "--arenas"], "excludes"),
])
def test_a_wrong_command_names_its_cause(user, arguments, cause):
    done = user.cli(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_it_finds_the_server_by_its_folder_and_needs_the_key(user):
    assert "no server is running" in user.cli("host", "who").stderr
    default = user.start("catfish-server", "--bind", "127.0.0.1", "--port", 0, "--no-discovery", "--name", "usual",
                         stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    default.stdout.readline()
    assert user.json("host", "status")["server"] == "usual"
    server = user.server("--name", "other", "--password", "tuna")
    for line in (["--data", server.data, "host", "status"], ["host", "--data", server.data, "status"]):
        assert user.json(*line)["server"] == "other"
    # The server soon repairs its own key file, so the wrong key goes into a folder of links to its other files.
    linked = user.home / "linked"
    linked.mkdir()
    for file in server.data.iterdir():
        (linked / file.name).symlink_to(file)
    server.data = linked
    key = linked / "host.key"
    key.unlink()
    key.write_text("guess\n")
    assert "not this server's host key" in refused(server, "lock", status=1)
    key.unlink()
    assert f"cannot read {key}" in refused(server, "lock", status=1)
    server.kill()
    assert f"no server is running on {server.data}" in refused(server, "who", status=1)


def test_a_name_must_fit_one_person(user):
    server = user.server()
    peers = [Peer(server, "Ann"), Peer(server, "Ann"), Peer(server, "bot")]
    for peer in peers:
        keep_alive(peer)
    first = server.host("who")[0]
    assert first.items() >= {"name": "Ann", "address": "127.0.0.1", "match": None}.items()
    peers.append(Peer(server, str(first["id"])))
    keep_alive(peers[-1])
    assert "nobody here" in refused(server, "kick", "Zed")
    assert f"id {first['id']} (Ann from 127.0.0.1)" in refused(server, "kick", "Ann")
    assert "--id or --name" in refused(server, "kick", first["id"])
    assert "no ban" in refused(server, "unban", "Ann")
    assert "match" in refused(server, "close", 99)
    assert len(server.host("who")) == 4
    server.host("kick", first["id"], "--name")
    server.host("kick", first["id"], "--id")
    server.host("kick", "bot")
    assert [guest["name"] for guest in server.host("who")] == ["Ann"]


def test_a_ban_and_a_mute_follow_the_device(user, new_user):
    server, pupil = user.server(), new_user()
    bot = start(pupil, "bot", server.address, "--name", "Rex")
    wait_for(lambda: server.guests().get("Rex", {}).get("match"), "the bot")
    server.host("mute", "Rex")
    assert server.guests()["Rex"]["muted"]
    server.host("unmute", "Rex")
    assert server.host("bans") == {"bans": [], "mutes": []}
    server.host("ban", "Rex")
    status, _, said = finish(bot)
    assert status == 1 and "banned you" in said
    assert "banned you" in pupil.cli("bot", server.address, "--name", "Angel").stderr
    assert "Rex" in user.cli("host", "bans", "--data", server.data).stdout
    server.host("unban", "Rex")
    start(pupil, "bot", server.address, "--name", "Angel")
    wait_for(lambda: server.guests().get("Angel", {}).get("match"), "the bot to get in")


def test_the_settings_hold_and_never_keep_the_host_out(user):
    server = user.server()
    for control in (["chat", "off"], ["screen-text", "on"], ["announce", "下课"], ["pause"], ["lock"]):
        server.host(*control)
    assert "locked the door" in user.cli("list", server.address).stderr
    server.host("password", "-", stdin="芝麻\r\n".encode())
    assert server.host("status").items() >= {"chat": "off", "screen_text": True, "announcement": "下课",
                                             "paused": True, "locked": True, "password": True}.items()
    assert table(server, "matches") == []
    server.host("unlock")
    assert [user.cli("list", server.address, "--password", word).returncode for word in ("芝麻", "no")] == [0, 1]
    user.environment["CATFISH_PASSWORD"] = "tuna"
    server.host("password")
    del user.environment["CATFISH_PASSWORD"]
    assert user.cli("list", server.address, "--password", "tuna").returncode == 0
    for control in (["password", "--none"], ["announce", "--none"], ["resume"]):
        server.host(*control)
    assert server.host("status").items() >= {"announcement": "", "paused": False, "password": False}.items()


def test_watch_tells_of_the_hosts_controls(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    keep_alive(*pair)
    stays, goes = (start(user, "watch", server.address, 1, "--name", name) for name in ("Cy", "Di"))
    for watcher in (stays, goes):
        read_until(watcher, "entered")
    server.host("kick", "Di")
    status, _, said = finish(goes)
    assert status == 1 and "removed you" in said
    server.host("announce", "Five minutes")
    assert read_until(stays, "announced")["text"] == "Five minutes"
    server.host("pause")
    read_until(stays, "paused")
    server.host("close", 1)
    assert read_until(stays, "ended").items() >= {
        "reason": "called-off", "verdict": "preset", "not_counted": "called-off"}.items()
    assert stays.wait(PATIENCE) == 0


def test_the_csv_has_every_row_and_keeps_names_as_text(user):
    server = user.server()
    guarded = ["=1+1", "+86", "-x", "@me", "＝2", "007", "1-2", "3月4日", "Mar 5", "1e5", "TRUE", "'tis"]
    plain = ["小哼", 'say "hi", Bo', "a;b", "Bot 7", "May"]
    names = guarded + plain + [f"pupil {number}" for number in range(38)]
    for name in names:
        pair = deal(server, lambda server, _: Peer(server, name), rules={"top_rank": 6, "move_limit": 20})
        play(pair)
        for peer in pair:
            peer.close()
    cells = ["'" + name for name in guarded] + names[len(guarded):]
    matches = table(server, "matches")
    assert [match["first"] for match in reversed(matches)] == cells
    assert {(match["counted"], match["not_counted"], match["rules"]) for match in matches} == {
        ("yes", "", "top-rank 6 move-limit 20")}
    wins = Counter(match[match["winner"]] for match in matches if match["winner"])
    assert {row["name"]: int(row["wins"]) for row in table(server, "standings")} == {
        name: wins[name] for name in [*cells, "Bo"]}
    server.host("reset-standings")
    assert (table(server, "standings"), len(table(server, "matches"))) == ([], len(names))


def test_the_history_is_by_finish_on_screen_and_by_id_in_json(user):
    server = user.server()
    pairs = [deal(server, preset_deal=TEXTBOOK) for _ in range(2)]
    for pair in reversed(pairs):
        play(pair)
    assert [match["id"] for match in user.json("history", server.address)["matches"]] == [2, 1]
    assert [line.split()[0] for line in user.cli("history", server.address).stdout.splitlines()] == ["ID", "1", "2"]


def test_watch_and_history_say_why_a_result_does_not_count(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    watcher = user.start("catfish-cli", "watch", server.address, 1, stdout=subprocess.PIPE)
    keep_alive(*pair)
    wait_for(lambda: user.json("list", server.address)["matches"][0]["spectators"], "the watcher")
    play(pair)
    assert b"It doesn't count for the standings: the deal was preset." in watcher.communicate(timeout=PATIENCE)[0]
    assert user.json("history", server.address)["matches"][0]["not_counted"] == "preset-deal"
    assert table(server, "matches")[0]["not_counted"] == "preset-deal"
    assert "no: preset-deal" in user.cli("history", server.address).stdout


def test_a_bot_that_is_taken_out_of_the_arena_says_why(user, new_user):
    server = user.server()
    server.host("arena", "start", "--top-rank", 6, "--move-limit", 20, "--turn-seconds", 1)
    start(new_user(), "bot", server.address, "--arena", "--name", "Quick")
    slow = start(new_user(), "bot", server.address, "--arena", "--name", "Slow", "--delay", 60000)
    wait_for(lambda: [guest["name"] for guest in server.host("who") if guest["idle"]] == ["Slow"], "an idle bot")
    status, _, said = finish(slow)
    assert status == 1 and "the clock laid all its cards" in said


def test_bots_play_an_arena_through_a_killed_server(user, new_user):
    server = user.server()
    assert server.host("arena", "show") is None
    bots = [start(new_user(), "bot", server.address, "--arena", "--name", "Tom") for _ in range(2)]
    server.host("arena", "start", "--top-rank", 6, "--baskets", "--minutes", 5)
    wait_for(lambda: table(server, "matches"), "a result")
    server.crash_and_restart()
    before = len(table(server, "matches"))
    wait_for(lambda: len(table(server, "matches")) > before, "a result after the restart")
    server.host("arena", "end")
    for bot in bots:
        status, events, said = finish(bot)
        assert status == 0, said
        assert events[-1]["arena"]["over"]
    points = Counter()
    for match in table(server, "matches"):
        for seat in ("first", "second") if (match["counted"], match["arena"]) == ("yes", "1") else ():
            points[match[seat + "_person"]] += {seat: 2, "": 1}.get(match["winner"], 0)
    rows = server.host("arena", "show")["standings"]
    assert len(rows) == 2 and {row["person"]: row["points"] for row in rows} == points
    server.host("arena", "end")
    assert table(server, "arena") == [
        {column: str(row[column]) for column in ("place", "name", "points", "wins", "draws", "losses", "person")}
        | {"tag": "#" + row["tag"]} for row in rows]


def test_each_ended_arena_is_listed_and_exported_whole(user):
    def failure(*which):
        done = user.cli("history", server.address, "--csv", "arena", *which, "--output", "arena.csv")
        assert done.returncode == 1 and not (user.home / "arena.csv").exists()
        return done.stderr

    server = user.server()
    assert "no arena has ended" in failure()
    assert user.json("history", server.address, "--arenas") == []
    server.host("arena", "start")
    server.host("pause")
    # More than the server sends at once.
    names = {f"pupil {number}" for number in range(205)}
    for name in names:
        peer = Peer(server, name, features=["arena", "baskets"])
        peer.send(enter_arena={"on": True})
        while not peer.next("arena_view").you.is_in:
            pass
        peer.close()
    assert "arena 1 is still running" in failure()
    server.host("next-class")
    assert server.host("arena", "show") is None
    server.host("arena", "start", "clever", "--minutes", 20)
    assert "arena 2 is still running" in failure()
    assert "arena 2 is still running" in failure("--arena", 2)
    assert "no results of arena 3" in failure("--arena", 3)
    assert sorted(row["name"] for row in table(server, "arena", "--arena", 1)) == sorted(names)
    server.host("arena", "end")
    assert table(server, "arena") == []
    assert [(arena["number"], arena["entrants"]) for arena in user.json("history", server.address, "--arenas")] == [
        (2, 0), (1, 205)]
    assert "clever" in user.cli("history", server.address, "--arenas").stdout


def test_a_class_takes_in_a_bot_and_leaves_a_watcher_alone(user, new_user):
    server = user.server()
    teacher = Peer(server, "teacher", features=["class"], host_key=server.host_key())
    pair = deal(server, preset_deal=TEXTBOOK)
    keep_alive(teacher, *pair)
    teacher.send(host_command={"gather_class": {"seconds": 600}})
    bot = start(new_user(), "bot", server.address, "--arena", "--name", "Tom")
    while "Tom" not in [pupil.name for pupil in teacher.next("class_view").pupils]:
        pass
    assert server.host("status")["class"] == "gathering"
    teacher.send(host_command={"start_class": True})
    while teacher.next("class_view").phase != protocol.CLASS_PHASE_PLAYING:
        pass
    watcher = start(new_user(), "watch", server.address, 1, "--follow", "--name", "Cy")
    read_until(watcher, "entered")
    wait_for(lambda: server.guests()["Tom"]["in_arena"], "the bot to enter")
    server.host("arena", "end")
    status, events, said = finish(bot)
    assert (status, events[-1]["you"]["name"]) == (0, "Tom"), said
    server.host("next-class")
    status, events, said = finish(watcher)
    assert (status, events[-1]) == (0, {"event": "closed"}), said
    assert [row["name"] for row in table(server, "arena")] == ["Tom"]


def test_the_link_has_the_address_that_phones_reach(lan, new_user):
    user = new_user(lan.host())
    server = user.lan_server("--no-discovery")
    screen, terminal = pty.openpty()
    user.start("catfish-cli", "host", "link", "--data", server.data, stdout=terminal, stderr=subprocess.DEVNULL)
    os.close(terminal)
    shown = read_to_the_end(screen)
    url, secret = re.match(rb"(http://10\.0\.0\.1:24125/host#(\S+))\r\n", shown).groups()
    assert scan(shown, user.home) == url.decode() + "\n"
    assert secret.decode() not in server.log.read_text() + (server.data / "host.key").read_text()
    assert re.fullmatch(r"http://\S+\n", user.cli("host", "link", "--data", server.data).stdout)

    local = user.server()
    assert local.host("link")["url"].startswith(f"http://{local.address}/host#")
    assert user.server("--public-address", "pond.example:80").host("link")["url"].startswith("http://pond.example")
    assert "--no-web" in refused(user.server("--no-web"), "link", status=1)


def test_the_host_exports_from_their_own_locked_server(user):
    user.environment["XDG_DATA_HOME"] = str(user.home / "data")
    process = user.start("catfish-server", "--bind", "127.0.0.1", "--port", 0, "--no-discovery", stdout=subprocess.PIPE)
    address = process.stdout.readline().split()[-1].decode()
    assert user.cli("host", "lock").returncode == 0
    assert user.cli("history", address, "--csv", "standings").stdout.startswith("\ufeffplace,name")
    user.environment["XDG_DATA_HOME"] = str(user.home / "someone else")
    assert "locked the door" in user.cli("history", address).stderr
