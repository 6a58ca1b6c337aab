"""An installation that was moved, with the build out of sight."""

import shutil
import subprocess

from desktop import PLAY_THE_CAT
from programs import BIN, wait_for


def test_a_moved_installation_plays_a_match_in_chinese(tmp_path, new_user, new_small_desktop):
    subprocess.run(["cmake", "--install", BIN.parent, "--prefix", tmp_path / "first"], check=True)
    prefix = shutil.move(tmp_path / "first", tmp_path / "安装 目录")
    for shared in ("applications/cat-fishing.desktop", "icons/hicolor/scalable/apps/cat-fishing.svg",
                   "man/man6/cat-fishing.6.gz", "man/man6/catfish-server.6.gz", "man/man6/catfish-cli.6.gz",
                   "catfish/proto/catfish/v1/protocol.proto", "catfish/web/index.html"):
        assert (prefix / "share" / shared).is_file()
    assert (prefix / "lib/systemd/system/catfish-server.service").is_file()
    assert (prefix / "bin/cat-fishing").samefile(prefix / "bin/catfish")

    user = new_user()
    user.bin = prefix / "bin"
    server = user.server()
    bot = user.start("catfish-cli", "bot", server.address, "--move-limit", 12)
    wait_for(server.matches, "the match")
    window = new_small_desktop(user).open(server.address, "--join", 0, "--auto", "--lang", "zh", "--name", "小哼")
    assert bot.wait(60) == 0
    window.wait_for_result()
    assert window.title() == "小猫钓鱼"

    window.press("Escape")
    window.ready_button()
    window.press("Escape")
    window.wait_for_home()
    window.click(PLAY_THE_CAT)
    window.ready_button()
    (own,) = user.own_servers()
    assert open(f"/proc/{own}/cmdline").read().startswith(f"{prefix}/bin/catfish-server")
