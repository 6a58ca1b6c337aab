"""catfish-cli with baskets, choices and the computer players."""

import json
import subprocess

import pytest

from peer import TEXTBOOK, TEXTBOOK_AS_TEXT, Peer, keep_alive, play

CLEVER = ["--baskets", "--pick", 3]


@pytest.mark.parametrize("flags, baskets, table", [([], [8, 3], [4]), (["--play-again"], [6, 4], [6, 4])])
def test_judge_gives_the_baskets(user, flags, baskets, table):
    assert user.json("judge", "--baskets", *flags, stdin=TEXTBOOK_AS_TEXT) == {
        "winner": "first", "reason": "out-of-cards", "moves": 12, "first": [], "second": [], "table": table,
        "baskets": baskets}


def test_judge_lays_the_front_card_and_shows_the_baskets_fill(user):
    readable = user.cli("judge", *CLEVER, "--trace", stdin=TEXTBOOK_AS_TEXT).stdout
    assert "First wins with the fuller basket (12 moves)." in readable
    assert "table: 4  |  baskets 8:3\n" in readable and "  First:  8 cards: " in readable
    assert "ran out" not in readable and "Java" not in readable
    trace = user.json("judge", *CLEVER, "--trace", stdin=TEXTBOOK_AS_TEXT)["trace"]
    assert [step["choice"] for step in trace] == 12 * [0]
    assert (trace[0]["baskets"], trace[-1]["baskets"]) == ([0, 0], [8, 3])
    assert "A draw: equal baskets at the move limit" in user.cli(
        "judge", "--baskets", "--move-limit", 1, stdin=TEXTBOOK_AS_TEXT).stdout
    assert "baskets" not in user.json("judge", stdin=TEXTBOOK_AS_TEXT)


@pytest.mark.parametrize("arguments, warning", [
    (["judge", *CLEVER], "--pick has no effect in judge"),
    (["judge", "--baskets", "--oldest-first"], "--oldest-first has no effect with --baskets"),
    (["simulate", "--games", 1, "--baskets", "--second", "tiger"], "--second has no effect without --pick"),
])
def test_a_flag_with_no_effect_gets_a_warning(user, arguments, warning):
    done = user.cli(*arguments, stdin=TEXTBOOK_AS_TEXT)
    assert done.returncode == 0 and warning in done.stderr


def test_simulate_seats_the_levels_and_is_the_same_on_any_threads(user):
    flags = ["--games", 70, "--seed", 7, "--top-rank", 6, *CLEVER, "--first", "kitten", "--second", "tiger"]
    one, three = (user.json("simulate", *flags, "--threads", threads) for threads in (1, 3))
    assert one == three
    assert one["levels"] == {"first": "kitten", "second": "tiger"}
    assert one["second_wins"] > 4 * one["first_wins"] and one["moves"]["total"] == 70 * 24
    readable = user.cli("simulate", "--games", 3, *CLEVER)
    assert readable.stderr == "" and "cat against cat" in readable.stdout and "52 in every game" in readable.stdout


def test_bots_choose_and_their_record_has_the_choices(user):
    server = user.server()
    tiger = user.start("catfish-cli", "bot", server.address, *CLEVER, "--level", "tiger", "--name", "Tiger", "--json",
                       stdout=subprocess.PIPE)
    tiger.stdout.readline()
    kitten = user.cli("bot", server.address, "--level", "kitten", "--name", "Kitten", "--save", "kept")
    *events, ended = map(json.loads, tiger.stdout)
    assert (tiger.wait(), kitten.returncode, kitten.stderr, ended["verdict"]) == (0, 0, "", "verified")
    choices = [event["choice"] for event in events if event["event"] == "move"]
    assert len(choices) == 52 and set(choices) == {0, 1, 2}
    assert events[-1]["baskets"] == ended["baskets"]
    words = "(52 moves, baskets {}:{})".format(*ended["baskets"])
    assert words in kitten.stdout and "ran out" not in kitten.stdout

    record = user.json("history", server.address, "--export", 1)
    assert record == user.records()[0] and record["formatVersion"] == 2
    assert (record["choices"] + 52 * [0])[:52] == choices
    assert ("fuller-basket" if ended["winner"] else "equal-baskets") in user.cli("history", server.address).stdout
    (file,) = (user.home / "kept").iterdir()
    assert user.json("verify", file).items() >= {"ok": True, "baskets": ended["baskets"]}.items()
    assert words in user.cli("verify", file).stdout

    file.write_text(json.dumps(record | {"choices": choices[:51] + [1]}))
    done = user.cli("verify", file)
    assert done.returncode == 2 and "move 52 has the choice 1, which was not on offer" in done.stderr


def test_a_bots_level_gets_a_warning_in_a_match_without_choices(user):
    server = user.server()
    host = user.start("catfish-cli", "bot", server.address, "--move-limit", 4, stdout=subprocess.PIPE)
    host.stdout.readline()
    done = user.cli("bot", server.address, "--level", "tiger")
    assert (done.returncode, done.stderr.count("--level has no effect")) == (0, 1)


def test_list_and_watch_show_baskets_and_a_pause(user):
    server = user.server()
    pair = [Peer(server, name, features=["baskets", "pause"]) for name in ("Ann", "Bo")]
    keep_alive(*pair)
    pair[0].send(create_match={"rules": {"baskets": True}, "preset_deal": TEXTBOOK})
    pair[1].send(join_match={"match_id": pair[0].next("match_view").summary.match_id})
    for peer in pair:
        peer.send(ready={})
    for peer in pair:
        peer.until(lambda: peer.turn)
    play(pair, 7)
    (match,) = server.matches()
    assert (match["first"]["basket"], match["second"]["basket"]) == (4, 3)
    assert "move 7, baskets 4:3" in user.cli("list", server.address).stdout

    watcher = user.start("catfish-cli", "watch", server.address, 0, stdout=subprocess.PIPE, text=True)
    watcher.stdout.readline()
    assert watcher.stdout.readline().startswith("After 7 moves:  [2:3, baskets 4:3]")
    for peer in pair:
        peer.send(pause={"on": True})
    assert "agreed on a pause" in watcher.stdout.readline()
    assert server.matches()[0]["agreed_pause"]
    pair[0].send(pause={"on": False})
    assert "goes on" in watcher.stdout.readline()
    play(pair)
    assert "Ann wins with the fuller basket (12 moves, baskets 8:3)" in watcher.stdout.read()
