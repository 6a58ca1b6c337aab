"""A class of thirty in an arena, and the big screen."""

import csv
import io
import subprocess
import time
from collections import Counter

from browser import PROJECTOR
from page_fit import check
from peer import preset
from programs import PATIENCE, wait_for
from room import CLEVER, FAST_AUTO_PLAY, KEEP_AUTO_PLAY_ON, LONGEST_BACK_OFF


def exported(room, table):
    done = room.user.cli("history", room.server.address, "--csv", table)
    assert done.returncode == 0 and done.stdout.startswith("\ufeff"), done.stderr
    return list(csv.DictReader(io.StringIO(done.stdout[1:])))


def recount(matches):
    """Wins, losses and draws by person."""
    tally = Counter()
    for match in matches:
        for seat in ("first", "second"):
            outcome = "draws" if not match["winner"] else "wins" if match["winner"] == seat else "losses"
            tally[match[f"{seat}_person"].lstrip("'"), outcome] += 1
    return tally


def tally_of(rows):
    return +Counter({(row["person"].lstrip("'"), outcome): int(row[outcome])
                     for row in rows for outcome in ("wins", "losses", "draws")})


def played(arena):
    return Counter({row.name: row.wins + row.losses + row.draws for row in arena.rows})


def wait_for_arena(follower, holds):
    deadline = time.monotonic() + 2 * PATIENCE
    while not holds(arena := follower.next("arena_view")):
        assert time.monotonic() < deadline, arena
    return arena


def test_an_arena_of_thirty_equals_its_recount(room):
    server = room.serve("--grace", 0)
    follower = room.peer("follower", more_features=["arena"])

    def bot(name):
        # Each has a home of its own, as on a device of its own.
        return room.new_user(room.host).start("catfish-cli", "bot", server.address, "--arena", "--name", name,
                                              "--delay", 100, stderr=subprocess.DEVNULL)

    ann, mei = (room.open(query, first_script=FAST_AUTO_PLAY + KEEP_AUTO_PLAY_ON)
                for query in ("name=Ann", "name=小美&lang=zh"))
    room.control("arena", "start", "--top-rank", 4, "--move-limit", 20, "--minutes", 30)
    mei.sees("参加擂台赛")
    check(mei, "arena-lobby")
    ann.tap("Join the arena")
    # With Ann they are an even number, so nobody has to sit out a round.
    early = [f"bot {number}" for number in range(19)] + ["=1+1", "小哈", "Ann", "W" * 24]
    bots = [bot(name) for name in early]
    ann.sees("Place", ".arena-bar")
    wait_for_arena(follower, lambda arena: all(played(arena)[name] for name in early))

    mei.tap("参加擂台赛").until("document.querySelector('.arena-bar')")
    bots += [bot(f"late {number}") for number in range(5)]
    for leaver in (bots.pop(0), bots.pop(0)):
        leaver.kill()
    before = played(wait_for_arena(follower, lambda arena: arena.entrants == 30))
    server.crash_and_restart()
    for tab in (ann, mei):
        tab.jump(LONGEST_BACK_OFF)

    wall = room.open("watch=0", size=PROJECTOR).sees("Arena", ".leaders")
    wall.until("document.querySelector('.featured .scene') && document.querySelectorAll('.tiles li').length > 1")
    room.control("pause")
    wall.sees("The host has paused everyone").until("!document.querySelector('.cards:not(.rest)')")
    check(wall, "big-screen-arena", [PROJECTOR])
    assert wall.js("{ const box = document.querySelector('.leaders'); box.scrollHeight <= box.clientHeight }")
    lower_rows = "[...document.querySelectorAll('.leaders tbody th')].slice(3).map((row) => row.innerText).join()"
    wall.js(f"window.before = {lower_rows}")
    wall.skip(8).until(f"{lower_rows} !== before")
    follower = room.peer("follower", more_features=["arena"])
    room.control("resume")
    stayers = ["小美", "=1+1", "小哈", "late 0", "late 3", "bot 18"]
    wait_for_arena(follower, lambda arena: all(played(arena)[name] > before[name] for name in stayers))
    room.control("arena", "end")
    assert [one.wait(60) for one in bots] == [0] * 26

    rows = server.host("arena", "show")["standings"]
    matches = exported(room, "matches")
    counted = [match for match in matches if match["counted"] == "yes"]
    assert len(rows) == 30 and len({row["tag"] for row in rows if row["name"] == "Ann"}) == 2
    assert tally_of(rows) == recount(match for match in counted if match["arena"] == "1")
    assert all(row["points"] == 2 * row["wins"] + row["draws"] for row in rows)
    assert "'=1+1" in {match["first"] for match in matches}
    for tab in (wall, ann, mei):
        tab.sees(rows[0]["name"], ".podium")
    check(wall, "big-screen-podium", [PROJECTOR])
    check(mei, "arena-podium")
    figures = ann.js("[...document.querySelectorAll('tbody tr')]"
                     ".map((row) => [...row.cells].slice(2).map((cell) => +cell.innerText))")
    assert figures == [[row["points"], row["wins"], row["losses"], row["draws"]] for row in rows]
    wait_for(lambda: not server.matches(), "the last matches to end")
    assert tally_of(exported(room, "standings")) == recount(
        match for match in exported(room, "matches") if match["counted"] == "yes")
    ann.tap("Back").tap("Standings").sees("Ann", ".standings .us")
    room.control("reset-standings")
    ann.sees("No result counts here yet.")


