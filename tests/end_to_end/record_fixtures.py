"""Stores one of everything with a release's programs: CATFISH_BIN=PROGRAMS python3 record_fixtures.py FOLDER

FOLDER/expected.json gets what the release itself made of those files afterwards.
"""

import json
import shutil
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

from desktop import HOST, PLAY_THE_CAT, Desktop
from lan import Lan
from peer import TEXTBOOK, game
from programs import User, wait_for
from room import CLEVER, Room
from stored import (MATCH_PASSWORD, PASSWORD, SERVER_FLAGS, Person, ending, play_in_window, play_on, resume, serve,
                    sight)

SHORT = CLEVER | {"top_rank": 6}
CHOSEN_SETTINGS = {
    "name": "小哼 #1", "language": "zh", "recent_addresses": "attic:9 fd00::7", "volume": 40, "auto_play_speed": 5,
    "muted": "true", "reduced_motion": "true", "hand_face_down": "true", "chat_muted": "true", "host_chat": "false",
    "seen_how_to_play": "true", "game": "clever move_limit=8", "cat": "calico", "opponent": "tiger"}


def tokens_of(people):
    return {person.name: person.token for person in people}


def keep(folder, target):
    """Logs have paths in them, and the rest belongs to libraries or to the test's screen."""
    shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*.log", "*.log.*", "screen-*", ".cache", "pulse"))


def dealt(people, moves):
    for person in people:
        person.send(ready={"game_changes": person.view.game_changes})
    for person in people:
        person.until(lambda: person.turn)
    play_on(people, moves)
    return people


def opened(server, name, **terms):
    person = Person(server, name, coat=game.COAT_CREAM)
    person.send(create_match=terms)
    person.match = person.latest("match_view").summary.match_id
    return person


def running(server, first, second, moves, **terms):
    pair = [opened(server, first, **terms), Person(server, second)]
    pair[1].send(join_match={"match_id": pair[0].match, "password": terms.get("password", "")})
    return dealt(pair, moves)


def play_bots(server, user, *rules):
    address = "10.0.0.1"
    first = user.start("catfish-cli", "bot", address, "--name", "Ginger", *rules)
    wait_for(server.matches, "the first bot")
    assert user.cli("bot", address, "--name", "小哈").returncode == first.wait(60) == 0


def play_in_arena(server):
    """Two people finish a match of a new arena, and a third enters and withdraws."""
    server.host("arena", "start", "clever", "--minutes", 240, "--turn-seconds", 3600)
    people = [Person(server, name) for name in ("Gil", "Eve", "Fay")]
    for person, stays in zip(people, (False, True, True)):
        person.send(enter_arena={"on": True})
        person.send(enter_arena={"on": stays})
        person.sync()
    for person in people[1:]:
        person.latest("match_view")
    return dealt(people[1:], None)


def start_matches(server):
    groups = {"classic": running(server, "Ann", "Bo", 7, preset_deal=TEXTBOOK, password=MATCH_PASSWORD),
              "clever": running(server, "Cy", "Di", 9, rules=CLEVER, turn_seconds=3600),
              "agreed pause": running(server, "Hal", "Ida", 4, rules=SHORT),
              "kept waiting": running(server, "Jo", "Kim", 3, rules=SHORT),
              "both away": running(server, "Lu", "Mo", 5, rules={"out_on_turn": True, "move_limit": 30}),
              "resigned": running(server, "Nat", "Rex", 12, rules=SHORT, password=MATCH_PASSWORD),
              "changed game": running(server, "Oz", "Pia", None, preset_deal=TEXTBOOK),
              "waiting": [opened(server, "Quin", rules={"jack_takes_all": True, "move_limit": 30}, turn_seconds=600)],
              "cat": [opened(server, "Sam", rules=SHORT)]}
    groups["classic"].append(Person(server, "Tia"))
    groups["classic"][2].send(watch_match={"match_id": groups["classic"][0].match, "password": MATCH_PASSWORD})
    for person in groups["agreed pause"]:
        person.send(pause={"on": True})
        person.sync()
    groups["agreed pause"][0].send_card()
    jo, kim = groups["kept waiting"]
    for person in (kim, *groups["both away"]):
        person.close()
    jo.until(lambda: not jo.view.summary.second.connected)
    jo.send(keep_waiting={})
    groups["resigned"][0].send(resign={})
    groups["changed game"][0].send(change_game={"rules": SHORT})
    groups["cat"][0].send(call_cat={"level": game.LEVEL_TIGER, "name": "Tom"})
    dealt(groups["cat"], 6)
    return groups


