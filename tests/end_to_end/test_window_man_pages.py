"""The man pages that the build makes from the programs' help."""

import gzip
import re

import pytest

from programs import BIN

FLAG = r"--[a-z][a-z-]*"


def sections(name):
    """The text about each command. That about the program itself has the key ()."""
    page = gzip.decompress((BIN.parent / f"docs/{name}.6.gz").read_bytes()).decode()
    first, *pieces = re.split(r"^\.SS ([a-z -]+) \[.*$", page.replace("\\-", "-").replace("\\&", ""), flags=re.M)
    return {(): first} | {tuple(command.split()): text for command, text in zip(pieces[::2], pieces[1::2])}


def entries(text):
    return set(re.findall(rf"^\.TP\n\.B (?:-h, )?({FLAG})", text, re.M))


def flags_of_each_command(user, program, *command):
    text = user.run(program, *command, "--help").stdout
    flags = {command: set(re.findall(rf"^ {{2,12}}(?:-\w, *)?({FLAG})", text, re.M))}
    for word in re.findall(r"^  ([a-z][a-z-]*)  ", text, re.M):
        flags |= flags_of_each_command(user, program, *command, word)
    return flags


@pytest.mark.parametrize("program, name", [("catfish", "cat-fishing"), ("catfish-server", "catfish-server")])
def test_a_page_has_an_entry_for_every_flag(user, program, name):
    assert entries(sections(name)[()]) == flags_of_each_command(user, program)[()] > {"--help", "--version"}


def test_the_clis_page_has_every_command_with_its_flags(user):
    page = sections("catfish-cli")
    rules = entries(page["judge",].partition("The rule flags:")[2])
    in_page = {}
    for command, text in page.items():
        inherited = in_page.get(command[:-1], set()) - {"--version"}
        in_page[command] = entries(text) | inherited | (rules if "the rule flags above" in text else set())
    assert in_page == flags_of_each_command(user, "catfish-cli")
    assert "--minutes" in in_page["host", "arena", "start"]
