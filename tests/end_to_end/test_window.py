"""Real windows against the real server."""

import subprocess

from desktop import ENGLISH, PAPER, PLAY_THE_CAT, SAND, SUN
from peer import TEXTBOOK, Peer, open_match, preset
from programs import SOURCE, wait_for

NO_CONFETTI = "seen_how_to_play = true\nreduced_motion = true\n"


def moves_on(server):
    return [match["moves"] for match in server.matches()]


def hand_glows(window):
    """It does on our turn, once the picture rests."""
    return window.pixel(344, 568) == SUN


def test_three_windows_play_and_watch_the_textbook_deal(user, new_small_desktop):
    server = user.server()
    match, teacher = open_match(server, preset_deal=TEXTBOOK)
    spectator = new_small_desktop(settings=NO_CONFETTI).open(server.address, "--watch", match)
    first = new_small_desktop(settings=NO_CONFETTI)
    first.open(server.address, "--join", match, "--name", "小哼", "--lang", "zh")
    wait_for(lambda: server.matches()[0]["first"], "the first player")
    second = new_small_desktop().open(server.address, "--join", match, "--name", "Tabby")
    for move in range(49):
        window = (first, second)[move % 2]
        if move == 12:
            for name, one in (("first", first), ("second", second), ("spectator", spectator)):
                one.keep(name)
        window.lay_a_card(
            lambda: window.click((480, 300)) if move % 3 == 2 else window.press(("space", "Return")[move % 3]))

    for window in (first, second, spectator):
        window.wait_for_result()
        (record,) = wait_for(window.user.records, "the record")
        assert (record["firstName"], record["winner"], record["moves"]) == ("小哼", "SEAT_SECOND", 49)
        assert window.log.read_text() == ""
    assert "小猫钓鱼" in first.title()
    second.keep("result")

    for window in (first, second):
        window.click(window.main_button(480, 560))
    wait_for(second.is_our_turn, "the rematch, with the seats swapped")
    wait_for(lambda: spectator.pixel(110, 330) != PAPER, "the spectator to follow")


def test_holding_space_plays_a_whole_match(user, new_small_desktop):
    server = user.server()
    match, teacher = open_match(server, preset_deal=preset([1, 2, 3], [4, 5, 6, 7]))
    window = new_small_desktop().open(server.address, "--join", match)
    bot = user.start("catfish-cli", "bot", server.address, "--join", match)
    wait_for(window.is_our_turn, "the deal")
    window.xdotool("keydown", "space")
    assert bot.wait(120) == 0
    window.wait_for_result()
    assert wait_for(window.user.records, "the record")[0]["moves"] == 5


def test_a_clever_game_is_played_by_keys_and_clicks_and_replayed(user, new_desktop):
    server = user.server()
    # With a fixed deal and a fixed opponent, there is always a costly move to show.
    opponent = Peer(server, "Bo", features=["baskets", "pick"])
    deal = preset([1, 2, 3, 4, 5, 6, 2, 4, 1, 3], [6, 5, 1, 2, 4, 3, 6, 5, 2, 1])
    opponent.send(create_match={"rules": {"baskets": True, "pick": 3}, "preset_deal": deal})
    opponent.send(stand_up={})
    opponent.until(lambda: opponent.view.summary.spectators)
    match = opponent.view.summary.match_id
    window = new_desktop().open(server.address, "--join", match)
    wait_for(lambda: server.matches()[0]["first"], "the seat")
    opponent.send(sit_down={})
    opponent.send(ready={})

    def reply_to(move):
        opponent.until(lambda: opponent.moves == move)
        opponent.send(play={"move_number": move + 1})

    for move, lay in ((1, lambda: window.press("3", "space")), (3, lambda: window.click((505, 570))),
                      (5, lambda: window.press("Left", "Return"))):
        wait_for(lambda: hand_glows(window), "our turn")
        lay()
        wait_for(lambda: not hand_glows(window), "our card")
        reply_to(move)
    window.click((230, 691))  # Auto-play.
    for move in range(7, 20, 2):
        reply_to(move)
    window.main_button(480, 560)
    (record,) = wait_for(window.user.records, "the record")
    assert (record["moves"], record["choices"][:6:2]) == (20, [2, 1, 2])
    window.click((310, 545))  # Replay.
    window.click(window.main_button(160, 215))  # Costliest move.
    wait_for(lambda: window.pixel(930, 187) == PAPER, "the tiger's advice")
    window.keep("advice")
    assert window.log.read_text() == ""


def test_a_killed_window_gets_its_locked_seat_back_and_a_second_one_does_not(user, new_small_desktop):
    server = user.server()
    match, teacher = open_match(server, preset_deal=TEXTBOOK, password="tuna")
    window = new_small_desktop().open(server.address, "--join", match, "--password", "tuna")
    wait_for(lambda: server.matches()[0]["first"], "the seat")
    user.start("catfish-cli", "bot", server.address, "--join", match, "--match-password", "tuna")
    wait_for(window.is_our_turn, "the deal")

    twin = new_small_desktop(window.user).open(server.address)
    twin.ready_button()  # The lobby's, which lies in the same place.
    assert not twin.is_our_turn()
    window.press("space")
    wait_for(lambda: moves_on(server) == [2], "two moves")

    window.kill()
    window.open()
    wait_for(window.is_our_turn, "the seat again")
    window.press("space")
    wait_for(lambda: moves_on(server) == [4], "two more moves")