def moderate(server, outsider):
    people = [Person(server, name) for name in ("Mal", "Max", "Kit", "Vi")]
    for person in people:
        person.sync()
    bot = outsider.start("catfish-cli", "bot", "10.0.0.1", "--name", "Far", "--jokers")
    wait_for(lambda: "Far" in server.guests(), "the bot")
    for control in ("ban Mal", "ban Far", "mute Max", "kick Kit", "rename Rex Rose", "announce 下课前收牌",
                    "chat reactions", "screen-text on"):
        server.host(*control.split())
    bot.wait(60)
    return tokens_of(people)


def open_window(user, *arguments):
    user.settings_file.parent.mkdir(parents=True)
    user.settings_file.write_text("".join(f"{key} = {value}\n" for key, value in CHOSEN_SETTINGS.items()))
    window = Desktop(user)
    STACK.callback(window.close)
    return window.open(*arguments)


def seat_window(server, user):
    opponent = opened(server, "Uma", rules=CLEVER | {"move_limit": 8})
    window = open_window(user, "10.0.0.1", "--join", opponent.match)
    opponent.send(ready={})
    play_in_window(window, opponent, lambda: opponent.moves >= 4)
    window.xdotool("windowsize", window.id, 950, 720)
    wait_for(lambda: "window_width = 950" in user.settings_file.read_text(), "the settings")
    return window, opponent


def seat_page(room):
    opponent = opened(room.server, "Wes", rules=CLEVER | {"move_limit": 8})
    tab = room.open().tap("Calico cat").fill("Your name", "小花").press("Enter")
    tab.until("localStorage['catfish.settings']?.includes('小花')")
    tab.go(room.url(f"join={opponent.match}")).tap("I'm ready")
    opponent.send(ready={})
    opponent.until(lambda: opponent.turn)
    opponent.send_card()
    tab.wait_for_move(1)
    storage = tab.js("({localStorage: {...localStorage}, sessionStorage: {...sessionStorage}})")
    return storage, {"opponent": tokens_of([opponent]), "id": opponent.match,
                     "ranks": {place: tab.ranks(place) for place in ("row", "front", "hand")}}


def record_ending(server, match, password=PASSWORD):
    return server.user.json("history", server.address, "--export", match, "--password", password)


def record_server(room, folder):
    server = room.server = room.user.lan_server("--no-discovery", *SERVER_FLAGS)
    cli_user, window_user, outsider = (room.new_user(room.lan.host()) for _ in range(3))
    play_bots(server, cli_user, "--top-rank", 5, "--move-limit", 30)
    server.host("reset-standings")
    play_bots(server, cli_user, "--baskets", "--pick", 3)
    play_bots(server, cli_user, "--out-on-turn", "--top-rank", 5, "--move-limit", 40)
    keep(cli_user.home, folder / "homes/cli")

    groups = start_matches(server)
    groups["arena"] = play_in_arena(server)
    for person in groups["arena"]:
        person.until(lambda: not person.is_over())
    dealt(groups["arena"], 3)
    window, opponent = seat_window(server, window_user)
    storage, page = seat_page(room)
    visitors = moderate(server, outsider)
    (folder / "page-storage.json").write_text(as_json(storage))
    expected = {"matches": server.matches(), "tokens": {role: tokens_of(group) for role, group in groups.items()},
                "visitors": visitors, "page": page,
                "window": {"opponent": tokens_of([opponent]), "moves": opponent.moves}}
    server.host("password", PASSWORD)
    server.host("lock")
    expected |= {"history": server.user.json("history", server.address, "--data", server.data),
                 "status": server.host("status"), "bans": server.host("bans"), "arena": server.host("arena", "show"),
                 "fingerprint": server.user.json("fingerprint", server.address),
                 "server_id": opponent.welcome.server_id.hex()}
    server.kill()
    window.kill()
    room.browsers.pop().close()
    keep(server.data, folder / "store")
    keep(window_user.home, folder / "homes/window")

    server.start()
    server.host("pause")
    _, di = resume(server, expected["tokens"]["clever"])
    di.send_card()
    di.sync()
    assert server.stop() == 0
    keep(server.data, folder / "store-paused")
    return expected


