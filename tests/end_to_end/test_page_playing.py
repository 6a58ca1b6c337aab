"""The page in a real browser, against the real server."""

from browser import DESKTOP
from peer import TEXTBOOK, game, preset
from programs import wait_for
from room import FAST_AUTO_PLAY

TYPED_NAME = "document.querySelector('input[name=name]').value"
COUNT_SOUNDS = """window.sounds = []; const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    sounds.push(Math.max(...this.buffer.getChannelData(0).slice(0, 9000))); start.call(this) }"""


def test_two_tabs_play_a_deal_to_its_end_while_a_third_watches(room):
    room.serve()
    match = room.empty_match(preset_deal=preset([5, 1, 5, 2], [5, 4, 2, 6]))
    watcher = room.open(f"watch={match}").sees("Free seat")
    first = room.open(f"join={match}&name=小哼&lang=zh").sees("准备好了")
    second = room.open(f"join={match}&name=Tabby", size=DESKTOP)
    for move in range(11):
        tab = (first, second)[move % 2]
        tab.wait_for_turn()
        if move == 8:
            for one in (first, second, watcher):
                one.wait_for_move(8)
            shown = first.ranks("front") + first.ranks("hand"), second.ranks("front") + second.ranks("hand")
            judged = room.user.json("judge", "--move-limit", 8, stdin=b"5 1 5 2\n5 4 2 6\n")
            assert shown == (judged["first"], judged["second"])
            assert first.ranks("row") == second.ranks("row") == watcher.ranks("row") == judged["table"]
            assert watcher.ranks("front") + watcher.ranks("hand") == []
        tab.tap_at(180, 250) if move % 3 == 2 else tab.press((" ", "Enter")[move % 3])
        (first, second)[1 - move % 2].until("document.querySelector('.result') || /^(Your|轮到你)/.test(document.title)")

    first.sees("Tabby获胜").sees("小哼的牌出完了 · 11 步")
    second.sees("You win!").sees("1 : 0")
    watcher.sees("Tabby wins").sees("I'm next")
    assert second.ranks("front") + second.ranks("hand") == [5, 5, 2, 6, 5]
    assert "fair" not in second.text().lower()

    first.tap("再来一局")
    second.tap("Accept the rematch")
    second.wait_for_turn()
    watcher.skip(7).wait_for_move(0)

    # The players have swapped seats, and the spectator still sees each on their side.
    second.resign().tap("Leave")
    watcher.sees("Tabby has left").sees("小哼", ".near")
    assert watcher.text(".score").split() == ["Score", "小哼", "1", ":", "1", "Tabby"]
    assert "play again" not in watcher.until("probe.control('Take a seat')").text()


def test_the_scanned_address_asks_only_for_a_name_and_remembers_it(room):
    room.serve()
    bo = room.waiting_peer(preset_deal=TEXTBOOK)
    tab = room.open(f"join={bo.match}", first_script=COUNT_SOUNDS)
    tab.tap("Join").sees("Type a name first.")
    tab.fill("Your name", "\u200b\u3164").sees("A name must be visible")
    tab.fill("Your name", "🐱" * 25).sees("That is more than 24 characters.")
    tab.fill("Your name", " " + "🐱" * 24 + "\t").press("Enter")
    bo.lay()
    assert bo.view.summary.second.name == "🐱" * 24
    tab.wait_for_move(1)
    assert tab.js("location.search") == ""
    assert tab.js("sounds.length > 0 && sounds.every((peak) => peak > 0.01 && peak < 1)")
    assert room.open().js("document.querySelector('input').value") == "🐱" * 24
    loaded = tab.js("performance.getEntries().filter((one) => one.transferSize !== undefined).map((one) => one.name)")
    assert all(url.startswith(room.url()) for url in loaded), loaded


