"""Times the way from a match's link to its table, in a new Chromium with its CPU slowed six times."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from devtools import Tab, new_browser
from measure import BUILD
from plan import Plan
from rows import Row, ratio

SLOWDOWN = 6
# It marks the cards' images, and Chromium says when each reached the screen. Inline cards are in no later frame.
TIME_OF_TABLE = """window.timeOfTable = new Promise((resolve, reject) => {
  setTimeout(reject, 120000, "the table did not appear");
  new MutationObserver((_, changes) => {
    if (!document.querySelector(".card img")) return;
    changes.disconnect();
    const unpainted = new Set(document.querySelectorAll(".card img"));
    for (const image of unpainted) image.setAttribute("elementtiming", "card");
    new PerformanceObserver((paints) => {
      for (const {element, renderTime} of paints.getEntries()) {
        if (unpainted.delete(element) && unpainted.size === 0) resolve(renderTime / 1000);
      }
    }).observe({type: "element"});
  }).observe(document, {subtree: true, childList: true});
})"""


@contextmanager
def waiting_match(programs: Path) -> Iterator[str]:
    """Gives the link of a match with 52 cards, in which a bot waits."""
    command = [f"{programs}/catfish-server", "--bind=127.0.0.1", "--port=0", "--no-discovery", "--no-store"]
    with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
        assert server.stdout
        address = server.stdout.readline().split()[-1]
        cli = f"{programs}/catfish-cli"
        with subprocess.Popen([cli, "bot", address, "--name=Bo", "--delay=60000"],
                              stdout=DEVNULL, stderr=DEVNULL) as bot:
            try:
                while not (matches := json.loads(subprocess.check_output([cli, "list", address, "--json"]))["matches"]):
                    if bot.poll() is not None:
                        raise SystemExit("the bot has ended")
                    time.sleep(0.02)
                yield f"http://{address}/?join={matches[0]['id']}&name=Ann"
            finally:
                bot.kill()
                server.kill()


def make_phone(tab: Tab, slowdown: int) -> None:
    tab.call("Emulation.setDeviceMetricsOverride", width=360, height=640, deviceScaleFactor=2, mobile=True)
    tab.call("Emulation.setTouchEmulationEnabled", enabled=True)
    tab.call("Emulation.setCPUThrottlingRate", rate=slowdown)
    tab.call("Page.enable")
    tab.call("Page.addScriptToEvaluateOnNewDocument", source=TIME_OF_TABLE)


def seconds_to_table(programs: Path, slowdown: int) -> float:
    with waiting_match(programs) as link, new_browser("en-US") as tab:
        make_phone(tab, slowdown)
        tab.call("Page.navigate", url=link)
        return float(tab.value_of("timeOfTable"))


def to_table(plan: Plan) -> list[Row]:
    slowdown = 1 if plan.is_quick else SLOWDOWN

    def seconds(build: Path) -> float:
        """A browser calls out by itself, so this script runs again where there is only loopback."""
        command = ["unshare", "-rn", "sh", "-ec", 'PATH=$PATH:/usr/sbin:/sbin; ip link set lo up; exec "$@"', "sh",
                   sys.executable, "-B", __file__, f"{build}/bin", str(slowdown)]
        with tempfile.TemporaryDirectory() as home:
            environment = os.environ | {"HOME": home, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
            return float(subprocess.check_output(command, env=environment))

    what = f"From the link to the table, with the browser slowed {slowdown} times"
    if not plan.beside:
        return [Row(f"{what}, in seconds", [seconds(BUILD) for _ in range(plan.pairs)])]
    pairs = [(seconds(BUILD), seconds(plan.beside)) for _ in range(plan.pairs)]
    return [ratio(f"{what}, over release 1.1", "s", pairs, required=0.6, goal=0.35)]


if __name__ == "__main__":
    print(seconds_to_table(Path(sys.argv[1]), int(sys.argv[2])))
