"""What releases 1.0 and 1.1 stored opens whole in today's server and catfish-cli."""

import csv
import json

import pytest

from clock import set_date
from peer import Peer, game, open_match, protocol
from programs import PATIENCE, wait_for
from stored import (FIXTURES, MATCH_PASSWORD, PASSWORD, Person, ending, expected_of, known_part, play_on, resume,
                    serve, sight, tokens_of_1_0, unpack, without)

OLD, NEW = FIXTURES / "release-1.0", FIXTURES / "release-1.1"
EXPECTED = expected_of("1.1")
CHANGED_BY_A_RESTART = {"connected", "ready", "paused", "spectators"}
HOUR = 3600


def assert_same(expected, actual, but=()):
    assert known_part(without(expected, but), actual) == without(expected, but)


def history_of(server, *arguments):
    return server.user.json("history", server.address, "--data", server.data, *arguments)


def refusal_of(server, name, **hello):
    """A ban by device is found only after the Welcome."""
    try:
        person = Person(server, name, **hello)
    except AssertionError as refused:
        return protocol.Refusal.Code.Name(refused.args[0].refusal.code)
    return protocol.Refusal.Code.Name(person.latest("refusal").code)


@pytest.fixture
def server(user):
    assert (NEW / "store/catfish.db-wal").stat().st_size > 0
    return serve(set_date(user, EXPECTED["date"]), NEW / "store")


@pytest.fixture
def open_server(server):
    server.host("unlock")
    server.host("password", "--none")
    return server


def back_in(server, role):
    people = resume(server, EXPECTED["tokens"][role])
    assert [sight(person) for person in people] == EXPECTED["sights"][role], role
    return people


def assert_ends_as_it_did(people, role):
    play_on(people)
    assert [ending(person) for person in people] == len(people) * [EXPECTED["endings"][role]], role


def test_the_results_and_the_hosts_settings_are_there_and_outlast_another_restart(server):
    for _ in range(2):
        assert_same(EXPECTED["history"], history_of(server))
        assert_same(EXPECTED["status"], server.host("status"), but={"people", "seconds_left"})
        assert_same(EXPECTED["bans"], server.host("bans"))
        assert_same(EXPECTED["arena"], server.host("arena", "show"), but={"seconds_left"})
        assert_same(EXPECTED["fingerprint"], server.user.json("fingerprint", server.address))
        server.crash_and_restart()
    host = Person(server, "Host", host_key=(NEW / "store/host.key").read_text().strip())
    assert host.latest("server_status").you_are_host and host.welcome.server_id.hex() == EXPECTED["server_id"]


def test_the_lobby_and_the_locks_of_matches_are_as_they_were(open_server):
    assert_same(EXPECTED["matches"], open_server.matches(), but=CHANGED_BY_A_RESTART)
    stranger = Person(open_server, "Zed")
    running, finished = (EXPECTED["sights"][role][0]["id"] for role in ("classic", "resigned"))
    for kind, match, answer in (("fetch_record", finished, "record"), ("watch_match", running, "match_view")):
        stranger.send(**{kind: {"match_id": match, "password": "cod"}})
        assert stranger.next("refusal").code == protocol.Refusal.CODE_WRONG_PASSWORD
        stranger.send(**{kind: {"match_id": match, "password": MATCH_PASSWORD}})
        stranger.next(answer)
    assert open_match(open_server)[0] > max(match["id"] for match in EXPECTED["matches"])


def test_each_match_resumes_behind_the_locked_door_and_ends_as_it_would_have(server):
    for role in ("classic", "clever", "kept waiting", "both away", "resigned"):
        assert_ends_as_it_did(back_in(server, role), role)


def test_an_agreed_pause_lasts_and_holds_its_card(server):
    people = back_in(server, "agreed pause")
    people[0].sync()
    assert people[0].view.summary.agreed_pause and people[0].moves == 4
    people[1].send(pause={"on": False})
    people[0].until(lambda: people[0].moves == 5)
    assert_ends_as_it_did(people, "agreed pause")


