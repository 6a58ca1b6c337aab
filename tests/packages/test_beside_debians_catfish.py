"""The window's package, beside Debian's file search of the name catfish."""

from pathlib import Path
from types import SimpleNamespace

from programs import wait_for

INSTALL = "apt install ./build/cat*.deb"


def host_a_match(desktop):
    """Plays against a bot, and gives the window's title."""
    user = desktop.user
    window = desktop.open("--auto")
    title = window.title()
    window.host()
    window.ready_button()
    window.change_to_the_textbooks_deal()  # It is short.

    def presets():
        return [match for match in user.json("list", "127.0.0.1")["matches"] if match["preset"]]

    (match,) = wait_for(presets, "the new rules")
    bot = user.start("catfish-cli", "bot", "127.0.0.1", "--join", match["id"], "--save", user.home / "bot")
    wait_for(lambda: presets()[0]["second"], "the bot")
    window.click(window.ready_button())
    assert bot.wait(120) == 0
    window.wait_for_result()
    window.keep(f"hosted-{len(user.records())}")
    window.close_as_host()
    return title


def test_debians_catfish_fits_beside_it(machine, packages, new_user, new_desktop):
    machine.offer(packages)
    machine.apt(INSTALL)
    user = new_user(SimpleNamespace(prefix=machine.enter("--net")))
    user.bin = Path("/usr/bin")
    desktop = new_desktop(user, "name = Ann\nlanguage = zh\nseen_how_to_play = true\nauto_play_speed = 5\n")
    assert "catfish" not in machine.installed()
    ours = machine.installed()["cat-fishing"]

    machine.apt("apt install catfish; apt upgrade; apt full-upgrade; apt autoremove")
    now = machine.installed()
    assert now["cat-fishing"] == now["catfish-server"] == ours and now["catfish"].startswith("4.")
    assert machine.sh("dpkg --verify catfish cat-fishing catfish-server") == ""

    user.window = "/usr/games/cat-fishing"
    assert host_a_match(desktop) == "小猫钓鱼"
    assert [record["firstName"] for record in user.records()] == ["Ann"]
    assert len(user.json("history", "127.0.0.1")["matches"]) == 1

    # The other order: Debian's is there first.
    machine.apt(f"apt purge cat-fishing catfish-server; {INSTALL}")
    assert machine.installed() == now
    assert machine.sh("dpkg --verify catfish cat-fishing catfish-server") == ""
