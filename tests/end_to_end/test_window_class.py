"""A real window that runs a class: the host's panel, the big screen and a typed deal."""

import csv
import io
import os
import signal
import subprocess

from browser import PROJECTOR
from conftest import SETTINGS
from desktop import BERRY, HOST, PAPER, SMALL, SUN
from host_page import HostPage
from programs import PATIENCE, SOURCE, wait_for
from room import FAST_AUTO_PLAY, KEEP_AUTO_PLAY_ON, LONGEST_BACK_OFF
from teacher import Teacher

PUPILS = int(os.environ.get("CATFISH_PUPILS", 6))
RUDE = "Fish face"
RANKING = "[...document.querySelectorAll('tbody tr')].map((row) => [...row.cells].map((cell) => cell.textContent))"
SOMEONE_HAS_POINTS = f"{RANKING}[0]?.[2] > 0"


class Pupils:
    """Three phones, and bots for the rest. The last phone always comes late."""

    def __init__(self, room, url):
        self.bots_user, self.bots = room.new_user(room.host), []
        self.urls = [url.replace(room.host.address, room.new_address()) for _ in range(3)]
        self.address = room.host.address
        plays = FAST_AUTO_PLAY + KEEP_AUTO_PLAY_ON
        self.phones = [room.shared_browser.new_tab(first_script=script) for script in (plays, "", plays)]

    def gather(self, title, *names):
        self.names = [f"{title} {number}" for number in range(PUPILS - len(self.phones))]
        self.bots = [self.bots_user.start("catfish-cli", "bot", self.address, "--arena", "--name", name, "--delay", 20,
                                          stderr=subprocess.DEVNULL) for name in self.names]
        for phone, name in zip(self.phones, names):
            self.join(phone, name).sees("You're in").sees(name)

    def join(self, phone, name):
        phone.until("document.querySelector('input')?.value === ''")
        return phone.fill("Your name", name).tap("Join")

    def read_the_podium(self):
        """Whoever is still in a match leaves it. Every phone must then show the same rows."""
        for phone in self.phones:
            phone.until("document.querySelector('.podium') || document.querySelector('.banner button')?.click()")
        assert [bot.wait(PATIENCE) for bot in self.bots] == [0] * len(self.bots)
        first, *others = (phone.js(RANKING) for phone in self.phones)
        assert all(other == first for other in others)
        return first


def check_saved(saved, podium, names, room):
    assert saved.decode() == room.user.cli("history", room.host.address, "--csv", "arena").stdout
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"), newline="")))
    assert podium == [[row["place"], row["name"].removeprefix("'"), row["points"], row["wins"], row["losses"],
                       row["draws"]] for row in rows]
    assert sorted(row[1] for row in podium) == sorted(names)
    assert int(rows[0]["points"]) > 0


