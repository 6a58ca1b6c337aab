"""The window goes on answering while a process or a file that it needs does not."""

import os
import shutil
import signal

import pytest

from desktop import CHINESE, HOST, PAPER, PLAY_THE_CAT, REPLAYS, SETTINGS, WIDTH
from peer import TEXTBOOK, open_match
from programs import BIN, wait_for

# Less than the 20 s that a server is given to start, so that running out of those can't pass a test.
WELL_BEFORE_THE_START_LIMIT = 15


def open_and_close_a_page(window, button):
    window.click(button)
    wait_for(lambda: window.pixel(WIDTH // 2, 28) == PAPER, "the page")
    window.press("Escape")
    window.wait_for_home()


def close_and_see_it_vanish(window, mid_match=False):
    window.close_mid_match() if mid_match else window.ask_to_close()
    window.wait_until_gone()


def install_silent_server(user):
    """Beside a copy of the window, a catfish-server that starts and never says that it listens."""
    user.bin = user.home / "bin"
    user.bin.mkdir()
    shutil.copy(BIN / "catfish", user.bin)
    server = user.bin / "catfish-server"
    server.write_text("#!/usr/bin/python3\nimport signal\nsignal.pause()\n")
    server.chmod(0o755)


@pytest.mark.parametrize("button", [HOST, PLAY_THE_CAT], ids=["host", "cat"])
def test_a_server_that_never_listens_can_be_cancelled(new_small_desktop, button):
    window = new_small_desktop()
    install_silent_server(window.user)
    window.open()
    for cancel in (lambda: window.press("Escape"), window.ask_to_close):
        window.wait_for_home()
        window.click(button)
        window.wait_for_dialog()
        window.keep("starting")
        wait_for(window.user.own_servers, "the server's process")
        cancel()
        wait_for(lambda: not window.user.own_servers(), "the server to be ended", WELL_BEFORE_THE_START_LIMIT)
    assert window.process.wait(30) == 0


def test_a_seat_file_that_hangs_holds_up_neither_the_window_nor_its_settings(new_small_desktop):
    window = new_small_desktop()
    seats = window.user.home / ".local/state/catfish/seats"
    seats.mkdir(parents=True)
    (seats / "a.seat").touch()
    os.mkfifo(seats / "a.lock")  # Opening it waits until somebody opens its other end.
    window.open()
    open_and_close_a_page(window, REPLAYS)
    window.click(CHINESE)
    wait_for(lambda: window.title() == "小猫钓鱼", "Chinese")
    close_and_see_it_vanish(window)
    settings = window.user.settings_file
    wait_for(lambda: "language = zh" in settings.read_text(), "the settings to be saved")
    assert window.process.poll() is None
    with open(seats / "a.lock"):
        assert window.process.wait(30) == 0


def test_saving_the_settings_may_hang(new_small_desktop):
    window = new_small_desktop().open()
    # The first file that the program writes is drafted under this name.
    draft = window.user.home / f".config/catfish/settings.ini.{window.process.pid}-1.part"
    os.mkfifo(draft)
    window.click(CHINESE)
    wait_for(lambda: window.title() == "小猫钓鱼", "Chinese")
    open_and_close_a_page(window, SETTINGS)
    close_and_see_it_vanish(window)
    assert "language = zh" in draft.read_text()
    # A pipe can't be synced to the disk, so that save has failed, and the next one works.
    assert window.process.wait(30) == 0
    assert "language = zh" in draft.with_name("settings.ini").read_text()


def test_the_window_vanishes_before_the_cats_frozen_server_has_ended(new_small_desktop):
    window = new_small_desktop().open()
    window.click(PLAY_THE_CAT)
    window.ready_button()
    (server,) = window.user.own_servers()
    os.kill(server, signal.SIGSTOP)
    window.press("Escape")
    open_and_close_a_page(window, SETTINGS)
    close_and_see_it_vanish(window)
    os.kill(server, signal.SIGCONT)
    assert window.process.wait(30) == 0
    assert window.user.own_servers() == []


def test_the_seat_is_put_aside_although_the_server_is_frozen(user, new_small_desktop):
    server = user.server()
    match, teacher = open_match(server, preset_deal=TEXTBOOK)
    window = new_small_desktop().open(server.address, "--join", match)
    wait_for(lambda: server.matches()[0]["first"], "the seat")
    user.start("catfish-cli", "bot", server.address, "--join", match)
    wait_for(window.is_our_turn, "the deal")
    server.process.send_signal(signal.SIGSTOP)
    close_and_see_it_vanish(window, mid_match=True)
    assert window.process.wait(30) == 0
    server.process.send_signal(signal.SIGCONT)
    window.open()
    window.click(window.first_row_button())  # Continue.
    wait_for(window.is_our_turn, "the seat again")
