"""Output that can't be written, links, folders, and flags as people type them."""

import json
import os
import signal
import subprocess

import pytest

from disk import Disk
from peer import TEXTBOOK, TEXTBOOK_AS_TEXT, deal, play
from programs import PATIENCE, SOURCE, wait_for

LOCAL_SERVER = ["catfish-server", "--bind=127.0.0.1", "--port=0", "--no-discovery", "--no-store"]


def run_into(user, stdout, *command, **options):
    process = user.start(*command, stdin=subprocess.PIPE, stdout=stdout, stderr=subprocess.PIPE, **options)
    errors = process.communicate(TEXTBOOK_AS_TEXT, timeout=PATIENCE)[1]
    return process.returncode, errors.decode()


def commands_that_print(server):
    cli = [["--help"], ["--version"], ["judge", "--help"], ["judge"], ["judge", "--json"],
           ["judge", "--trace", "--json"],
           ["simulate", "--games", 9], ["verify", SOURCE / "tests/fixtures/records/version-1.json"],
           ["list", server.address], ["history", server.address, "--json"],
           ["bot", server.address, "--jokers"], ["bot", server.address, "--jokers", "--json"]]
    return [LOCAL_SERVER, ["catfish-server", "--help"], *(["catfish-cli", *words] for words in cli)]


def test_output_that_cannot_be_written_is_a_failure(user):
    with open("/dev/full", "w") as full:
        for command in commands_that_print(user.server()):
            status, errors = run_into(user, full, *command)
            assert status == 1 and "cannot write standard output: No space left" in errors, command
            status, errors = run_into(user, None, *command, preexec_fn=lambda: os.close(1))
            assert status == 1 and "cannot write standard output" in errors, command


def test_a_closed_pipe_ends_a_program_quietly(user):
    reader, writer = os.pipe()
    os.close(reader)
    for command in commands_that_print(user.server()):
        if command == LOCAL_SERVER:
            continue
        status, errors = run_into(user, writer, *command)
        assert status == -signal.SIGPIPE and "cannot" not in errors, command
    os.close(writer)


