"""What someone on the way between a browser and its server can read, change and block."""

import base64
import json
from contextlib import closing

from peer import TEXTBOOK, protocol
from programs import wait_for
from relay import Relay

NAME, PASSWORD, MATCH_PASSWORD, LINE = "Annabel-Lee", "a-deep-pond", "tuna-and-cod", "meet-me-at-noon"


def test_a_recording_holds_no_secret_and_a_changed_message_ends_only_its_connection(room):
    room.serve("--password", PASSWORD)
    bo = room.peer("Bo-the-Bold", password=PASSWORD)
    bo.send(create_match={"preset_deal": TEXTBOOK, "password": MATCH_PASSWORD})
    bo.send(ready={})
    with closing(Relay(room)) as relay:
        ann = room.shared_browser.open(f"{relay.url}?join={bo.next('match_view').summary.match_id}#name={NAME}")
        ann.fill("Password", PASSWORD).press("Enter").sees("This match needs a password.")
        ann.fill("Password", MATCH_PASSWORD).press("Enter")
        bo.lay()
        ann.wait_for_move(1).reload().wait_for_move(1)
        for move, sender in ((2, "browser"), (4, "server")):
            relay.next_to_change = sender
            ann.js("probe.jump(3000); probe.update()")  # A ping, and its answer.
            bo.until(lambda: not bo.view.summary.second.connected)
            bo.until(lambda: bo.view.summary.second.connected)
            ann.until("!document.querySelector('.banner') && document.querySelector('.pill.our-turn')")
            ann.press(" ").wait_for_move(move)
            bo.lay()
            ann.wait_for_move(move + 1)
        ann.tap("Chat").fill("Say something", LINE).press("Enter")
        assert bo.next("said").say.text == LINE
        ann.until("document.querySelector('.chat input').value === ''")

    device = ann.js("Object.entries(localStorage).find(([key]) => key.startsWith('catfish.secret.'))[1]")
    keys = json.loads(ann.js("sessionStorage['catfish.tab']"))["token"], json.loads(device)["secret"]
    hand = protocol.MatchView(hand=TEXTBOOK["second"][:3]).SerializeToString()
    first_move = protocol.CardPlayed(move_number=1, seat=1, card=TEXTBOOK["first"][0]).SerializeToString()
    secrets = [text.encode() for text in (NAME, "Bo-the-Bold", PASSWORD, MATCH_PASSWORD, LINE, *keys)]
    traffic = b"".join(relay.recording["browser"] + relay.recording["server"])
    assert traffic.count(b"HTTP/1.1 101") == 5 and len(relay.recording["server"]) > 30
    assert [one for one in (*secrets, *map(base64.b64decode, keys), hand, first_move) if one in traffic] == []


def test_a_blocked_websocket_is_told_apart_and_logged_and_a_name_is_not_sent_again(room):
    server = room.serve()
    with closing(Relay(room)) as relay:
        relay.blocks_websockets = True
        ann = room.shared_browser.open(f"{relay.url}?name={NAME}").sees("Switch off any VPN or proxy", "dialog")
        wait_for(lambda: "may be blocking WebSockets" in server.log.read_text(), "the cause in the log")
        relay.blocks_websockets = False
        ann.reload().sees(f"{NAME} (you)")
    # Only the address that the user opened has it.
    assert b"".join(relay.recording["browser"]).count(NAME.encode()) == 1
