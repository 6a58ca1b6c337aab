"""`./run` where npm can't fetch."""

import os
import shutil
import subprocess

import pytest

from programs import SOURCE

# Stands in for the build, and for the server that ./run then starts.
FAKE_CMAKE = """#!/bin/sh
printf '%s\\n' "$@" >> cmake-arguments
mkdir -p build/bin && printf '#!/bin/sh\\necho serving\\n' > build/bin/catfish-server && chmod +x build/bin/catfish-server
"""


@pytest.fixture
def run_offline(lan, tmp_path):
    for file in ("run", *(f"client/web/{name}" for name in ("package.json", "package-lock.json", ".npmrc"))):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SOURCE / file, tmp_path / file)
    (tmp_path / "cmake").write_text(FAKE_CMAKE)
    (tmp_path / "cmake").chmod(0o755)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "npm_config_cache": str(tmp_path / "cache")}
    return lambda command: subprocess.run([*lan.host().prefix, "./run", command], cwd=tmp_path, env=environment,
                                          capture_output=True, text=True)


def test_the_server_still_starts_and_the_build_is_told_why_there_is_no_page(run_offline, tmp_path):
    done = run_offline("server")
    assert (done.returncode, done.stdout) == (0, "serving\n")
    assert "there will be no page for phones and browsers, because npm could not fetch its tools" in done.stderr
    assert {"-DCATFISH_PAGE=OFF", "-DCATFISH_WHY_NO_PAGE=npm could not fetch its tools"} <= set(
        (tmp_path / "cmake-arguments").read_text().splitlines())


@pytest.mark.parametrize("command", ["test", "package"])
def test_the_tests_and_the_packages_refuse_to_go_without_it(run_offline, tmp_path, command):
    done = run_offline(command)
    assert done.returncode == 1 and "this needs the page" in done.stderr
    assert not (tmp_path / "cmake-arguments").exists()
