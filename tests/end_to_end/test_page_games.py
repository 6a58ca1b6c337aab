"""Choices, cats, pauses and changes of game on the page."""

from browser import DESKTOP
from page_fit import check
from peer import game, preset, protocol
from programs import wait_for
from room import CLEVER, FAST_AUTO_PLAY

LIT = "[...document.querySelectorAll('.card.match, .card.caught')].map((card) => Number(card.dataset.rank)).sort()"


def clever_deal(room, **options):
    """The row is 5 9 7, and Ann is on turn with 2, 5 and 7 on offer."""
    room.serve()
    bo = room.waiting_peer(rules=CLEVER, preset_deal=preset([5, 7, 1, 3], [9, 2, 5, 7, 4]))
    ann = room.open(f"join={bo.match}&name=Ann", **options)
    bo.lay()
    ann.wait_for_move(1)
    ann.press(" ")
    bo.lay()
    ann.wait_for_move(3)
    return bo, ann


def test_a_first_tap_shows_the_catch_and_a_second_lays_the_card(room):
    bo, ann = clever_deal(room)
    assert (ann.ranks("front"), ann.ranks("hand")) == ([2, 5, 7], [4])
    ann.tap("Lay the 7 · catches 2").sees("7 · catches 2", ".status")
    assert ann.js(LIT) == [7]
    ann.tap("Lay the 5 · catches 4").sees("Your turn", ".status")
    bo.send(pause={"on": True})
    ann.sees("Bo asks for a pause")
    for elsewhere in ("[data-place=hand][data-rank]", "[data-place=row]", ".request p", ".far"):
        ann.tap_at(*ann.js(f"probe.aimAt(document.querySelector('{elsewhere}'))"))
    ann.sees("Your turn", ".status").sees("5 · catches 4", ".status")
    assert (ann.js(LIT), ann.count_sent(protocol.ClientMessage.PLAY_FIELD_NUMBER)) == ([5, 7, 9], 1)
    ann.tap("Lay the 5 · catches 4").wait_for_move(4)
    assert bo.next("card_played").choice == 1
    assert (ann.ranks("basket"), ann.ranks("front")) == ([5, 9, 7, 5], [2, 7, 4])
    assert float(ann.js("document.querySelector('.lead').style.getPropertyValue('--place')")) < 0.5
    ann.reload().wait_for_move(4)
    assert ann.ranks("basket") == [5, 9, 7, 5]
    ann.tap("Auto-play")
    bo.lay()
    bo.lay()
    ann.sees("You win!").sees("The baskets hold 4 and 0 · 9 moves")


def test_the_mouse_and_the_keys_choose(room):
    bo, ann = clever_deal(room, size=DESKTOP)
    x, y = ann.js("{ const box = document.querySelectorAll('.front')[1].getBoundingClientRect(); "
                  "[box.x + 9, box.y + 9] }")
    ann.point_at(x, y).sees("5 · catches 4", ".status").press("ArrowLeft").sees("2 · no catch", ".status")
    ann.press("3").press("4").sees("7 · catches 2", ".status").press("Enter")
    assert bo.next("card_played").choice == 2


def test_someone_alone_plays_the_tiger_and_starts_with_the_last_game_next_time(room):
    room.serve()
    ann = room.open(first_script=FAST_AUTO_PLAY).tap("Calico cat").fill("Your name", "Ann").press("Enter")
    chosen = "document.querySelector('[aria-pressed=true] b').innerText"
    assert ann.tap("Play the cat").js(chosen) == "Clever"
    assert not ann.tap("Quick").has("The tiger")
    ann.tap("Clever").tap("The tiger").tap("Start").sees("The tiger", ".far").wait_for_move(0)
    ann.sees("Choose any of your first three cards to lay.").tap("Skip").until("!document.querySelector('.prompt')")
    watcher = room.peer("Cy")
    watcher.send(watch_match={})
    summary = watcher.next("match_view").summary
    assert (summary.first.coat, summary.second.coat) == (game.COAT_CALICO, game.COAT_TIGER)
    ann.tap("Auto-play").sees("The baskets hold").sees("52 moves")
    review = ann.tap("How it went").sees("Costliest move", "dialog").sees("The tiger would have laid").text("dialog")
    assert ann.reload().tap("How it went").sees("Biggest catch", "dialog").text("dialog") == review
    ann.tap("Close").sees("This result doesn't count: a computer player took part")
    ann.tap("Auto-play").tap("Accept the rematch")
    watcher.until(lambda: watcher.view.summary.second.name == "Ann")
    assert watcher.view.summary.second.coat == game.COAT_CALICO
    ann.resign().tap("Leave")
    assert ann.tap("New match").js(chosen) == "Clever"
    ann.tap("More").tap("5").tap("Create").tap("Call a computer player").tap("The kitten").tap("OK")
    ann.tap("Settings").tap("中文").tap("关闭").tap("我准备好了").sees("小奶猫", ".far").wait_for_move(0)
    assert len(ann.ranks("front")) == 5


