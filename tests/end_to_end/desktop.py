"""A real window on a virtual screen of its own, worked by real key presses and clicks."""

import mmap
import os
import signal
import struct
import subprocess

from Xlib import X, display, error, protocol

from programs import BIN, wait_for

# Places are in units of the layout. A unit is a pixel at FULL_SIZE, and half a pixel at SMALL, which draws faster.
FULL_SIZE = WIDTH, HEIGHT = 960, 720
SMALL = 480, 360
HOST, PLAY_THE_CAT, FIRST_ROW = (360, 214), (170, 214), (640, 414)
RUN_A_CLASS = 830, 214
REPLAYS, SETTINGS, ENGLISH, CHINESE = (168, 580), (259, 580), (100, 666), (235, 666)
WINDOW_CLASS = "cat-fishing"
PAPER, SAND, GOLDFISH, BERRY, SUN, INK = 0xFFF9EC, 0xF1E4C8, 0xFFA53D, 0xC63D3D, 0xFFD95E, 0x1E3640
# Mesa would compile its shaders again for each new home folder, and start a thread for each core.
CHEAP_RENDERING = {"MESA_SHADER_CACHE_DIR": str(BIN.parent / "shader-cache"), "LP_NUM_THREADS": "0"}


class Desktop:
    def __init__(self, user, size=FULL_SIZE, without=()):
        self.user = user
        self.width, self.height = size
        self.scale = min(1, self.width / WIDTH)
        self.folder = user.home / f"screen-{len(user.processes)}"
        self.folder.mkdir()
        self.xvfb = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{self.width}x{self.height}x24", "-nolisten", "tcp",
             "-noreset", "-fbdir", self.folder, *(word for name in without for word in ("-extension", name))],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        name = ":" + self.xvfb.stdout.readline().decode().strip()
        # Xlib keeps one table of events for all connections, though each server numbers its extensions differently.
        protocol.display.Display.event_classes = dict(protocol.event.event_class)
        self.display = display.Display(name)
        self.environment = user.environment | CHEAP_RENDERING | {"DISPLAY": name, "LC_ALL": "C.UTF-8"}
        with open(self.folder / "Xvfb_screen0", "rb") as file:
            self.dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # The file is in window-dump format: a header, a table of colours, and four bytes a pixel.
        (header,), (colours,) = struct.unpack_from(">I", self.dump), struct.unpack_from(">I", self.dump, 76)
        self.first_pixel = header + 12 * colours
        self.log = self.folder / "stderr"

    def open(self, *arguments, **environment):
        if not self.user.prefix:
            arguments += ("--no-discovery",)
        with self.log.open("w") as log:
            self.process = self.user.start(self.user.window, *arguments, stderr=log,
                                           env=self.environment | environment)
        self.window = wait_for(self.find_window, "the window")
        self.id = str(self.window.id)
        wait_for(lambda: self.title() not in (None, "", WINDOW_CLASS) and self.is_drawn(), "the first frame")
        wait_for(lambda: self.display.get_input_focus().focus == self.window or self.is_typing(), "the focus")
        return self

    def find_window(self):
        assert self.process.poll() is None, self.log.read_text()
        root = self.display.screen().root
        managed = root.get_full_property(self.display.get_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        managed = [self.display.create_resource_object("window", number) for number in managed.value] if managed else []
        for window in root.query_tree().children + managed:
            try:
                # Wine names the class after the program's file.
                window_class = (window.get_wm_class() or [""])[0].removesuffix(".exe")
                if window_class == WINDOW_CLASS and window.get_attributes().map_state:
                    return window
            except error.BadWindow:
                continue  # It has gone since it was listed.
        return None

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
        size, corner = self.window.get_geometry(), self.display.screen().root.translate_coords(self.window, 0, 0)
        return corner.x, corner.y, size.width, size.height

    def is_drawn(self):
        x, y, width, height = self.area()
        # A window may start partly off the screen, and then moves.
        is_inside = 0 <= x <= self.width - width and 0 <= y <= self.height - height
        return is_inside and self.colour_at(x + width // 2, y + height - 2)

    def title(self):
        title = self.window.get_full_property(self.display.get_atom("_NET_WM_NAME"), X.AnyPropertyType)
        return title.value.decode() if title else self.window.get_wm_name()

    def is_typing(self):
        """Whether the input method has the keyboard, as it does while a text field has the focus."""
        return self.display.get_input_focus().focus in self.window.query_tree().children

    def is_our_turn(self):
        return self.title().startswith(("Your turn", "轮到你了"))

    def lay_a_card(self, act):
        """The opponent must be slower than the window, or the turn could come back unseen."""
        wait_for(self.is_our_turn, "our turn")
        act()
        wait_for(lambda: not self.is_our_turn(), "our card")

    def press(self, *keys):
        self.xdotool("key", *keys)

    def in_pixels(self, *lengths):
        return [int(length * self.scale) for length in lengths]

    def click(self, place, button=1):
        self.xdotool("mousemove", *self.in_pixels(*place), "mousedown", button, "mouseup", button,
                     "mousemove", 0, self.height - 1)

    def offer(self, content, selection="clipboard"):
        owner = self.start("xclip", "-quiet", "-selection", selection,
                           stdin=subprocess.PIPE, stderr=subprocess.PIPE)
        owner.stdin.write(content)
        owner.stdin.close()
        owner.stderr.readline()
        return owner

    def paste(self, text):
        """Into the field that has the focus."""
        wait_for(self.is_typing, "a text field")
        self.offer(text.encode())
        self.press("ctrl+v")

    def ask_to_close(self):
        """Sends WM_DELETE_WINDOW, as a window manager does when the close button is pressed."""
        kind, request = map(self.display.get_atom, ("WM_PROTOCOLS", "WM_DELETE_WINDOW"))
        message = protocol.event.ClientMessage(window=self.window, client_type=kind, data=(32, [request, 0, 0, 0, 0]))
        self.window.send_event(message, onerror=error.CatchError(error.BadWindow))
        self.display.sync()

    def close_as_host(self):
        """If its server is slow to say that nobody is playing, the window stays open and must be asked again."""
        wait_for(lambda: self.process.poll() is not None or self.ask_to_close(), "the window to close")
        assert self.process.returncode == 0

    def close_mid_match(self):
        self.ask_to_close()
        wait_for(lambda: self.pixel(650, 470) in (BERRY, GOLDFISH), "the button that closes anyway")
        self.keep("closing")
        self.click((650, 470))

    def host(self):
        self.click(HOST)

    def pick_the_first_room(self):
        self.first_row_button()
        self.click(FIRST_ROW)

    def change_to_the_textbooks_deal(self):
        self.click((595, 657))  # Change the game.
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
        self.wait_until_gone()

    def kill_with_its_server(self):
        self.kill()
        os.kill(*self.user.own_servers(), signal.SIGKILL)
        wait_for(lambda: not self.user.own_servers(), "the server to die")

    def wait_until_gone(self):
        wait_for(lambda: not self.pixel(WIDTH // 2, HEIGHT - 2), "the window to go")

    def frame(self):
        """The screen's pixels, four bytes each."""
        return self.dump[self.first_pixel:]

    def colour_at(self, x, y):
        """In pixels."""
        return struct.unpack_from("<I", self.dump, self.first_pixel + 4 * (y * self.width + x))[0] & 0xFFFFFF

    def pixel(self, x, y):
        return self.colour_at(*self.in_pixels(x, y))

    def scan(self):
        """What a camera reads from the QR code on the screen. Empty if there is none."""
        photo = self.folder / "photo.pgm"
        green = self.frame()[1:4 * self.width * self.height:4]
        photo.write_bytes(b"P5 %d %d 255\n" % (self.width, self.height) + green)
        return self.run("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", photo)

    def main_button(self, top, bottom, colour=GOLDFISH):
        """Waits for a wide patch of the main button's colour between these heights."""
        first_row, end_row, run = self.in_pixels(top, bottom, 60)

        def find():
            rows = bytearray(self.dump[self.first_pixel + 4 * self.width * first_row:
                                       self.first_pixel + 4 * self.width * end_row])
            rows[3::4] = bytes(len(rows) // 4)
            y, x = divmod(rows.find(struct.pack("<I", colour) * run) // 4, self.width)
            return y >= 0 and (x / self.scale + 30, top + y / self.scale + 15)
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
                file.write(self.dump)

    def close(self):
        self.display.close()
        self.dump.close()
        self.xvfb.terminate()
        self.xvfb.wait()
