import os
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS), str(TESTS / "end_to_end")]

from debs import make_packages  # noqa: E402
from end_to_end.conftest import new_desktop, new_user  # noqa: E402, F401
from machine import Machine  # noqa: E402

X_SOCKETS = Path("/tmp/.X11-unix")


@pytest.fixture(scope="session")
def packages(tmp_path_factory):
    return list(make_packages(tmp_path_factory.mktemp("packages")).values())


@pytest.fixture
def machine(tmp_path, tmp_path_factory):
    """It shares the test's folder, for the users' homes, and reaches this system's X servers."""
    assert os.geteuid() == 0, "these tests start a container, which takes root"
    if not X_SOCKETS.exists():
        X_SOCKETS.mkdir()
        X_SOCKETS.chmod(0o1777)
    made = Machine(tmp_path_factory.mktemp("machine") / "root", [tmp_path, X_SOCKETS])
    yield made
    made.close()
