"""The window with a real window manager, on odd displays, and with odd sound devices."""

import os
import subprocess

import pytest

from desktop import CHINESE, PLAY_THE_CAT
from peer import TEXTBOOK, open_match
from programs import SOURCE, wait_for

RECORD = SOURCE / "tests/fixtures/records/version-1.json"
SMALL_WINDOW = "seen_how_to_play = true\nwindow_width = 480\nwindow_height = 360\n"


def close(window):
    window.ask_to_close()
    assert window.process.wait(30) == 0
    assert window.log.read_text() == ""


def restart(window):
    close(window)
    window.open()


def wait_for_area(window, area):
    wait_for(lambda: window.area() == area, f"the window to be at {area}")


def test_the_place_the_state_and_the_monitor_are_remembered(new_desktop):
    window = new_desktop(size=(1800, 720))
    window.run("xrandr", "--setmonitor", "*left", "1000/260x720/190+0+0", "screen")
    window.run("xrandr", "--setmonitor", "right", "800/210x600/160+1000+0", "none")
    window.start_window_manager()
    window.open()
    assert window.property("WM_CLASS").endswith('"cat-fishing", "cat-fishing"')
    window.run("wmctrl", "-i", "-r", window.id, "-e", "0,1100,60,10,10")
    wait_for(lambda: window.area()[2:] == (480, 360), "the least size")
    ordinary = window.area()
    restart(window)
    wait_for_area(window, ordinary)

    window.run("wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
    wait_for(lambda: window.area()[::2] == (1000, 800), "the window to be maximised")
    maximised = window.area()
    restart(window)
    wait_for_area(window, maximised)
    window.press("F11")
    wait_for_area(window, (1000, 0, 800, 600))
    restart(window)
    wait_for_area(window, (1000, 0, 800, 600))
    window.press("F11")
    wait_for_area(window, maximised)
    window.run("wmctrl", "-i", "-r", window.id, "-b", "remove,maximized_vert,maximized_horz")
    wait_for_area(window, ordinary)

    close(window)
    window.run("xrandr", "--delmonitor", "right")
    window.open()
    wait_for(lambda: window.area()[::2] == pytest.approx((260, 480), abs=10), "the middle of the monitor that is left")


def test_a_click_beside_a_text_field_counts_though_the_window_manager_moves_the_focus(new_desktop):
    window = new_desktop(settings=SMALL_WINDOW)
    window.start_window_manager()
    window.open().press("Tab")
    wait_for(window.is_typing, "the name field")
    x, y, _, _ = window.area()
    window.xdotool("mousemove", x + CHINESE[0] // 2, y + CHINESE[1] // 2, "mousedown", 1)
    wait_for(lambda: not window.is_typing(), "the end of typing")
    window.xdotool("mouseup", 1)
    wait_for(lambda: window.title() == "小猫钓鱼", "Chinese")


def test_a_first_start_follows_the_dpi(new_desktop):
    window = new_desktop(size=(1920, 1080))
    window.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t120\n")
    assert window.open().area() == (160, 90, 1600, 900)


def test_it_opens_on_a_wide_desktop_with_no_window_manager(new_desktop):
    window = new_desktop(settings=SMALL_WINDOW, size=(1600, 400))
    assert window.open().area() == (560, 20, 480, 360)


def test_a_window_in_the_background_asks_for_attention(user, new_desktop):
    server = user.server()
    match, teacher = open_match(server, preset_deal=TEXTBOOK)
    window = new_desktop(settings=SMALL_WINDOW)
    window.start_window_manager()
    window.open(server.address, "--join", match)
    wait_for(lambda: server.matches()[0]["first"], "the seat")
    window.xdotool("windowminimize", "--sync", window.id)
    user.start("catfish-cli", "bot", server.address, "--join", match)

    def hints():
        return ["urgency" in window.property("WM_HINTS"), "DEMANDS_ATTENTION" in window.property("_NET_WM_STATE")]

    wait_for(lambda: all(hints()) and window.is_our_turn(), "the call")
    window.xdotool("windowactivate", window.id)
    wait_for(lambda: not any(hints()), "the call to end")


@pytest.mark.parametrize("fault", ["no RANDR", "a dead window manager"])
def test_it_runs_and_fills_the_screen_with(fault, new_desktop):
    window = new_desktop(settings="seen_how_to_play = true\nwindow_width = 640\nwindow_height = 480\n",
                         without=["RANDR"] if fault == "no RANDR" else [])
    if fault == "a dead window manager":
        manager = window.start_window_manager()
        manager.kill()
        manager.wait()
    assert window.open().area() == (160, 120, 640, 480)
    window.press("F11")
    window.wait_for_home()
    wait_for_area(window, (0, 0, 960, 720))
    window.press("F11")
    wait_for_area(window, (160, 120, 640, 480))
    assert window.log.read_text() == ""


def test_with_no_glx_it_says_so(new_small_desktop):
    desktop = new_small_desktop(without=["GLX"])
    process = desktop.user.start("catfish", "--no-discovery", env=desktop.environment, stderr=subprocess.PIPE)
    assert b"no OpenGL (GLX)" in process.communicate(timeout=60)[1]
    assert process.returncode == 1


def sound_into(file, window):
    """The environment in which OpenAL's only device is this file."""
    config = window.folder / "alsoft.conf"
    config.write_text(f"[wave]\nfile = {file}\n")
    return {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config)}


def test_a_sound_device_that_appears_later_is_used(new_small_desktop, tmp_path):
    window = new_small_desktop()
    device = tmp_path / "later/sound.wav"
    window.open("--replay", RECORD, **sound_into(device, window))
    before = window.pixel(480, 298)
    window.press("Right")
    wait_for(lambda: window.pixel(480, 298) != before, "the first card")
    device.parent.mkdir()
    window.press("space")
    wait_for(lambda: device.exists() and any(device.read_bytes()[100:]), "a sound")
    assert window.log.read_text() == ""


def test_a_sound_device_that_never_opens_holds_nothing_up(new_small_desktop, tmp_path):
    window = new_small_desktop()
    os.mkfifo(tmp_path / "stuck")
    window.open(**sound_into(tmp_path / "stuck", window))
    window.click(PLAY_THE_CAT)
    window.click(window.ready_button())
    window.lay_a_card(lambda: window.press("space"))
    window.close_mid_match()
    assert window.process.wait(30) == 0
