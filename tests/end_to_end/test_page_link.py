"""The page keeps its seat through each way of losing the link, and others who lose theirs are shown."""

import json

from peer import protocol
from programs import wait_for
from room import LONGEST_BACK_OFF

CLOSING = 2
LATE_HELLO_LIMIT = 20  # For this many seconds after it has resumed, a page takes its seat back.
HIDE = """Object.defineProperty(document, 'hidden', {value: %s, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'))"""
# A new tab's first timer gives the other tabs a moment to answer. A busy machine may need longer.
WAIT_FOR_THE_OTHER_TAB = """const usualTimer = setTimeout, channel = new BroadcastChannel('catfish');
  window.setTimeout = (...timer) => {
    window.setTimeout = usualTimer;
    channel.onmessage = ({data}) => data.token && usualTimer(...timer);
  }"""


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


def test_a_locked_phone_is_cut_off_and_comes_back_when_it_is_unlocked(room):
    room.serve()
    bo, ann = room.deal()
    # A tab that is only frozen may stay connected. An alert stops all of its scripts, as a lock does.
    ann.driver.execute_script("setTimeout(alert)")
    is_away(bo)
    ann.driver.switch_to.alert.accept()
    bo.until(lambda: bo.view.summary.second.connected)
    plays_on(bo, ann)


def test_a_socket_that_died_without_a_word_is_replaced_on_waking(room):
    room.serve()
    bo, ann = room.deal()
    for number, wake in enumerate([HIDE % "true" + ";" + HIDE % "false", "dispatchEvent(new Event('online'))"]):
        ann.js(f"probe.sockets[{number}].die(); {wake}")
        assert ann.jump(2).js(f"probe.sockets[{number}].readyState") >= CLOSING
        ann.until(f"probe.sockets.length === {number + 2} && !document.querySelector('.banner')")
    plays_on(bo, ann)


def test_a_hidden_tab_with_no_timers_keeps_its_link_and_follows_the_moves(room):
    room.serve()
    bo, ann = room.deal()
    ann.press(" ").wait_for_move(2)
    ann.js("window.setTimeout = () => 0;" + HIDE % "true")
    bo.lay()
    ann.wait_for_turn()
    ping = protocol.ClientMessage.PING_FIELD_NUMBER
    # Only the worker's tick can tell the page that the time for a ping has come.
    before = ann.count_sent(ping)
    ann.js("probe.jump(3000)")
    wait_for(lambda: ann.count_sent(ping) > before, "a ping")
    assert ann.js("probe.sockets.length") == 1 and ann.ranks("row") == [2, 3, 4]


def test_a_wifi_drop_is_shown_and_mended(room):
    room.serve()
    bo, ann = room.deal()
    port = f"port0-{room.lan.hosts.index(room.host) + 1}"
    room.lan.switch.run(f"ip link set {port} nomaster")
    ann.jump(10).sees("The host has stopped answering. Reconnecting...", ".banner")
    room.lan.switch.run(f"ip link set {port} master net0")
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
        for tab in (ann, bo):
            tab.jump(LONGEST_BACK_OFF)
        mover.sees("Your turn", ".status")
        assert mover.ranks("hand") == hand
        mover.press(" ").wait_for_move(move + 1)


def test_another_server_at_the_address_does_not_make_the_page_forget_its_seat(room):
    first = room.serve()
    bo, ann = room.deal()
    first.kill()
    second = room.serve()
    ann.jump(LONGEST_BACK_OFF).sees("A different server has that address now.")
    second.kill()
    first.start()
    ann.jump(LONGEST_BACK_OFF).sees("Paused until Bo is back")
    first.kill()
    second.start()
    ann.jump(LONGEST_BACK_OFF).tap("Go to its lobby").sees("No matches yet.")


def test_a_closed_tab_offers_its_seat_and_a_duplicated_tab_is_someone_else(room):
    room.serve()
    bo, ann = room.deal()
    copied = ann.js("sessionStorage['catfish.tab']")
    duplicate = f"sessionStorage['catfish.tab'] = {json.dumps(copied)};"
    copy = room.open(first_script=duplicate + WAIT_FOR_THE_OTHER_TAB).sees("Your name")
    assert not copy.has("Forget") and bo.view.summary.second.connected
    ann.close()
    is_away(bo)
    again = room.open(f"join={bo.match}").sees("Your last match here: Ann vs Bo").press("Enter")
    plays_on(bo, again)

    again.skip(LATE_HELLO_LIMIT)
    elsewhere = room.open(address=room.new_address(), first_script=duplicate)
    again.sees("Your seat was taken over by another window.")
    elsewhere.wait_for_move(3).skip(LATE_HELLO_LIMIT)
    again.tap("Play here").wait_for_move(3)
    elsewhere.sees("Your seat was taken over by another window.")


def test_an_opponent_who_does_not_play_can_be_nudged(room):
    room.serve()
    bo, ann = room.deal()
    ann.press(" ").wait_for_move(2)
    assert not ann.has("Play on without waiting")
    # The server's own thirty seconds are not waited for. Its unit tests cover what a nudge does.
    ann.skip(30).tap("Play on without waiting")
    assert ann.count_sent(protocol.ClientMessage.NUDGE_FIELD_NUMBER) == 1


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
