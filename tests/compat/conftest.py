"""Each test runs once for each release. Those that run a release's programs are marked `old_build`."""

import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS), str(TESTS / "end_to_end")]

from end_to_end.conftest import lan, new_desktop, new_user, user  # noqa: E402, F401
from releases import RELEASES, NotBuilt, installed  # noqa: E402


def pytest_configure(config):
    config.addinivalue_line("markers", "old_build: runs a release's programs, which are built from git history")
    config.addinivalue_line("markers", "window: opens a window")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture, marker in (("old_bin", "old_build"), ("new_desktop", "window")):
            if fixture in item.fixturenames:
                item.add_marker(marker)


@pytest.fixture(scope="session", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def old_bin(release):
    try:
        return installed(release) / "bin"
    except NotBuilt as reason:
        pytest.exit(str(reason), 1)


@pytest.fixture
def recorded(release):
    """The folder that record.py filled for this release."""
    return TESTS / f"fixtures/release-{release}"


@pytest.fixture
def old_user(new_user, old_bin):
    """Like new_user, for somebody who still has the release."""
    def make(host=None):
        made = new_user(host)
        made.bin = old_bin
        return made
    return make


@pytest.fixture(params=["old client, new server", "new client, old server"])
def sides(request, old_user, new_user):
    """What makes a user on the client's side, and what makes one on the server's."""
    return (old_user, new_user) if request.param.startswith("old") else (new_user, old_user)
