"""Winner stays on: one window and two pages play six games in one room."""

import os
from collections import Counter

from clock import with_slow_clock
from desktop import FULL_SIZE, GOLDFISH, SMALL
from programs import wait_for

# Those of Ann's page, Bo's page and Cy's window.
LANGUAGES = os.environ.get("CATFISH_LANGUAGES", "en zh en").split()
CHINESE = {"Next game": "下一局", "Your turn to play": "轮到你上场了", "I'm ready": "我准备好了",
           "Leave the queue": "退出排队"}
# Each lays one card, and the second seat has then run out.
TWO_MOVES = {"first": [{"rank": 1}, {"rank": 3}], "second": [{"rank": 2}]}
IM_NEXT = 335, 690
WATCH_FOR_LOBBY = "setInterval(() => document.querySelector('.matches') && (sessionStorage.sawLobby = 1), 50)"


class Phone:
    def __init__(self, room, match, name, language):
        self.words = CHINESE if language == "zh" else {}
        query = f"join={match}&name={name}&lang={language}"
        self.tab = room.open(query, room.new_address(), first_script=WATCH_FOR_LOBBY)
        self.keep = self.tab.keep

    def say(self, words):
        return self.words.get(words, words)

    def lay(self):
        self.tab.wait_for_turn().shows(".cards.rest").tap_at(180, 250)

    def go_on(self):
        self.tab.tap(self.say("Next game"))

    def sit_down(self, picture):
        self.tab.sees(self.say("Your turn to play")).keep(picture)
        self.tab.tap(self.say("I'm ready"))


class Window:
    def __init__(self, desktop):
        self.desktop, self.keep = desktop, desktop.keep

    def lay(self):
        wait_for(self.desktop.is_our_turn, "the window's turn")
        wait_for(lambda: self.desktop.press("space") or not self.desktop.is_our_turn(), "the window's card")

    def go_on(self):
        place = self.desktop.main_button(480, 560)
        self.keep("queue-result-Cy")
        self.desktop.click(place)

    def sit_down(self, picture):
        place = self.desktop.main_button(630, 660)
        self.keep(picture)
        self.desktop.click(place)


def running_match(server):
    return next((match for match in server.matches() if match["phase"] == "playing" and not match["paused"]), None)


def test_a_window_and_two_pages_play_six_games_with_nobody_going_back_to_the_lobby(room, new_desktop):
    # Otherwise, on a busy machine, the seats could change before the test has pressed the buttons.
    server = room.serve(env=with_slow_clock(room.user))
    link = room.empty_match(preset_deal=TWO_MOVES)
    ann, bo = (Phone(room, link, name, language) for name, language in zip(("Ann", "Bo"), LANGUAGES))
    wait_for(lambda: running_match(server), "the first deal")
    window = new_desktop(room.user, size=FULL_SIZE if "CATFISH_SHOTS" in os.environ else SMALL)
    window.open(server.address, "--join", link, "--name", "Cy", "--lang", LANGUAGES[2])
    wait_for(lambda: window.pixel(*IM_NEXT) == GOLDFISH, "the offer to play next")
    window.keep("queue-watching-Cy")
    window.click(IM_NEXT)
    ann.tab.sees("Cy", ".queue")

    people = {"Ann": ann, "Bo": bo, "Cy": Window(window)}
    waiting, wins, winners = "Cy", Counter(), []
    for game in range(1, 7):
        wait_for(lambda: running_match(server), f"game {game}")
        if game == 2:
            tab = people[waiting].tab
            tab.reload().sees(people[waiting].say("Leave the queue")).keep("queue-watching-page")
        if game == 4:
            server.crash_and_restart()
            wait_for(lambda: len(server.guests()) == 3, "everyone to be back")
        match = wait_for(lambda: running_match(server), f"game {game}")
        winner, loser = match["first"]["name"], match["second"]["name"]
        assert {winner, loser, waiting} == set(people)
        people[winner].lay()
        people[loser].lay()
        wait_for(lambda: len(window.user.records()) == game, "the result")
        wins[winner] += 1
        winners.append(winner)
        if game == 6:
            break
        people[winner].go_on()
        people[loser].go_on()
        people[waiting].sit_down(f"queue-called-{waiting}")
        waiting = loser
        if winners[-3:] == [winner] * 3:
            waiting, winners = winner, []

    window.wait_for_result()
    window.keep("queue-end-Cy")
    for name, phone in (("Ann", ann), ("Bo", bo)):
        words = phone.tab.shows(".scores").text(".scores").split()
        assert {name: int(words[words.index(name) + 1]) for name in people} == {name: wins[name] for name in people}
        assert not phone.tab.js("sessionStorage.sawLobby")
        phone.keep(f"queue-end-{name}")
    assert [record["winner"] for record in window.user.records()] == ["SEAT_FIRST"] * 6
