"""With software rendering the window draws only what has changed. That must leave the picture of a whole frame."""

from Xlib import X

from desktop import SUN
from peer import TEXTBOOK, Peer, keep_alive
from programs import wait_for

# Cutting a shape into parts may round its soft edges differently.
ROUNDING = 3


def look_alike(one, another):
    return one == another or all(abs(a - b) <= ROUNDING for a, b in zip(one, another))


def picture(window):
    window.display.sync()  # The X server may be half way through a frame.
    pixels = bytearray(window.frame())
    del pixels[3::4]
    return pixels


def whole_frame_matches(window):
    """Covers the window and uncovers it, so that it draws everything again."""
    before = picture(window)
    screen = window.display.screen()
    cover = screen.root.create_window(0, 0, window.width, window.height, 0, X.CopyFromParent,
                                      background_pixel=screen.black_pixel, override_redirect=True)
    cover.map()
    cover.destroy()
    window.display.sync()
    wait_for(window.is_drawn, "the uncovered window")
    return look_alike(before, picture(window))


def test_moving_cards_leave_nothing_behind(user, new_small_desktop):
    server = user.server()
    opponent = Peer(server, "Bo")
    keep_alive(opponent)
    opponent.send(create_match={"preset_deal": TEXTBOOK})
    opponent.send(ready={})
    window = new_small_desktop().open(server.address, "--join", opponent.next("match_view").summary.match_id)
    # The fifth card makes a catch.
    for move in (1, 3, 5):
        opponent.until(lambda: opponent.turn and opponent.moves == move - 1)
        opponent.send(play={"move_number": move})
        wait_for(lambda: window.pixel(216, 568) == SUN, "our turn")
        if move < 5:
            window.press("space")
            wait_for(lambda: window.pixel(216, 568) != SUN, "our card")
    assert whole_frame_matches(window)