def test_a_server_whose_stdout_is_a_closed_pipe_logs_its_address_and_serves(user):
    reader, writer = os.pipe()
    os.close(reader)
    server = user.start(*LOCAL_SERVER, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    line = next(line for line in server.stderr if "nobody reads stdout; listening on" in line)
    assert user.json("list", line.split()[-1])["matches"] == []


def test_a_record_is_exported_through_a_link_and_into_an_open_file(user):
    server = user.server()
    play(deal(server, preset_deal=TEXTBOOK))
    export = ["history", server.address, "--export", 1, "--output"]
    (user.home / "link").symlink_to("new/real.json")
    assert user.cli(*export, "link").returncode == 0
    record = (user.home / "new/real.json").read_text()
    assert json.loads(record)["moves"] == 49 and (user.home / "link").is_symlink()
    (user.home / "out").symlink_to("/proc/self/fd/1")  # What /dev/stdout is.
    assert user.cli(*export, "out").stdout == record
    (user.home / "log").write_text("before\n")
    with (user.home / "log").open("a") as log:
        assert run_into(user, log, "catfish-cli", *export, "out") == (0, "")
    assert (user.home / "log").read_text() == "before\n" + record


def play_two_bots(user, server, *flags):
    options = {"umask": 0o022, "stderr": subprocess.PIPE}
    bots = [user.start("catfish-cli", "bot", server.address, "--move-limit", 2, *flags, **options)]
    wait_for(server.matches, "the first bot")
    bots.append(user.start("catfish-cli", "bot", server.address, **options))
    return [(bot.communicate(timeout=PATIENCE)[1].decode(), bot.returncode) for bot in bots]


def test_only_our_own_folders_are_private(user):
    def mode(folder):
        return (user.home / folder).stat().st_mode & 0o777

    assert play_two_bots(user, user.server(), "--save", "shared/records") == [("", 0)] * 2
    assert {mode(one) for one in (".local", ".local/share", ".local/share/catfish",
                                  ".local/share/catfish/records")} == {0o700}
    assert mode("shared") == mode("shared/records") == 0o755


def test_a_bot_plays_in_a_read_only_home_but_fails_if_asked_to_save_there(user):
    Disk(user, user.home / ".local").make_read_only()
    (asked, failed), (warned, played) = play_two_bots(user, user.server(), "--save", user.home / ".local/mine")
    assert (failed, played) == (1, 0)
    assert "Read-only" in asked and warned.count("no record is saved") == 1


def test_watch_fails_if_its_record_is_not_saved(user):
    (user.home / ".local").write_text("in the way")
    server = user.server()
    pair = deal(server, preset_deal=TEXTBOOK)
    watcher = user.start("catfish-cli", "watch", server.address, 1, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    watcher.stdout.readline()
    play(pair)
    assert b"Not a directory" in watcher.communicate(timeout=PATIENCE)[1]
    assert watcher.returncode == 1


@pytest.mark.parametrize("flag", [["--top-rank", 6], ["--jokers"]])
def test_judge_says_that_a_deck_flag_has_no_effect(user, flag):
    plain, warned = user.cli("judge", stdin=TEXTBOOK_AS_TEXT), user.cli("judge", *flag, stdin=TEXTBOOK_AS_TEXT)
    assert (warned.returncode, warned.stdout, plain.stderr) == (0, plain.stdout, "")
    assert warned.stderr == f"catfish-cli: {flag[0]} has no effect on a typed deal\n"


def test_other_flags_without_effect_and_doubtful_names_are_pointed_out(user):
    server = user.server("--next-port")
    assert "--next-port has no effect" in server.log.read_text()
    play(deal(server, preset_deal=TEXTBOOK))
    history = ["history", server.address]
    for words in ([*history, "--export", 1, "--before", 9], [*history, "--export", 1, "--skip", 9],
                  [*history, "--match-password", "x"], ["simulate", "--games", 1, "--jack-takes-all", "--top-rank=6"]):
        done = user.cli(*words)
        assert done.returncode == 0 and f"{words[-2]} has no effect" in done.stderr, words
    assert 'line 1: "annk" is read as a name' in user.cli("judge", "--json", stdin=b"annk 4 2\nboq 1 2").stderr


def test_an_equals_sign_with_nothing_after_it_gives_an_empty_value(user):
    user.environment["CATFISH_PASSWORD"] = "unused"
    server = user.server("--password=", "--name", "--name=")
    assert user.json("list", server.address, "--password=", "--name", "Ann")["server"] == "--name="
    for words in (["list", server.address, "--name=", "Ann"], ["simulate", "--games=", 5],
                  ["judge", "--move-limit=", 5]):
        assert user.cli(*words, stdin=TEXTBOOK_AS_TEXT).returncode == 2, words


def test_the_password_may_come_from_the_environment(user):
    server = user.server("--password", "芝麻 open")
    assert user.cli("list", server.address).returncode == 1
    user.environment["CATFISH_PASSWORD"] = "芝麻 open"
    assert server.matches() == []
    assert user.cli("load", server.address, "--matches", 1, "--seconds", 1).returncode == 0
    assert user.cli("list", server.address, "--password=").returncode == 1
    user.environment["CATFISH_PASSWORD"] = "x" * 999
    assert "CATFISH_PASSWORD" in user.cli("list", server.address).stderr
    assert user.cli("judge", stdin=TEXTBOOK_AS_TEXT).returncode == 0


@pytest.mark.parametrize("name", ["  ", "\u200b", "\u3164"])
def test_a_name_must_be_seen(user, name):
    server = user.server()
    for done in (user.cli("list", server.address, "--name", name), user.run(*LOCAL_SERVER, "--name", name)):
        assert done.returncode == 2 and "can be seen" in done.stderr
    user.environment["USER"] = name
    assert server.matches() == []