def test_a_change_of_game_is_seen_before_anyone_is_ready_for_it(room):
    server = room.serve()
    ann = room.open("name=Ann").tap("New match").tap("Create").sees("Quick, 24 cards")
    bo = room.open("name=Bo&join=0").sees("Waiting...")
    assert not bo.has("Change game") and not bo.has("Ginger cat")
    ann.tap("Change game").tap("Clever").tap("Play this game").tap("I'm ready")
    bo.sees("The game was changed. Get ready again.").sees("Clever, 52 cards")
    bo.sees("Take turns laying any one of your first 3 cards.")
    assert server.matches()[0]["phase"] == "waiting"
    bo.tap("My cards face down").tap("I'm ready").wait_for_move(0)
    assert (len(bo.ranks("front")), bo.ranks("hand")) == (3, [])

    bo.resign().tap("Rematch").sees("Waiting...")
    bo.tap("Auto-play").shows(".toolbar [aria-checked=true]")
    ann.tap("Change game").tap("Classic").tap("Play this game").sees("Next game: Classic, 52 cards")
    ann.tap("Rematch").tap("I'm ready")
    bo.sees("Next game: Classic, 52 cards").tap("Accept the rematch").sees("Whoever runs out of cards loses.", "dialog")
    bo.tap("I'm ready").sees("Your turn")
    bo.shows(".toolbar [aria-checked=false]")
    assert (len(ann.ranks("front")), len(ann.ranks("hand"))) == (1, 25)


def test_a_pause_needs_consent_outlasts_the_grace_period_and_leaving_it_resigns(room):
    room.serve("--grace", 1)
    bo, ann = room.deal()
    bo.send(pause={"on": True})
    ann.sees("Bo asks for a pause").tap("Not now").sees("Your turn", ".status")
    ann.tap("Ask for a pause")
    bo.until(lambda: bo.view.summary.second.wants_pause)
    bo.send(pause={"on": True})
    ann.sees("The match waits, even overnight.").press(" ").close()
    bo.until(lambda: not bo.view.summary.second.connected)
    assert bo.view.summary.second.grace_left_ms == 0
    ann = room.open().tap("Continue").tap("Stop waiting").sees("Your turn", ".status")
    bo.send(pause={"on": True})
    ann.tap("Agree").sees("even overnight").tap("Resign").sees("Your opponent wins.").tap("Resign")
    bo.until(lambda: bo.view.result.reason == game.END_REASON_RESIGNED)
    assert bo.moves == 1


def test_keep_waiting_stops_the_countdown_and_resigning_then_still_loses(room):
    server = room.serve()
    bo, ann = room.deal()
    bo.close()
    ann.sees("for Bo to come back").tap("Keep waiting").sees("Paused until Bo is back")
    assert server.matches()[0]["paused"]
    ann.tap("Stop waiting").sees("for Bo to come back").tap("Keep waiting").sees("Paused until Bo is back")
    ann.tap("Resign").sees("Your opponent wins.").tap("Resign").sees("Bo wins").sees("Ann resigned")


def test_a_match_reaches_its_result_when_the_opponent_never_returns_from_a_pause(room):
    room.serve("--grace", 0)
    bo = room.waiting_peer(preset_deal=preset([1, 5], [2, 3, 4]))
    ann = room.open(f"join={bo.match}&name=Ann&lang=zh")
    bo.lay()
    bo.send(pause={"on": True})
    ann.tap("同意")
    bo.until(lambda: bo.view.summary.agreed_pause)
    bo.close()
    wait_for(lambda: not room.server.matches()[0]["first"]["connected"], "Bo to be away")
    check(ann.sees("不再等待"), "zh-stop-waiting")
    ann.tap("不再等待").wait_for_turn().js("document.activeElement.blur()")
    check(ann.press(" ").sees("本局不计入排行榜：牌局是自定义的"), "zh-not-counted")


