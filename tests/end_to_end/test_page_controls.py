"""The host's page, on a phone."""

from contextlib import closing

from browser import BLOCK_STORAGE
from host_page import HostPage, new_link
from page_fit import check
from relay import Relay

RUDE = "<b>Stinky</b>"
# On the first row, and then on a button of the dialog that this opens.
DOUBLE_TAP = """const [first, second] = [1, 2].map((detail) => new MouseEvent("click", {detail, bubbles: true}));
  document.querySelector(".rows button").dispatchEvent(first);
  probe.control("Kick").dispatchEvent(second)"""


def test_a_link_signs_one_browser_in_until_it_is_signed_out(room):
    server = room.serve("--password", "tuna")
    tab = room.shared_browser.open(room.url() + "host").sees("only with a link").sees("catfish-cli host link")
    link = new_link(room)
    secret = link.split("#")[1]
    tab.go(link).sees("Nobody has joined yet.")
    assert secret not in str(tab.call("Page.getNavigationHistory"))
    tab.reload().shows(".host")
    tab.tap("Room").go(link).sees("Nobody has joined yet.")

    # At the relay's port the browser has other storage, as another device would.
    with closing(Relay(room)) as relay:
        other = room.shared_browser.open(f"{relay.url}host#{secret}", first_script=BLOCK_STORAGE)
        other.sees("This link doesn't work.")
        assert "refused as the host" in server.log.read_text()
        secret = new_link(room).split("#")[1]
        other.go(f"{relay.url}host#{secret}").sees("Keep this tab open.")
        other.go(f"{relay.url}host#{secret}").shows(".host").reload().shows(".host")
        assert secret.encode() not in b"".join(relay.recording["browser"])
        other.close()

    tab.tap("Room").fill("Words for every screen", "Eyes here")
    server.kill()
    with tab.sees("Reconnecting...").expecting("nothing was done"):
        tab.tap("Announce")
    server.start()
    tab.until("!document.querySelector('.class-step .banner')").tap("Announce").sees("Eyes here", ".announcement")
    tab.sees("signed in: 2").tap("Sign out").tap("Sign out").sees("This browser is signed out.")
    tab.reload().sees("only with a link")


def test_the_controls_for_people_and_the_room(room):
    room.serve()
    bo, cy = room.waiting_peer(RUDE), room.peer("Cy", more_features=["status"])
    bo.send(say={"text": "<i>you smell</i>"})
    host = HostPage(room)
    tab = host.tab.sees("Cy").tap("Chat")
    assert "127.0.0.1" not in host.tap_row("<i>you smell</i>").sees(RUDE, "dialog h2").text()
    tab.tap("Details").sees("127.0.0.1")
    host.finish("Mute").sees("Muted")
    check(host.rename(RUDE, "Bo"), "host-people")
    tab.tap("Matches").tap("Close").sees("It ends with no result").back().until("!document.querySelector('dialog')")
    host.finish("Close", "Close the match")
    assert bo.next("left").closed_by_host

    tab.tap("People").js(DOUBLE_TAP)
    assert tab.text("dialog h2") == "Bo"
    with tab.expecting("Bo is banned."):
        host.finish("Ban", "Ban")
    tab.tap("Bans and mutes").tap("Lift the ban").tap("Unmute")
    tab.until("!probe.control('Lift the ban') && !probe.control('Unmute')").tap("Close")
    tab.tap("Pause everyone").tap("Room").tap("Reactions only").tap("Show typed chat on the big screen")
    tab.tap("Locked to newcomers").fill("Password", "tuna").press("Enter")
    while not (status := cy.next("server_status")).has_password:
        pass
    assert status.paused and status.door_locked and status.text_on_screen and status.chat == 2


def test_a_class_is_run_and_saved_as_the_command_line_saves_it(room):
    server = room.serve()
    host = HostPage(room)
    tab = host.tab.tap("Run a class").tap("Quick · 10 min").tap("Clever").tap("3 min").tap("OK").sees("Clever · 3 min")
    pupils = [room.peer(name, more_features=["arena", "class", "identify"]) for name in ("=1+1", '小哈, "喵"')]
    for number, pupil in enumerate(pupils):
        pupil.send(identify={"secret": bytes([number]) * 32})
    tab.sees("2 pupils").tap("Start")
    for pupil in pupils:
        pupil.next("match_view")
        pupil.send(ready={})
    pupils[0].until(lambda: pupils[0].turn)
    pupils[0].send(resign={})
    pupils[1].until(lambda: pupils[1].view.HasField("result"))
    check(host.end_now().sees("2 points", ".podium"), "host-podium")
    saved = host.save_results()
    assert saved.decode() == room.user.cli("history", server.address, "--csv", "arena").stdout
    assert saved.count(b"\r\n") == 3

    host.next_class().sees("0 pupils").tap("Arena").tap("Earlier results")
    assert host.save_results() == saved
    tab.tap("Close").tap("End the lesson").sees("End the lesson?")
    tab.tap("End the lesson").tap("Start an arena").tap("Start the arena").sees("End now")
