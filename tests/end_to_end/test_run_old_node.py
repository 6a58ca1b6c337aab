"""`./run` on a system whose Node is too old for the page."""

import shutil
import subprocess

import pytest

from programs import SOURCE

# The only programs on the PATH that are not stand-ins.
REAL_TOOLS = "bash cat cksum cut dirname env grep mkdir nproc readlink rm sed".split()
STAND_INS = {
    "id": "echo 0",
    "dpkg-query": "exit 1",
    "apt-get": 'echo "apt-get $*" >&2',
    "cmake": 'echo "cmake $*" >&2',
    "build/bin/catfish-server": "echo serving",
}
INSTALLED = {"node": "echo v12.22.9"}
OFFERED_BY_APT = {"apt-cache": "echo '  Candidate: 12.22.9~dfsg-1ubuntu3'"}


@pytest.fixture(params=[INSTALLED, OFFERED_BY_APT], ids=["installed", "offered by apt"])
def run(request, tmp_path):
    for file in ("run", "client/web/package-lock.json"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SOURCE / file, tmp_path / file)
    for name in REAL_TOOLS:
        (tmp_path / name).symlink_to(shutil.which(name))
    for name, script in (STAND_INS | request.param).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    return lambda command: subprocess.run(["./run", command], cwd=tmp_path, env={"PATH": str(tmp_path)},
                                          capture_output=True, text=True)


def test_it_says_so_first_and_then_serves_without_the_page(run):
    done = run("server")
    assert (done.returncode, done.stdout) == (0, "serving\n")
    reason, advice, *rest = done.stderr.splitlines()
    assert "need Node 18 or later, and this system offers Node 12" in reason and "Install a newer Node" in advice
    assert [line for line in rest if line.startswith("apt-get") and "nodejs" in line] == []
    assert "-DCATFISH_PAGE=OFF" in done.stderr


@pytest.mark.parametrize("command", ["test", "package"])
def test_a_command_that_needs_the_page_installs_nothing(run, command):
    done = run(command)
    assert done.returncode == 1 and "Install a newer Node" in done.stderr
    assert "apt-get" not in done.stderr
