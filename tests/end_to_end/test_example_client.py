"""The client in the manual."""

import socket
import subprocess
import sys

from peer import GENERATED, frame
from programs import SOURCE, wait_for


def start_example(user, port):
    user.processes.append(subprocess.Popen(
        [sys.executable, SOURCE / "docs/example_client.py", "127.0.0.1", str(port)],
        env={"PYTHONPATH": GENERATED.name}, text=True, stdout=subprocess.PIPE))
    return user.processes[-1]


def test_it_plays_a_match(user):
    server = user.server()
    bot = user.start("catfish-cli", "bot", server.address)
    said, _ = start_example(user, server.port).communicate(timeout=120)
    assert bot.wait(30) == 0
    record = user.records()[0]
    its_seat = "SEAT_FIRST" if record["firstName"] == "Python" else "SEAT_SECOND"
    assert said == ("We won\n" if record["winner"] == its_seat else "We lost\n")


def test_it_pings_while_it_only_listens(user):
    with socket.create_server(("127.0.0.1", 0)) as server:
        start_example(user, server.getsockname()[1])
        link, heard = server.accept()[0], bytearray()
        link.setblocking(False)

        def chatter_until_pinged():
            link.send(b"\x00")  # An empty message.
            try:
                heard.extend(link.recv(100))
            except BlockingIOError:
                return False
            return heard.endswith(frame(ping={}))

        with link:
            wait_for(chatter_until_pinged, "a ping")
