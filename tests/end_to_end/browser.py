"""What a person does with the page, and sees on it, in the tabs of a headless Chromium."""

import contextlib
import json
import os
from pathlib import Path

from nacl.public import Box, PrivateKey, PublicKey
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.remote.command import Command

from chromium import start_chromium
from programs import PATIENCE

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = (360, 640), (640, 360), (820, 1180), (1440, 900)
PROJECTOR = (1280, 720)
# What is left of a phone at a zoom of 200%.
ZOOMED, ZOOMED_SIDEWAYS = (180, 320), (320, 180)
BLOCK_STORAGE = """for (const area of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, area, {get() { throw new DOMException('blocked', 'SecurityError') }})"""
PROBE = Path(__file__).with_name("page_probe.js").read_text()
KEYS = {"Enter": Keys.RETURN, "Escape": Keys.ESCAPE, "Tab": Keys.TAB, "ArrowLeft": Keys.LEFT, "ArrowRight": Keys.RIGHT}


class Browser:
    def __init__(self, user, language="en-US", paints=True):
        self.probe = PROBE if paints else PROBE + "probe.paintNothing();"
        self.driver = start_chromium(user, language)
        self.first_window = self.current_window = self.driver.current_window_handle
        self.tabs = []

    def driver_for(self, window):
        if window != self.current_window:
            self.driver.switch_to.window(window)
            self.current_window = window
        return self.driver

    def open(self, url, size=PHONE, first_script=""):
        return self.new_tab(size, first_script).go(url)

    def new_tab(self, size=PHONE, first_script=""):
        """A tab in a window of its own, so that it counts as shown. `first_script` runs before each page."""
        window = self.driver_for(self.first_window).execute(Command.NEW_WINDOW, {"type": "window"})["value"]["handle"]
        self.tabs.append(Tab(self, window, size, first_script))
        return self.tabs[-1]

    def faults(self):
        """Uncaught exceptions, and whatever the Content-Security-Policy blocked, since the last call."""
        log = self.driver_for(self.first_window).execute(Command.GET_LOG, {"type": "browser"})["value"]
        faults = [entry["message"] for entry in log if entry["source"] in ("javascript", "security")]
        # Now and then Chromium logs a picture that it has in memory already as a blocked connection.
        return [fault for fault in faults if "Connecting to 'data:image" not in fault]

    def close_tabs(self):
        while self.tabs:
            self.tabs[-1].close()

    def close(self):
        self.driver.quit()


