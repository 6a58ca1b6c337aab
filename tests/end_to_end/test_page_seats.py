"""Whichever way someone comes in, they reach their own seat."""

from browser import BLOCK_STORAGE
from page_fit import check
from peer import TEXTBOOK, game


def test_another_name_is_asked_about_the_seat_and_forget_tells_the_opponent(room):
    room.serve()
    bo, ann = room.deal()
    ann.close()
    other = room.open().fill("Your name", "Cy").press("Enter").sees("Are you Ann?", "dialog")
    check(other, "whose-seat")
    other.tap("Join as Cy").sees("Cy (you)").tap("Continue").wait_for_move(1).wait_for_turn().close()
    again = room.open().tap("Forget").sees("Give up this match?").tap("Give up")
    bo.until(lambda: bo.view.result.reason == game.END_REASON_RESIGNED)
    assert not again.sees("Your name").has("Continue")


def test_a_phone_at_a_new_address_gets_its_seat_back_when_the_opponent_agrees(room):
    room.serve()
    match = room.empty_match(preset_deal=TEXTBOOK)
    bo = room.open(f"join={match}&name=Bo").sees(room.url(), ".match-invitation")
    ann = room.joining_peer("Ann", match)
    bo.wait_for_move(0).press(" ").wait_for_move(1)
    ann.close()
    bo.sees("Keep waiting").tap("QR code").sees("Scan to get your seat back")
    phone = room.open(f"join={match}", room.new_address()).fill("Your name", "Annie").press("Enter")
    phone.sees("Is this your match?").tap("I am Ann").sees("Show Bo this number")
    bo.sees(f"Is Ann back? Agree only if their screen shows {phone.text('.claim p')[-4:]}.")
    assert not bo.text("dialog")
    check(bo, "claim-asked")
    bo.tap("Refuse")
    phone.sees("Your request for the seat was refused.").tap("Leave").tap("I am Ann").sees("Show Bo this number")
    bo.tap("Agree")
    phone.wait_for_turn()
    assert phone.ranks("front") + phone.ranks("hand") == [3, 1, 3, 5, 6, 4]
    phone.press(" ")
    bo.wait_for_move(2)


def test_a_spectator_takes_the_seat_of_a_player_who_left_the_result(room):
    room.serve()
    bo, ann = room.deal()
    cy = room.open(f"watch={bo.match}").wait_for_move(1)
    ann.js("probe.skipsAnimations = false; probe.stopClock()")
    bo.send(leave={})
    cy.sees("Bo has left").tap("Take a seat").fill("Your name", "Cy").press("Enter").sees("Cy (you)").tap("I'm ready")
    # Ann's clock has stood still, so she has yet to read the result.
    ann.jump(2).sees("You win!").js("probe.skipsAnimations = true; probe.startClock()")
    ann.skip(4).sees("Cy", ".seats").tap("I'm ready").wait_for_move(0)
    cy.wait_for_turn().sees("Ann", ".far")


def test_with_storage_blocked_a_reload_keeps_the_seat(room):
    room.serve()
    bo = room.waiting_peer(preset_deal=TEXTBOOK)
    ann = room.open(f"join={bo.match}", first_script=BLOCK_STORAGE).sees("Keep this tab open")
    ann.fill("Your name", "Ann").press("Enter")
    bo.lay()
    ann.wait_for_move(1).back().sees("Resign?").until("history.state.isInside")
    ann.reload().wait_for_move(1).wait_for_turn()


def test_back_never_leaves_a_running_match_however_often_it_is_pressed(room):
    room.serve()
    bo, ann = room.deal()
    ann.press(" ").wait_for_move(2)
    # Android's Back skips an entry that was pushed with no tap since the last Back. WebDriver's doesn't.
    ann.js("window.pushes = 0; history.pushState = () => pushes++; undefined")
    for is_asked in ("", "!", "", "!"):
        ann.back().until(f"{is_asked}document.querySelector('dialog') && history.state.isInside")
    assert ann.js("pushes") == 0
    bo.lay()
    ann.wait_for_move(3)


def test_a_third_person_keeps_their_place_in_the_queue_through_back_a_reload_and_a_closed_tab(room):
    room.serve()
    bo, ann = room.deal()
    ann.tap("Invite someone").sees(room.url(), "dialog")
    cy = room.open(f"join={bo.match}&name=Cy").sees("I'm next").until("location.search.startsWith('?watch=')")
    cy.reload().tap("I'm next")
    ann.sees("Cy", ".queue").until("!document.querySelector('dialog')")
    cy.back().sees("Give up your place in the queue?").tap("Stay").reload().sees("Cy (you)", ".queue").close()
    ann.sees("Cy (away)", ".queue")
    room.open(f"join={bo.match}").sees("Cy was in the queue").tap("Continue").sees("Cy (you)", ".queue")
