"""Records the README's pictures from a real window that plays a real page: record_readme.py DIR

Needs what `./run test` builds and installs, and also python3-pil and gifsicle.
"""

import io
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image
from pictures import PHONE_SCREEN, room_with_a_desktop, save_small, side_by_side

from desktop import HEIGHT, WIDTH
from programs import wait_for

FRAME_SECONDS = 0.04
CATCH_SECONDS = 2.6
LONG_ROW = 6
MOST_MOVES = 52  # Nobody runs out of cards before that.


def film(desktop, seconds):
    start, frames = time.monotonic(), []
    while len(frames) * FRAME_SECONDS < seconds:
        frames.append(desktop.frame())
        time.sleep(max(0, start + len(frames) * FRAME_SECONDS - time.monotonic()))
    return [Image.frombytes("RGB", (WIDTH, HEIGHT), frame, "raw", "BGRX") for frame in frames]


def film_a_long_row(window, phone, until_a_catch):
    """Plays until the window lays a card on a long row, and if asked, until that catches part of it.

    Returns the window's frames, and the page as it was at the first of them.
    """
    for move in range(0, MOST_MOVES - 2, 2):
        phone.wait_for_move(move)
        wait_for(window.is_our_turn, "the window's turn")
        row = phone.ranks("row")
        if len(row) >= LONG_ROW:
            # The first two seconds let the moves before this one finish moving.
            frames, page = film(window, 2.4)[-10:], phone.screenshot()
        window.press("space")
        if len(row) >= LONG_ROW:
            frames += film(window, CATCH_SECONDS)
        phone.wait_for_move(move + 1)
        if len(row) >= LONG_ROW and (not until_a_catch or 0 < len(phone.ranks("row")) <= len(row) - 3):
            return frames, Image.open(io.BytesIO(page))
        phone.press(" ")
    return None


def play_a_match(language, window_name, phone_name, until_a_catch):
    with room_with_a_desktop("game = classic\n") as (room, window):
        server = room.serve()
        window.open(server.address, "--join", 0, "--name", window_name, "--lang", language)
        window.xdotool("mousemove", 0, 0)
        (match,) = wait_for(server.matches, "the window's match")
        phone = room.open(f"join={match['id']}&name={phone_name}&lang={language}", size=PHONE_SCREEN)
        return film_a_long_row(window, phone, until_a_catch)


def record(*players, until_a_catch=False):
    while not (pictures := play_a_match(*players, until_a_catch)):
        print("That deal had nothing worth showing. Dealing again.", file=sys.stderr)
    return pictures


def main(pictures):
    chinese, page = record("zh", "小橘", "花花")
    save_small(side_by_side(chinese[0], page), pictures / "table.zh.png")
    english, page = record("en", "Ginger", "Tabby", until_a_catch=True)
    save_small(side_by_side(english[0], page), pictures / "table.png")

    small = [frame.resize((480, 360), Image.LANCZOS) for frame in english]
    palette = small[len(small) // 2].quantize(255, Image.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.NONE) for frame in small)
    animation = pictures / "catch.gif"
    first.save(animation, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)
    subprocess.run(["gifsicle", "--batch", "-O3", "--lossy=60", animation], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
