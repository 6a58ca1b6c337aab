"""A bot and a spectator in a room with a queue."""

import json
import subprocess
from itertools import islice

from peer import Peer
from programs import PATIENCE

# The first seat loses at its first card.
ONE_MOVE = {"first": [{"rank": 1}], "second": [{"rank": 2}, {"rank": 3}]}


def test_a_bot_that_loses_its_seat_waits_and_reports_only_its_own_matches(user, new_user):
    server = user.server()
    ann, cy = (Peer(server, name, features=["queue"]) for name in ("Ann", "Cy"))
    ann.send(create_match={"preset_deal": ONE_MOVE})
    match = ann.next("match_view").summary.match_id
    ann.send(stand_up={})
    ann.until(lambda: not ann.view.your_seat)
    bot = user.start("catfish-cli", "bot", server.address, "--join", match, "--matches", 2, "--json",
                     stdout=subprocess.PIPE)
    ann.until(lambda: ann.view.summary.first.ready)
    ann.send(sit_down={})
    ann.until(lambda: ann.view.your_seat)
    watcher = new_user().start("catfish-cli", "watch", server.address, match, "--follow", "--json",
                               stdout=subprocess.PIPE)
    ann.until(lambda: ann.view.summary.spectators)
    cy.send(watch_match={"match_id": match})
    cy.send(join_queue={"on": True})
    ann.until(lambda: ann.view.queue)
    ann.send(ready={})
    ann.until(lambda: ann.view.HasField("result"))
    ann.send(ready={})
    events = (json.loads(line)["event"] for line in bot.stdout)
    assert list(islice(events, 5)) == ["entered", "dealt", "move", "ended", "queued"]

    # Cy takes the bot's seat, loses too, and gives it back.
    cy.until(lambda: cy.view.your_seat)
    for peer in (ann, cy):
        peer.send(ready={})
    cy.until(lambda: cy.view.turn)
    cy.send(play={"move_number": 1})
    cy.until(lambda: cy.view.HasField("result"))
    for peer in (ann, cy):
        peer.send(ready={})
    cy.until(lambda: not cy.view.your_seat)
    ann.send(ready={})

    assert bot.wait(PATIENCE) == 0
    assert list(events) == ["entered", "dealt", "move", "ended"]
    assert len(user.records()) == 2

    # The spectator follows the room through each change of seats, until everyone else has left.
    for peer in (cy, ann):
        peer.send(leave={})
    assert watcher.wait(PATIENCE) == 0
    seen = [json.loads(line) for line in watcher.stdout]
    assert ["Cy" in (one["match"]["first"]["name"], one["match"]["second"]["name"])
            for one in seen if one["event"] == "dealt"] == [False, True, False]
    assert [one["event"] for one in seen if one["event"] in ("ended", "queued")] == ["ended"] * 3