def record_endings(room, folder, expected):
    """Finishes each match with the release's own server."""
    server = serve(room.user, folder / "store")
    expected["sights"], expected["endings"] = {}, {}
    for role, tokens in expected["tokens"].items():
        people = resume(server, tokens)
        expected["sights"][role] = [sight(person) for person in people]
        if role == "agreed pause":
            people[1].send(pause={"on": False})
            people[0].until(lambda: people[0].moves == 5)
        if role != "waiting":
            play_on(people)
            expected["endings"][role] = ending(people[0])
    server.host("unlock")
    (opponent,) = resume(server, expected["window"]["opponent"])
    opponent.send(resign={})
    opponent.until(opponent.is_over)
    expected["window"]["record"] = record_ending(server, opponent.view.summary.match_id)
    server.kill()


def finish_in_window(window, opponent=None):
    (record,) = play_in_window(window, opponent, window.user.records)
    window.kill_with_its_server()
    return record


def record_cat_game(user, folder):
    window = open_window(user)
    window.click(PLAY_THE_CAT)
    window.click(window.ready_button())
    (address,) = user.home.glob(".local/state/catfish/cat-games/*/server.address")
    moves = lambda: user.json("list", address.read_text().strip())["matches"][0]["moves"]  # noqa: E731
    play_in_window(window, None, lambda: moves() >= 3)
    wait_for(window.is_our_turn, "our turn")
    played = moves()
    window.close_mid_match()
    assert window.process.wait(30) == 0
    for made_by_the_cli in user.home.glob(".local/share/catfish/known-keys*"):
        made_by_the_cli.unlink()
    keep(user.home, folder / "homes/cat")
    window.open().click(window.first_row_button())
    return {"moves": played, "record": finish_in_window(window)}


def record_hosted_game(user, folder):
    window = open_window(user)
    window.click(HOST)
    ready = window.ready_button()
    data = user.home / ".local/share/catfish/hosted"
    server = SimpleNamespace(user=user, port=24125, host=lambda *words: user.json("host", *words, "--data", data))
    guest = Person(server, "Xia")
    guest.send(join_match={})
    guest.send(ready={})
    guest.until(lambda: guest.view.summary.second.ready)
    window.click(ready)
    play_in_window(window, guest, lambda: guest.moves >= 4)
    play_in_arena(server)
    server.host("arena", "end")
    expected = {"opponent": tokens_of([guest]), "arena": server.host("arena", "show"), "moves": guest.moves}
    window.kill_with_its_server()
    keep(user.home, folder / "homes/host")
    window.open()
    wait_for(lambda: user.cli("list", "127.0.0.1").returncode == 0, "the server")
    return expected | {"record": finish_in_window(window, *resume(server, expected["opponent"]))}


def as_json(value):
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"


def main(folder):
    assert socket.gethostname() == "pond", "the files hold the host's name; use `unshare -ru` and `hostname pond`"
    folder.mkdir()
    scratch, lan = Path(STACK.enter_context(tempfile.TemporaryDirectory())), Lan(must_run=True)
    STACK.callback(lan.close)

    def new_user(host):
        user = User(Path(tempfile.mkdtemp(dir=scratch)) / "home", host.prefix)
        STACK.callback(user.close)
        return user

    room = Room(lan, new_user)
    # The browsers must close before their users do.
    with closing(room):
        expected = record_server(room, folder)
    record_endings(room, folder, expected)
    expected["cat"] = record_cat_game(new_user(lan.host()), folder)
    expected["host"] = record_hosted_game(new_user(lan.host()), folder)
    (folder / "expected.json").write_text(as_json({"date": int(time.time())} | expected))


if __name__ == "__main__":
    with ExitStack() as STACK:
        main(Path(sys.argv[1]).resolve())
