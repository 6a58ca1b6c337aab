"""Selenium for a Chromium that runs, with its driver, in a network namespace that the test is outside of."""

import re
import shutil
import socket
import subprocess
import sys

import urllib3
from selenium import webdriver
from selenium.webdriver.chromium.remote_connection import ChromiumRemoteConnection

from programs import PATIENCE

SEND_A_SOCKET = "import socket; new = socket.socket(); socket.send_fds(socket.socket(fileno=0), [b'.'], [new.fileno()])"
FLAGS = ["--headless", "--disable-gpu", "--mute-audio", "--no-proxy-server",
         # In the namespace we are root, and Chromium's sandbox refuses root.
         "--no-sandbox"]


def socket_of(user):
    """A socket on the user's own host. A program in that namespace makes it and passes it out."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        subprocess.run([*user.prefix, sys.executable, "-S", "-c", SEND_A_SOCKET], stdin=theirs, check=True)
        return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])


def connect_as(user, port):
    link = socket_of(user)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    link.settimeout(PATIENCE)
    link.connect(("127.0.0.1", port))
    return link


def installed(program):
    path = shutil.which(program)
    assert path, f"{program} is not installed"
    return path


def start_driver(user):
    """Returns the port of a new chromedriver, which ends with the user's other programs."""
    # The browser's profile goes into the home folder, which has a Chinese name.
    environment = user.environment | {"TMPDIR": str(user.home), "LC_ALL": "C.UTF-8"}
    process = user.start(installed("chromedriver"), "--port=0", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                         env=environment)
    for line in process.stdout:
        if found := re.search(rb"successfully on port (\d+)", line):
            return int(found[1])
    raise AssertionError("chromedriver did not start")


def start_chromium(user, language):
    """Returns Selenium's WebDriver. It is given a running driver, so it never looks for one to download."""
    assert user.prefix, "a browser calls out by itself, so it belongs in a network namespace"

    class Connection(urllib3.connection.HTTPConnection):
        def connect(self):
            self.sock = connect_as(user, self.port)

    class Pool(urllib3.HTTPConnectionPool):
        ConnectionCls = Connection

    class Remote(ChromiumRemoteConnection):
        def _get_connection_manager(self):
            manager = urllib3.PoolManager(timeout=2 * PATIENCE, retries=False)
            manager.pool_classes_by_scheme = {"http": Pool}
            return manager

    options = webdriver.ChromeOptions()
    options.binary_location = installed("chromium-headless-shell")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    # Over a pipe, the browser ends when its driver does.
    for flag in (*FLAGS, "--remote-debugging-pipe", f"--accept-lang={language}"):
        options.add_argument(flag)
    return webdriver.Remote(Remote(f"http://127.0.0.1:{start_driver(user)}", "goog", "chrome"), options=options)
