"""catfish-cli deal and judge --batch, and the encodings of deals and records."""

import json

import pytest

from programs import SOURCE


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_a_bad_deal_is_reported_by_line_and_the_rest_are_judged(user, encoding):
    good = "小哼：2 4 1 2 5 6\r\n小哈：3 1 3 5 6 4\r\n"
    (user.home / "习题.txt").write_bytes((good + "1 2 3\r\n4 香蕉\r\n" + good).encode(encoding))
    done, (first, bad, last) = judged(user, "习题.txt", "--encoding", encoding)
    assert first == last == user.json("judge", stdin=good.encode())
    assert (done.returncode, bad["line"]) == (2, 4)
    assert 'line 4: "香蕉" is not a card' in bad["error"] in done.stderr
    assert "Deal 3, line 5: Second wins" in user.cli("judge", "--batch", "习题.txt", "--encoding", encoding).stdout


def test_deals_with_answers_are_refused_with_a_hint_at_check(user):
    typed = b"1 2\n3 1\n1 3 1\n\n4 5\n6 7\n7\n"
    done, results = judged(user, stdin=typed)
    assert (done.returncode, [result["line"] for result in results]) == (2, [3, 7])
    assert "add --check" in done.stderr
    done, results = judged(user, "--check", stdin=typed)
    assert (done.returncode, [result["right"] for result in results]) == (1, [False, True])


def test_check_marks_each_answer_and_names_known_mistakes(user):
    textbook, endless = "2 4 1 2 5 6\n3 1 3 5 6 4\n", "2 1 1 2\n2 2 1 1\n"
    right = f"{textbook}1 6 5 2 3 4 1\n{textbook}A65234A\n{endless}draw\n{endless}-1\n"
    wrong = f"{textbook}6 5 2 3 4 1\n{textbook}5 6 2 3 1 4 6 5\n{textbook}draw\n{textbook}1 2 3\n"
    done, results = judged(user, "--check", stdin=right.encode())
    assert (done.returncode, done.stderr) == (0, "")
    assert [(result["right"], "mistake" in result) for result in results] == [(True, False)] * 4
    done, results = judged(user, "--check", stdin=wrong.encode())
    assert (done.returncode, done.stderr) == (1, "catfish-cli: 4 of 4 answers are wrong\n")
    assert [result.get("mistake") for result in results] == ["finish-round", "match-left-on-table", None, None]
    assert "answer: wrong (finish-round)\n" in user.cli("judge", "--batch", "--check", stdin=wrong.encode()).stdout
    assert judged(user, "--check", "--finish-round", stdin=wrong.encode())[1][0]["right"]
    assert judged(user, "--check", stdin=f"{wrong}\n{textbook}".encode())[0].returncode == 2
    for words in (["--check"], ["--batch", "--check", "--baskets"]):
        done = user.cli("judge", *words, stdin=right.encode())
        assert done.returncode == 2 and "--check" in done.stderr


def test_a_batch_may_be_larger_than_a_deal_but_not_empty(user):
    done, results = judged(user, stdin=(b"1 2\n3 4\n#" + b"x" * 4000 + b"\n") * 300)
    assert (done.returncode, len(results)) == (0, 300)
    for arguments, cause in (([], "no cards found"), (["missing.txt"], "cannot read missing.txt")):
        done, results = judged(user, *arguments)
        assert (done.returncode, results) == (2, [])
        assert cause in done.stderr


@pytest.mark.parametrize("encoding, names", [("gbk", "哼哈"), ("big5", "哼哈"), ("shift_jis", "太郎"), ("cp1252", "ÉÖ"),
                                             ("utf-16", "哼哈")])
@pytest.mark.parametrize("batch", [[], ["--batch"]])
def test_another_encoding_is_read_only_when_it_is_named(user, encoding, names, batch):
    deal = f"{names[0]}: 2 4 1 2 5 6\r\n{names[1]}: 3 1 3 5 6 4\r\n".encode(encoding)
    (user.home / "deal.txt").write_bytes(deal)
    for source, stdin in (("deal.txt", b""), ("-", deal)):
        done = user.cli("judge", source, *batch, stdin=stdin)
        assert (done.returncode, done.stdout) == (2, "")
        assert "line 1: this is not UTF-8 text" in done.stderr and "--encoding" in done.stderr
        result = user.json("judge", source, *batch, "--encoding", encoding, stdin=stdin)
        assert (result["moves"], result["second"]) == (49, [1, 6, 5, 2, 3, 4, 1])


@pytest.mark.parametrize("encoding, cause", [
    ("utf-8", "line 4: this is not UTF-8 text; save it as UTF-8, or name its encoding with --encoding"),
    ("gbk", "line 4: this is not gbk text"),
    ("klingon", '--encoding: "klingon" is not an encoding')])
@pytest.mark.parametrize("command", [["judge"], ["judge", "--batch"], ["verify"]])
def test_each_fault_of_encoding_has_its_own_message(user, command, encoding, cause):
    (user.home / "file").write_bytes(b"\n\n\n\xff \n")
    done = user.cli(*command, "file", "--encoding", encoding)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16"])
def test_a_record_verifies_in_the_named_encoding(user, encoding):
    record = SOURCE / "tests/fixtures/records/version-1.json"
    (user.home / "record.json").write_bytes(record.read_text().encode(encoding))
    assert user.json("verify", "record.json", "--encoding", encoding) == user.json("verify", record)
