"""A window hosts, and a phone on another host of the LAN joins by the code on its screen."""

from desktop import HOST
from peer import TEXTBOOK
from programs import wait_for
from room import FAST_AUTO_PLAY


def test_the_scanned_code_and_a_name_lead_to_a_finished_match_and_a_rematch(room, new_desktop):
    window = new_desktop(room.user).open("--name", "Mum")
    window.click(HOST)
    url = wait_for(window.scan, "a code")
    phone = room.shared_browser.open(url).fill("Your name", "小哼").tap("Join").sees("Mum")
    window.click(window.ready_button())
    for move in range(0, 8, 2):
        wait_for(window.is_our_turn, "the window's turn")
        window.press("space")
        phone.wait_for_move(move + 1)
        phone.tap_at(180, 250)
        phone.wait_for_move(move + 2)
    phone.resign().sees("Mum wins")
    window.wait_for_result()
    (record,) = window.user.records()
    assert (record["secondName"], record["moves"], record["winner"]) == ("小哼", 8, "SEAT_FIRST")
    # The page takes no part in the shuffle, and that is no reason for the window to doubt it.
    assert window.user.cli("verify", *window.user.home.glob(".local/share/catfish/records/*.json")).returncode == 0

    window.click(window.main_button(480, 560))
    phone.tap("Accept the rematch").wait_for_move(0)
    phone.wait_for_turn()


def test_a_page_and_a_window_play_the_textbook_deal_to_its_end(room, new_desktop):
    server = room.serve()
    match = room.empty_match(preset_deal=TEXTBOOK)
    phone = room.open(f"join={match}&name=Ann&auto=1", first_script=FAST_AUTO_PLAY).sees("Free seat")
    window = new_desktop(room.user).open(server.address, "--join", match, "--name", "Bo", "--auto")
    phone.sees("Bo wins").sees("Ann ran out of cards · 49 moves")
    window.wait_for_result()
    assert window.user.records()[0]["moves"] == 49
