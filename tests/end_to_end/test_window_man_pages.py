"""Each man page has an entry for every flag in its program's help, and for no other."""

import re

import pytest

from programs import SOURCE

FLAG = r"--[a-z][a-z-]*"


def page(name):
    return (SOURCE / f"docs/man/{name}.6").read_text().replace("\\-", "-")


def parts(text, macro):
    """The text under each .SH or .SS, by its heading."""
    _, *pieces = re.split(rf"^\.{macro} (.*)$", text, flags=re.MULTILINE)
    return dict(zip(pieces[::2], pieces[1::2]))


def entries(text):
    return {flag for head in re.findall(r"^\.T[PQ]\n(.*)", text, re.MULTILINE) for flag in re.findall(FLAG, head)}


def flags_in_help(user, *command):
    return set(re.findall(rf"^ {{2,10}}(?:-\w, *)?({FLAG})", user.run(*command, "--help").stdout, re.MULTILINE))


@pytest.mark.parametrize("program, name", [("catfish", "cat-fishing"), ("catfish-server", "catfish-server"),
                                           ("catfish-cli", "catfish-cli")])
def test_the_flags_of_each_program(user, program, name):
    assert entries(parts(page(name), "SH")["OPTIONS"]) == flags_in_help(user, program) > {"--help", "--version"}


def test_the_commands_of_the_cli_and_their_flags(user):
    sections = parts(page("catfish-cli"), "SH")
    in_page = {}
    for heading, text in parts(sections["COMMANDS"], "SS").items():
        rules = entries(sections["RULE OPTIONS"]) if "RULE OPTIONS" in text else set()
        in_page[heading.split()[0]] = entries(text) | rules | {"--help", "--json"}
    commands = re.findall(r"^  ([a-z]+)  ", user.cli("--help").stdout, re.MULTILINE)
    assert in_page == {command: flags_in_help(user, "catfish-cli", command) for command in commands}
