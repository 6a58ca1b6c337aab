"""The usual ways to edit and paste, in the name field of a real window."""

import os
import shutil
import signal

import pytest

from desktop import PLAY_THE_CAT
from programs import wait_for

# By key code, so that xdotool adds no modifier and changes no layout.
A, B, X, C, V, APOSTROPHE = 38, 56, 53, 54, 55, 48
KEYPAD_HOME, KEYPAD_LEFT, KEYPAD_RIGHT, KEYPAD_END, KEYPAD_DELETE = 79, 83, 85, 87, 91
CTRL, SHIFT, INSERT, DELETE = 37, 50, 118, 119
FCITX_PARTS = "fcitx-x11,fcitx-xim,fcitx-keyboard,fcitx-pinyin,fcitx-punc"


def start_input_method(name, window):
    if name == "uim":
        process = window.start("uim-xim")
    else:
        profile = window.user.home / ".config/fcitx/profile"
        profile.parent.mkdir()
        profile.write_text("[Profile]\nIMName=pinyin\nEnabledIMList=fcitx-keyboard-us:True,pinyin:True\n")
        process = window.start("fcitx", "-D", "--disable", "all", "--enable", FCITX_PARTS)
    wait_for(lambda: name in window.run("xprop", "-root", "XIM_SERVERS"), "the input method")
    return process


@pytest.fixture(params=["no input method", "uim"])
def window(request, new_small_desktop):
    """With the cursor in the name field, and the name selected."""
    window = new_small_desktop()
    if request.param != "no input method":
        window.environment["XMODIFIERS"] = f"@im={request.param}"
        window.input_method = start_input_method(request.param, window)
    window.open()
    window.wait_for_home()
    window.press("Tab", "ctrl+a")
    wait_for(window.is_typing, "the name field")
    return window


def press(window, *keys):
    window.press(*("+".join(map(str, key)) if isinstance(key, tuple) else key for key in keys))


def wait_for_name(window, name):
    file = window.user.settings_file
    wait_for(lambda: f"name = {name}" in file.read_text().splitlines(), f"the name {name}")


def wait_for_selection(window, selection, text):
    wait_for(lambda: window.run("xclip", "-out", "-selection", selection) == text, f"{text} in {selection}")


def test_the_keypad_the_insert_keys_and_the_middle_button(window):
    window.offer("小猫钓鱼".encode())
    press(window, (SHIFT, INSERT), KEYPAD_HOME, KEYPAD_RIGHT, KEYPAD_DELETE, KEYPAD_END, KEYPAD_LEFT, B)
    press(window, "shift+Home", (CTRL, INSERT))
    for selection in ("clipboard", "primary"):
        wait_for_selection(window, selection, "小钓b")
    press(window, "End", "shift+Left", (SHIFT, DELETE), "Home", (SHIFT, INSERT))
    wait_for_name(window, "鱼小钓b")
    window.offer(b"!", "primary")
    window.click((280, 399), button=2)
    wait_for_name(window, "鱼小钓b!")


def test_ctrl_shortcuts_with_caps_lock_and_russian_layouts(window):
    for number, layout in enumerate(["us", "ru", "ru,us"]):
        window.run("setxkbmap", layout)
        if layout == "us":
            window.press("Caps_Lock")
        window.offer(f"n{number}".encode())
        press(window, (CTRL, A), (CTRL, V), (CTRL, V), (CTRL, A), (CTRL, X))
        wait_for_selection(window, "clipboard", f"n{number}" * 2)
        press(window, (CTRL, V), A, (CTRL, A), (CTRL, C))
        wait_for_selection(window, "clipboard", f"n{number}" * 2 + ("A" if layout == "us" else "Ф"))


def test_dead_keys(window):
    window.run("setxkbmap", "us", "-variant", "intl")
    press(window, APOSTROPHE, A)
    wait_for_name(window, "á")
    # Outside a field, a dead key must not take the keys that follow it.
    window.press("Escape")
    wait_for(lambda: not window.is_typing(), "the end of typing")
    press(window, APOSTROPHE, "Tab")
    wait_for(window.is_typing, "the name field")
    window.press("Escape")
    wait_for(lambda: not window.is_typing(), "the end of typing")
    window.press("Tab")
    wait_for(window.is_typing, "the name field again")


@pytest.mark.parametrize("window", ["no input method"], indirect=True)
def test_a_clipboard_that_never_answers_or_holds_too_much(window):
    window.offer(b"never").send_signal(signal.SIGSTOP)
    press(window, (CTRL, V), B)
    wait_for_name(window, "b")
    window.offer(b"x" * 100_000)
    press(window, (CTRL, V))
    wait_for_name(window, "b" + "x" * 23)


@pytest.mark.skipif(not shutil.which("fcitx") and not os.environ.get("CI"), reason="this system has no fcitx 4")
@pytest.mark.parametrize("window", ["fcitx"], indirect=True)
def test_pinyin_types_chinese_and_takes_no_key_outside_the_field(window):
    window.press("ctrl+space", *"xiaomao", "space", *"diaoyuu", "BackSpace", "space")
    wait_for_name(window, "小猫钓鱼")
    # Keys pile up while a window is busy, and fcitx loses some if it is given them all at once.
    window.process.send_signal(signal.SIGSTOP)
    window.press(*"xiaomao", "space", *"diaoyu", "space", "1", "Left", "2", *"xiaomao", "space")
    window.process.send_signal(signal.SIGCONT)
    wait_for_name(window, "小猫钓鱼小猫钓鱼2小猫1")
    window.click(PLAY_THE_CAT)
    window.ready_button()
    window.press("n", "space")
    window.lay_a_card(lambda: window.press("n", "space"))


@pytest.mark.parametrize("window", ["uim"], indirect=True)
def test_typing_goes_on_when_the_input_method_quits(window):
    window.input_method.kill()
    window.input_method.wait()

    def can_type():
        """A key that comes before the window has noticed is lost."""
        press(window, (CTRL, A), B, A, (CTRL, A))
        return window.run("xclip", "-out", "-selection", "primary") == "ba"

    wait_for(can_type, "typed text")
