"""What the scripts that record the manual's pictures share. Importing it makes tests/end_to_end importable."""

import contextlib
import io
import itertools
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from desktop import Desktop  # noqa: E402
from lan import Lan  # noqa: E402
from programs import User  # noqa: E402
from room import Room  # noqa: E402

PHONE_SCREEN = (360, 668)
BEZEL, CHIN, GAP = 12, 26, 28
SECONDS_TO_SETTLE = 2.5


@contextlib.contextmanager
def room_with_a_desktop(settings="", **screen):
    with tempfile.TemporaryDirectory() as homes, contextlib.ExitStack() as ending:
        def closed_at_the_end(thing):
            return ending.enter_context(contextlib.closing(thing))

        numbers = itertools.count()
        lan = closed_at_the_end(Lan(must_run=True))
        room = closed_at_the_end(
            Room(lan, lambda host: closed_at_the_end(User(Path(homes, str(next(numbers))), host.prefix))))
        room.user.settings_file.parent.mkdir(parents=True)
        room.user.settings_file.write_text("seen_how_to_play = true\n" + settings)
        try:
            yield room, closed_at_the_end(Desktop(room.user, **screen))
        finally:
            while room.browsers:
                room.browsers.pop().close()


def rounded(size, radius):
    """A mask, drawn large so that its edge is smooth."""
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 4 * radius, fill=255)
    return mask.resize(size, Image.LANCZOS)


def side_by_side(window, page):
    body = (page.width + 2 * BEZEL, page.height + 2 * CHIN)
    phone = Image.new("RGB", body, "#22282C")
    phone.paste(page, (BEZEL, CHIN), rounded(page.size, 14))
    ImageDraw.Draw(phone).rounded_rectangle((body[0] // 2 - 30, 10, body[0] // 2 + 30, 15), 3, fill="#59636A")
    both = Image.new("RGBA", (window.width + GAP + phone.width, window.height))
    for picture, left, radius in ((window, 0, 10), (phone, window.width + GAP, 36)):
        picture = picture.convert("RGBA")
        picture.putalpha(rounded(picture.size, radius))
        both.paste(picture, (left, 0))
    return both


def save_small(picture, path, scale=0.65):
    small = picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.LANCZOS)
    small.quantize(256, Image.FASTOCTREE, dither=Image.NONE).save(path, optimize=True)


def save(path, window, phone=None):
    """Waits for the animations and the buttons that start grey, and saves the window beside the phone."""
    window.xdotool("mousemove", 0, 0)
    time.sleep(SECONDS_TO_SETTLE)
    picture = Image.frombytes("RGB", (window.width, window.height), window.frame(), "raw", "BGRX")
    if phone:
        picture = side_by_side(picture, Image.open(io.BytesIO(phone.screenshot())))
    save_small(picture, path)
