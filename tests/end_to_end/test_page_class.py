"""A class on a pupil's phone and on the page's big screen."""

from browser import PROJECTOR
from page_fit import check
from room import LONGEST_BACK_OFF

ASKS_FOR_A_NAME = "document.querySelector('input')?.value === ''"


def test_a_device_goes_through_a_class_and_on_to_the_next(room):
    server = room.serve()
    host = room.peer("teacher", more_features=["class", "arena"], host_key=server.host_key())
    host.send(host_command={"gather_class": {"rules": {"top_rank": 6}, "seconds": 600}})
    wall = room.open("watch=0", size=PROJECTOR).sees(room.url())

    # This code is of a match that has long gone.
    phone = room.open("join=99").fill("Your name", "Rude").tap("Join").sees("You're in").sees("Lay a card")
    wall.sees("Rude", ".pupils")
    room.control("rename", "Rude", "Ann")
    phone.sees("Ann", "header").back().reload().sees("You're in").sees("Ann", "header")
    assert "Rude" not in wall.sees("Ann", ".pupils").text()
    host.send(host_command={"gather_class": {"rules": {"baskets": True, "pick": 3}, "seconds": 600}})
    check(phone.sees("Pick a card"), "class-gathered")

    with phone.expecting("Get ready!"):
        host.send(host_command={"start_class": True})
    phone.sees("Looking for your next opponent...")
    room.new_user(room.host).start("catfish-cli", "bot", server.address, "--arena", "--name", "Bot")
    phone.shows(".scene")
    wall.sees("Ann", ".leaders")
    server.crash_and_restart()
    for tab in (phone, wall):
        tab.jump(LONGEST_BACK_OFF)
    room.control("arena", "end")
    phone.tap("Resign and see the podium").sees("Place 1 of 2", ".own-place")
    wall.sees("The arena is over")

    phone.close()
    room.control("next-class")
    phone = room.open().until(ASKS_FOR_A_NAME)
    assert "Rude" not in phone.js("JSON.stringify(localStorage)")
    phone.fill("Your name", "Cy").tap("Join").sees("You're in")
    assert "Ann" not in wall.sees("Cy", ".pupils").text()
    room.control("kick", "Cy")
    phone.tap("Join again").until(ASKS_FOR_A_NAME)