def test_the_hosts_pause_lasts_holds_its_card_and_has_stopped_the_arenas_clock(user):
    server = serve(set_date(user, EXPECTED["date"] + 5 * HOUR), NEW / "store-paused")
    people = back_in(server, "clever")
    people[0].sync()
    assert people[0].view.summary.host_pause and people[0].moves == 9
    server.host("resume")
    people[0].until(lambda: people[0].moves == 10)
    assert_ends_as_it_did(people, "clever")
    arena = server.host("arena", "show")
    assert_same(EXPECTED["arena"], arena, but={"seconds_left"})
    assert arena["seconds_left"] > 3 * HOUR


def test_the_servers_cat_plays_on(server):
    people = back_in(server, "cat")
    play_on(people)
    now, then = ending(people[0]), EXPECTED["endings"]["cat"]
    assert len(now["moves"]) == len(then["moves"])
    assert (now["deal"], now["secret"], now["choices"][:6]) == (then["deal"], then["secret"], then["choices"][:6])


def test_a_waiting_match_and_a_changed_game_are_dealt_on_their_terms(open_server):
    waiting = [*back_in(open_server, "waiting"), Person(open_server, "Zed")]
    waiting[1].send(join_match={"match_id": waiting[0].view.summary.match_id})
    changed = back_in(open_server, "changed game")
    assert_ends_as_it_did(changed, "changed game")
    for pair, rules in ((waiting, {"jack_takes_all": True, "move_limit": 30}),
                        (changed, {"top_rank": 6, "baskets": True, "pick": 3})):
        for person in pair:
            person.send(ready={"game_changes": person.view.game_changes})
        pair[0].until(lambda: pair[0].turn)
        assert {rule: getattr(pair[0].view.summary.rules, rule) for rule in rules} == rules
    assert waiting[0].view.summary.turn_seconds == 600
    assert (changed[0].view.summary.first.name, changed[0].view.summary.first.wins) == ("Pia", 1)


def test_the_arena_adds_to_its_points(server):
    assert_ends_as_it_did(people := back_in(server, "arena"), "arena")
    points = {row["name"]: row["points"] for row in EXPECTED["arena"]["standings"]}
    assert sum(points.values()) == 2
    for person in people:
        points[person.name] += {0: 1, person.view.your_seat: 2}.get(person.view.result.winner, 0)
    assert {row["name"]: row["points"] for row in server.host("arena", "show")["standings"]} == points


def test_an_arena_whose_time_ran_out_meanwhile_shows_its_podium(user):
    server = serve(set_date(user, EXPECTED["date"] + 5 * HOUR), NEW / "store")
    arena = server.host("arena", "show")
    assert arena["over"]
    assert_same(EXPECTED["arena"]["standings"], arena["standings"], but={"is_in"})
    exported = user.cli("history", server.address, "--data", server.data, "--csv", "arena").stdout
    assert [(row["name"], int(row["points"])) for row in csv.DictReader(exported.splitlines())] == [
        (row["name"], row["points"]) for row in EXPECTED["arena"]["standings"]]


def test_the_lock_and_the_password_hold(server):
    assert refusal_of(server, "Zed", password=PASSWORD) == "CODE_DOOR_LOCKED"
    server.host("unlock")
    assert refusal_of(server, "Zed", password="sea") == "CODE_WRONG_PASSWORD"
    assert Person(server, "Kit", password=PASSWORD).latest("server_status").announcement == "下课前收牌"


def test_a_ban_a_mute_and_a_rename_hold(open_server):
    assert refusal_of(open_server, "Mal") == "CODE_BANNED"
    assert refusal_of(open_server, "Zed", token=EXPECTED["visitors"]["Mal"]) == "CODE_BANNED"
    muted, renamed = Person(open_server, "Max"), Person(open_server, "Rex")
    for person in (muted, renamed):
        person.send(create_match={})
    assert renamed.latest("match_view").summary.first.name == "Rose"
    muted.send(say={"reaction": "REACTION_HELLO"})
    assert muted.latest("refusal").code == protocol.Refusal.CODE_MUTED