class Tab:
    def __init__(self, browser, window, size, first_script):
        self.browser, self.window = browser, window
        self.call("Page.addScriptToEvaluateOnNewDocument", source=browser.probe + first_script)
        self.reduce_motion(True)
        self.resize(size)

    @property
    def driver(self):
        return self.browser.driver_for(self.window)

    def call(self, method, **params):
        """A command of Chromium's DevTools protocol, for what WebDriver lacks."""
        return self.driver.execute("executeCdpCommand", {"cmd": method, "params": params})["value"]

    def resize(self, size):
        self.size, self.has_touch = size, size != DESKTOP
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], mobile=self.has_touch,
                  deviceScaleFactor=2 if os.environ.get("CATFISH_SHOTS") and max(size) < 700 else 1)
        self.call("Emulation.setTouchEmulationEnabled", enabled=self.has_touch)

    def reduce_motion(self, is_on):
        value = "reduce" if is_on else "no-preference"
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": value}])

    def go(self, url):
        self.driver.get(url)
        return self.shows("main")

    def reload(self):
        self.driver.refresh()
        return self.shows("main")

    def back(self):
        """The browser's Back button."""
        self.driver.back()
        return self

    def js(self, script):
        """Returns the value of the script's last statement, or waits for it if that is a promise."""
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def until(self, expression):
        holds = self.js(f"probe.until(() => {expression}, {1000 * PATIENCE})")
        assert holds, f"gave up waiting for {expression}; the page says: {self.text()!r}"
        return self

    def jump(self, seconds):
        """Moves the page's clock on at once, as if nothing had come from the server meanwhile."""
        self.js(f"probe.jump({1000 * seconds}); probe.update()")
        return self

    def skip(self, seconds):
        """Moves the page's clock on by at least that much, while it stays connected."""
        self.js(f"probe.skip({1000 * seconds})")
        return self

    def count_sent(self, field):
        """How many requests the page has sent of the kind with that number in ClientMessage, which is below 16."""
        frames = []
        for link in self.js("probe.sockets.map(({link}) => link).filter(({sent}) => sent.length)"):
            box = Box(PrivateKey(bytes(link["secretKey"])), PublicKey(bytes(link["serversKey"])))
            frames += [box.decrypt(bytes(one), count.to_bytes(24, "little")) for count, one in enumerate(link["sent"])]
        # After a length of one byte comes the tag of the request's field.
        return sum(frame[1] >> 3 == field for frame in frames)

    def shows(self, selector):
        return self.until(f"document.querySelector({json.dumps(selector)})")

    def text(self, selector="body"):
        return self.js(f"document.querySelector({json.dumps(selector)})?.innerText")

    def sees(self, words, selector="body"):
        return self.until(f"document.querySelector({json.dumps(selector)})?.innerText.includes({json.dumps(words)})")

    @contextlib.contextmanager
    def expecting(self, words):
        """For words that are shown only briefly: the page watches for them while the block runs."""
        holds = f"document.body.innerText.includes({json.dumps(words)})"
        self.js(f"window.expected = probe.until(() => {holds}, {2000 * PATIENCE}); undefined")
        yield self
        assert self.js("expected"), f"never saw {words!r}; the page says: {self.text()!r}"

    def has(self, words):
        return self.js(f"!!probe.control({json.dumps(words)})")

    def tap(self, words):
        self.until(f"window.toTap = probe.control({json.dumps(words)})")
        return self.tap_at(*self.js("probe.aimAt(toTap)"))

    def tap_at(self, x, y):
        kind = "touch" if self.has_touch else "mouse"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).pointer_down().pointer_up()
        actions.perform()
        return self.settle()

    def point_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y))
        actions.perform()
        return self.settle()

    def settle(self):
        """Returns once what the last input or resize changed is drawn."""
        self.js("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return self

    def fill(self, label, text):
        self.tap(label).js("document.activeElement.select()")
        self.call("Input.insertText", text=text)  # As an input method does.
        return self

    def press(self, key):
        ActionChains(self.driver).send_keys(KEYS.get(key, key)).perform()
        return self

    def resign(self):
        return self.tap("Resign").sees("Resign?").tap("Resign")

    def wait_for_turn(self):
        return self.until("/^(Your turn|轮到你了) ·/.test(document.title)")

    def wait_for_move(self, number):
        """Until that move is shown and the cards lie still."""
        shown = f"/^(Move {number}|第 {number} 步)( ·|$)/.test(document.querySelector('.facts .pill')?.innerText)"
        return self.until(f"{shown} && document.querySelector('.cards.rest')")

    def ranks(self, place):
        """Those that lie face up in the `row`, the `front` or the rest of the `hand`, in order."""
        return self.js(f"""[...document.querySelectorAll('[data-place={place}][data-rank]')]
            .sort((a, b) => a.style.zIndex - b.style.zIndex).map((card) => Number(card.dataset.rank))""")

    def keep(self, name):
        """Leaves a screenshot in $CATFISH_SHOTS, if that is set."""
        if folder := os.environ.get("CATFISH_SHOTS"):
            Path(folder, f"{name}.png").write_bytes(self.screenshot())

    def screenshot(self):
        # A hidden icon is never loaded.
        shown = "[...document.images].filter((image) => image.checkVisibility())"
        self.js(f"Promise.all({shown}.map((image) => image.decode().catch(() => {{}})))")
        return self.driver.get_screenshot_as_png()

    def close(self):
        self.driver.close()
        self.browser.tabs.remove(self)
