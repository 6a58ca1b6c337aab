"""Records the README's pictures from a real window: record_readme.py DIR

Needs what `./run test` builds and installs, and also imagemagick and gifsicle.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from desktop import Desktop  # noqa: E402
from peer import Peer  # noqa: E402
from programs import User, wait_for  # noqa: E402

FRAME_SECONDS = 0.04
CATCH_SECONDS = 2.6
LONG_ROW = 7


def film(desktop, seconds):
    start, frames = time.monotonic(), []
    while len(frames) * FRAME_SECONDS < seconds:
        frames.append((desktop.folder / "Xvfb_screen0").read_bytes())
        time.sleep(max(0, start + len(frames) * FRAME_SECONDS - time.monotonic()))
    return frames


def film_a_catch(user, language, our_name, their_name):
    """Plays shuffled deals until our card catches part of a long row."""
    settings = user.home / ".config/catfish/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("seen_how_to_play = true\n")
    server, desktop = user.server(), Desktop(user)
    try:
        desktop.open(server.address, "--join", 0, "--name", our_name, "--lang", language)
        desktop.xdotool("mousemove", 0, 0)
        (match,) = wait_for(server.matches, "the window's match")
        opponent, row = Peer(server, their_name), 0
        opponent.send(join_match={"match_id": int(match["id"])})
        opponent.send(ready={})
        opponent.until(lambda: opponent.turn)
        while opponent.turn:
            frames = []
            if opponent.turn == opponent.view.your_seat:
                opponent.send(play={"move_number": opponent.moves + 1})
            else:
                wait_for(desktop.is_our_turn, "our turn")
                if row >= LONG_ROW:
                    # The last two seconds let the moves before this one finish moving.
                    frames = film(desktop, 2.4)[-10:]
                desktop.press("space")
                if frames:
                    frames += film(desktop, CATCH_SECONDS)
            caught = opponent.next("card_played").caught
            if frames and 4 <= caught < row:
                return frames
            row += 1 - caught
        raise SystemExit("the match ended with no catch worth showing; run this again")
    finally:
        user.close()
        desktop.close()


def convert(frames, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.xwd") for number in range(len(frames))]
        for file, frame in zip(files, frames):
            file.write_bytes(frame)
        subprocess.run(["convert", *files, "-strip", *arguments], check=True)


def main(pictures):
    with tempfile.TemporaryDirectory() as homes:
        english = film_a_catch(User(Path(homes, "en")), "en", "Ginger", "Tabby")
        chinese = film_a_catch(User(Path(homes, "zh")), "zh", "小橘", "花花")
    convert(english[:1], pictures / "table.png")
    convert(chinese[:1], pictures / "table.zh.png")
    animation = pictures / "catch.gif"
    convert(english, "-resize", "640x480", "+dither", "-set", "delay", f"{FRAME_SECONDS * 100:.0f}", animation)
    subprocess.run(["gifsicle", "--batch", "-O3", "--colors=255", animation], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
