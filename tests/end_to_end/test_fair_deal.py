"""Derives a record's deck by following docs/fair-deal.md, with none of the product's code."""

import base64
import hashlib
import itertools
import json
import subprocess

import pytest

from programs import SOURCE

PARTIES = ("server", "first", "second")
SUITS = ("SUIT_CLUBS", "SUIT_DIAMONDS", "SUIT_HEARTS", "SUIT_SPADES")
OPTIONS = ("jokers", "oldestFirst", "playAgain", "jackTakesAll", "finishRound")
LATER_RULES = {b"out_on_turn": "outOnTurn", b"baskets": "baskets", b"pick": "pick"}


def sha256(data):
    return hashlib.sha256(data).digest()


def sized(data):
    return len(data).to_bytes(4, "big") + data


def deck_from(proof):
    terms = proof["transcript"]
    rules = terms["rules"]
    commitments, secrets = ([base64.b64decode(shares.get(party, "")) for party in PARTIES]
                            for shares in (terms["commitments"], proof["secrets"]))
    for role, (commitment, secret) in enumerate(zip(commitments, secrets)):
        assert commitment == (secret and sha256(b"catfish commitment v1" + bytes([role]) + secret))
    seed = sha256(
        b"catfish seed v1" + int(terms["matchId"]).to_bytes(8, "big")
        + bytes([rules["topRank"], *(rules.get(option, False) for option in OPTIONS)])
        + rules["moveLimit"].to_bytes(4, "big") + bytes([terms.get("preset", False)])
        + b"".join(map(sized, [terms["firstName"].encode(), terms["secondName"].encode(),
                               *commitments, *secrets]))
        + b"".join(sized(name) + int(rules[key]).to_bytes(4, "big")
                   for name, key in LATER_RULES.items() if rules.get(key)))
    stream = (byte for block in itertools.count() for byte in sha256(seed + block.to_bytes(4, "big")))

    deck = [{"rank": rank, "suit": suit} for rank in range(1, rules["topRank"] + 1) for suit in SUITS]
    deck += [{"rank": 14}] * (2 if rules.get("jokers") else 0)
    for size in range(len(deck), 1, -1):
        other = next(byte for byte in stream if byte < 256 - 256 % size) % size
        deck[size - 1], deck[other] = deck[other], deck[size - 1]
    return {"first": deck[:len(deck) // 2], "second": deck[len(deck) // 2:]}


def test_the_version_1_record():
    record = json.loads((SOURCE / "tests/fixtures/records/version-1.json").read_text())
    assert deck_from(record["proof"]) == record["deal"]


@pytest.mark.parametrize("rule, version", [("--jokers", 1), ("--out-on-turn", 2), ("--baskets --pick 3", 2)])
def test_fresh_records(user, rule, version):
    server = user.server()
    rules = [*rule.split(), "--jack-takes-all", "--move-limit", 9]
    host = user.start("catfish-cli", "bot", server.address, "--matches", 5, *rules, stdout=subprocess.PIPE)
    host.stdout.readline()
    assert user.cli("bot", server.address, "--matches", 5, "--name", "小哈").returncode == 0
    assert len(user.records()) == 5
    for record in user.records():
        assert record["formatVersion"] == version
        assert deck_from(record["proof"]) == record["deal"]
