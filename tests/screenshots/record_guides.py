"""Records the pictures of the guides to playing, hosting, bots and the textbook's deal: record_guides.py DIR

Needs what `./run test` builds and installs, and also python3-pil.
"""

import itertools
import subprocess
import sys
import time
from pathlib import Path

from pictures import PHONE_SCREEN, room_with_a_desktop, save

from browser import PROJECTOR
from programs import wait_for

NAMES = {"en": ("Ginger", "Tabby", "Mum"), "zh": ("小橘", "花花", "妈妈")}
WORDS = {"en": ("Your name", "Join", "I'm ready", "I'm next"), "zh": ("你的名字", "加入", "我准备好了", "下一个我来")}
QUEUES_AND_STACKS = 168, 618
STEPS_TO_A_POP = 10


def choose_a_catch(window):
    """Tries the three cards. The row changes when a card that catches is chosen."""
    def row():
        time.sleep(0.7)
        return [window.pixel(x, 300) for x in range(0, window.width, 2)]

    before = row()
    return any(window.press(key) or row() != before for key in "123")


def record_an_evening(room, window, language, path_of):
    host, friend, third = NAMES[language]
    your_name, join, ready, next_one = WORDS[language]
    window.open("--name", host, "--lang", language).wait_for_home()
    window.host()
    link = wait_for(window.scan, "the match's code")
    browser = room.new_browser(language)
    phone = browser.open(link, size=PHONE_SCREEN).fill(your_name, friend)
    save(path_of("invite"), window, phone)

    phone.tap(join).tap(ready)
    window.click(window.ready_button())
    for move in itertools.count(0, 2):
        phone.wait_for_move(move)
        wait_for(window.is_our_turn, "the window's turn")
        if len(phone.ranks("row")) >= 4 and choose_a_catch(window):
            break
        wait_for(lambda: window.press("space") or not window.is_our_turn(), "the window's card")
        phone.wait_for_turn().shows(".cards.rest").press(" ")
    save(path_of("clever"), window, phone)

    waiting = browser.open(f"{link}#name={third}", size=PHONE_SCREEN).tap(next_one).sees(third, ".queue")
    save(path_of("queue"), window, waiting)


def record_the_controls(room, window, path):
    window.open("--name", "Ginger").wait_for_home()
    window.host()
    wait_for(window.scan, "the match's code")
    window.open_the_panel()
    guests = room.new_user(room.lan.host())
    for name in ("Ann", "Bo", "Cy", "Dev"):
        guests.start("catfish-cli", "bot", room.host.address, "--name", name, "--delay", 2000)
    wait_for(lambda: len(room.user.json("host", "who")) == 5, "the guests")
    save(path, window)


def record_two_bots(room, window, path):
    server = room.serve()
    window.open(server.address, "--watch", 0)
    for name, level in (("Mine", "cat"), ("Tiger", "tiger")):
        room.user.start("catfish-cli", "bot", server.address, "--arena", "--name", name, "--level", level,
                        "--delay", 150, stderr=subprocess.DEVNULL)
    room.control("arena", "start", "clever")
    wait_for(lambda: any(match["id"] > 1 and 10 < match["moves"] < 30 for match in server.matches()), "a second game")
    save(path, window)


def record_the_lesson(window, language, path):
    window.open("--lang", language).wait_for_home()
    window.click(QUEUES_AND_STACKS)
    window.press(*["Right"] * STEPS_TO_A_POP)
    save(path, window)


def main(pictures):
    still = "reduced_motion = true\n"
    for language, ending in (("en", ".png"), ("zh", ".zh.png")):
        with room_with_a_desktop(still + "game = clever\n") as (room, window):
            record_an_evening(room, window, language, lambda name: pictures / f"{name}{ending}")
        with room_with_a_desktop(still) as (room, window):
            record_the_lesson(window, language, pictures / f"lesson{ending}")
    with room_with_a_desktop(still) as (room, window):
        record_the_controls(room, window, pictures / "controls.png")
    with room_with_a_desktop(still, size=PROJECTOR) as (room, window):
        record_two_bots(room, window, pictures / "bots.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