def test_a_match_with_chosen_rules_and_a_password_is_opened_and_joined_from_the_lobby(room):
    server = room.serve("--password", "鱼 pond")
    ann = room.open("name=Ann").sees("This server needs a password.")
    assert "wrong" not in ann.text()
    ann.fill("Password", "guess").tap("OK").sees("That password is wrong.")
    ann.fill("Password", "鱼 pond").press("Enter").sees("No matches yet.")
    ann.tap("New match").tap("Quick").tap("More").tap("Whoever catches plays again").tap("100").tap("30 s")
    ann.tap("The textbook's endings").tap("If the first player runs out, the second lays one more card")
    ann.tap("With no cards left, you lose only when your turn comes")
    ann.fill("Password (optional)", "tuna").tap("Create").sees("Locked with a password").tap("I'm ready")
    (listed,) = room.user.json("list", server.address, "--password", "鱼 pond")["matches"]
    assert {name: value for name, value in listed["rules"].items() if value} == {
        "top_rank": 6, "play_again": True, "move_limit": 100, "out_on_turn": True}

    bo = room.open("name=Bo").fill("Password", "鱼 pond").tap("OK").sees("Ann is waiting")
    assert "Locked" in bo.text() and "Quick, 24 cards · 3 house rules · 30 s a turn" in bo.text()
    bo.tap("Join").fill("Password", "cod").tap("OK").sees("That password is wrong.")
    bo.fill("Password", "tuna").tap("OK").sees("After move 100 the larger hand wins").tap("I'm ready")
    ann.wait_for_move(0)
    ann.sees(" s · Your turn")


def test_auto_play_finishes_a_match_that_the_standings_then_show(room):
    server = room.serve()
    room.user.start("catfish-cli", "bot", server.address, "--name", "Bot", "--top-rank", 4, "--move-limit", 20)
    wait_for(server.matches, "the bot")
    tab = room.open("join=0&name=Ann&auto=1", first_script=FAST_AUTO_PLAY).sees("Your opponent left")
    tab.tap("Leave").tap("Standings").sees("Ann", "table")
    rows = tab.js("[...document.querySelectorAll('tbody tr')]"
                  ".map((row) => [...row.cells].slice(1).map((cell) => cell.textContent))")
    standings = room.user.json("history", server.address)["standings"]
    assert rows == [[one["name"], str(one["wins"]), str(one["losses"]), str(one["draws"])] for one in standings]


def test_a_held_finger_keeps_playing_and_a_tap_lays_one_card(room):
    room.serve()
    bo, ann = room.deal()
    ann.tap("Lay the 3")
    bo.lay()
    ann.wait_for_move(3)
    ann.tap("Chat").tap("Thanks!")
    bo.next("said")
    assert bo.moves == 3
    ann.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": 180, "y": 330}])
    for _ in range(3):
        bo.lay()
    assert bo.moves >= 9


def test_names_and_chat_stay_text(room):
    room.serve()
    markup = "<img src=x onerror=a()>"
    bo = room.waiting_peer(markup, preset_deal=TEXTBOOK)
    tab = room.open("name=%3Cb%3E{1}$%26").sees(f"{markup} is waiting").tap("Join").tap("I'm ready")
    tab.wait_for_move(0)
    bo.send(say={"text": "<script>a()</script> &amp; {0}"})
    tab.sees(f"{markup}: <script>a()</script> &amp; {{0}}", ".messages")
    assert tab.text(".near h2") == "<b>{1}$&"
    assert tab.js("document.querySelectorAll('body :is(script, b, [onerror])').length") == 0
    tab.tap("Chat").fill("Say something", "你好\u202e <i>").press("Enter")
    bo.next("said")
    assert bo.next("said").say.text == "你好 <i>"
    with tab.expecting("Wait a moment before you say more."):
        # In one script, so that a busy machine leaves no pause between them.
        tab.js("for (let count = 0; count < 8; count++) probe.control('Oh no!').click()")


def test_each_refusal_is_a_sentence_with_a_way_on(room):
    room.serve("--no-chat")
    bo, ann = room.deal()
    ann.tap("Chat").sees("The host has turned typed chat off.")
    late = room.open(f"join={bo.match}&name=Cy").wait_for_move(1)
    late.go(room.url("join=999")).sees("That match is not there, or is over.").tap("See the lobby").sees("Bo vs Ann")
    late.go(room.url("join=seven")).sees("That match is not there, or is over.").sees("Bo vs Ann")

    owner = room.waiting_peer("Di")
    late.sees("Di is waiting")
    assert late.text(".matches h2") == "Di is waiting"
    late.tap("Play anyone").sees("Not ready yet")
    owner.send(free_seat={"seat": game.SEAT_SECOND})
    late.sees("You weren't ready, so your seat was freed.").sees("Di is waiting")


