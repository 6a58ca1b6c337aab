"""What a release stored opens whole: from tests/fixtures, and as its programs write it just now."""

import signal

import pytest

from programs import wait_for
from stored_files import check_record, check_seat_and_settings, check_store, write_files


def test_a_store_left_by_a_kill_opens_and_its_matches_are_finished(user, recorded):
    assert (recorded / "store/catfish.db-wal").stat().st_size > 0
    check_store(user, recorded)


def test_a_record_verifies(user, recorded):
    check_record(user, recorded)


def test_the_window_keeps_its_seat_and_settings(new_desktop, recorded):
    check_seat_and_settings(new_desktop(), recorded)


def test_the_window_replays_a_record(new_desktop, recorded):
    window = new_desktop().open("--replay", recorded / "record.json")
    before = window.pixel(480, 298)
    window.press("Right")
    wait_for(lambda: window.pixel(480, 298) != before, "the first card")
    assert window.log.read_text() == ""


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "stopped"])
def test_all_that_the_old_programs_write_opens(old_user, user, new_desktop, tmp_path, stop):
    folder = tmp_path / "written"
    write_files(old_user(), folder, stop)
    check_store(user, folder)
    check_record(user, folder)
    check_seat_and_settings(new_desktop(), folder)
