"""catfish-cli, as its users call it."""

import json
import os
import pty
import re
import socket
import subprocess
import threading

import pytest

from peer import TEXTBOOK, TEXTBOOK_AS_TEXT, Peer, deal, keep_alive, play
from programs import PATIENCE, SOURCE, wait_for

RECORDS = SOURCE / "tests/fixtures/records"


@pytest.mark.parametrize("program", ["catfish-cli", "catfish-server"])
def test_help_version_and_bad_usage(user, program):
    assert "Usage" in user.run(program, "--help").stdout
    assert re.fullmatch(program + r" \d+\.\d+\.\d+\n", user.run(program, "--version").stdout)
    done = user.run(program, "--no-such-flag")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--no-such-flag" in done.stderr


@pytest.mark.parametrize("arguments, cause", [
    ([], "a command is required"),
    (["simulate", "--games", "-1"], '"-1" is not a whole number'),
    (["simulate", "--games", "9", "--top-rank", "14"], "from 2 to 13"),
    (["list", "192.168.1"], "not a host name or an IP address"),
    (["bot", "127.0.0.1", "--name", "a\nb"], "a name is 1 to 24"),
    (["judge", "missing.txt"], "cannot read missing.txt"),
    (["judge"], "no cards found"),
    (["judge", "--out-on-turn", "--finish-round"], "--finish-round can't go with --out-on-turn"),
    (["judge", "--pick", "3"], "--pick needs --baskets"),
    (["bot", "127.0.0.1", "--baskets", "--finish-round"], "--finish-round can't go with --baskets"),
    (["simulate", "--games", "9", "--baskets", "--out-on-turn"], "--out-on-turn can't go with --baskets"),
    (["simulate", "--games", "9", "--baskets", "--pick", "6"], "from 2 to 5"),
    (["simulate", "--games", "9", "--first", "lion"], '"lion" is not kitten, cat or tiger'),
    (["verify", RECORDS / "cut-off.json"], "cut off"),
    (["verify", RECORDS / "newer.json"], "newer version"),
])
def test_bad_input_names_its_cause(user, arguments, cause):
    done = user.cli(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("typed, flags, expected", [
    (TEXTBOOK_AS_TEXT, [], {"winner": "second", "reason": "out-of-cards", "moves": 49, "first": [],
                            "second": [1, 6, 5, 2, 3, 4, 1], "table": [3, 4, 5, 6, 2]}),
    (TEXTBOOK_AS_TEXT, ["--finish-round"], {"moves": 50, "second": [6, 5, 2, 3, 4, 1], "table": [3, 4, 5, 6, 2, 1]}),
    (b"2 3 5 6\n1 5 4 2", [], {"winner": "first", "moves": 20, "first": [3, 2, 4, 5], "table": [6, 1, 5, 2]}),
    (b"K8XKA2A95A\n27K5J5Q6K4", ["--play-again"], {
        "moves": 46, "table": [12, 4, 1], "second": [9, 13, 2, 1, 6, 2, 13, 1, 10, 5, 8, 13, 5, 7, 13, 11, 5]}),
    (b"1 2\n10 12", ["--out-on-turn"], {"winner": None, "reason": "out-of-cards", "moves": 4}),
    (b"2112\n2211", [], {"winner": None, "reason": "repetition", "moves": 16, "period": 10}),
    (b"23341422\n31341214", [], {"moves": 70, "period": 42}),
    (TEXTBOOK_AS_TEXT, ["--oldest-first"], {"moves": 217, "period": 204}),
    (TEXTBOOK_AS_TEXT, ["--move-limit", "010"], {"reason": "move-limit", "moves": 10}),
])
def test_judge_gives_the_published_results(user, typed, flags, expected):
    assert user.json("judge", *flags, stdin=typed).items() >= expected.items()


def test_judge_reads_a_file_and_shows_the_other_ending_and_a_trace(user):
    (user.home / "习题.txt").write_bytes("小哼：２　４　１　２　５　６\r\n小哈：3、1、3、5、6、4".encode())
    readable = user.cli("judge", "习题.txt", "--trace").stdout
    assert "Second: 1 6 5 2 3 4 1" in readable
    assert "Java program prints:\n  First:  (empty)\n  Second: 6 5 2 3 4 1" in readable
    assert "  49. first  lays" in readable
    assert "Java" not in user.cli("judge", "习题.txt", "--finish-round").stdout
    trace = user.json("judge", "习题.txt", "--trace")["trace"]
    assert [step["move"] for step in trace] == list(range(1, 50))


def test_judge_answers_in_the_notation_of_the_deal(user):
    (user.home / "deal.txt").write_text("K8XKA2A95A\n27K5J5Q6K4\n")
    readable = user.cli("judge", "deal.txt", "--play-again").stdout
    assert "First:  K8XKA2A95A\n" in readable
    assert "Second: 9K2A62KAX58K57KJ5\n  Table:  Q4A\n" in readable
    assert "Java" not in readable
    assert user.json("judge", "deal.txt", "--play-again")["table"] == [12, 4, 1]


@pytest.mark.parametrize("top_rank, lengths, endless", [
    (13, (420, 1095, 2038), 0), (9, (236, 616, 1174), 0), (6, (126, 335, 646), 0), (4, (63, 165, 321), 0.0009)])
def test_simulate_agrees_with_the_known_lengths(user, top_rank, lengths, endless):
    tally = user.json("simulate", "--games", 20_000, "--seed", 1, "--top-rank", top_rank)
    assert [tally["moves"][key] for key in ("median", "p90", "p99")] == pytest.approx(lengths, rel=0.05)
    assert tally["endless"] / tally["games"] == pytest.approx(endless, abs=0.0006)
    assert tally["first_wins"] + tally["second_wins"] + tally["draws"] == 20_000
    assert sum(row["games"] for row in tally["histogram"]) == 20_000


def test_simulate_is_the_same_on_any_threads_and_judge_reads_its_deals(user):
    flags = ["--games", 9000, "--seed", 7, "--top-rank", 4]
    outputs = {user.cli("simulate", *flags, "--threads", threads).stdout for threads in (1, 2, 7)}
    assert len(outputs) == 1
    tally = user.json("simulate", *flags)
    _, longest, endless = outputs.pop().split("\n# ")
    assert user.json("judge", stdin=f"# {longest}".encode())["moves"] == tally["moves"]["max"]
    assert user.json("judge", stdin=f"# {endless}".encode())["reason"] == "repetition"


def test_simulate_shows_progress_on_a_terminal_only(user):
    ours, theirs = pty.openpty()
    assert user.start("catfish-cli", "simulate", "--games", 10, stderr=theirs).wait() == 0
    assert b"0%" in os.read(ours, 4096)
    assert user.cli("simulate", "--games", 10).stderr == ""


def test_bots_play_save_verify_and_appear_in_the_history(user):
    server = user.server("--password", "door")
    door = [server.address, "--password", "door"]
    first = user.start("catfish-cli", "bot", *door, "--name", "小哼", "--matches", 2, "--top-rank", 4,
                       "--match-password", "tuna")
    wait_for(lambda: user.json("list", *door)["matches"], "the match")
    assert "match's password" in user.cli("bot", *door, "--join", 1).stderr
    second = user.cli("bot", *door, "--join", 1, "--match-password", "tuna", "--name", "Tabby",
                      "--matches", 2, "--save", "kept")
    assert (second.returncode, first.wait()) == (0, 0)
    assert second.stdout.count("Fair deal verified") == 2

    kept = sorted((user.home / "kept").iterdir())
    assert [json.loads(file.read_text()) for file in kept] == user.records()
    assert user.json("verify", kept[0])["verdict"] == "consistent"
    history = user.json("history", *door)
    assert [match["id"] for match in history["matches"]] == [2, 1]
    assert {row["name"] for row in history["standings"]} == {"小哼", "Tabby"}
    assert user.cli("history", *door, "--export", 1).returncode == 1
    assert user.json("history", *door, "--export", 1, "--match-password", "tuna") == user.records()[0]

    record = user.records()[0]
    record["deal"]["first"].reverse()
    kept[0].write_text(json.dumps(record))
    done = user.cli("verify", kept[0])
    assert done.returncode == 1
    assert "not those that the secrets give" in done.stdout


def test_watch_prints_a_line_an_event(user):
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    keep_alive(*pair)
    watcher = user.start("catfish-cli", "watch", server.address, 0, "--json", stdout=subprocess.PIPE)
    assert json.loads(watcher.stdout.readline())["hand"] == []
    play(pair)
    events = [json.loads(line) for line in watcher.stdout]
    assert [event["event"] for event in events] == 49 * ["move"] + ["ended"]
    assert (events[-1]["winner"], watcher.wait()) == ("second", 0)
    assert "no such match" in user.cli("watch", server.address, 99).stderr


def test_a_bot_and_a_spectator_carry_on_when_the_server_is_killed_and_started_again(user):
    server = user.server()
    ann = Peer(server, "Ann")
    keep_alive(ann)
    ann.send(create_match={"rules": {"move_limit": 10}})
    ann.send(ready={})
    ann.next("match_view")
    bot = user.start("catfish-cli", "bot", server.address, "--join", 1)
    ann.until(lambda: ann.turn)
    watcher = user.start("catfish-cli", "watch", server.address, 1, stdout=subprocess.PIPE)
    watcher.stdout.readline()
    ann.send(play={"move_number": 1})
    ann.until(lambda: ann.moves == 2)
    server.crash_and_restart()
    ann = Peer(server, resume_token=ann.welcome.resume_token)
    keep_alive(ann)
    wait_for(lambda: server.matches()[0]["spectators"], "the spectator to come back")
    for move in range(3, 10, 2):
        ann.send(play={"move_number": move})
        ann.until(lambda: ann.moves > move)
    assert (bot.wait(PATIENCE), watcher.wait(PATIENCE)) == (0, 0)


def test_list_reads_every_page(user):
    server = user.server()
    hosts = [Peer(server) for _ in range(120)]
    keep_alive(*hosts)
    for host in hosts:
        host.send(create_match={})
        host.next("match_view")
    assert [match["id"] for match in server.matches()] == list(range(1, 121))


def test_nobody_listening_and_a_stranger_are_plain_failures(user):
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        address = f"127.0.0.1:{stranger.getsockname()[1]}"
        links = []

        def babble():
            links.append(stranger.accept()[0])
            links[0].sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

        threading.Thread(target=babble).start()
        done = user.cli("list", address)
        assert done.returncode == 1
        assert "not from a working Cat Fishing server" in done.stderr and "update" not in done.stderr
    done = user.cli("bot", address)
    assert done.returncode == 1
    assert "no server is listening" in done.stderr


@pytest.mark.parametrize("flags", [["--spectators", 5], ["--churn"], ["--delay", 10],
                                   ["--baskets", "--pick", 5, "--play-again", "--spectators", 2],
                                   ["--transport", "websocket", "--spectators", 5],
                                   ["--transport", "websocket", "--churn"]])
def test_load_reports_moves_and_no_errors(user, flags):
    server = user.server()
    report = user.json("load", server.address, "--matches", 4, "--seconds", 1, *flags)
    assert server.matches() == []
    assert len(user.json("history", server.address)["matches"]) >= 4
    assert report["errors"] == 0
    assert report["delivered"] >= report["moves"] > 0
    assert 0 < report["round_trip_us"]["median"] <= report["round_trip_us"]["max"]


def test_load_says_which_transport_it_cannot_use(user):
    load = ["load", user.server("--no-web").address, "--matches", 1, "--seconds", 1, "--transport"]
    tls, websocket = user.cli(*load, "tls"), user.cli(*load, "websocket")
    assert tls.returncode == 0 and "0 errors" in tls.stdout
    assert websocket.returncode == 1 and "closed the connection" in websocket.stderr
