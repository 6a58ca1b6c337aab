"""The window on a disk that is full or read-only."""

from desktop import CHINESE, HOST, PLAY_THE_CAT
from disk import Disk
from peer import TEXTBOOK, Peer
from programs import wait_for


def test_it_hosts_and_plays_the_cat_in_a_read_only_home(user, new_small_desktop):
    window = new_small_desktop(user)
    Disk(user, user.home / ".local").make_read_only()
    for place, name in ((PLAY_THE_CAT, "cat"), (HOST, "host")):
        window.open(XDG_RUNTIME_DIR=str(user.home / "run")).click(place)
        window.ready_button()
        window.keep("read-only-" + name)
        window.kill()
    assert (user.home / "run/catfish/hosted/catfish.db").exists()


def test_on_a_full_disk_host_says_so_and_works_once_there_is_room(user, new_small_desktop):
    window = new_small_desktop(user)
    disk = Disk(user, user.home / ".local")
    disk.fill()
    window.open("--lang", "zh").click(HOST)
    ok = window.main_button(380, 480)
    window.keep("full-disk")
    disk.make_room()
    window.click(ok)
    window.wait_for_home()
    window.click(HOST)
    window.ready_button()


def test_a_seat_and_a_record_are_saved_once_the_disk_allows_it(user, new_user, new_small_desktop):
    obstacle = user.home / ".local"
    obstacle.write_text("in the way")
    server = new_user().server("--password", "cod")
    ann = Peer(server, "Ann", password="cod")
    ann.send(create_match={"preset_deal": TEXTBOOK})
    ann.next("match_view")
    window = new_small_desktop(user).open(server.address, "--join", 1, CATFISH_PASSWORD="cod")
    ann.send(ready={})
    ann.until(lambda: ann.turn)
    ann.send(play={"move_number": 1})
    wait_for(window.is_our_turn, "the first card")
    window.keep("not-saved")
    obstacle.unlink()
    wait_for(lambda: list(user.home.glob(".local/state/catfish/seats/*.seat")), "the seat")

    obstacle = user.home / ".local/share"
    obstacle.write_text("in the way")
    ann.send(resign={})
    window.wait_for_result()
    obstacle.unlink()
    wait_for(user.records, "the record")


def test_closing_fails_if_the_settings_could_not_be_saved(user, new_small_desktop):
    window = new_small_desktop(user)
    disk = Disk(user, user.home / ".config/catfish")
    (disk.path / "settings.ini").write_text("seen_how_to_play = true")
    disk.fill()
    window.open()
    window.click(CHINESE)
    wait_for(lambda: window.title() == "小猫钓鱼", "Chinese")
    window.ask_to_close()
    assert window.process.wait(30) == 1
    assert "No space left" in window.log.read_text()


def test_help_that_cannot_be_written_is_a_failure(user):
    with open("/dev/full", "w") as full:
        assert user.start("catfish", "--help", stdout=full).wait(30) == 1
