"""Every screen fits every size in both languages."""

import pytest

from page_fit import check
from peer import preset

LONG_NAME = "W" * 24
WORDS = {"New match": "新建房间", "Back": "返回", "Standings": "排行榜", "Settings": "设置", "How to play": "怎么玩",
         "Got it": "知道了", "Join": "加入", "I'm ready": "我准备好了", "Chat": "聊天", "More": "更多", "Play the cat": "和小猫玩", "Call the cat": "叫小猫来",
         "Auto-play": "自动出牌", "Clever": "动脑", "Create": "创建", "The tiger": "老虎", "OK": "确定",
         "Resign": "认输", "Leave": "离开", "Watch": "观战", "Your name": "你的名字", "Rematch": "再来一局"}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_fits(room, language):
    server = room.serve()
    say = lambda words: WORDS[words] if language == "zh" else words
    tab = room.open(f"lang={language}")
    show = lambda name: check(tab, f"{language}-{name}")
    bots = [room.user.start("catfish-cli", "bot", server.address, "--name", name) for name in (LONG_NAME, "小哈")]
    assert [bot.wait(60) for bot in bots] == [0, 0]
    bo = room.waiting_peer("Tabby", rules={"jokers": True})
    room.waiting_peer(LONG_NAME, password="tuna", rules={"top_rank": 6, "move_limit": 100})

    show("start")
    tab.fill(say("Your name"), "小哼" if language == "zh" else "Ginger").press("Enter").sees(LONG_NAME)
    show("lobby")
    tab.tap(say("New match"))
    show("new-match")
    tab.tap(say("More"))
    show("more")
    tab.tap(say("Back")).tap(say("Play the cat"))
    show("play-the-cat")
    tab.tap(say("Back")).tap(say("Standings")).sees("小哈")
    show("standings")
    tab.tap(say("Settings"))
    show("settings")
    tab.tap(say("How to play"))
    show("how-to-play")
    tab.tap(say("Got it")).tap(say("Back"))
    tab.js("document.querySelectorAll('.matches .primary')[1].click()")
    tab.until("document.querySelector('dialog input')")
    show("password")
    tab.tap(say("Back")).tap(say("Join")).until("document.querySelector('.seats')")
    show("waiting")
    tab.tap(say("I'm ready"))
    for _ in range(5):
        bo.lay()
        tab.wait_for_turn()
        tab.press(" ")
    bo.lay()
    tab.wait_for_move(11)
    show("table")
    check(room.open(f"watch={bo.match}&lang={language}").sees("Tabby"), f"{language}-spectator")
    bo.send(say={"text": "A long line of chat, 还有中文, that goes on and on. " * 4})
    bo.send(say={"reaction": 2})
    tab.until("document.querySelectorAll('.bubbles .message').length === 2")
    show("bubbles")
    tab.tap(say("Chat"))
    show("chat")
    tab.tap(say("Chat"))
    bo.send(pause={"on": True})
    tab.until("document.querySelector('.status button:enabled')")
    show("pause-asked")
    tab.tap(say("Resign"))
    show("resign")
    bo.send(resign={})
    tab.until("document.querySelector('.result .primary:enabled')")
    show("result")
    server.kill()
    tab.until("document.querySelector('.banner')")
    show("reconnecting")


@pytest.mark.parametrize("language, pick", [("en", 3), ("zh", 5)])
def test_a_game_with_choices_fits(room, language, pick):
    room.serve()
    say = lambda words: WORDS[words] if language == "zh" else words
    tab = room.open(f"name=Ginger&lang={language}")
    show = lambda name: check(tab, f"{language}-{name}")
    tab.tap(say("New match")).tap(say("Clever")).tap(say("More")).tap(str(pick)).tap(say("Create"))
    tab.until("document.querySelector('.seats')")
    show("clever-waiting")
    tab.tap(say("Call the cat")).tap(say("The tiger"))
    show("call-the-cat")
    tab.tap(say("OK")).tap(say("I'm ready")).wait_for_move(0)
    show("clever-deal")
    tab.tap(say("Auto-play")).until("document.querySelectorAll('[data-place=basket]').length > 5")
    tab.tap(say("Auto-play")).until("document.querySelector('.card.offered')")
    tab.press("2")
    show("clever-table")
    tab.js("document.querySelector('.status .pill').firstChild.data = 'queen of diamonds · catches 15'")
    show("longest-status")
    tab.tap(say("Resign")).until("document.querySelector('dialog')")
    tab.tap(say("Resign")).until("document.querySelector('.result .primary:enabled')")
    show("clever-result")


@pytest.mark.parametrize("cards, narrowest", [(53, 30), (207, 14)])
def test_the_longest_row_and_the_fullest_hand_fit(room, cards, narrowest):
    room.serve()
    bo = room.waiting_peer(LONG_NAME, preset_deal=preset([*range(8), 1], [*range(8, 15), *[2] * (cards - 7)]))
    tab = room.open(f"join={bo.match}&name={LONG_NAME}")
    bo.lay()
    tab.wait_for_move(1)
    check(tab, f"hand-of-{cards}")
    assert len(tab.ranks("hand")) == cards - 1
    assert tab.js("document.querySelector('[data-place=hand][data-rank]').getBoundingClientRect().width") >= narrowest
    for _ in range(7):
        tab.wait_for_turn()
        tab.press(" ")
        bo.lay()
    tab.wait_for_move(15)
    check(tab, f"row-with-{cards}")
    assert sorted(tab.ranks("row")) == list(range(15))


def test_cards_move_unless_motion_is_reduced(room):
    room.serve()
    bo, ann = room.deal()
    ann.reduce_motion(False)
    ann.js("probe.skipsAnimations = false")
    ann.js("window.moved = 0; addEventListener('transitionrun', () => moved++); addEventListener('animationstart', () => moved++)")
    ann.press(" ").wait_for_move(2)
    assert ann.js("moved") > 0
    ann.reduce_motion(True)
    ann.settle()
    ann.js("moved = 0")
    for move in (4, 6):
        bo.lay()
        ann.wait_for_turn()
        ann.press(" ").wait_for_move(move)
    assert ann.js("moved") == 0 and ann.ranks("row") == [2]