def test_two_classes_go_through_every_step_on_the_same_devices(room, new_desktop):
    size = PROJECTOR if "CATFISH_SHOTS" in os.environ else SMALL
    window = new_desktop(room.user, SETTINGS + "reduced_motion = true\n", size=size)
    documents = room.user.home / "文档"
    (room.user.home / ".config/user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME/文档"\n')
    teacher = Teacher(window)
    host = HostPage(room, link=teacher.scan_the_hosts_link())
    teacher.close_the_link()
    pupils = Pupils(room, teacher.url)
    keen, idle, late = (phone.go(url) for phone, url in zip(pupils.phones, pupils.urls))

    def keep(step):
        for name, screen in (("window", window), ("host", host.tab), ("idle", idle), ("late", late)):
            screen.keep(f"class-{step}-{name}")

    # The first class is run from the window, with the teacher's phone for a rude name.
    pupils.gather("Pupil", RUDE, "=1+1")
    host.tab.sees(f"{PUPILS - 1} pupils")
    host.rename(RUDE, "Mei")
    assert RUDE not in keen.sees("Mei").text()
    keep("gathering")
    with keen.expecting("Get ready!"):
        teacher.press_the_big_button()  # Start.
    host.tab.sees("End now")
    pupils.join(late, "小美").shows(".scene")
    host.tab.until("[...document.querySelectorAll('.rows button')].some((row) => /=1\\+1\\s*Idle/.test(row.innerText))")
    host.tab.tap("Arena").until(SOMEONE_HAS_POINTS)
    keep("playing")
    os.kill(*room.user.own_servers(), signal.SIGKILL)
    teacher.answer()  # Starts the server again.
    wait_for(lambda: window.scan() == teacher.url, "the big screen")
    for tab in (host.tab, keen, idle, late):
        tab.jump(LONGEST_BACK_OFF).until("!document.body.innerText.includes('Reconnecting')")
    teacher.end_now()
    teacher.wait_for_the_podium()
    podium = pupils.read_the_podium()
    teacher.save_results()
    (file,) = documents.rglob("*.csv")
    check_saved(file.read_bytes(), podium, ["Mei", "=1+1", "小美", *pupils.names], room)
    keep("saved")
    teacher.next_class()

    # The second is run from the phone alone.
    pupils.gather("Kid", "Ann", "Bo, B")
    host.tab.sees(f"{PUPILS - 1} pupils").tap("Start").sees("End now")
    pupils.join(late, "Cy").shows(".scene")
    host.tab.tap("Arena").until(SOMEONE_HAS_POINTS)
    host.end_now()
    check_saved(host.save_results(), pupils.read_the_podium(), ["Ann", "Bo, B", "Cy", *pupils.names], room)
    host.next_class().sees("0 pupils")
    wait_for(lambda: window.scan() == teacher.url, "the code for the third")
    keep("next")
    assert file.read_bytes().decode() == room.user.cli(
        "history", room.host.address, "--csv", "arena", "--arena", 1).stdout


def test_the_host_locks_the_door_announces_and_becomes_the_big_screen(
        lan, new_user, new_desktop, new_small_desktop):
    host = new_desktop(new_user(lan.host())).open("--name", "Teacher")
    host.click(HOST)
    host.ready_button()
    pupil = new_small_desktop(new_user(lan.host())).open("10.0.0.1", "--name", "Ann")
    pupil.ready_button()
    host.open_the_panel()
    host.click((440, 102))  # Room.
    host.click((250, 382))  # Lock the door.
    wait_for(lambda: host.pixel(12, 696) == BERRY, "the locked door in the bar")
    refused = new_user(lan.host()).cli("list", "10.0.0.1")
    assert refused.returncode == 1 and "locked the door" in refused.stderr

    host.click((400, 166))  # The announcement.
    wait_for(host.is_typing, "the field")
    host.xdotool("type", "Hello")
    host.press("Return")
    wait_for(lambda: pupil.pixel(480, 696) == SUN, "the announcement")
    host.keep("panel")
    host.click((620, 623))  # Big screen.
    wait_for(lambda: host.scan() == "http://10.0.0.1:24125/" and host.pixel(520, 16) == SUN, "the big screen")
    host.keep("big-screen")


def test_a_typed_deal_is_replayed_by_the_rule_flags(new_small_desktop):
    window = new_small_desktop()
    (window.user.home / "deal.txt").write_text("2 4 1 2 5 6\n3 1 3 5 6 4\n")
    window.open("--replay", "deal.txt", "--move-limit", 3)
    window.press("Right", "Right", "Right")
    wait_for(lambda: window.pixel(610, 173) == PAPER, "how it ended")
    window.keep("typed-deal")


def test_a_bad_deal_or_a_misplaced_rule_flag_is_named(user):
    (user.home / "deal.txt").write_text("2 4 1\n3 fish 3\n")
    record = SOURCE / "tests/fixtures/records/version-1.json"
    for arguments, cause in ((("--replay", "deal.txt"), "fish"), (("--baskets",), "--replay"),
                             (("--replay", record, "--baskets"), "its own rules"),
                             (("--replay", "deal.txt", "--pick", 3), "--baskets")):
        done = user.run("catfish", "--no-discovery", *arguments)
        assert done.returncode == 2 and cause in done.stderr, done
