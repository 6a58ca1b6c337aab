"""A server on one host of a LAN, and browsers on others."""

import contextlib
import itertools
import threading

from browser import Browser
from chromium import connect_as
from peer import TEXTBOOK, Peer
from programs import PATIENCE

FEATURES = ["out_on_turn", "baskets", "pick", "pause", "change_game", "cheer"]
CLEVER = {"baskets": True, "pick": 3}
PING_INTERVAL = 3
LONGEST_BACK_OFF = 3  # The page's, between two dials.
FAST_AUTO_PLAY = "localStorage['catfish.settings'] ??= '{\"autoPlaySpeed\": 5}'"
# Each new opponent switches it off.
KEEP_AUTO_PLAY_ON = "; setInterval(() => document.querySelector('.toolbar [aria-checked=false]')?.click(), 100)"
SPARE_ADDRESSES = itertools.count(200)


class PatientPeer(Peer):
    """Connects from the server's own host, and pings while the test is busy with a browser."""

    def __init__(self, server, name, more_features=(), **hello):
        self.pongs_in_a_row = 0
        super().__init__(server, name, features=[*FEATURES, *more_features], **hello)
        self.closed = threading.Event()
        threading.Thread(target=self._ping, daemon=True).start()

    def connect(self, server):
        self.socket = connect_as(server.user, server.port)
        self.stream = self.socket.makefile("rb")

    def receive(self):
        message = super().receive()
        self.pongs_in_a_row = self.pongs_in_a_row + 1 if message.HasField("pong") else 0
        assert self.pongs_in_a_row * PING_INTERVAL < 2 * PATIENCE, "gave up waiting for the server"
        return message

    def lay(self):
        """Waits for its turn, and lays a card."""
        self.until(lambda: self.turn == self.view.your_seat)
        number = self.moves + 1
        self.send(play={"move_number": number})
        self.until(lambda: self.moves >= number)

    def _ping(self):
        with contextlib.suppress(OSError):
            while not self.closed.wait(PING_INTERVAL):
                self.send(ping={})

    def close(self):
        self.closed.set()
        super().close()


class Room:
    """Browsers keep each address's storage apart, so rooms on different hosts can share a browser."""

    def __init__(self, lan, new_user, shared_browser=None):
        self.lan, self.new_user, self.shared_browser = lan, new_user, shared_browser
        self.host = lan.host()
        self.user = new_user(self.host)
        self.browsers, self.peers = [], []
        self.server = None

    def serve(self, *flags, **options):
        self.server = self.user.lan_server("--no-discovery", "--name", "Room 7", *flags, **options)
        return self.server

    def url(self, query="", address=None):
        return f"http://{address or self.host.address}:{self.server.port}/{query and '?' + query}"

    def new_address(self):
        """Another address of the server. A page from there has storage of its own, as on another device."""
        address = f"10.0.0.{next(SPARE_ADDRESSES)}"
        self.host.run(f"ip address add {address}/32 dev lo")
        return address

    def control(self, *words):
        self.server.host(*words)

    def new_browser(self, language="en-US", host=None):
        host = host or self.lan.host()
        self.browsers.append(Browser(self.new_user(host), language))
        self.browsers[-1].host = host
        return self.browsers[-1]

    def open(self, query="", address=None, **options):
        """A tab in the shared browser, or else in the room's first."""
        browser = self.shared_browser or (self.browsers[0] if self.browsers else self.new_browser())
        return browser.open(self.url(query, address), **options)

    def peer(self, name, **hello):
        self.peers.append(PatientPeer(self.server, name, **hello))
        return self.peers[-1]

    def waiting_peer(self, name="Bo", **terms):
        """Opens a match, and is ready in its first seat."""
        peer = self.peer(name)
        peer.send(create_match=terms)
        peer.match = peer.next("match_view").summary.match_id
        peer.send(ready={})
        return peer

    def joining_peer(self, name, match):
        peer = self.peer(name)
        peer.send(join_match={"match_id": match})
        peer.send(ready={})
        return peer

    def empty_match(self, **terms):
        """Returns the id of a match with two free seats."""
        teacher = self.waiting_peer("teacher", **terms)
        teacher.send(stand_up={})
        teacher.until(lambda: teacher.view.summary.spectators)
        return teacher.match

    def deal(self, **options):
        """The textbook's deal after one move: Bo has laid a card, and the page, Ann, is on turn."""
        bo = self.waiting_peer(preset_deal=TEXTBOOK)
        ann = self.open(f"join={bo.match}&name=Ann", **options)
        bo.lay()
        ann.wait_for_move(1)
        return bo, ann

    def close(self):
        faults = [fault for browser in self.browsers for fault in browser.faults()]
        if self.shared_browser:
            faults += self.shared_browser.faults()
            self.shared_browser.close_tabs()
        for one in [*self.browsers, *self.peers]:
            one.close()
        assert not faults, faults
