"""A real window that runs a class: the host's panel, the big screen and a typed deal."""

from desktop import BERRY, HOST, PAPER, SUN
from programs import SOURCE, wait_for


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
