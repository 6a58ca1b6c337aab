"""What `./run` does when the page can't be built, and what a failed `.ci/run` leaves behind."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from programs import PATIENCE, SOURCE, wait_for

COPIED = ["run", ".ci/run", *(f"client/web/{name}" for name in ("package.json", "package-lock.json", ".npmrc"))]
# The only programs on the PATH that are not stand-ins.
REAL_TOOLS = "bash cat cksum cut dirname env grep mkdir nice nproc readlink rm sed sh sleep".split()
STAND_INS = {
    "id": "echo 0",
    "dpkg-query": "exit 1",
    "apt-get": 'echo "apt-get $*" >&2',
    "cmake": 'echo "cmake $*" >&2',
    "build/bin/catfish-server": "echo serving",
}
OLD_NODE = pytest.mark.parametrize(
    "node", [{"node": "echo v12.22.9"}, {"apt-cache": "echo '  Candidate: 12.22.9~dfsg-1ubuntu3'"}],
    ids=["installed", "offered by apt"])


@pytest.fixture
def run(tmp_path):
    """Runs a command in a checkout that has only the scripts. `stand_ins` has shell scripts by their paths."""
    def run_with(stand_ins, *command, more_path=""):
        for file in COPIED:
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SOURCE / file, tmp_path / file)
        for name in REAL_TOOLS:
            (tmp_path / name).symlink_to(shutil.which(name))
        for name, script in (STAND_INS | stand_ins).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        return subprocess.run(command, cwd=tmp_path, env={"PATH": f"{tmp_path}{more_path}", "HOME": str(tmp_path)},
                              capture_output=True, text=True, timeout=2 * PATIENCE)
    return run_with


@OLD_NODE
def test_with_an_old_node_it_says_so_first_and_then_serves_without_the_page(run, node):
    done = run(node, "./run", "server")
    assert (done.returncode, done.stdout) == (0, "serving\n")
    reason, advice, *rest = done.stderr.splitlines()
    assert "need Node 18 or later, and this system offers Node 12" in reason and "Install a newer Node" in advice
    assert [line for line in rest if line.startswith("apt-get") and "nodejs" in line] == []
    assert "-DCATFISH_PAGE=OFF" in done.stderr


@OLD_NODE
@pytest.mark.parametrize("command", ["test", "package"])
def test_with_an_old_node_a_command_that_needs_the_page_installs_nothing(run, node, command):
    done = run(node, "./run", command)
    assert done.returncode == 1 and "Install a newer Node" in done.stderr
    assert "apt-get" not in done.stderr


def test_with_no_internet_the_real_npm_gives_up_and_the_build_is_told_why_there_is_no_page(run, lan):
    done = run({}, *lan.host().prefix, "./run", "server", more_path=":" + os.environ["PATH"])
    assert (done.returncode, done.stdout) == (0, "serving\n")
    assert "there will be no page for phones and browsers, because npm could not fetch its tools" in done.stderr
    assert "-DCATFISH_PAGE=OFF -DCATFISH_WHY_NO_PAGE=npm could not fetch its tools\n" in done.stderr


@pytest.mark.parametrize("command", ["test", "package"])
def test_if_npm_fails_a_command_that_needs_the_page_builds_nothing(run, command):
    done = run({"node": "echo v18.0.0", "npm": "exit 1"}, "./run", command)
    assert done.returncode == 1 and "this needs the page" in done.stderr
    assert "cmake -S" not in done.stderr


def is_running(process_id):
    try:
        return ") Z " not in Path(f"/proc/{process_id}/stat").read_text()
    except OSError:
        return False


def test_a_failed_ci_run_ends_the_children_of_its_background_jobs(run, tmp_path):
    done = run({"tests/systems/in-debian": f"sleep {4 * PATIENCE} & echo $! >child; wait",
                "run": '[ "$1" = install ] && exit; until [ -s child ]; do sleep 0.1; done; exit 7'}, ".ci/run")
    assert done.returncode == 7
    wait_for(lambda: not is_running(int((tmp_path / "child").read_text())), "the child to end")
