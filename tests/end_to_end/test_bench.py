"""The verdict of ./run bench, tried on the one figure that doesn't depend on the machine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from programs import BIN

BENCH = Path(__file__).parents[1] / "bench/run.py"


@pytest.mark.parametrize("kilobytes, result, status", [(100, "met", 0), (150, "short of the goal", 0),
                                                       (200, "FAILS", 1)])
def test_only_a_missed_requirement_fails_the_run(tmp_path, kilobytes, result, status):
    page = tmp_path / "share/catfish/web"
    page.mkdir(parents=True)
    (page / "index.html").write_bytes(bytes(1000 * kilobytes))
    (tmp_path / "bin").mkdir()
    shutil.copy(BIN / "catfish-server", tmp_path / "bin")
    done = subprocess.run([sys.executable, "-B", BENCH, "--only", "first_load"], capture_output=True, text=True,
                          env=os.environ | {"CATFISH_BIN": str(tmp_path / "bin")})
    assert f"| {result} |" in done.stdout, done.stderr
    assert done.returncode == status