def test_joining_another_match_is_not_overruled_by_a_saved_seat(user, new_small_desktop):
    server = user.server()
    window = new_small_desktop()
    for seats in (1, 2):
        match, teacher = open_match(server)
        window.open(server.address, "--join", match)
        wait_for(lambda: any(one["id"] == match and one["first"] for one in server.matches()), "the seat")
        wait_for(lambda: len(list(window.user.home.rglob("*.seat"))) == seats, "the seat to be saved")
        window.kill()


def test_closing_asks_for_a_pause_and_closes_once_it_is_agreed(user, new_small_desktop):
    server = user.server()
    window = new_small_desktop().open(server.address, "--join", 0)
    wait_for(server.matches, "the seat")
    user.start("catfish-cli", "bot", server.address)
    wait_for(window.is_our_turn, "the deal")
    window.ask_to_close()
    window.wait_for_dialog()
    window.click(window.main_button(436, 480))  # Pause, then close.
    assert window.process.wait(30) == 0
    (match,) = server.matches()
    assert match["paused"] and not match["first"]["connected"]
    window.open().click(window.first_row_button())
    wait_for(lambda: server.matches()[0]["first"]["connected"], "the seat again")


def test_a_password_is_asked_for_and_a_lost_server_is_reported(user, new_small_desktop):
    server = user.server("--password", "芝麻")
    window = new_small_desktop().open(server.address)
    wait_for(lambda: window.pixel(205, 360) == PAPER != window.pixel(110, 330), "the prompt")
    window.paste("芝麻")
    window.press("Return")
    window.ready_button()
    server.process.terminate()
    window.wait_for_dialog()
    window.keep("stopped")
    window.press("Escape")
    window.wait_for_home()


def test_playing_the_cat_leaves_no_server_behind(new_small_desktop):
    window = new_small_desktop().open()
    window.click(PLAY_THE_CAT)
    window.click(window.ready_button())
    window.lay_a_card(lambda: window.press("space"))
    wait_for(window.is_our_turn, "the cat's first card")
    window.press("Escape")
    window.wait_for_dialog()
    window.press("Tab", "Tab", "Return")
    window.wait_for_result()
    (record,) = wait_for(window.user.records, "the record")
    assert record.items() >= {"secondName": "The cat", "reason": "END_REASON_RESIGNED"}.items()
    assert len(window.user.own_servers()) == 1
    window.press("Escape")
    wait_for(lambda: not window.user.own_servers(), "the cat's server to end")


def test_the_first_start_and_what_is_remembered(new_desktop):
    window = new_desktop(settings="").open(LANG="zh_CN.UTF-8", LC_ALL="")
    assert window.title() == "小猫钓鱼"
    window.click(window.ready_button())  # "Got it", under how to play.
    window.wait_for_home()
    window.press("Tab", "ctrl+a")
    window.paste("小哼")
    file = window.user.settings_file
    wait_for(lambda: "name = 小哼" in file.read_text(), "the name to be saved")
    window.click(ENGLISH)
    wait_for(lambda: window.title() == "Cat Fishing", "English")
    window.xdotool("windowsize", window.id, 800, 600)
    wait_for(lambda: "window_width = 800" in file.read_text(), "the size to be saved")
    window.ask_to_close()
    assert window.process.wait(30) == 0
    assert {"name = 小哼", "language = en", "seen_how_to_play = true"} <= set(file.read_text().splitlines())


def test_clicks_land_after_a_resize_and_f11_fills_the_screen(new_desktop):
    window = new_desktop().open()
    window.xdotool("windowsize", window.id, 480, 360)
    wait_for(lambda: window.pixel(22, 280) == SAND, "the smaller picture")
    window.click((PLAY_THE_CAT[0] // 2, PLAY_THE_CAT[1] // 2))
    wait_for(window.user.own_servers, "the cat's server")
    window.press("F11")
    window.ready_button()


def test_a_damaged_settings_file_and_no_chinese_font(new_small_desktop):
    window = new_small_desktop(settings="volume = loud\n")
    latin = subprocess.run(["fc-list", "-f", "%{file}\n", "DejaVu Sans"], text=True, capture_output=True)
    fonts = window.user.home / "fonts"
    fonts.mkdir()
    (fonts / "latin.ttf").symlink_to(latin.stdout.splitlines()[0])
    (fonts / "fonts.conf").write_text(f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>")
    window.open("--lang", "zh", FONTCONFIG_FILE=str(fonts / "fonts.conf"))
    assert window.title() == "Cat Fishing"
    window.wait_for_dialog()
    window.press("Return", "Return")
    window.wait_for_home()
    window.keep("no-font")


def test_no_audio_device_is_silent_and_a_replay_opens_offline(new_small_desktop):
    window = new_small_desktop().open("--replay", SOURCE / "tests/fixtures/records/version-1.json",
                                      ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH="/dev/null")
    before = window.pixel(480, 298)
    window.press("KP_Right")
    wait_for(lambda: window.pixel(480, 298) != before, "the first card")
    window.press("Right", "Right", "Right", "End")
    window.ask_to_close()
    assert window.process.wait(30) == 0
    assert window.log.read_text() == ""


def test_with_no_display_or_a_bad_record_it_says_so(user):
    done = user.run("catfish", "--no-discovery")
    assert done.returncode == 1
    assert "no display" in done.stderr
    done = user.run("catfish", "--replay", SOURCE / "tests/fixtures/records/cut-off.json")
    assert done.returncode == 2
    assert "cut off" in done.stderr
    assert user.run("catfish", "--version").stdout.split() == ["catfish", user.cli("--version").stdout.split()[1]]