def test_the_server_brings_someone_who_plays_anyone_to_an_opponent_who_is_ready(room):
    room.serve()
    ann = room.open("join=0&name=Ann").sees("Free seat").sees("Waiting...")
    ann.js("window.sawAnotherScreen = probe.until(() => !document.querySelector('.seats'), 60_000)"
           ".then(() => !document.querySelector('.scene')); undefined")
    room.waiting_peer()
    assert not ann.sees("Bo", ".far").js("sawAnotherScreen")


def test_a_small_child_finds_the_match_before_it_is_reeled_in(room):
    room.serve()
    bo = room.waiting_peer(preset_deal=preset([5, 7, 1], [9, 5, 2]))
    ann = room.open(f"watch={bo.match}&name=Ann").tap("Take a seat")
    ann.tap("Find the match: small children point at it on a catch").tap("I'm ready")
    for move in (1, 3):
        bo.lay()
        ann.wait_for_move(move)
        ann.press(" ")
    ann.sees("Find the match!").tap("9").sees("Not that one. Look again!")
    assert ann.ranks("row") == [5, 9, 7, 5]
    bo.until(lambda: bo.moves == 4)
    ann.js("window.castsTheLine = probe.until(() => document.querySelector('.line.out'), 60_000); undefined")
    assert ann.tap("5").js("castsTheLine")
    ann.wait_for_move(4)
    assert ann.ranks("front") + ann.ranks("hand") == [2, 5, 7, 9, 5]


def test_mashing_never_hits_the_result_s_buttons_and_chat_never_blocks_play(room):
    room.serve()
    bo, ann = room.deal()
    ann.tap("Chat").tap("Go for it!").tap("Lay the 3").wait_for_move(2)
    assert bo.next("said").say.reaction == 7
    ann.tap("Chat")
    # From inside the page, and as soon as the result is there, so that a busy machine leaves no rest between the taps.
    ann.js("""const result = () => document.querySelector('.result');
      window.armed = probe.until(result, 60_000).then(() => Array.from({length: 25}, (_, index) => {
        probe.jump(index % 5 ? 0 : 1100);
        probe.update();
        result().dispatchEvent(new PointerEvent('pointerdown', {bubbles: true}));
        return !!(result().querySelector('button:enabled') || probe.control('Leave'));
      })); undefined""")
    bo.send(resign={})
    assert ann.js("armed") == [False] * 25
    ann.tap("Leave").sees("Room 7")


def test_steady_taps_on_the_table_press_no_button_that_appears_under_the_finger(room):
    room.serve()
    bo, ann = room.deal()
    # A tap is a press and a click, so this is one tap a second.
    ann.js("probe.timeBetweenTaps = 500")
    ann.tap_at(180, 350).wait_for_move(2)
    room.control("close", bo.match)
    x, y = ann.sees("The host has closed this match.", "dialog").js("probe.aimAt(probe.control('Play anyone'))")
    for step in (1, 2, 3, 3):
        ann.tap_at(180 + (x - 180) * step / 3, 350 + (y - 350) * step / 3)
    assert ann.has("Play anyone") and ann.text("dialog")
    ann.js("probe.timeBetweenTaps = 10_000")
    ann.tap("Play anyone").sees("Free seat")


def test_no_row_of_the_lobby_moves_under_the_mouse(room):
    room.serve()
    first = room.waiting_peer("Bo")
    room.waiting_peer("Di")
    ann = room.open("name=Ann", size=DESKTOP).sees("Di is waiting")
    rows = ("[...document.querySelectorAll('.matches li')]"
            ".map((row) => [row.querySelector('h2').innerText, row.offsetTop])")
    before = ann.js(rows)
    ann.point_at(720, before[1][1] + 20)
    first.send(leave={})
    room.waiting_peer("Ed")
    assert ann.sees("Ed is waiting").js(rows)[:2] == before
    ann.point_at(5, 5).until("!document.body.innerText.includes('Bo is waiting')")


def test_a_double_tap_on_create_does_not_give_up_the_seat(room):
    server = room.serve()
    ann = room.open("name=Ann").tap("New match").sees("Choose a game")
    # Both clicks bear one time, however slow the test machine is.
    click = """document.elementFromPoint(90, 595).dispatchEvent(Object.defineProperty(
      new MouseEvent('click', {bubbles: true, detail: 1, clientX: 90, clientY: 595}), 'timeStamp', {value: 1e9}))"""
    ann.js(click)
    ann.sees("Only watch").js(click)
    ann.tap("I'm ready").sees("Waiting...")
    assert server.matches()[0]["first"]["name"] == "Ann"
