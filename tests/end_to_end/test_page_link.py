"""The page keeps its seat through each way of losing the link, and others who lose theirs are shown."""

import json

from peer import game

# Counts the sockets and what they send, and can silence one with no event, as an iPhone does.
WATCH_SOCKETS = """window.sockets = []; window.sent = 0;
  window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this) }
    send(bytes) { sent++; if (!this.isDead) super.send(bytes) }
  }"""
HIDE = """Object.defineProperty(document, 'hidden', {value: %s, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'))"""


def plays_on(bo, ann):
    """Ann is on turn at move 1, with her hand as it was, and both can play."""
    ann.until("!document.querySelector('.banner') && document.querySelector('.pill.our-turn')")
    assert (ann.ranks("row"), ann.ranks("front"), ann.ranks("hand")) == ([2], [3], [1, 3, 5, 6, 4])
    ann.press(" ")
    bo.lay()
    ann.wait_for_move(3)


def is_away(bo):
    bo.until(lambda: not bo.view.summary.second.connected)


def test_a_reload_keeps_the_seat_and_the_readiness(room):
    room.serve()
    bo, ann = room.deal()
    plays_on(bo, ann.reload())
    bo.send(resign={})
    ann.tap("Rematch").sees("Waiting...").reload().sees("Waiting...")
    bo.send(ready={})
    ann.wait_for_move(0)


def test_a_frozen_tab_comes_back_when_the_phone_is_unlocked(room):
    room.serve()
    bo, ann = room.deal()
    ann.call("Page.setWebLifecycleState", state="frozen")
    is_away(bo)
    ann.call("Page.setWebLifecycleState", state="active")
    bo.until(lambda: bo.view.summary.second.connected)
    plays_on(bo, ann)


def test_a_socket_that_died_without_a_word_is_replaced_on_waking(room):
    room.serve()
    bo, ann = room.deal(first_script=WATCH_SOCKETS)
    ann.js(HIDE % "true" + "; sockets[0].isDead = true; sockets[0].onmessage = null;" + HIDE % "false")
    ann.until("sockets.length === 2")
    plays_on(bo, ann)


def test_a_hidden_tab_with_no_timers_keeps_its_link_and_follows_the_moves(room):
    room.serve()
    bo, ann = room.deal(first_script=WATCH_SOCKETS)
    ann.press(" ").wait_for_move(2)
    ann.js("window.setTimeout = () => 0; sent = 0;" + HIDE % "true")
    bo.lay()
    ann.wait_for_turn()
    ann.until("sent >= 5")  # Pings, over more than the ten seconds that the server waits.
    assert ann.js("sockets.length") == 1 and ann.ranks("row") == [2, 3, 4]


def test_a_wifi_drop_is_shown_and_mended(room):
    room.serve()
    bo, ann = room.deal()
    room.lan.switch.run("ip link set port0-2 nomaster")
    ann.sees("Reconnecting...", ".banner")
    is_away(bo)
    room.lan.switch.run("ip link set port0-2 master net0")
    plays_on(bo, ann)


def test_a_match_between_two_pages_outlives_a_killed_and_a_stopped_server(room):
    server = room.serve("--password", "pond")
    ann, bo = (room.open(f"join=0&name={name}").fill("Password", "pond").tap("OK") for name in ("Ann", "Bo"))
    for move, (stop, reason) in enumerate([(server.kill, "Reconnecting..."),
                                           (lambda: server.process.terminate(), "The host has stopped the server.")]):
        mover = (ann, bo)[move]
        mover.wait_for_move(move)
        hand = mover.ranks("hand")
        stop()
        mover.sees(reason, ".banner")
        server.process.wait()
        server.start()
        mover.sees("Your turn", ".status")
        assert mover.ranks("hand") == hand
        mover.press(" ").wait_for_move(move + 1)


def test_another_server_at_the_address_does_not_make_the_page_forget_its_seat(room):
    first = room.serve()
    bo, ann = room.deal()
    first.kill()
    second = room.serve()
    ann.sees("A different server has that address now.")
    second.kill()
    first.start()
    ann.sees("Paused until both players are back")
    first.kill()
    second.start()
    ann.tap("Go to its lobby").sees("No matches yet.")


def test_a_closed_tab_offers_its_seat_and_a_duplicated_tab_is_someone_else(room):
    room.serve()
    bo, ann = room.deal()
    copied = ann.js("sessionStorage['catfish.tab']")
    copy = room.open(first_script=f"sessionStorage['catfish.tab'] = {json.dumps(copied)}").sees("Your name")
    assert not copy.has("Continue") and bo.view.summary.second.connected
    ann.close()
    is_away(bo)
    again = room.open(f"join={bo.match}").sees("Your match is not over: Ann vs Bo").tap("Continue")
    plays_on(bo, again)

    elsewhere = room.new_browser().open(room.url(), first_script=f"sessionStorage['catfish.tab'] = {json.dumps(copied)}")
    again.sees("Your seat was taken over by another window.").tap("Play here").wait_for_move(3)
    elsewhere.sees("Your seat was taken over by another window.")


def test_an_absent_opponent_is_counted_down_and_loses(room):
    room.serve("--grace", 4)
    bo, ann = room.deal()
    bo.close()
    ann.sees("2 s for Bo to come back").sees("1 s for Bo to come back").sees("You win!").sees("Bo did not come back")


def test_an_opponent_who_does_not_play_can_be_nudged(room):
    room.serve()
    bo, ann = room.deal()
    ann.press(" ").wait_for_move(2)
    assert not ann.has("Play on without waiting")
    ann.tap("Play on without waiting").wait_for_move(3)
    bo.until(lambda: bo.view.summary.first.nudged)


def test_a_resignation_made_with_no_link_is_delivered_later(room):
    room.serve()
    bo, ann = room.deal(first_script=WATCH_SOCKETS)
    ann.js("window.working = WebSocket; window.WebSocket = class { close() {} }; sockets[0].close()")
    ann.sees("Reconnecting...").tap("Resign").sees("Resign?").tap("Resign").sees("Room 7")
    ann.js("window.WebSocket = working")
    bo.until(lambda: bo.view.result.reason == game.END_REASON_RESIGNED)


def test_leaving_a_waiting_match_with_no_link_does_not_resign_one_that_was_dealt_meanwhile(room):
    room.serve()
    bo = room.peer("Bo")
    bo.send(create_match={})
    ann = room.open(f"join={bo.next('match_view').summary.match_id}&name=Ann", first_script=WATCH_SOCKETS)
    bo.until(lambda: bo.view.summary.second.ready)
    ann.js("sockets[0].isDead = true; sockets[0].onmessage = null")
    bo.send(ready={})
    bo.until(lambda: bo.turn)
    ann.tap("Back").js("dispatchEvent(new Event('online'))")
    ann.wait_for_move(0)
    bo.lay()
    ann.wait_for_turn()


def test_a_forgotten_seat_does_not_get_in_the_way_of_a_scanned_match(room):
    server = room.serve("--grace", 0)
    first = room.waiting_peer()
    ann = room.open(f"watch={first.match}").tap("Take a seat").fill("Your name", "Ann").press("Enter")
    ann.sees("Ann (you)").close()
    first.until(lambda: first.view.summary.second.name == "Ann")
    first.until(lambda: not first.view.summary.HasField("second"))
    ann = room.open(f"join={first.match}").tap("Continue")
    first.send(ready={})
    ann.wait_for_move(0)
    assert not ann.js("!!document.querySelector('dialog')") and server.matches()[0]["second"]["name"] == "Ann"
