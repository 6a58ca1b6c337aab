"""A real window comes back to a server that has made itself a new key."""

from desktop import BERRY
from programs import wait_for

TRUST_THE_NEW_KEY = (768, 500)


def test_a_changed_key_is_asked_about_and_only_its_own_button_accepts_it(user, new_small_desktop):
    server = user.server()
    window = new_small_desktop().open(server.address, "--name", "Ann")
    window.ready_button()  # The lobby's, Play anyone.
    window.kill()
    server.kill()
    (server.data / "tls.pem").unlink()
    server.start()

    def comes_to_the_question():
        window.open(server.address, "--name", "Ann")
        wait_for(lambda: window.pixel(*TRUST_THE_NEW_KEY) == BERRY, "the question")

    comes_to_the_question()
    window.keep("changed-key")
    window.press("space", "Return")
    window.wait_for_home()
    assert "Ann" not in server.guests()
    window.kill()

    comes_to_the_question()
    window.click(TRUST_THE_NEW_KEY)
    wait_for(lambda: "Ann" in server.guests(), "the window to go on")
    window.ready_button()
    window.kill()

    window.open(server.address, "--name", "Ann").ready_button()
