"""Headless Chromium on a host of the test's LAN, worked through its debugging pipe."""

import base64
import json
import math
import os
import select
import shutil
import subprocess

from programs import PATIENCE, wait_for

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = (360, 640), (640, 360), (820, 1180), (1440, 900)
DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS = 400, 30  # The page ignores the second half of one on another button.

# Finds what a person would: the visible control with these words, in the open dialog if there is one.
FIND = """(words) => [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, input')]
  .find((one) => one.checkVisibility() && !one.disabled &&
    [one.innerText, one.ariaLabel, one.firstElementChild?.alt, one.labels[0]?.innerText].some((text) => text?.trim().split('\\n')[0] === words))"""


class Browser:
    def __init__(self, user, language="en-US"):
        assert user.prefix, "a browser calls out by itself, so it belongs in a network namespace"
        self.user, self.language = user, language
        self.process = None
        self.start()

    def start(self):
        flags = ["--headless", "--remote-debugging-pipe", "--disable-gpu", "--no-first-run", "--mute-audio",
                 "--disable-background-networking", "--disable-component-update", "--disable-sync",
                 "--no-proxy-server", "--password-store=basic", f"--accept-lang={self.language}",
                 f"--user-data-dir={self.user.home}/chromium",
                 # In the namespace we are root, and Chromium's sandbox refuses root.
                 "--no-sandbox"]
        self.process = subprocess.Popen(
            [*self.user.prefix, "sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh",
             shutil.which("chromium"), *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0,
            env=self.user.environment | {"LC_ALL": "C.UTF-8"})  # The home folder has a Chinese name.
        self.unread, self.calls, self.events = b"", 0, []

    def send(self, method, session=None, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params} | ({"sessionId": session} if session else {})
        self.process.stdin.write(json.dumps(request).encode() + b"\0")

    def call(self, method, session=None, **params):
        self.send(method, session, **params)
        while (message := self._receive()).get("id") != self.calls:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def _receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], "Chromium does not answer"
            more = self.process.stdout.read(1 << 20)
            assert more, "Chromium has gone"
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def open(self, url, size=PHONE, **options):
        """A tab in a window of its own, so that it counts as shown."""
        return Tab(self, self.call("Target.createTarget", url="about:blank", newWindow=True)["targetId"],
                   size, **options).go(url)

    def faults(self):
        """Uncaught exceptions, and whatever the Content-Security-Policy blocked."""
        return [event["params"] for event in self.events
                if event.get("method") == "Runtime.exceptionThrown"
                or event.get("method") == "Log.entryAdded" and event["params"]["entry"]["source"] == "security"]

    def close(self):
        self.process.stdin.close()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()


class Tab:
    def __init__(self, browser, target, size, first_script=""):
        self.browser, self.target, self.tapped = browser, target, (0, 0)
        self.session = browser.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=first_script)
        self.resize(size)

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def resize(self, size):
        self.size, self.has_touch = size, size != DESKTOP
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=2 if os.environ.get("CATFISH_SHOTS") and max(size) < 700 else 1,
                  mobile=self.has_touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=self.has_touch)

    def go(self, url):
        return self._load("Page.navigate", url=url)

    def reload(self):
        return self._load("Page.reload")

    def _load(self, method, **params):
        self.js("window.isOld = true")
        self.call(method, **params)
        self.until("!window.isOld && document.querySelector('main')")
        return self

    def js(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def until(self, expression):
        def holds():
            try:
                return self.js(f"!!({expression})")
            except RuntimeError:  # The tab is between two documents.
                return False
        try:
            wait_for(holds, expression)
        except AssertionError as error:
            raise AssertionError(f"{error}; the page says: {self.text()!r}") from None

    def text(self, selector="body"):
        return self.js(f"document.querySelector({json.dumps(selector)})?.innerText")

    def sees(self, words, selector="body"):
        self.until(f"document.querySelector({json.dumps(selector)})?.innerText.includes({json.dumps(words)})")
        return self

    def has(self, words):
        return self.js(f"!!({FIND})({json.dumps(words)})")

    def tap(self, words):
        control = f"({FIND})({json.dumps(words)})"
        self.until(control)
        place = self.js(f"""{{ const one = {control}; one.scrollIntoView({{block: 'nearest'}});
            const box = one.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }}""")
        if math.dist(place, self.tapped) < 2 * DOUBLE_TAP_PIXELS:
            self.until(f"performance.now() - (window.tappedAt ?? -1e9) > {DOUBLE_TAP_MS}")
        self.tap_at(*place)
        self.tapped = place
        self.js("window.tappedAt = performance.now()")
        return self

    def tap_at(self, x, y):
        # The press is not waited for, or on a busy machine it would count as held.
        if self.has_touch:
            self.browser.send("Input.dispatchTouchEvent", self.session, type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            click = {"x": x, "y": y, "button": "left", "clickCount": 1}
            self.browser.send("Input.dispatchMouseEvent", self.session, type="mousePressed", **click)
            self.call("Input.dispatchMouseEvent", type="mouseReleased", **click)
        self.settle()

    def settle(self):
        """Returns once what the last input or resize changed is drawn."""
        self.js("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def fill(self, label, text):
        self.tap(label)
        self.js("document.activeElement.select()")
        self.call("Input.insertText", text=text)
        return self

    def press(self, key):
        code, text = {" ": (32, " "), "Enter": (13, "\r"), "Escape": (27, ""), "Tab": (9, ""),
                      "ArrowLeft": (37, ""), "ArrowRight": (39, "")}.get(key) or (ord(key), key)
        self.browser.send("Input.dispatchKeyEvent", self.session, type="keyDown", key=key,
                          windowsVirtualKeyCode=code, text=text)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)
        return self

    def back(self):
        """The browser's Back button."""
        history = self.call("Page.getNavigationHistory")
        self.call("Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - 1]["id"])
        return self

    def wait_for_turn(self):
        self.until("/^(Your turn|轮到你了)/.test(document.title)")

    def wait_for_move(self, number):
        """Until that move is shown and the cards lie still."""
        self.until(f"/^(Move {number}|第 {number} 步)( ·|$)/.test(document.querySelector('.facts .pill')?.innerText)"
                   " && document.querySelector('.cards.rest')")

    def ranks(self, place):
        """Those that lie face up in the `row`, the `front` or the rest of the `hand`, in order."""
        return self.js(f"""[...document.querySelectorAll('[data-place={place}][data-rank]')]
            .sort((a, b) => a.style.zIndex - b.style.zIndex).map((card) => Number(card.dataset.rank))""")

    def keep(self, name):
        """Leaves a screenshot in $CATFISH_SHOTS, if that is set."""
        if folder := os.environ.get("CATFISH_SHOTS"):
            with open(f"{folder}/{name}.png", "wb") as file:
                file.write(self.screenshot())

    def screenshot(self):
        self.js("Promise.all([...document.images].map((image) => image.decode().catch(() => {})))")
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def close(self):
        self.browser.call("Target.closeTarget", targetId=self.target)