def test_back_goes_back_and_asks_before_it_resigns(room):
    room.serve()
    bo, ann = room.deal()
    ann.tap("Chat").back().until("!document.querySelector('.chat')")
    ann.tap("Settings").tap("How to play").sees("2. Catch").back().until("!document.querySelector('dialog')")
    ann.back().sees("Resign?").press(" ").press("Enter").back().until("!document.querySelector('dialog')")
    ann.tap("Resign").sees("Resign?").press("Escape").until("!document.querySelector('dialog')")
    ann.press(" ")
    bo.lay()
    assert bo.view.summary.phase == game.PHASE_PLAYING
    ann.back().sees("Resign?").tap("Resign").sees("Ann resigned")
    bo.until(lambda: bo.view.result.reason == game.END_REASON_RESIGNED)
    ann.back().sees("Room 7").tap("Standings").sees("No result counts here yet.")
    ann.back().sees("Room 7").back().sees("Your name")
    assert ann.back().driver.current_url == "about:blank"


def test_the_language_follows_the_browser_until_it_is_switched(room):
    room.serve()
    browser = room.new_browser("fr,zh-TW,en")
    tab = browser.open(room.url()).sees("你的名字")
    assert tab.js("[document.title, document.documentElement.lang]") == ["小猫钓鱼", "zh-CN"]
    tab.tap("English").sees("Your name")
    browser.open(room.url()).sees("Your name")
    browser.open(room.url("lang=zh&name=Ann")).sees("快速加入").reload().sees("快速加入")


def test_a_spectators_placeholder_name_is_not_suggested_or_taken_to_a_scanned_match(room):
    room.serve()
    bo = room.waiting_peer()
    tab = room.open(f"watch={bo.match}").sees("Free seat").tap("Settings").tap("中文").tap("关闭")
    tab.reload().tap("设置").tap("English").tap("Close").tap("Back").sees("Room 7").tap("Back").sees("Your name")
    assert tab.js(TYPED_NAME) == ""
    tab.go(room.url(f"watch={bo.match}")).sees("Free seat").go(room.url(f"join={bo.match}")).sees("Your name")
    assert tab.js(TYPED_NAME) == ""
    tab.fill("Your name", "Ann").press("Enter")
    bo.until(lambda: bo.view.summary.second.name == "Ann")


def test_a_screen_reader_is_told_the_moves_and_the_keyboard_reaches_every_control(room):
    room.serve()
    bo = room.waiting_peer(preset_deal={"first": [{"rank": 12, "suit": 3}, {"rank": 5, "suit": 1}],
                                        "second": [{"rank": 12, "suit": 4}, {"rank": 1, "suit": 2}]})
    tab = room.open(f"join={bo.match}&name=Ann", size=DESKTOP)
    bo.lay()
    tab.sees("Bo lays the queen of hearts.", "[role=log]").sees("Your turn", "main > output")
    tab.js("document.querySelector('.front').click()")
    tab.sees("Ann lays the queen of spades and catches 2 cards.", "[role=log]").wait_for_move(2)
    reached = [tab.press("Tab").js("document.activeElement.ariaLabel ?? document.activeElement.innerText")
               for _ in range(14)]
    assert reached == ["Hello!", "Nice catch!", "Oh no!", "So close!", "Good game!", "Thanks!", "Go for it!",
                       "Lay the ace of diamonds", "Resign", "Auto-play", "Invite someone", "Chat", "Ask for a pause",
                       "Settings"]


def test_the_projector_shows_one_match_after_another(room):
    room.serve()
    projector = room.open("watch=0", size=DESKTOP).sees("The next match will appear here")
    projector.tap("Back").tap("Play anyone").sees("Your name").go(room.url("watch=0&name=Wall"))
    projector.sees("The next match will appear here")
    projector.tap("Back").tap("Play anyone").sees("Free seat").go(room.url("watch=0"))
    for name in ("Bo", "Di"):
        host = room.waiting_peer(name, preset_deal=preset([1], [2, 3]))
        room.joining_peer("Cy", host.match)
        projector.sees(name, ".near")
        host.lay()
        projector.sees(f"{name} ran out of cards").sees("The next match follows").skip(7)
