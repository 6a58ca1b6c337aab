"""Rules about the source that no compiler checks."""

import re

import pytest

from programs import SOURCE

PURE = ("common/game", "common/text", "common/deal_text", "common/wire", "common/fair", "client/core",
        "server/base", "server/people", "server/room", "server/lobby", "server/moderation", "server/results",
        "server/arena", "server/api",
        "client/gui/desktop", "client/gui/model", "client/gui/app")
# The window's features, and the others that each may use.
WINDOW_FEATURES = {"screens": (), "connect": (), "arena": (), "match": ("connect", "arena"),
                   "lobby": ("connect", "arena"), "replay": ("match",), "host": ("connect", "arena", "match")}
WINDOW_SHARED = ("base", "art", "sound", "animation", "widgets", "model", "screens")
# Each folder, and the headers that its files must not include.
FORBIDDEN = {
    "common/game": r'"(?!common/game/)|<.*[./]',
    "common": r'"(server|client|tests)/',
    "server": r'"(client|tests)/|<SFML',
    "client": r'"(server|tests)/',
    "client/core": r'"client/(?!core/)',
    "client/cli": r'"client/gui/|<SFML',
    "client/gui/art": r'"(?!client/gui/art/|client/gui/base/canvas|common/game/(card|avatar|game_kinds))',
    "client/gui/model": r'"client/(io/|gui/(?!model/|base/))',
    **{f"client/gui/{feature}": rf'"client/(io/|gui/(?!({"|".join((feature, *uses, *WINDOW_SHARED))})/))'
                                r'|"common/os/(?!clock|detached_thread)|<(filesystem|fstream)'
       for feature, uses in WINDOW_FEATURES.items()},
    "client/gui/services": r'"client/gui/(?!services/|model/|base/)',
    "client/gui/app": r'"client/(io/|gui/(services|platform)/)',
    "client/io": r'"client/(gui|cli)/|<SFML',
    "server/base": r'"server/(?!base/)',
    "server/people": r'"server/(?!(base|people)/)',
    "server/room": r'"server/(?!(base|people|room)/)',
    "server/lobby": r'"server/(?!(base|people|room|lobby)/)',
    "server/moderation": r'"server/(?!(base|people|moderation)/)',
    "server/store": r'"server/(?!(base|people|room|store)/)',
    "server/results": r'"server/(store/sqlite/|(?!(base|people|room|store|results)/))',
    "server/arena": r'"server/(store/sqlite/|(?!(base|people|room|store|results|arena)/))',
    "server/api": r'"server/(store/sqlite|web|app)/',
    "server/web": r'"server/(?!(base|web)/)',
}
OUTSIDE_WORLD = r'"common/(os/|power/|net/(?!address))|<(unistd|fcntl|sys/|thread|filesystem|fstream|iostream)'
SYSTEM_HEADERS = (r"<(unistd|fcntl|poll|pwd|spawn|ifaddrs|iconv|csignal|signal|sys/|net/|netinet/|arpa/|linux/|systemd/"
                  r"|X11/|windows|winsock|io\.h)|.*/(posix|linux|x11|windows)/")
SYSTEM_FOLDER = "/(posix|linux|x11|windows)/"


def includes_under(folder):
    assert (SOURCE / folder).is_dir(), f"a rule names {folder}, which does not exist"
    for file in sorted((SOURCE / folder).rglob("*.[ch]pp")):
        for header in re.findall(r"^#include (\S+)", file.read_text(), re.MULTILINE):
            yield str(file.relative_to(SOURCE)), header


def test_each_folder_includes_only_what_it_may():
    rules = [*FORBIDDEN.items(), *((folder, OUTSIDE_WORLD) for folder in PURE)]
    assert [(file, header) for folder, pattern in rules for file, header in includes_under(folder)
            if re.match(pattern, header)] == []


def test_a_rule_for_a_missing_folder_fails():
    with pytest.raises(AssertionError, match="does not exist"):
        list(includes_under("server/renamed"))


def test_each_systems_calls_stay_in_its_own_folders():
    assert [(file, header) for top in ("common", "server", "client") for file, header in includes_under(top)
            if re.match(SYSTEM_HEADERS, header) and not re.search(SYSTEM_FOLDER, file)] == []


def test_portable_sources_have_no_ifdef_and_no_call_that_loses_chinese_on_windows():
    # The page's exporter runs only on the machine that builds.
    files = [file for top in ("common", "server", "client") for file in (SOURCE / top).rglob("*.[ch]pp")
             if not re.search(SYSTEM_FOLDER + "|/client/web/", "/" + str(file.relative_to(SOURCE)))]
    unportable = (r"^#\s*if.*(WIN32|WIN64|linux|MINGW)|\b(getenv|fopen|printf)\([^)]|\bargv\["
                  r"|fstream\b.*\.string\(\)|\)\.detach\(")
    assert [(file.name, found[0]) for file in files
            if (found := re.search(unportable, file.read_text(), re.MULTILINE))] == []


def test_asio_and_sfml_stay_in_their_folders():
    homes = {"<boost/asio": "common/net/", '"common/net/asio': "common/net/",
             "<SFML": "client/gui/platform/"}
    assert [(file, header) for top in ("common", "server", "client") for file, header in includes_under(top)
            for start, home in homes.items() if header.startswith(start) and not file.startswith(home)] == []


def test_only_the_websocket_and_the_http_parser_compile_beast():
    assert {file for top in ("common", "server", "client", "tests") for file, header in includes_under(top)
            if header.startswith("<boost/beast")} == {
        "common/net/queued_socket.hpp", "common/net/websocket_connection.cpp", "server/web/request.cpp"}


def test_the_calls_that_ubuntu_22_04s_libraries_lack_are_not_used():
    schemas = "".join(file.read_text() for file in SOURCE.glob("proto/**/*.proto"))
    lists = "|".join(re.findall(r"repeated (?:[A-Z][\w.]*|string|bytes) (\w+)", schemas))
    lacking = {"protobuf 3.12 adds no range of messages or strings": rf"mutable_({lists})\(\)->Add\([^;]*begin\(",
               "SQLiteCpp 3.1 has no tryExec": r"\btryExec\(",
               "SQLiteCpp 3.1 makes no Statement on a const Database": r"const SQLite::Database\b"}
    files = [file for top in ("common", "server", "client", "tests") for file in (SOURCE / top).rglob("*.[ch]pp")]
    assert [(file.name, reason) for file in files for reason, pattern in lacking.items()
            if re.search(pattern, file.read_text())] == []
