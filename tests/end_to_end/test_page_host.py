"""Each of the host's controls, as the page feels it."""

from page_fit import check
from programs import wait_for


def test_the_controls_at_a_table(room):
    room.serve()
    bo, ann = room.deal()
    room.control("announce", "<b>Five</b> more minutes, then we pack up. 还有五分钟。")
    ann.sees("The host says: <b>Five</b> more minutes")
    room.control("pause")
    ann.sees("The host has paused everyone", ".status")
    check(ann, "announced-and-paused")
    room.control("resume")
    ann.tap("OK").until("!document.querySelector('.announcement')")
    ann.wait_for_turn()
    ann.js("document.activeElement.blur()")
    ann.press(" ").wait_for_move(2)

    ann.tap("Chat")
    room.control("chat", "reactions")
    ann.sees("The host has turned typed chat off.").tap("Hello!").sees("Ann: Hello!")
    room.control("chat", "off")
    assert not ann.sees("The host has turned chat off.").has("Hello!")
    room.control("chat", "text")
    room.control("mute", "Ann")
    assert not ann.sees("The host has muted you.", ".chat").has("Hello!")
    ann.reload().tap("Chat").sees("The host has muted you.", ".chat")
    room.control("unmute", "Ann")
    ann.sees("You are no longer muted.").fill("Say something", "sorry").press("Enter").sees("Ann: sorry")

    room.control("rename", "Ann", "Annabel")
    ann.sees("The host has changed your name to Annabel.").sees("Ann", ".near")
    room.control("close", bo.match)
    ann.sees("The host has closed this match.", "dialog").tap("See the lobby").sees("Annabel (you)")


def test_a_kick_a_ban_the_lock_and_the_password(room):
    room.serve()
    bo, ann = room.deal()
    room.control("kick", "Ann")
    ann.sees("The host has removed you from this server.", "dialog")
    assert ann.has("Join again") and not ann.has("Retry")
    bo.until(lambda: bo.view.HasField("result"))
    ann.reload().sees("Your name")
    assert list(room.server.guests()) == ["Bo"]
    ann.fill("Your name", "Ann").press("Enter").sees("Ann (you)")

    room.control("lock")
    ann.reload().sees("Ann (you)").tap("Back").tap("Join").sees("Ann (you)")
    cy = room.new_browser().open(room.url("name=Cy")).sees("The host has locked the door to newcomers.", "dialog")
    room.control("unlock")
    room.control("password", "tuna")
    cy.tap("Retry").fill("Password", "tuna").press("Enter").sees("Cy (you)")

    room.control("ban", "Cy")
    cy.sees("The host has banned you from this server.", "dialog")
    room.server.crash_and_restart()
    # The device is known by its secret at a new address too.
    cy.browser.host.run("ip address flush dev eth0; ip address add 10.0.0.250/24 dev eth0")
    cy.go(room.url("name=Di")).fill("Password", "tuna").press("Enter")
    cy.sees("The host has banned you from this server.", "dialog")
    room.control("unban", "Cy")
    cy.go(room.url("name=Di")).fill("Password", "tuna").press("Enter").sees("Di (you)")
    wait_for(lambda: room.server.guests().keys() == {"Ann", "Di"}, "both to be listed")
