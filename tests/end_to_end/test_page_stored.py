"""What the page of release 1.1 kept in a browser works in today's page."""

import json

import pytest

from clock import set_date
from peer import game
from stored import FIXTURES, Person, expected_of, resume, serve

NEW = FIXTURES / "release-1.1"
EXPECTED = expected_of("1.1")
STORAGE = json.loads((NEW / "page-storage.json").read_text())


def restoring(*areas):
    """A script that fills these areas, and turns the date back so that the seat has not expired."""
    return f"""for (const [area, items] of Object.entries({json.dumps({area: STORAGE[area] for area in areas})}))
        Object.assign(window[area], items);
      {{ const now = Date.now, shift = {1000 * EXPECTED["date"]} - now(); Date.now = () => now() + shift }}"""


@pytest.fixture
def opponent(room):
    room.server = serve(set_date(room.user, EXPECTED["date"]), NEW / "store")
    return resume(room.server, EXPECTED["page"]["opponent"])[0]


def assert_plays_on(tab, opponent):
    tab.wait_for_move(1)
    assert {place: tab.ranks(place) for place in EXPECTED["page"]["ranks"]} == EXPECTED["page"]["ranks"]
    tab.wait_for_turn()
    tab.press("2").press("Enter")
    opponent.until(lambda: opponent.moves == 2)


def test_a_reloaded_tab_takes_its_seat_again(room, opponent):
    assert_plays_on(room.open(first_script=restoring("localStorage", "sessionStorage")), opponent)


def test_a_new_tab_offers_the_seat_and_is_the_same_person_with_the_same_cat(room, opponent):
    server = room.server
    server.host("unlock")
    server.host("password", "--none")
    tab = room.open(first_script=restoring("localStorage")).sees("小花 vs Wes").tap("Continue")
    assert_plays_on(tab, opponent)
    opponent.send(resign={})
    opponent.until(opponent.is_over)

    other = Person(server, "Zed")
    other.send(create_match={})
    other.send(ready={})
    room.open(f"join={other.latest('match_view').summary.match_id}").tap("Join")
    other.until(lambda: other.turn)
    assert (other.view.summary.second.name, other.view.summary.second.coat) == ("小花", game.COAT_CALICO)
    other.send(resign={})
    other.until(other.is_over)
    new, old, *_ = room.user.json("history", server.address)["matches"]
    assert old["id"] == EXPECTED["page"]["id"] and new["second_person"] == old["second_person"] != ""
