"""What the windows of releases 1.0 and 1.1 stored opens whole in today's window."""

import base64
import shutil
from types import SimpleNamespace

import pytest

from clock import set_date
from programs import wait_for
from stored import FIXTURES, expected_of, known_part, play_in_window, resume, serve, tokens_of_1_0, unpack, without

OLD, NEW = FIXTURES / "release-1.0", FIXTURES / "release-1.1"
EXPECTED = expected_of("1.1")
SEATS = ".local/state/catfish/seats"
PORT_IN_THE_OLD_SEAT = 37173


@pytest.fixture
def window_with(lan, new_user, new_desktop):
    def make(home):
        window = new_desktop(set_date(new_user(lan.host()), EXPECTED["date"]))
        unpack(NEW / "homes" / home, window.user.home)
        return window
    return make


def settings_in(file):
    return {key.strip(): value.strip() for key, _, value in
            (line.partition("=") for line in file.read_text().splitlines())}


def assert_finishes_as_recorded(window, opponent, expected):
    """The cards that are chosen from now on may differ, and so may the winner."""
    (record,) = play_in_window(window, opponent, window.user.records)
    then = without(expected["record"], {"endedAt", "serverName", "winner", "reason", "moves", "choices"})
    assert known_part(then, record) == then and record["moves"] == 8
    assert record["choices"][:expected["moves"]] == expected["record"]["choices"][:expected["moves"]]
    assert "小猫钓鱼" in window.title()
    assert window.log.read_text() == ""
    return record


def seat_saved_again(window):
    """Call it before the window opens. What it returns waits for the seat's new content."""
    (file,) = (window.user.home / SEATS).glob("*.seat")
    old = file.stat().st_ino
    return lambda: wait_for(lambda: file.stat().st_ino != old and file.read_bytes(), "the seat to be saved again")


def test_a_seat_of_1_1_is_taken_again_with_its_secret_of_the_deal(lan, new_user, window_with):
    server = serve(set_date(new_user(lan.host()), EXPECTED["date"]), NEW / "store")
    window = window_with("window")
    new_seat = seat_saved_again(window)
    window.open()
    seat = new_seat()
    record = assert_finishes_as_recorded(window, *resume(server, EXPECTED["window"]["opponent"]), EXPECTED["window"])
    assert base64.b64decode(record["proof"]["secrets"]["second"]) in seat


def test_a_game_against_the_cat_is_continued(window_with):
    window = window_with("cat").open()
    window.click(window.first_row_button())
    assert_finishes_as_recorded(window, None, EXPECTED["cat"])


def test_a_hosted_match_goes_on_and_its_podium_stands(window_with):
    window, expected = window_with("host").open(), EXPECTED["host"]
    user = window.user
    wait_for(lambda: user.cli("list", "127.0.0.1").returncode == 0, "the window's server")
    assert known_part(expected["arena"], user.json("host", "arena", "show")) == expected["arena"]
    assert_finishes_as_recorded(window, *resume(SimpleNamespace(user=user, port=24125), expected["opponent"]), expected)


def test_a_seat_and_the_settings_of_1_0_are_kept(lan, new_user, new_desktop):
    user = set_date(new_user(lan.host()), expected_of("1.0")["history"]["matches"][0]["ended_at"])
    server = serve(user, OLD / "store", "--port", PORT_IN_THE_OLD_SEAT)
    window = new_desktop(user, (OLD / "settings.ini").read_text())
    (user.home / SEATS).mkdir(parents=True)
    shutil.copy(OLD / "window.seat", user.home / SEATS)
    new_seat = seat_saved_again(window)
    window.open()
    seat = new_seat()
    (record,) = play_in_window(window, *resume(server, tokens_of_1_0("window's opponent")), user.records)
    assert (record["firstName"], record["moves"]) == ("小哼 #1", 6)
    assert base64.b64decode(record["proof"]["secrets"]["first"]) in seat
    assert "小猫钓鱼" in window.title()

    window.xdotool("windowsize", window.id, 940, 720)
    wait_for(lambda: settings_in(user.settings_file)["window_width"] == "940", "the settings")
    before, after = settings_in(OLD / "settings.ini"), settings_in(user.settings_file)
    assert after.pop("recent_addresses").endswith(before.pop("recent_addresses"))
    assert known_part(before, after) == before | {"window_width": "940"}
    assert window.log.read_text() == ""


def test_a_record_with_choices_is_replayed_also_in_another_encoding(new_desktop):
    window = new_desktop()
    (record,) = NEW.glob("homes/cli/.local/share/catfish/records/*-2.json")
    (window.user.home / "gbk.json").write_bytes(record.read_text().encode("gbk"))
    done = window.user.run("catfish", "--no-discovery", "--replay", "gbk.json")
    assert done.returncode == 2 and "not UTF-8" in done.stderr and "--encoding" in done.stderr
    window.open("--replay", "gbk.json", "--encoding", "gbk")
    before = window.pixel(480, 298)
    window.press("Right")
    wait_for(lambda: window.pixel(480, 298) != before, "the first card")
    assert window.log.read_text() == ""
