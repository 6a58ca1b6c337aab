"""Records the class guide's pictures from a real window, two pages and some bots: record_class.py DIR

Needs what `./run test` builds and installs, and also python3-pil.
"""

import subprocess
import sys
from pathlib import Path

from pictures import PHONE_SCREEN, room_with_a_desktop, save

from browser import PROJECTOR
from teacher import Teacher

NAMES = {
    "en": "Ann Bo Cy Dev Ella Finn Gus Hana Ivo Jade Kai Lena Max Nia Omar Pia Quinn Rosa Sam Tara Uma Vic Wen Zoe",
    "zh": "小美 子涵 浩然 欣怡 宇轩 诗琪 俊杰 雨桐 天佑 梦瑶 志强 思远 佳宁 明轩 可欣 博文 晓雪 嘉豪 若曦 一诺 文静 家乐 语嫣 星辰",
}


def record(room, window, language, path_of):
    teacher = Teacher(window, "--lang", language)
    browser = room.new_browser(language)
    host = browser.open(teacher.scan_the_hosts_link(), size=PHONE_SCREEN).shows(".host")
    teacher.close_the_link()
    first, *others = NAMES[language].split()
    phone = browser.open(f"{teacher.url}?name={first}", size=PHONE_SCREEN).shows(".gathered")
    bots = room.new_user(room.host)
    for name in others:
        bots.start("catfish-cli", "bot", room.host.address, "--arena", "--name", name, "--delay", 80,
                   stderr=subprocess.DEVNULL)
    host.until(f"document.querySelectorAll('main .rows button').length > {len(others) + 1}")
    phone.skip(3)
    save(path_of("gather"), window, phone)
    teacher.press_the_big_button()
    arena, people = {"en": ("Arena", "People"), "zh": ("擂台赛", "人员")}[language]
    host.tap(arena).until("document.querySelector('tbody tr')?.cells[2].innerText >= 6").tap(people)
    save(path_of("play"), window, host)
    teacher.end_now()
    teacher.wait_for_the_podium()
    save(path_of("podium"), window)


def main(pictures):
    for language, ending in (("en", ".png"), ("zh", ".zh.png")):
        with room_with_a_desktop("reduced_motion = true\n", size=PROJECTOR) as (room, window):
            record(room, window, language, lambda step: pictures / f"class-{step}{ending}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
