"""Opens the files that a release stored, on the day on which it stored them."""

import json
import shutil
import socket

from peer import Peer, game
from programs import SOURCE, wait_for
from room import PatientPeer

FIXTURES = SOURCE / "tests/fixtures"
FEATURES = ["out_on_turn", "baskets", "pick", "pause", "keep_waiting", "change_game", "pick_cat", "call_cat",
            "identify", "status", "arena"]
SERVER_FLAGS = ["--name", "Old pond", "--grace", 3600]
PASSWORD, MATCH_PASSWORD = "pond", "tuna"


def unpack(folder, target):
    """Git keeps no permissions, and a server replaces a key that others can read."""
    shutil.copytree(folder, target, dirs_exist_ok=True)
    for file in target.rglob("*"):
        file.chmod(0o700 if file.is_dir() else 0o600)


def expected_of(release):
    return json.loads((FIXTURES / f"release-{release}/expected.json").read_text())


def serve(user, store, *flags):
    """Today's server on a copy of `store`."""
    data = user.home / f"data-{len(user.processes)}"
    unpack(store, data)
    flags = [*SERVER_FLAGS, *flags]
    server = user.lan_server("--no-discovery", *flags) if user.prefix else user.server(*flags)
    assert server.data == data
    return server


def known_part(old, new):
    """`new` without the keys that `old` lacks, at any depth, since a later release may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: known_part(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [known_part(*pair) for pair in zip(old, new)]
    return new


def without(value, keys):
    """Drops these keys at any depth."""
    if isinstance(value, dict):
        return {key: without(inner, keys) for key, inner in value.items() if key not in keys}
    return [without(inner, keys) for inner in value] if isinstance(value, list) else value


class Person(PatientPeer):
    """A client whose device secret follows from its name. It notes each move that it sees."""

    def __init__(self, server, name, token="", **hello):
        self.name, self.seen, self.last = name, [], {}
        super().__init__(server, name, FEATURES, resume_token=bytes.fromhex(token), **hello)
        self.token = self.welcome.resume_token.hex()
        self.send(identify={"secret": name.encode().ljust(32, b".")})

    def connect(self, server):
        (PatientPeer if server.user.prefix else Peer).connect(self, server)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def receive(self):
        message = super().receive()
        kind = message.WhichOneof("kind")
        if kind:
            self.last[kind] = getattr(message, kind)
        if kind == "card_played":
            move = message.card_played
            self.seen.append(f"{move.move_number}: {cards([move.card])} from {move.choice} takes {move.caught}")
        return message

    def latest(self, kind):
        self.until(lambda: kind in self.last)
        return self.last[kind]

    def sync(self):
        """Returns once the server has handled all that was sent."""
        self.last.pop("pong", None)
        self.pongs_in_a_row = 0
        self.send(ping={"nonce": 1})
        self.until(lambda: "pong" in self.last and self.last["pong"].nonce == 1)

    def send_card(self):
        """Where there is a choice, it takes each place in turn."""
        rules = self.view.summary.rules
        can_choose = rules.pick > 1 and self.moves < 10  # Every hand is still long enough then.
        self.send(play={"move_number": self.moves + 1, "choice": (self.moves + 1) % rules.pick if can_choose else 0})

    def is_over(self):
        return self.view.HasField("result")


def resume(server, tokens, **hello):
    """The people with these names and tokens, back in their places."""
    people = [Person(server, name, token, **hello) for name, token in tokens.items()]
    for person in people:
        assert person.welcome.resumed, person.name
        person.latest("match_view")
    return people


def cards(pile):
    return " ".join(f"{card.rank}{'-CDHS'[card.suit]}" for card in pile)


def sight(person):
    """What a person's view shows of a match that does not depend on who is connected."""
    view, summary = person.view, person.view.summary
    return {"id": summary.match_id, "seat": view.your_seat, "moves": view.moves, "turn": view.turn,
            "hand": cards(view.hand), "table": cards(view.table),
            "baskets": [cards(view.first_basket), cards(view.second_basket)],
            "players": [f"{one.name}, {game.Coat.Name(one.coat)}, {one.wins} wins"
                        for one in (summary.first, summary.second)]}


def play_on(people, until_move=None):
    """The players among them lay their cards, up to that move or until everyone has seen the result."""
    for person in people:
        person.sync()
    leader = people[0]
    while leader.turn and leader.moves != until_move:
        move = leader.moves + 1
        for person in people:
            if person.view.your_seat == leader.turn:
                person.send_card()
        for person in people:
            person.until(lambda: person.moves >= move)
    if until_move is None:
        for person in people:
            person.until(person.is_over)


def ending(person):
    result = person.view.result
    return {"moves": person.seen, "winner": result.winner, "reason": game.EndReason.Name(result.reason),
            "deal": [cards(result.deal.first), cards(result.deal.second)], "choices": list(result.choices),
            "secret": result.proof.secrets.server.hex()}


def play_in_window(window, opponent, until):
    """Each lays a card when it is their turn. Without an opponent, the window plays the computer."""
    def step():
        if opponent:
            opponent.sync()
        if result := until():
            return result
        if window.is_our_turn():
            window.press("2", "space")
        if opponent and opponent.turn == opponent.view.your_seat:
            opponent.send_card()
    return wait_for(step, "the window's match")


def tokens_of_1_0(*roles):
    """A resumed seat keeps its name, so any will do."""
    tokens = expected_of("1.0")["tokens"]
    return {f"{role} {index}": token for role in roles for index, token in enumerate(tokens[role])}
