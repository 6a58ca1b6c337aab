"""catfish-cli deal and judge --batch."""

import json

import pytest


def judged(user, *arguments, stdin=b""):
    done = user.cli("judge", "--batch", "--json", *arguments, stdin=stdin)
    return done, [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("rules", [["--top-rank", 3, "--oldest-first"], ["--jokers", "--top-rank", 4]])
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_dealt_games_end_in_time_and_follow_the_seed(user, rules, form):
    line = ["deal", "--count", 50, "--max-moves", 40, *rules, *form, "--seed"]
    deals = user.cli(*line, 7).stdout
    assert user.cli(*line, 7).stdout == deals != user.cli(*line, 8).stdout
    done, results = judged(user, *rules, stdin=deals.encode())
    assert (done.returncode, len(results)) == (0, 50)
    assert all(result["reason"] == "out-of-cards" and result["moves"] <= 40 for result in results)


def test_a_length_that_no_deal_has_is_refused(user):
    done = user.cli("deal", "--max-moves", 50)
    assert (done.returncode, done.stdout) == (2, "")
    assert "the shortest has 51" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_bad_deal_is_reported_by_line_and_the_rest_are_judged(user, encoding):
    good = "小哼：2 4 1 2 5 6\r\n小哈：3 1 3 5 6 4\r\n"
    (user.home / "习题.txt").write_bytes((good + "1 2 3\r\n4 香蕉\r\n" + good).encode(encoding))
    done, (first, bad, last) = judged(user, "习题.txt")
    assert first == last == user.json("judge", stdin=good.encode())
    assert (done.returncode, bad["line"]) == (2, 4)
    assert 'line 4: "香蕉" is not a card' in bad["error"] in done.stderr
    assert "Deal 3, line 5: Second wins" in user.cli("judge", "--batch", "习题.txt").stdout


def test_a_batch_may_be_larger_than_a_deal_but_not_empty(user):
    done, results = judged(user, stdin=(b"1 2\n3 4\n#" + b"x" * 4000 + b"\n") * 300)
    assert (done.returncode, len(results)) == (0, 300)
    for arguments, cause in (([], "no cards found"), (["missing.txt"], "cannot read missing.txt")):
        done, results = judged(user, *arguments)
        assert (done.returncode, results) == (2, [])
        assert cause in done.stderr
