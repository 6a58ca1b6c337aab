import os
from contextlib import closing

import pytest

from browser import Browser
from desktop import SMALL, Desktop
from lan import Lan
from programs import User
from room import Room

# In Quick, unlike Clever, a press lays a card even while the others are still moving.
SETTINGS = "seen_how_to_play = true\nauto_play_speed = 5\ncat_game = quick\n"


@pytest.fixture
def lan():
    network = Lan(must_run=bool(os.environ.get("CI")))
    yield network
    network.close()


@pytest.fixture
def new_user(tmp_path):
    users = []

    def make(host=None):
        users.append(User(tmp_path / f"用户 {len(users)}", host.prefix if host else ()))
        return users[-1]

    yield make
    for user in users:
        user.close()


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture(scope="session")
def shared_lan():
    with closing(Lan(must_run=bool(os.environ.get("CI")))) as network:
        yield network


@pytest.fixture(scope="session")
def shared_browser(shared_lan, tmp_path_factory):
    with closing(User(tmp_path_factory.mktemp("browser") / "home", shared_lan.host().prefix)) as user:
        with closing(Browser(user, paints="CATFISH_SHOTS" in os.environ)) as browser:
            yield browser


@pytest.fixture
def room(shared_lan, new_user, shared_browser):
    room = Room(shared_lan, new_user, shared_browser)
    yield room
    room.close()


@pytest.fixture
def new_desktop(new_user):
    desktops = []

    def make(user=None, settings=SETTINGS, **screen):
        user = user or new_user()
        user.settings_file.parent.mkdir(parents=True, exist_ok=True)
        user.settings_file.write_text(settings)
        desktops.append(Desktop(user, **screen))
        return desktops[-1]

    yield make
    for desktop in desktops:
        desktop.close()


@pytest.fixture
def new_small_desktop(new_desktop):
    return lambda *arguments, **options: new_desktop(*arguments, size=SMALL, **options)
