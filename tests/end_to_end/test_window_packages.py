"""The Debian packages, as far as they can be checked without installing them. tests/packages does that."""

import configparser
import gzip
import re
import socket

import pytest

from debs import make_packages, output
from desktop import PLAY_THE_CAT
from programs import SOURCE


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    made = make_packages(tmp_path_factory.mktemp("packages"))
    assert made.keys() == {"cat-fishing", "catfish-server"}
    return made


@pytest.fixture(scope="module")
def usr(packages, tmp_path_factory):
    root = tmp_path_factory.mktemp("解 包")
    for file in packages.values():
        output("dpkg-deb", "--extract", file, root)
    return root / "usr"


def field(package, name):
    return output("dpkg-deb", "--field", package, name).strip()


def test_lintian_has_no_error_or_warning(packages):
    output("lintian", "--fail-on", "error,warning", *packages.values())


def test_nothing_is_called_what_debians_catfish_calls_its_files(usr):
    # Both have share/catfish/, as they both have share/icons/. Ours holds only proto/ and web/.
    named = {str(path.relative_to(usr)) for path in usr.rglob("*") if path.name.split(".")[0] == "catfish"}
    assert named == {"share/catfish", "share/catfish/proto/catfish"}
    assert {path.name for path in (usr / "share/catfish").iterdir()} == {"proto", "web"}
    assert {str(path.relative_to(usr)) for path in (*usr.glob("bin/*"), *usr.glob("games/*"))} == {
        "games/cat-fishing", "bin/catfish-server", "bin/catfish-cli"}


def test_the_window_displaces_only_our_own_catfish(packages, usr):
    window = packages["cat-fishing"]
    version = field(window, "Version")
    output("dpkg", "--compare-versions", version, "gt", "1.0.0")
    assert field(window, "Conflicts") == field(window, "Replaces") == "catfish (= 1.0.0)"
    assert f"catfish-server (= {version})" in field(window, "Depends")
    changelog = gzip.decompress((usr / "share/doc/cat-fishing/changelog.gz").read_bytes()).decode()
    assert changelog.startswith(f"cat-fishing ({version})")


def test_the_server_needs_no_graphics(packages):
    needs = output("dpkg-deb", "--field", packages["catfish-server"], "Depends", "Recommends")
    assert "libprotobuf" in needs and not re.search("sfml|x11|cairo|pango|font|cat-fishing", needs)


def test_the_desktop_entry_names_what_is_installed(usr):
    file = usr / "share/applications/cat-fishing.desktop"
    assert output("desktop-file-validate", file) == ""
    entry = dict(re.findall("^(.*)=(.*)$", file.read_text(), re.MULTILINE))
    assert (usr / "games" / entry["Exec"]).is_file()
    assert (usr / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()


def test_the_window_in_games_finds_its_name_its_chinese_and_its_server(usr, user, new_small_desktop):
    user.bin = usr / "games"
    assert "Try cat-fishing --help" in user.run("cat-fishing", "--no-such-flag").stderr
    user.window = "cat-fishing"
    window = new_small_desktop(user).open("--lang", "zh")
    assert window.title() == "小猫钓鱼"
    window.click(PLAY_THE_CAT)
    window.ready_button()
    (own,) = user.own_servers()
    assert open(f"/proc/{own}/cmdline").read().startswith(f"{usr}/bin/catfish-server")


def test_the_unit_gives_up_on_the_statuses_of_faults_that_need_a_person(user):
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(SOURCE / "packaging/catfish-server.service")
    assert unit["Service"]["Restart"] == "on-failure"

    def status(*flags):
        return user.run("catfish-server", "--bind", "127.0.0.1", "--no-discovery", *flags).returncode

    (user.home / "catfish.db").write_text("not a store " * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        statuses = {status("--port", taken.getsockname()[1]), status("--port", 0, "--data", user.home),
                    status("--no-such-flag")}
    assert statuses == set(map(int, unit["Service"]["RestartPreventExitStatus"].split()))
