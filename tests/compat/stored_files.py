"""Has a release's programs write every kind of file, and has today's programs go on from them."""

import json
import shutil
import signal

from compare import as_known_to, without
from desktop import Desktop
from peer import TEXTBOOK, Peer, deal, game, open_match, play, protocol
from programs import wait_for

from catfish.v1 import store_pb2  # isort: skip (peer generates it)

SETTINGS = ".config/catfish/settings.ini"
SEATS = ".local/state/catfish/seats"
# No value is the default. The window writes the file anew in its own way.
CHOSEN_SETTINGS = {
    "name": "小哼 #1", "language": "zh", "recent_addresses": "attic:9 fd00::7", "volume": "40",
    "auto_play_speed": "5", "muted": "true", "reduced_motion": "true", "hand_face_down": "true",
    "chat_muted": "true", "seen_how_to_play": "true", "host_chat": "false"}


def put(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def settings_in(file):
    return {key.strip(): value.strip() for key, _, value in
            (line.partition("=") for line in file.read_text().splitlines())}


def make_it_save_its_settings(window, width):
    window.xdotool("windowsize", window.id, width, 720)
    wait_for(lambda: settings_in(window.user.home / SETTINGS).get("window_width") == str(width), "the settings")


def write_files(user, folder, stop=signal.SIGKILL):
    """Fills `folder` from the programs of `user`. After SIGKILL the store's content is all in its WAL."""
    server = user.server("--name", "Old pond", "--grace", 3600)
    bots = [user.start("catfish-cli", "bot", server.address, "--name", "Ginger", "--save", folder / "records",
                       "--top-rank", 4, "--jokers", "--oldest-first", "--play-again", "--move-limit", 40)]
    wait_for(server.matches, "the first bot")
    bots.append(user.start("catfish-cli", "bot", server.address, "--name", "小哈"))
    assert [bot.wait(60) for bot in bots] == [0, 0]

    resigned = deal(server, password="tuna")
    play(resigned, 3)
    resigned[1].send(resign={})
    resigned[0].until(lambda: resigned[0].view.HasField("result"))

    running = deal(server, preset_deal=TEXTBOOK, password="tuna")
    play(running, 7)
    spectator = Peer(server, "Cy")
    spectator.send(watch_match={"match_id": running[0].view.summary.match_id, "password": "tuna"})
    spectator.next("match_view")

    waiting = Peer(server, "Di")
    waiting.send(create_match={"rules": {"jack_takes_all": True, "finish_round": True, "move_limit": 30},
                               "turn_seconds": 600})
    waiting.next("match_view")

    match, teacher = open_match(server, rules={"move_limit": 6})
    put(user.home / SETTINGS, "".join(f"{key}={value}\n" for key, value in CHOSEN_SETTINGS.items()).encode())
    window = Desktop(user)
    try:
        window.open(server.address, "--join", match)
        teacher.until(lambda: teacher.view.summary.first.ready)
        teacher.send(sit_down={})
        teacher.send(ready={})
        wait_for(window.is_our_turn, "the deal")
        window.press("space")
        teacher.until(lambda: teacher.moves == 1)
        make_it_save_its_settings(window, 950)
        peers = {"resigned": resigned, "running": running, "spectator": [spectator], "waiting": [waiting],
                 "window's opponent": [teacher]}
        expected = {"matches": server.matches(), "history": user.json("history", server.address),
                    "tokens": {role: [peer.welcome.resume_token.hex() for peer in group]
                               for role, group in peers.items()}}
        assert all(match[seat]["connected"] for match in expected["matches"] for seat in ("first", "second")
                   if match[seat]), "a peer was silent for too long, so its match is paused already"
        server.process.send_signal(stop)
        server.process.wait()
        window.kill()
    finally:
        window.close()

    for file in server.data.glob("catfish.db*"):
        put(folder / "store" / file.name, file.read_bytes())
    (seat,) = (user.home / SEATS).glob("*.seat")
    put(folder / "window.seat", seat.read_bytes())
    put(folder / "settings.ini", (user.home / SETTINGS).read_bytes())
    (record,) = (folder / "records").iterdir()
    record.rename(folder / "record.json")
    record.parent.rmdir()
    (folder / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n")


class UpgradedServer:
    """Today's server on a copy of the store in `folder`."""

    def __init__(self, user, folder):
        self.expected = json.loads((folder / "expected.json").read_text())
        self.server = user.server("--name", "Old pond")
        self.server.kill()
        shutil.rmtree(self.server.data)
        shutil.copytree(folder / "store", self.server.data)
        self.server.start()

    def resume(self, role):
        peers = [Peer(self.server, resume_token=bytes.fromhex(token)) for token in self.expected["tokens"][role]]
        for peer in peers:
            assert peer.welcome.resumed, role
            peer.next("match_view")
        return peers


def result_of(peer):
    peer.until(lambda: peer.view.HasField("result"))
    return peer.view.result.winner, peer.moves


def check_store(user, folder):
    upgraded = UpgradedServer(user, folder)
    server, expected = upgraded.server, upgraded.expected
    changed_by_a_restart = {"connected", "ready", "paused", "spectators"}
    matches = without(expected["matches"], changed_by_a_restart)
    assert as_known_to(matches, server.matches()) == matches
    assert as_known_to(expected["history"], user.json("history", server.address)) == expected["history"]
    assert user.json("history", server.address, "--export", 1) == json.loads((folder / "record.json").read_text())
    assert user.cli("history", server.address, "--export", 2, "--match-password", "cod").returncode == 1
    assert user.json("history", server.address, "--export", 2, "--match-password", "tuna")["moves"] == 3
    assert [result_of(peer) for peer in upgraded.resume("resigned")] == 2 * [(game.SEAT_FIRST, 3)]

    stranger = Peer(server)
    stranger.send(watch_match={"match_id": 3, "password": "cod"})
    assert stranger.next("refusal").code == protocol.Refusal.CODE_WRONG_PASSWORD
    pair, (spectator,) = upgraded.resume("running"), upgraded.resume("spectator")
    assert [peer.moves for peer in (*pair, spectator)] == [7, 7, 7]
    play(pair)
    assert [result_of(peer) for peer in (*pair, spectator)] == 3 * [(game.SEAT_SECOND, 49)]

    pair = [*upgraded.resume("waiting"), Peer(server)]
    pair[1].send(join_match={"match_id": 4})
    for peer in pair:
        peer.send(ready={})
    for peer in pair:
        peer.until(lambda: peer.turn)
    play(pair)
    assert result_of(pair[0])[1] == 30

    # What today's server added to the old store outlasts another restart.
    server.kill()
    server.start()
    assert [match["id"] for match in user.json("history", server.address)["matches"]] == [4, 3, 2, 1]
    assert open_match(server)[0] > 5


def check_record(user, folder):
    record = json.loads((folder / "record.json").read_text())
    assert user.json("verify", folder / "record.json").items() >= {
        "ok": True, "verdict": "consistent", "first": "Ginger", "second": "小哈", "moves": record["moves"]}.items()


def check_seat_and_settings(window, folder):
    """The window goes back to its seat by itself, keeps its secret of the deal, and ends the match."""
    user = window.user
    upgraded = UpgradedServer(user, folder)
    # A seat expires, and names a port. Fields that are appended to a message replace the earlier ones.
    today = store_pb2.StoredSeat(port=upgraded.server.port, saved_at=int(upgraded.server.log.stat().st_mtime))
    old_seat = (folder / "window.seat").read_bytes() + today.SerializeToString()
    put(user.home / SEATS / "old.seat", old_seat)
    put(user.home / SETTINGS, (folder / "settings.ini").read_bytes())

    window.open()
    wait_for(lambda: upgraded.server.matches()[-1]["first"]["connected"], "the window to take its seat")
    (opponent,) = upgraded.resume("window's opponent")
    for move in (2, 4):
        opponent.send(play={"move_number": move})
        wait_for(window.is_our_turn, f"move {move + 1}")
        window.press("space")
        opponent.until(lambda: opponent.moves > move)
        wait_for(lambda: not window.is_our_turn(), "the turn to pass")
    (seat,) = (user.home / SEATS).glob("*.seat")
    wait_for(lambda: seat.read_bytes() != old_seat, "the seat to be saved again")
    before, after = (store_pb2.StoredSeat.FromString(one) for one in (old_seat, seat.read_bytes()))
    assert before.secret and (after.secret, after.transcript) == (before.secret, before.transcript)
    assert after.fingerprint and not before.fingerprint
    opponent.send(play={"move_number": 6})
    (record,) = wait_for(user.records, "the record")
    assert (record["firstName"], record["moves"]) == (CHOSEN_SETTINGS["name"], 6)
    assert "小猫钓鱼" in window.title()

    make_it_save_its_settings(window, 940)
    before, after = (settings_in(file) for file in (folder / "settings.ini", user.home / SETTINGS))
    for settings in (before, after):
        # Each visit puts its address first.
        settings["recent_addresses"] = settings["recent_addresses"].split()[-2:]
    assert as_known_to(before, after) == before | {"window_width": "940"}
    assert window.log.read_text() == ""
