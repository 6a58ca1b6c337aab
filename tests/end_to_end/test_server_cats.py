"""The computer players of the real server process."""

import signal

from peer import Peer, game, preset

FEATURES = ["baskets", "pick"]
CLEVER = {"baskets": True, "pick": 3}


def play_a_cat(server, level, **terms):
    peer = Peer(server, "Ann", features=FEATURES)
    peer.send(create_match=terms)
    peer.send(call_cat={"level": level, "name": "Tom"})
    peer.send(ready={})
    peer.until(lambda: peer.turn)
    return peer


def play_a_round(peers):
    """Each lays a card, and then each cat does."""
    for peer in peers:
        peer.send(play={"move_number": peer.moves + 1})
    return [[peer.next("card_played") for _ in range(2)][1] for peer in peers]


def test_the_cat_chooses_a_catch_and_does_not_hold_up_a_stop(user):
    server = user.server()
    peer = play_a_cat(server, game.LEVEL_CAT, rules=CLEVER, preset_deal=preset([7, 1, 2], [3, 4, 7]))
    [answer] = play_a_round([peer])
    assert (answer.choice, answer.caught) == (2, 2)
    peer.send(play={"move_number": 3})
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait() == 0


def test_several_tigers_play_to_the_end_across_a_kill(user):
    server = user.server()
    peers = [play_a_cat(server, game.LEVEL_TIGER, rules={"top_rank": 6, **CLEVER}) for _ in range(4)]
    laid = [play_a_round(peers) for _ in range(6)]
    server.crash_and_restart()
    peers = [Peer(server, features=FEATURES, resume_token=peer.welcome.resume_token) for peer in peers]
    assert [peer.next("match_view").moves for peer in peers] == [12] * 4
    laid += [play_a_round(peers) for _ in range(6)]
    for peer, answers in zip(peers, zip(*laid)):
        result = peer.next("match_view").result
        assert result.reason == game.END_REASON_OUT_OF_CARDS
        assert [answer.choice for answer in answers] == [*result.choices, *[0] * 24][1:24:2]
