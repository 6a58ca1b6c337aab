"""A game against the cat outlasts its window."""

from desktop import PLAY_THE_CAT, Desktop
from programs import wait_for

CLEVER = "seen_how_to_play = true\n"  # Play the cat starts with it.
TIGER = (750, 480)


def folders(user):
    return sorted(path.parent for path in user.home.glob(".local/state/catfish/cat-games/*/window.lock"))


def match_in(folder, user):
    (match,) = user.json("list", (folder / "server.address").read_text().strip())["matches"]
    return match


def play_a_round(window, folder):
    """Lays the second card, so that the game has choices to keep. Returns the match after the tiger's reply."""
    wait_for(window.is_our_turn, "our turn")
    before = match_in(folder, window.user)["moves"]
    # A press counts only once the cards are at rest.
    wait_for(lambda: not window.is_our_turn() or window.press("2", "space"), "our card")
    wait_for(window.is_our_turn, "the tiger's reply")
    match = match_in(folder, window.user)
    assert match["moves"] >= before + 2
    return match


def start_against_the_tiger(window):
    """Returns the game's folder."""
    window.open("--name", "Ann").click(PLAY_THE_CAT)
    window.ready_button()
    (folder,) = folders(window.user)
    window.click(TIGER)
    wait_for(lambda: (match_in(folder, window.user)["second"] or {}).get("name") == "The tiger", "the tiger")
    window.click(window.ready_button())
    return folder


def close(window):
    window.close_mid_match()
    assert window.process.wait(30) == 0
    assert window.user.own_servers() == []


def test_it_goes_on_at_the_next_start_however_the_window_ended(new_small_desktop):
    window = new_small_desktop(settings=CLEVER)
    folder = start_against_the_tiger(window)
    before = play_a_round(window, folder)
    for stop in (close, Desktop.kill_with_its_server, Desktop.kill):
        stop(window)
        window.open()
        if stop is close:
            window.click(window.first_row_button())
        wait_for(window.is_our_turn, f"the seat again after {stop.__name__}")
        wait_for(lambda: not match_in(folder, window.user)["paused"], "the tiger again")
        assert match_in(folder, window.user) == before
        before = play_a_round(window, folder)
        assert folders(window.user) == [folder]


def test_a_second_window_has_a_game_of_its_own_and_a_finished_ones_folder_is_deleted(new_small_desktop):
    window = new_small_desktop(settings=CLEVER)
    first = start_against_the_tiger(window)
    twin = new_small_desktop(window.user, CLEVER).open()
    for _ in range(2):
        twin.wait_for_home()
        twin.click(PLAY_THE_CAT)
        twin.ready_button()
        assert len(folders(window.user)) == 2
        twin.press("Escape")
        wait_for(lambda: len(window.user.own_servers()) == len(list(first.parent.glob("*/seats/*.seat"))) == 1,
                 "the second game to end")
    play_a_round(window, first)


def test_a_game_outlasts_a_damaged_log_and_a_damaged_store_gives_way_to_a_new_game(new_small_desktop):
    window = new_small_desktop(settings=CLEVER)
    first = start_against_the_tiger(window)
    before = play_a_round(window, first)
    close(window)
    (first / "catfish.db-wal").write_text("not a log" * 99)
    window.open()
    window.click(window.first_row_button())
    wait_for(window.is_our_turn, "the seat again")
    assert folders(window.user) == [first] and match_in(first, window.user)["moves"] == before["moves"]

    close(window)
    (first / "catfish.db").write_text("not a database" * 99)
    window.open().first_row_button()
    window.click(PLAY_THE_CAT)
    window.ready_button()
    (folder,) = folders(window.user)
    assert folder != first and match_in(folder, window.user)["moves"] == 0
