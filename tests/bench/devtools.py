"""A headless Chromium with an empty profile, driven by its DevTools protocol."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE
from typing import Any

BROWSER = "chromium-headless-shell"
# In a network namespace we are root, and Chromium's sandbox refuses root.
FLAGS = ["--no-sandbox", "--disable-gpu", "--mute-audio", "--no-proxy-server", "--remote-debugging-pipe"]


class Tab:
    def __init__(self, browser: subprocess.Popen[bytes]) -> None:
        assert browser.stdin and browser.stdout
        self.commands, self.answers = browser.stdin, browser.stdout
        self.unread = b""
        self.events: list[Any] = []
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)

    def call(self, method: str, **params: object) -> Any:
        self.commands.write(json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode() + b"\0")
        self.commands.flush()
        while "id" not in (message := self.receive()):
            self.events.append(message)
        if "error" in message or "exceptionDetails" in message["result"]:
            raise SystemExit(f"Chromium could not do {method}: {message}")
        return message["result"]

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            if not (piece := os.read(self.answers.fileno(), 1 << 16)):
                raise SystemExit(f"{BROWSER} has ended")
            self.unread += piece
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def value_of(self, promise: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=promise, awaitPromise=True, returnByValue=True)
        return answer["result"]["value"]


@contextmanager
def new_browser(language: str) -> Iterator[Tab]:
    with tempfile.TemporaryDirectory() as profile:
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null', "sh", BROWSER, *FLAGS,
                   f"--user-data-dir={profile}", f"--accept-lang={language}"]
        with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as browser:
            yield Tab(browser)