def test_the_clis_known_key_and_secret_and_the_ban_of_an_address_hold(lan, new_user):
    host, regular, _, banned = (set_date(new_user(lan.host()), EXPECTED["date"]) for _ in range(4))
    server = serve(host, NEW / "store")
    server.host("unlock")
    server.host("password", "--none")
    assert "banned" in banned.cli("list", "10.0.0.1").stderr

    def games_by_person():
        return {row["person"]: row["wins"] + row["draws"] + row["losses"]
                for row in history_of(server)["standings"] if row["name"] in ("Ginger", "小哈")}

    unpack(NEW / "homes/cli", regular.home)
    before = games_by_person()
    first = regular.start("catfish-cli", "bot", "10.0.0.1", "--name", "Ginger", "--move-limit", 20)
    (match,) = wait_for(lambda: server.matches()[len(EXPECTED["matches"]):], "the first bot")
    assert regular.cli("bot", "10.0.0.1", "--name", "小哈", "--join", match["id"]).returncode == 0
    assert first.wait(PATIENCE) == 0
    assert len(before) == 2 and games_by_person() == {person: games + 1 for person, games in before.items()}

    server.kill()
    (server.data / "tls.pem").unlink()
    server.start()
    unpack(NEW / "homes/cli", regular.home)
    done = regular.cli("list", "10.0.0.1")
    assert done.returncode == 1 and EXPECTED["fingerprint"]["fingerprint"] in done.stderr


def test_the_records_verify_and_are_those_of_the_store(server):
    files = sorted(NEW.glob("homes/cli/.local/share/catfish/records/*.json"))
    records = [json.loads(file.read_text()) for file in files]
    assert [record["formatVersion"] for record in records] == [1, 2, 2] and records[1]["choices"]
    for file, record in zip([OLD / "record.json", *files], [json.loads((OLD / "record.json").read_text()), *records]):
        assert server.user.json("verify", file).items() >= {
            "ok": True, "verdict": "consistent", "first": "Ginger", "second": "小哈", "moves": record["moves"]}.items()
    assert [history_of(server, "--export", record["matchId"]) for record in records] == records


def test_a_store_of_1_0_opens_and_its_matches_are_finished(user):
    expected = expected_of("1.0")
    assert (OLD / "store/catfish.db-wal").stat().st_size > 0
    server = serve(set_date(user, expected["history"]["matches"][0]["ended_at"]), OLD / "store")
    assert_same(expected["matches"], server.matches(), but=CHANGED_BY_A_RESTART)
    assert_same(expected["history"], history_of(server))
    assert history_of(server, "--export", 1) == json.loads((OLD / "record.json").read_text())
    export = ["history", server.address, "--export", 2, "--match-password"]
    assert user.cli(*export, "cod").returncode == 1 and user.json(*export, MATCH_PASSWORD)["moves"] == 3
    stranger = Peer(server)
    stranger.send(watch_match={"match_id": 3, "password": "cod"})
    assert stranger.next("refusal").code == protocol.Refusal.CODE_WRONG_PASSWORD

    def finished(people):
        play_on(people)
        return {(person.view.result.winner, person.moves) for person in people}

    assert finished(resume(server, tokens_of_1_0("resigned"))) == {(game.SEAT_FIRST, 3)}
    running = resume(server, tokens_of_1_0("running", "spectator"))
    assert [person.moves for person in running] == [7, 7, 7]
    assert finished(running) == {(game.SEAT_SECOND, 49)}
    pair = [*resume(server, tokens_of_1_0("waiting")), Person(server, "Zed")]
    pair[1].send(join_match={"match_id": 4})
    for person in pair:
        person.send(ready={})
    pair[0].until(lambda: pair[0].turn)
    assert {moves for _, moves in finished(pair)} == {30}

    # What today's server added to the old store outlasts another restart.
    server.crash_and_restart()
    assert [match["id"] for match in history_of(server)["matches"]] == [4, 3, 2, 1]
    assert open_match(server)[0] > 5
