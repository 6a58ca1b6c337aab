"""Requests that a release lacks: its clients follow the match to its end, and doubt nothing."""

from peer import Peer, game, play
from programs import wait_for
from test_mixed_programs import endings, start

FEATURES = ["change_game", "pause", "cheer"]
SHORT = {"move_limit": 6}


def open_changed_game(server):
    owner = Peer(server, "Ann", features=FEATURES, coat=game.COAT_CALICO)
    owner.send(create_match={})
    owner.send(change_game={"rules": SHORT})
    owner.until(lambda: owner.view.game_changes)
    return owner


def play_against_a_program(peer):
    while not peer.view.HasField("result"):
        if peer.turn == peer.view.your_seat:
            peer.send(play={"move_number": peer.moves + 1})
            peer.next("card_played")
        else:
            peer.receive()


def agree_to_pause(pair):
    for peer in pair:
        peer.send(pause={"on": True})
    for peer in pair:
        peer.until(lambda: peer.view.summary.agreed_pause)


def test_an_old_spectator_follows_pauses_a_held_move_and_a_cheer(user, old_user):
    server = user.server()
    pair = open_changed_game(server), Peer(server, "Bo", features=FEATURES)
    pair[1].send(join_match={"match_id": 1})
    spectator = start(old_user(), "watch", server.address, 1)
    wait_for(lambda: server.matches()[0]["spectators"], "the spectator")
    for peer in pair:
        peer.send(ready={"game_changes": 1})
    for peer in pair:
        peer.until(lambda: peer.turn)
    agree_to_pause(pair)
    pair[0].send(play={"move_number": 1})
    pair[0].send(say={"reaction": "REACTION_CHEER"})
    pair[0].send(pause={"on": False})
    for peer in pair:
        peer.next("card_played")
    play(pair, 2)
    agree_to_pause(pair)
    pair[0].send(leave={})
    [end] = endings(spectator)
    assert (end["verdict"], end["reason"], end["moves"]) == ("consistent", "resigned", 3)


def test_an_old_bot_joins_a_game_that_was_changed_before_it_came(user, old_user):
    server = user.server()
    owner = open_changed_game(server)
    owner.send(ready={"game_changes": 1})
    bot = start(old_user(), "bot", server.address, "--join", 1, "--delay", 0)
    play_against_a_program(owner)
    assert [(end["verdict"], end["moves"]) for end in endings(bot)] == [("verified", 6)]