def test_someone_alone_in_an_arena_waits_and_can_leave(room):
    room.serve()
    ann = room.open("name=Ann").sees("Ann (you)")
    room.control("arena", "start", "clever")
    ann.tap("Join the arena").sees("Looking for your next opponent...")
    check(ann, "arena-waiting")
    ann.reload().sees("Looking for your next opponent...")
    ann.tap("Back").sees("Play anyone")
    wait_for(lambda: not room.server.guests()["Ann"]["in_arena"], "her to be out")


def test_someone_who_is_taken_out_of_the_arena_is_told_why_and_can_join_again(room):
    why = "You are out of the arena because you laid no card in your match."
    server = room.serve()
    ann = room.open("name=Ann")
    room.control("arena", "start", "--move-limit", 20, "--turn-seconds", 1)
    room.new_user(room.host).start("catfish-cli", "bot", server.address, "--arena", "--name", "Bot")
    check(ann.tap("Join the arena").sees(why, ".result"), "taken-out-result")
    check(ann.sees(why, ".arena-card"), "taken-out-lobby")
    ann.tap("Join the arena").shows(".scene").tap("Leave the arena")
    wait_for(lambda: not server.guests()["Ann"]["in_arena"], "her to be out")


def test_a_match_that_outlasts_the_arena_says_that_it_gives_no_points(room):
    server = room.serve()
    ann = room.open("name=Ann")
    room.control("arena", "start", "classic")
    room.new_user(room.host).start("catfish-cli", "bot", server.address, "--arena", "--name", "Bot")
    ann.tap("Join the arena").shows(".scene")
    room.control("arena", "end")
    with ann.expecting("gives no points"):
        ann.resign()
    check(ann, "too-late-for-arena")


def test_the_big_screen_invites_follows_the_play_and_shows_no_chat(room, tmp_path):
    server = room.serve()
    # A teacher's browser is on the server's machine, and must show the address for the others.
    wall = room.new_browser(host=room.host).open(f"http://localhost:{server.port}/?watch=0", size=PROJECTOR)
    wall.sees("The next match will appear here").sees(room.url())
    (tmp_path / "wall.png").write_bytes(wall.screenshot())
    scanned = subprocess.run(["zbarimg", "--quiet", "--raw", tmp_path / "wall.png"], capture_output=True, text=True)
    assert scanned.stdout.strip() == room.url()

    bo = room.waiting_peer("Rude", preset_deal=preset([1, 5], [2, 3, 4]))
    cy = room.joining_peer("Cy", bo.match)
    bo.lay()
    wall.sees("Rude", ".near").sees("Rude", ".tiles")
    bo.send(say={"text": "an insult"})
    cy.until(lambda: cy.moves == 1)
    cy.lay()
    wall.wait_for_move(2)
    with wall.expecting("Cy: Nice catch!"):
        cy.send(say={"reaction": "REACTION_NICE_CATCH"})
    room.control("rename", "Rude", "Bo")
    wall.sees("Bo", ".near")
    assert "insult" not in wall.text() and "Rude" not in wall.text()
    room.control("screen-text", "on")
    with wall.expecting("hello, wall"):
        cy.send(say={"text": "hello, wall"})
    room.control("announce", "Two more minutes")
    wall.sees("Two more minutes")
    check(wall, "big-screen", [PROJECTOR])

    bo.lay()
    for player in (bo, cy):
        player.send(leave={})
    wall.sees("Cy wins").sees("Bo ran out of cards")
    wall.tap("Back").sees("Play anyone")


def test_in_clever_the_large_number_on_the_big_screen_is_the_score(room):
    room.serve()
    bo = room.waiting_peer(rules=CLEVER, preset_deal=preset([5, 1, 2, 3], [5, 4]))
    cy = room.joining_peer("Cy", bo.match)
    bo.lay()
    cy.until(lambda: cy.moves == 1)
    cy.lay()
    wall = room.open("watch=0", size=PROJECTOR).wait_for_move(2)
    shown = "[...document.querySelectorAll('.count, .basket b')].filter((one) => one.checkVisibility())"
    assert wall.js(f"{shown}.map((one) => one.closest('.who').querySelector('h2').innerText + one.innerText)") == [
        "Cy2", "Bo0"]
