"""Every screen fits every size and every reader."""

import functools
import os
import subprocess

import pytest

from browser import DESKTOP, PHONE, PHONE_SIDEWAYS, PROJECTOR, TABLET, ZOOMED, ZOOMED_SIDEWAYS
from page_fit import FINDER, check, faults_at
from peer import preset, protocol
from programs import SOURCE
from room import CLEVER

LONG_NAME = "W" * 24
# Each with the size of text that is set in the browser.
SCREENS = [(PHONE, 16), (PHONE_SIDEWAYS, 16), (ZOOMED, 16), (TABLET, 16), (PROJECTOR, 16)]
# These are about as wide as some above, so the language with the longer words is enough.
MORE_SCREENS = [(ZOOMED_SIDEWAYS, 16), (PHONE, 32)]
# As Chromium does it, now and whenever text appears.
TRANSLATE = """const translate = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) if (!texts.currentNode.parentElement.closest('font')) found.push(texts.currentNode);
    for (const text of found) text.replaceWith(Object.assign(document.createElement('font'), {textContent: text.data}));
  };
  new MutationObserver(translate).observe(document.body, {subtree: true, childList: true});
  translate()"""


@functools.cache
def examples(entry):
    """A script that feeds the real screens with every state, in place of the page's own."""
    return subprocess.run(["node_modules/.bin/esbuild", f"testing/layout/{entry}", "--bundle", "--log-level=warning"],
                          cwd=SOURCE / "client/web", stdout=subprocess.PIPE, text=True, check=True).stdout


def faults_of_examples(tab, language, size, text_size):
    if "CATFISH_SHOTS" in os.environ:
        tab.js(f"window.examples = drawExamples('{language}'); undefined")
        while name := tab.js("examples.next().then(({value}) => value)"):
            tab.keep(f"{language}-{size[0]}-{text_size}-{name}")
    return tab.js(f"""(async () => {{
      const faults = {{}};
      for await (const name of drawExamples('{language}')) faults[name] = {faults_at(size, text_size)};
      return faults }})()""")


@pytest.mark.parametrize("language, screens", [("en", SCREENS + MORE_SCREENS), ("zh", SCREENS)], ids=["en", "zh"])
@pytest.mark.parametrize("path, entry, least", [("", "main.ts", 80), ("host.html", "host.tsx", 15)],
                         ids=["page", "host"])
def test_every_screen_fits_in_every_game_and_state(room, path, entry, least, language, screens):
    room.serve()
    tab = room.shared_browser.new_tab()
    tab.call("Network.enable")
    tab.call("Network.setBlockedURLs", urls=["*/page.js", "*/host.js"])
    tab.driver.get(room.url() + path)
    tab.call("Network.disable")
    tab.js(examples(entry) + FINDER + "undefined")
    faults = []
    for size, text_size in screens:
        tab.resize(size)
        tab.call("Page.setFontSizes", fontSizes={"standard": text_size})
        assert tab.js("parseFloat(getComputedStyle(document.body).fontSize)") >= text_size
        found = faults_of_examples(tab, language, size, text_size)
        assert len(found) > least
        faults += [f"{size} {text_size}px {name}: {these}" for name, these in found.items() if these]
    assert not faults, "\n".join(faults)


def test_a_match_is_played_at_a_zoom_of_200_percent_and_scrolling_lays_no_card(room):
    room.serve()
    bo = room.waiting_peer(preset_deal=preset([1, 5], [2, 3, 4]))
    tab = room.open("lang=zh", size=ZOOMED).fill("你的名字", "小哼").tap("加入").sees("Bo")
    for button in ("新建房间", "更多", "返回", "和小猫玩", "返回", "排行榜", "设置", "怎么玩", "知道了", "返回", "加入", "我准备好了"):
        tab.tap(button)
    bo.lay()
    tab.wait_for_move(1).js("scrollTo(0, 0); probe.skipsAnimations = false; probe.stopClock()")
    for kind, y in [("touchStart", 250), ("touchMove", 200), ("touchMove", 100), ("touchEnd", None)]:
        tab.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": 90, "y": y}] if y else [])
    tab.until("scrollY > 0").js("probe.skipsAnimations = true; probe.startClock()")
    assert tab.count_sent(protocol.ClientMessage.PLAY_FIELD_NUMBER) == 0
    tab.tap("聊天").tap("谢谢！").sees("小哼：谢谢！").js("window.toTap = document.querySelector('.front')")
    tab.tap_at(*tab.js("probe.aimAt(toTap)"))
    bo.lay()
    check(tab.sees("你赢了"), "zh-played", [ZOOMED])
    tab.tap("离开").sees("Room 7")


def test_nothing_is_stale_while_the_browser_translates_the_page(room):
    room.serve()
    bo = room.waiting_peer(rules=CLEVER, preset_deal=preset([5, 5], [9, 2]))
    ann = room.open("name=Ann").sees("Bo is waiting")
    ann.js(TRANSLATE)
    ann.tap("Join").tap("I'm ready")
    bo.lay()
    ann.wait_for_move(1).press(" ").sees("Bo's turn", ".status")
    bo.lay()
    ann.wait_for_move(3).sees("3", ".cards").sees("Your turn", ".status").press(" ").sees("The baskets hold 3 and 0")
    bo.send(ready={})
    ann.sees("Accept the rematch").sees("0 : 1")
    bo.send(leave={})
    assert "Accept the rematch" not in ann.sees("Your opponent left").text()
    assert ann.js("document.querySelectorAll('font').length") > 10


@pytest.mark.parametrize("cards, narrowest", [(53, 30), (207, 14)])
def test_the_longest_row_and_the_fullest_hand_fit(room, cards, narrowest):
    room.serve()
    sizes = [PHONE_SIDEWAYS, TABLET, DESKTOP, PHONE]
    bo = room.waiting_peer(LONG_NAME, preset_deal=preset([*range(8), 1], [*range(8, 15), *[2] * (cards - 7)]))
    tab = room.open(f"join={bo.match}&name={LONG_NAME}")
    bo.lay()
    tab.wait_for_move(1)
    check(tab, f"hand-of-{cards}", sizes)
    assert len(tab.ranks("hand")) == cards - 1
    assert tab.js("document.querySelector('[data-place=hand][data-rank]').getBoundingClientRect().width") >= narrowest
    for _ in range(7):
        tab.wait_for_turn()
        tab.press(" ")
        bo.lay()
    tab.wait_for_move(15)
    check(tab, f"row-with-{cards}", sizes)
    assert sorted(tab.ranks("row")) == list(range(15))


def test_cards_move_unless_motion_is_reduced(room):
    room.serve()
    bo, ann = room.deal()
    ann.reduce_motion(False)
    ann.js("probe.skipsAnimations = false")
    ann.js("window.moved = 0; addEventListener('transitionrun', () => moved++); "
           "addEventListener('animationstart', () => moved++)")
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
