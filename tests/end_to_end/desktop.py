"""A real window on a virtual screen of its own, worked by real key presses and clicks."""

import ctypes
import os
import struct
import subprocess

from programs import wait_for

# At 960x720 a unit of the layout is a pixel.
WIDTH, HEIGHT = 960, 720
HOST, PLAY_THE_CAT, FIRST_ROW = (480, 214), (170, 214), (640, 414)
REPLAYS, SETTINGS, ENGLISH, CHINESE = (168, 580), (259, 580), (100, 666), (235, 666)
OLD_HOST, OLD_FIRST_ROW = (180, 299), (640, 253)  # In release 1.0.
WINDOW_NAMES = "^(cat-fishing|catfish)$"  # The second is release 1.0's.
PAPER, SAND, GOLDFISH, BERRY, SUN, INK = 0xFFF9EC, 0xF1E4C8, 0xFFA53D, 0xC63D3D, 0xFFD95E, 0x1E3640


class Desktop:
    def __init__(self, user, size=(WIDTH, HEIGHT), without=()):
        self.user = user
        self.width, self.height = size
        self.folder = user.home / f"screen-{len(user.processes)}"
        self.folder.mkdir()
        self.xvfb = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{self.width}x{self.height}x24", "-nolisten", "tcp",
             "-noreset", "-fbdir", self.folder, *(word for name in without for word in ("-extension", name))],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        display = ":" + self.xvfb.stdout.readline().decode().strip()
        self.environment = user.environment | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self.log = self.folder / "stderr"

    def open(self, *arguments, **environment):
        if not self.user.prefix:
            arguments += ("--no-discovery",)
        with self.log.open("w") as log:
            self.process = self.user.start(self.user.window, *arguments, stderr=log,
                                           env=self.environment | environment)
        self.id = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--classname", WINDOW_NAMES), "the window")
        wait_for(self.is_drawn, "the first frame")
        self.xdotool("windowfocus", self.id)
        return self

    def run(self, *words):
        return subprocess.run(list(map(str, words)), env=self.environment, text=True,
                              capture_output=True).stdout.strip()

    def start(self, *words, **options):
        """Starts another program on this screen."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        self.user.processes.append(subprocess.Popen(words, env=self.environment, **options))
        return self.user.processes[-1]

    def start_window_manager(self):
        started = self.folder / "manager-started"
        manager = self.start("openbox", "--sm-disable", "--startup", f"touch '{started}'")
        wait_for(started.exists, "the window manager")
        return manager

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def property(self, name):
        return self.run("xprop", "-id", self.id, name)

    def area(self):
        """The window's x, y, width and height, without its frame."""
        facts = dict(line.strip().partition(":")[::2] for line in self.run("xwininfo", "-id", self.id).splitlines())
        return tuple(int(facts[key]) for key in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def is_drawn(self):
        x, y, width, height = self.area()
        # Release 1.0's window may start partly off the screen, and then moves.
        return y + height <= self.height and self.pixel(x + width // 2, y + height - 2)

    def title(self):
        return self.xdotool("getwindowname", self.id)

    def is_our_turn(self):
        return self.title().startswith(("Your turn", "轮到你了"))

    def press(self, *keys):
        self.xdotool("key", *keys)

    def click(self, place):
        self.xdotool("mousemove", *place, "click", 1, "mousemove", 0, HEIGHT - 1)

    def offer(self, content, selection="clipboard"):
        owner = self.start("xclip", "-quiet", "-selection", selection,
                           stdin=subprocess.PIPE, stderr=subprocess.PIPE)
        owner.stdin.write(content)
        owner.stdin.close()
        owner.stderr.readline()
        return owner

    def paste(self, text):
        self.offer(text.encode())
        self.press("ctrl+v")

    def ask_to_close(self):
        """Sends WM_DELETE_WINDOW, as a window manager does when the close button is pressed."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        kind, request = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = struct.pack("iLiPLLil", 33, 0, 1, 0, int(self.id), kind, 32, request)
        x11.XSendEvent(display, ctypes.c_ulong(int(self.id)), 0, ctypes.c_long(0), client_message.ljust(192, b"\0"))
        x11.XCloseDisplay(display)

    def close_mid_match(self):
        self.ask_to_close()
        wait_for(lambda: self.pixel(650, 470) in (BERRY, GOLDFISH), "the button that closes anyway")
        self.keep("closing")
        self.click((650, 470))

    def is_release_1(self):
        return bool(self.xdotool("search", "--onlyvisible", "--classname", "^catfish$"))

    def host(self):
        self.click(OLD_HOST if self.is_release_1() else HOST)

    def pick_the_first_room(self):
        if not self.is_release_1():
            self.first_row_button()
            return self.click(FIRST_ROW)
        wait_for(lambda: self.pixel(OLD_FIRST_ROW[0] + 200, OLD_FIRST_ROW[1] - 25) == SAND, "a room in the list")
        self.click(OLD_FIRST_ROW)

    def change_to_the_textbooks_deal(self):
        self.click((595, 657))  # Change the game.
        if self.is_release_1():
            wait_for(lambda: self.pixel(420, 110) == SAND, "the presets")
            self.click((480, 140))
        else:
            self.click((236, 657))  # More.
            self.click((370, 128))
        self.press("Return")

    def open_the_panel(self):
        """The host's, from before the deal."""
        wait_for(lambda: self.pixel(900, 45) == SAND, "the host's button")
        self.click((840, 58))
        wait_for(lambda: self.pixel(4, HEIGHT - 4) == INK, "the host's panel")

    def kill(self):
        self.process.kill()
        self.process.wait()
        wait_for(lambda: not self.pixel(WIDTH // 2, HEIGHT - 2), "the window to go")

    def frame(self):
        """The screen's pixels, four bytes each, read from Xvfb's file in window-dump format."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        (header,), (colours,) = struct.unpack_from(">I", dump), struct.unpack_from(">I", dump, 76)
        return dump[header + 12 * colours:]

    def pixel(self, x, y):
        return struct.unpack_from("<I", self.frame(), 4 * (y * self.width + x))[0] & 0xFFFFFF

    def scan(self):
        """What a camera reads from the QR code on the screen. Empty if there is none."""
        photo = self.folder / "photo.pgm"
        green = self.frame()[1:4 * self.width * self.height:4]
        photo.write_bytes(b"P5 %d %d 255\n" % (self.width, self.height) + green)
        return self.run("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", photo)

    def main_button(self, top, bottom):
        """Waits for a wide patch of the main button's colour between these heights."""
        def find():
            frame = bytearray(self.frame()[4 * WIDTH * top:4 * WIDTH * bottom])
            frame[3::4] = bytes(len(frame) // 4)
            at = frame.find(struct.pack("<I", GOLDFISH) * 60) // 4
            return at >= 0 and (at % WIDTH + 30, top + at // WIDTH + 15)
        return wait_for(find, "the main button")

    def ready_button(self):
        return self.main_button(565, 690)

    def first_row_button(self):
        """On the first screen: Continue, or the room to join."""
        return self.main_button(380, 420)

    def wait_for_home(self):
        """With no room listed, so that Host is the main button."""
        self.main_button(115, 135)

    def wait_for_result(self):
        wait_for(lambda: self.pixel(110, 330) == self.pixel(850, 330) == PAPER, "the result")

    def wait_for_dialog(self):
        wait_for(lambda: self.pixel(165, 360) == PAPER != self.pixel(110, 330), "a dialog")

    def keep(self, name):
        """Leaves a screenshot in $CATFISH_SHOTS, if that is set."""
        if folder := os.environ.get("CATFISH_SHOTS"):
            with open(f"{folder}/{name}.xwd", "wb") as file:
                file.write((self.folder / "Xvfb_screen0").read_bytes())

    def close(self):
        self.xvfb.terminate()
        self.xvfb.wait()
