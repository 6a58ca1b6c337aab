"""A rule that a release lacks: its clients stay out of such matches, and its server is not asked for one."""

import pytest

from conversations import Recorder
from desktop import PAPER
from peer import Peer, play, protocol
from programs import wait_for

RULE, FLAG = "out_on_turn", "--out-on-turn"
# The windows get only the first: they treat all the rules that they lack alike.
EACH_GAME = pytest.mark.parametrize("lobby", [{RULE: True}, {"baskets": True, "pick": 3}], ids="+".join, indirect=True)
FINISHED, RUNNING, WAITING = 1, 2, 3
# Places in the window of release 1.0.
LOBBY_HISTORY, FIRST_PAST_MATCH = (540, 657), (300, 135)
# Places in today's window.
LOBBY_NEW_MATCH, MORE, SIXTH_SWITCH = (680, 657), (236, 657), (70, 539)


class Lobby:
    """Today's server, with a finished, a running and a waiting match under the rules."""

    def __init__(self, user, rules):
        self.rules = rules
        self.recorder = Recorder(user)
        self.server, self.peers = self.recorder.server, []
        play(self.deal())
        play(self.deal(), 3)
        self.create()

    def create(self):
        self.peers.append(Peer(self.server, "Ann", features=list(self.rules)))
        self.peers[-1].send(create_match={"rules": {**self.rules, "move_limit": 20}})
        return self.peers[-1].next("match_view").summary.match_id

    def deal(self):
        match = self.create()
        self.peers.append(Peer(self.server, "Bo", features=list(self.rules)))
        self.peers[-1].send(join_match={"match_id": match})
        pair = self.peers[-2:]
        for peer in pair:
            peer.send(ready={})
        for peer in pair:
            peer.until(lambda: peer.turn)
        return pair

    def keep_alive(self):
        """Id 0 would pass over the matches anyway if their players were dropped for silence."""
        for peer in self.peers:
            peer.send(ping={})
            peer.next("pong")

    def open_window(self, window, *arguments):
        self.keep_alive()
        window.open(f"127.0.0.1:{self.recorder.port_for('window')}", *arguments)
        self.keep_alive()

    def sent_to_the_window(self, kind):
        messages = (protocol.ServerMessage.FromString(bytes.fromhex(line.split(" ")[2]))
                    for line in self.recorder.frames if line.startswith("window <"))
        return [getattr(message, kind) for message in messages if message.HasField(kind)]

    def assert_nobody_entered(self):
        matches = {match["id"]: match for match in self.server.matches()}
        assert [matches[one]["spectators"] for one in (RUNNING, WAITING)] == [0, 0]
        assert matches[WAITING]["second"] is None and matches[WAITING]["first"]["connected"]


@pytest.fixture
def lobby(user, request):
    return Lobby(user, getattr(request, "param", {RULE: True}))


@EACH_GAME
def test_the_old_cli_lists_such_matches_and_enters_none(lobby, old_user):
    old, address = old_user(), lobby.server.address
    assert [match["id"] for match in old.json("list", address)["matches"]] == [RUNNING, WAITING]
    assert [match["id"] for match in old.json("history", address)["matches"]] == [FINISHED]
    for command, *arguments in (("bot", "--join", WAITING), ("watch", WAITING), ("watch", RUNNING), ("watch", 0),
                                ("history", "--export", FINISHED)):
        done = old.cli(command, address, *arguments, "--json")
        assert (done.returncode, done.stdout) == (1, ""), done.stderr
    lobby.keep_alive()
    old.start("catfish-cli", "bot", address, "--name", "old")
    wait_for(lambda: (lobby.server.matches()[-1]["first"] or {}).get("name") == "old", "a match of its own")
    assert not any(lobby.server.matches()[-1]["rules"][rule] for rule in lobby.rules)
    lobby.assert_nobody_entered()


@EACH_GAME
def test_the_old_cli_refuses_such_a_record_as_newer(lobby, user, old_user, tmp_path):
    assert user.cli("history", lobby.server.address, "--export", FINISHED, "--output", tmp_path / "r").returncode == 0
    done = old_user().cli("verify", tmp_path / "r")
    assert done.returncode == 2 and "newer" in done.stderr


@pytest.mark.parametrize("flag, match, code", [
    ("--join", WAITING, "CODE_NEEDS_FEATURE"), ("--watch", RUNNING, "CODE_NEEDS_FEATURE"),
    ("--watch", 0, "CODE_NO_SUCH_MATCH")])
def test_the_old_window_is_refused(lobby, old_user, new_desktop, flag, match, code):
    lobby.open_window(new_desktop(old_user()), flag, match)
    refusal, *_ = wait_for(lambda: lobby.sent_to_the_window("refusal"), "the refusal")
    assert protocol.Refusal.Code.Name(refusal.code) == code
    assert lobby.sent_to_the_window("match_view") == []
    lobby.assert_nobody_entered()


def test_the_old_window_that_joins_anyone_gets_a_classic_match(lobby, old_user, new_desktop):
    lobby.open_window(new_desktop(old_user()), "--join", 0)
    view, *_ = wait_for(lambda: lobby.sent_to_the_window("match_view"), "a seat")
    assert view.summary.match_id > WAITING and not getattr(view.summary.rules, RULE)
    lobby.assert_nobody_entered()


def test_the_old_windows_lobby_and_history_show_such_matches(lobby, old_user, new_desktop):
    window = new_desktop(old_user())
    lobby.open_window(window)
    wait_for(lambda: window.pixel(600, 128) != PAPER != window.pixel(600, 196), "two rows in the lobby")
    window.ready_button()
    window.keep("old-lobby")
    window.click(LOBBY_HISTORY)
    wait_for(lambda: lobby.sent_to_the_window("standings"), "the history")
    window.keep("old-history")
    # It asks for the record only if it has read the row, and the relay allows it no second connection.
    wait_for(lambda: window.click(FIRST_PAST_MATCH) or lobby.sent_to_the_window("refusal"), "the refusal")
    assert lobby.sent_to_the_window("refusal")[0].code == protocol.Refusal.CODE_NEEDS_FEATURE
    assert (window.process.poll(), window.log.read_text()) == (None, "")


@pytest.mark.parametrize("flags", [[FLAG], ["--baskets"], ["--baskets", "--pick=3"]], ids=" ".join)
def test_the_new_bot_does_not_ask_the_old_server_for_it(old_user, user, flags):
    recorder = Recorder(old_user())
    done = user.cli("bot", f"127.0.0.1:{recorder.port_for('bot')}", *flags)
    assert done.returncode == 1 and done.stderr
    requests = [protocol.ClientMessage.FromString(bytes.fromhex(line.split(" ")[2]))
                for line in recorder.frames if line.startswith("bot >")]
    assert requests and not any(request.HasField("create_match") for request in requests)


@pytest.mark.parametrize("is_offered", [False, True], ids=["old server", "new server"])
def test_the_new_window_offers_it_only_on_a_server_that_has_it(old_user, user, new_desktop, is_offered):
    server = (user if is_offered else old_user()).server()
    window = new_desktop().open(server.address)
    window.ready_button()
    window.click(LOBBY_NEW_MATCH)
    window.click(MORE)
    window.click(SIXTH_SWITCH)
    window.click(window.ready_button())
    (match,) = wait_for(server.matches, "the match")
    assert match["rules"].get(RULE, False) == is_offered
