"""A game against the cat outlasts its window."""

import os
import signal

import pytest

from desktop import PLAY_THE_CAT
from programs import wait_for

CLEVER = "seen_how_to_play = true\ngame = clever\n"
TIGER = (750, 480)


def folders(user):
    return sorted(path.parent for path in user.home.glob(".local/state/catfish/cat-games/*/window.lock"))


def match_in(folder, user):
    (match,) = user.json("list", (folder / "server.address").read_text().strip())["matches"]
    return match


def play_to(moves, window, folder):
    """Lays the second card each time, so that the game has choices to keep."""
    def has_come():
        if match_in(folder, window.user)["moves"] >= moves:
            return True
        window.press("2", "space") if window.is_our_turn() else None

    wait_for(has_come, f"move {moves}")


@pytest.fixture
def window(new_desktop):
    """Four moves or more into a Clever game against the tiger."""
    window = new_desktop(settings=CLEVER).open("--name", "Ann")
    window.click(PLAY_THE_CAT)
    window.ready_button()
    (folder,) = folders(window.user)
    window.click(TIGER)
    wait_for(lambda: (match_in(folder, window.user)["second"] or {}).get("name") == "The tiger", "the tiger")
    window.click(window.ready_button())
    play_to(4, window, folder)
    wait_for(window.is_our_turn, "our turn")
    return window


def kill_with_its_server(window):
    window.kill()
    os.kill(*window.user.own_servers(), signal.SIGKILL)
    wait_for(lambda: not window.user.own_servers(), "the server to die")


def close(window):
    window.close_mid_match()
    assert window.process.wait(30) == 0
    assert window.user.own_servers() == []


@pytest.mark.parametrize("stop", [close, kill_with_its_server, lambda window: window.kill()],
                         ids=["closed", "both killed", "window killed"])
def test_it_goes_on_at_the_next_start(window, stop):
    (folder,) = folders(window.user)
    before = match_in(folder, window.user)
    stop(window)
    window.open()
    if stop is close:
        window.click(window.first_row_button())
    wait_for(window.is_our_turn, "the seat again")
    wait_for(lambda: not match_in(folder, window.user)["paused"], "the tiger again")
    assert match_in(folder, window.user) == before
    play_to(before["moves"] + 2, window, folder)
    assert folders(window.user) == [folder]


def test_a_second_window_has_a_game_of_its_own_and_a_finished_ones_folder_is_deleted(window, new_desktop):
    (first,) = folders(window.user)
    twin = new_desktop(window.user, CLEVER).open()
    for _ in range(2):
        twin.wait_for_home()
        twin.click(PLAY_THE_CAT)
        twin.ready_button()
        assert len(folders(window.user)) == 2
        twin.press("Escape")
        wait_for(lambda: len(window.user.own_servers()) == len(list(first.parent.glob("*/seats/*.seat"))) == 1,
                 "the second game to end")
    play_to(match_in(first, window.user)["moves"] + 2, window, first)


def test_a_game_whose_server_logs_a_repair_at_the_start_goes_on(window):
    (folder,) = folders(window.user)
    before = match_in(folder, window.user)
    close(window)
    (folder / "catfish.db-wal").write_text("not a log" * 99)
    window.open()
    window.click(window.first_row_button())
    wait_for(window.is_our_turn, "the seat again")
    assert (folder / "catfish.db-wal.damaged").exists()
    assert folders(window.user) == [folder] and match_in(folder, window.user)["moves"] == before["moves"]


def test_a_damaged_game_gives_way_to_a_new_one(window):
    (damaged,) = folders(window.user)
    close(window)
    (damaged / "catfish.db").write_text("not a database" * 99)
    window.open().first_row_button()
    window.click(PLAY_THE_CAT)
    window.ready_button()
    (folder,) = folders(window.user)
    assert folder != damaged and match_in(folder, window.user)["moves"] == 0
