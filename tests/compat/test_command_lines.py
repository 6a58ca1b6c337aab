"""A script written for a release: its flags, the JSON that it reads and the exit codes that it tests."""

import re
import socket

import pytest

from compare import as_known_to, json_values
from peer import TEXTBOOK, deal, open_match, play
from programs import SOURCE

RECORDS = SOURCE / "tests/fixtures/records"
TYPED = b"2 4 1 2 5 6\n3 1 3 5 6 4\n"
RULES = ["--jokers", "--oldest-first", "--play-again", "--jack-takes-all", "--finish-round", "--move-limit=30"]


def assert_same(old, new, program, *arguments, stdin=b""):
    before, after = (one.run(program, *arguments, stdin=stdin) for one in (old, new))
    assert after.returncode == before.returncode, (arguments, after.stderr)
    if "--json" in arguments:
        expected = json_values(before.stdout)
        assert as_known_to(expected, json_values(after.stdout)) == expected, arguments
    return before.returncode


def flags_in(help_text):
    """Each flag, and whether it takes a value."""
    found = re.findall(r"^ +(?:-\w, ?)?(--[a-z-]+)( [A-Z](?!xcludes|eeds))?", help_text, re.MULTILINE)
    return {(flag, bool(value)) for flag, value in found}


def test_every_flag_is_still_accepted(old_user, user):
    old = old_user()
    commands = re.findall(r"^  ([a-z]+)  ", old.cli("--help").stdout, re.MULTILINE)
    assert len(commands) >= 9
    for words in (["catfish"], ["catfish-server"], ["catfish-cli"], *(["catfish-cli", one] for one in commands)):
        before, after = (one.run(*words, "--help") for one in (old, user))
        assert after.returncode == 0 and len(flags_in(before.stdout)) >= 2, words
        assert flags_in(before.stdout) - flags_in(after.stdout) == set(), words


@pytest.mark.parametrize("status, stdin, arguments", [
    (0, TYPED, ["judge"]),
    (0, TYPED, ["judge", "-", "--trace"]),
    *((0, b"J 4 A 2 J joker 7\n3 A 3 5 joker 4 7\n", ["judge", rule]) for rule in RULES),
    (0, b"1 2\n1 2\n", ["judge", "--move-limit", 1]),
    (0, b"", ["simulate", "--games", 300, "--seed", 5, "--threads", 2, "--top-rank", 4]),
    (0, b"", ["simulate", "--games", 50, "--seed", 6, *RULES]),
    (0, b"", ["verify", RECORDS / "version-1.json"]),
    (2, b"", ["verify", RECORDS / "cut-off.json"]),
    (2, b"", ["verify", "missing.json"]),
    (2, b"1 2 3\n", ["judge"]),
    (2, b"1 2 cod\n4 5 6\n", ["judge"]),
    (2, TYPED, ["judge", "--top-rank", 1]),
    (2, b"", ["simulate"]),
    (2, b"", ["list"]),
    (2, b"", ["bot", "127.0.0.1:99999"]),
    (2, b"", ["no-such-command"]),
], ids=lambda value: " ".join(map(str, value))[:40] if isinstance(value, list) else "")
def test_offline_commands_give_the_same_json_and_status(old_user, user, status, stdin, arguments):
    assert assert_same(old_user(), user, "catfish-cli", *arguments, "--json", stdin=stdin) == status


def test_a_forged_record_fails_alike(old_user, user, tmp_path):
    text = (RECORDS / "version-1.json").read_text()
    (tmp_path / "forged.json").write_text(re.sub(r'"moves": \d+', '"moves": 1', text))
    assert assert_same(old_user(), user, "catfish-cli", "verify", tmp_path / "forged.json", "--json") == 1


@pytest.mark.parametrize("version", ["old server", "new server"])
def test_questions_to_a_server_give_the_same_json_and_status(old_user, user, version):
    old = old_user()
    server = (old if version == "old server" else user).server()
    finished = deal(server, rules={"top_rank": 3, "move_limit": 20})
    play(finished)
    running = deal(server, preset_deal=TEXTBOOK, password="tuna", turn_seconds=600)
    play(running, 3)
    match, teacher = open_match(server, password="tuna")
    for status, command, *arguments in (
            (0, "list"), (0, "history"), (0, "history", "--before", 1, "--skip", 1), (0, "history", "--export", 1),
            (1, "history", "--export", 99), (1, "watch", 99), (1, "watch", 2, "--match-password", "cod"),
            (1, "bot", "--join", 2, "--match-password", "tuna"), (1, "bot", "--join", match),
            (2, "bot", "--join", match, "--jokers")):
        for peer in (*running, teacher):
            peer.send(ping={})
        assert assert_same(old, user, "catfish-cli", command, server.address, *arguments, "--json") == status


def test_load_and_discover_keep_their_keys(lan, old_user, new_user):
    machine = lan.host()
    users = old_user(machine), new_user(machine)
    server = users[1].lan_server()
    assert assert_same(*users, "catfish-cli", "discover", "--json") == 0
    before, after = (one.json("load", server.address, "--matches", 1, "--seconds", 1) for one in users)
    assert before.keys() <= after.keys() and before["round_trip_us"].keys() <= after["round_trip_us"].keys()


def test_failures_to_start_give_the_same_status(old_user, user):
    old = old_user()
    with socket.socket() as unused, socket.create_server(("127.0.0.1", 0)) as busy:
        unused.bind(("127.0.0.1", 0))
        quiet = ("--bind", "127.0.0.1", "--no-discovery")
        for status, *words in ((1, "catfish-cli", "list", f"127.0.0.1:{unused.getsockname()[1]}"),
                               (1, "catfish-server", *quiet, "--port", busy.getsockname()[1]),
                               (2, "catfish-server", *quiet, "--port", 99999),
                               (2, "catfish-server", *quiet, "--no-such-flag"),
                               (1, "catfish", "--no-discovery"),
                               (2, "catfish", "--no-discovery", "--join", 1, "--watch", 1),
                               (2, "catfish", "--no-discovery", "--replay", RECORDS / "cut-off.json"),
                               *((0, program, "--version") for program in ("catfish", "catfish-server", "catfish-cli"))):
            assert assert_same(old, user, *words) == status
