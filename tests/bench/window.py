"""The window's CPU during play with software rendering.

As a program, it measures once and prints JSON: window.py BUILD_FOLDER SECONDS
"""

import json
import os
import random
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path
from statistics import mean
from subprocess import DEVNULL, PIPE

from measure import BUILD
from plan import Plan
from rows import Row, ratio

PROTO = Path(__file__).resolve().parents[2] / "proto"
# The player presses once a second, and the bot answers in between.
PRESS_EVERY = 1.0
BOT_DELAY_MS = 500
# This share of the time is played first, so that the deal is over.
WARM_UP = 0.2
# A longer gap between two frames is a rest in the animation.
LONGEST_FRAME_MS = 100
# In a new network namespace Xvfb finds display 0 free, and would replace the socket file of the real one.
ISOLATED = ["unshare", "-rnm", "sh", "-c", "ip link set lo up && mkdir -p -m 1777 /tmp/.X11-unix && "
            'mount -t tmpfs tmpfs /tmp/.X11-unix && exec "$@"', "sh"]


@dataclass(frozen=True)
class Play:
    window_cores: float
    x_server_cores: float
    frames_a_second: float  # While something moves.


def during_play(plan: Plan) -> list[Row]:
    if not (BUILD / "bin/catfish").exists():
        print("left out, because the window was not built", file=sys.stderr)
        return []
    if subprocess.run([*ISOLATED, "true"]).returncode != 0:
        print("left out, because this system allows no network namespace", file=sys.stderr)
        return []
    builds = [BUILD, plan.beside] if plan.beside else [BUILD]
    rounds = [[play(build, plan.window_seconds) for build in builds] for _ in range(plan.slow_pairs)]

    def row(what: str, unit: str, figure: Callable[[Play], float], required: float | None = None,
            goal: float | None = None) -> Row:
        if not plan.beside:
            return Row(f"{what}, in {unit}", [figure(ours) for (ours,) in rounds])
        pairs = [(figure(ours), figure(theirs)) for ours, theirs in rounds]
        return ratio(f"{what}, over release 1.1's", unit, pairs, required, goal)

    return [row("The window's CPU during play", "cores", lambda one: one.window_cores, required=0.6, goal=0.25),
            row("The X server's CPU meanwhile", "cores", lambda one: one.x_server_cores),
            row("The window's frame rate while cards move", "frames a second", lambda one: one.frames_a_second)]


def play(build: Path, seconds: int) -> Play:
    """Uses the window, the server and the bot of that build, in a network namespace."""
    command = [*ISOLATED, sys.executable, "-B", __file__, str(build), str(seconds)]
    return Play(**json.loads(subprocess.check_output(command)))


def cpu_seconds(process: subprocess.Popen[str]) -> float:
    """Also of its threads that have ended, as those that play sounds do."""
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def frame_of(request: str) -> bytes:
    body = subprocess.check_output(["protoc", "--encode=catfish.v1.ClientMessage", "catfish/v1/protocol.proto"],
                                   input=request.encode(), cwd=PROTO)
    size = len(body)
    return (bytes([size]) if size < 128 else bytes([size & 0x7F | 0x80, size >> 7])) + body


def open_match(address: str) -> socket.socket:
    """Returns the spectator who keeps open a match of 52 cards, always in the same order."""
    ranks = [rank for rank in range(1, 14) for _ in range(4)]
    random.Random(1).shuffle(ranks)
    cards = " ".join(f"{'first' if index < 26 else 'second'} {{ rank: {rank} }}" for index, rank in enumerate(ranks))
    requests = ('hello { protocol_version: 1 name: "Host" }', f"create_match {{ preset_deal {{ {cards} }} }}",
                "stand_up {}")
    host, port = address.split(":")
    spectator = socket.create_connection((host, int(port)))
    spectator.sendall(b"".join(map(frame_of, requests)))
    return spectator


class Screen:
    """Presses keys on an X server, and notes when its picture changes."""

    def __init__(self, name: str) -> None:
        # Only this benchmark needs Xlib, and the others must run without it.
        from Xlib import XK, display  # type: ignore[import]

        self.display = display.Display(name)
        self.space = self.display.keysym_to_keycode(XK.XK_space)
        self.display.damage_query_version()
        self.display.screen().root.damage_create(0)  # An event for each image that is put.

    def play_for(self, seconds: float) -> list[int]:
        """Returns the time of each frame, in milliseconds."""
        frames = []
        start = time.monotonic()
        for press in range(1, round(seconds / PRESS_EVERY) + 1):
            for kind in (2, 3):  # KeyPress and KeyRelease.
                self.display.xtest_fake_input(kind, self.space)
            self.display.flush()
            while (left := start + press * PRESS_EVERY - time.monotonic()) > 0:
                select.select([self.display], [], [], left)
                events = [self.display.next_event() for _ in range(self.display.pending_events())]
                frames += [event.timestamp for event in events if hasattr(event, "damage")]
        return frames


@contextmanager
def started(command: list[str | Path], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=environment, stdout=PIPE, stderr=DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def last_word_of(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline().split()[-1]


def play_here(programs: Path, seconds: float) -> Play:
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        settings = Path(home, ".config/catfish/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("seen_how_to_play = true\n")
        environment = {"PATH": os.environ["PATH"], "HOME": home, "LC_ALL": "C.UTF-8", "ALSOFT_DRIVERS": "null"}

        def start(*command: str | Path) -> subprocess.Popen[str]:
            return stack.enter_context(started(list(command), environment))

        def wait_for_match(field: str) -> None:
            """Until the lobby shows that this field of the match is set."""
            for _ in range(600):
                listed = subprocess.check_output([programs / "catfish-cli", "list", address, "--json"], env=environment)
                if any(match[field] for match in json.loads(listed)["matches"]):
                    return
                time.sleep(0.1)
            raise SystemExit(f'the match has no "{field}" after a minute')

        x_server = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp")
        environment["DISPLAY"] = f":{last_word_of(x_server)}"
        screen = Screen(environment["DISPLAY"])
        address = last_word_of(start(programs / "catfish-server", "--bind=127.0.0.1", "--port=0", "--no-discovery",
                                     "--no-store"))
        with open_match(address):
            wait_for_match("spectators")
            window = start(programs / "catfish", address, "--join=1", "--name=Ann", "--no-discovery")
            wait_for_match("first")
            start(programs / "catfish-cli", "bot", address, "--join=1", "--name=Bo", f"--delay={BOT_DELAY_MS}")
            wait_for_match("second")
        screen.play_for(WARM_UP * seconds)
        before = cpu_seconds(window), cpu_seconds(x_server)
        frames = screen.play_for(seconds)
        cores = [(cpu_seconds(process) - used) / seconds for process, used in zip((window, x_server), before)]
    gaps = [later - earlier for earlier, later in pairwise(frames) if later - earlier <= LONGEST_FRAME_MS]
    return Play(cores[0], cores[1], 1000 / mean(gaps) if gaps else 0)


if __name__ == "__main__":
    print(json.dumps(asdict(play_here(Path(sys.argv[1], "bin").resolve(), int(sys.argv[2])))))
