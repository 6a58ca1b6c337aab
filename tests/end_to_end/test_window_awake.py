"""The screen stays on during a match, and the computer awake while it has guests."""

import signal

from Xlib import X
from Xlib.ext import screensaver

from desktop import PLAY_THE_CAT
from peer import Peer, deal, keep_alive
from programs import wait_for
from session_bus import GNOME, KDE, SCREEN_SAVER, SessionBus


def test_the_screen_stays_on_until_the_match_ends(user, new_user, new_small_desktop, tmp_path):
    server = new_user().server()
    pair = deal(server)
    keep_alive(*pair)
    bus = SessionBus(user, tmp_path, [SCREEN_SAVER, GNOME, KDE])
    window = new_small_desktop(user).open(server.address, "--watch", pair[0].view.summary.match_id)
    bus.wait_until_inhibited(SCREEN_SAVER)

    # The X server's own screen saver, which is all that there is without a desktop.
    saver = window.display.screen().root.screensaver_query_info
    window.display.set_screen_saver(1, 0, X.PreferBlanking, X.AllowExposures)
    wait_for(lambda: saver().idle > 2500, "the screen saver's time to pass")
    assert saver().state == screensaver.StateOff

    pair[0].send(resign={})
    bus.wait_until_inhibited()
    wait_for(lambda: saver().state == screensaver.StateOn, "the screen saver")
    assert window.log.read_text() == ""


def test_the_hosted_server_keeps_gnome_awake_after_its_window_has_gone(lan, new_user, new_small_desktop, tmp_path):
    user = new_user(lan.host())
    bus = SessionBus(user, tmp_path, [SCREEN_SAVER, GNOME])
    window = new_small_desktop(user).open()
    window.host()
    ready = window.ready_button()
    user.start("catfish-cli", "bot", "127.0.0.1")
    bus.wait_until_inhibited(GNOME)
    window.click(ready)
    bus.wait_until_inhibited(GNOME, SCREEN_SAVER)
    window.kill()
    bus.wait_until_inhibited(GNOME)


def test_a_dedicated_server_keeps_kde_awake_while_it_has_a_guest(user, tmp_path):
    bus = SessionBus(user, tmp_path, [SCREEN_SAVER, KDE])
    server = user.server("--grace", 0)
    guest = Peer(server)
    keep_alive(guest)
    bus.wait_until_inhibited(KDE)
    guest.close()
    bus.wait_until_inhibited()
    assert server.process.poll() is None


def test_a_bus_that_hangs_and_a_display_with_no_screen_saver_hold_nothing_up(user, new_small_desktop, tmp_path):
    SessionBus(user, tmp_path, [SCREEN_SAVER]).daemon.send_signal(signal.SIGSTOP)
    window = new_small_desktop(user, without=["MIT-SCREEN-SAVER"]).open()
    window.click(PLAY_THE_CAT)
    window.click(window.ready_button())
    window.lay_a_card(lambda: window.press("space"))
    window.close_mid_match()
    assert window.process.wait(30) == 0
    assert window.log.read_text() == ""
