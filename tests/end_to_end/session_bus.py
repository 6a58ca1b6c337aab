"""A private session bus, with stand-ins for the services by which GNOME and KDE are kept awake."""

import subprocess

from jeepney import MessageType, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection

from programs import PATIENCE, wait_for

SCREEN_SAVER, GNOME, KDE = "org.freedesktop.ScreenSaver", "org.gnome.SessionManager", "org.freedesktop.PowerManagement"
# The path, the interface and the types of each service's Inhibit.
INHIBIT = {
    SCREEN_SAVER: ("/org/freedesktop/ScreenSaver", SCREEN_SAVER, "ss"),
    GNOME: ("/org/gnome/SessionManager", GNOME, "susu"),
    KDE: ("/org/freedesktop/PowerManagement/Inhibit", f"{KDE}.Inhibit", "ss"),
}
GNOME_SUSPEND = 4
CONFIG = """<busconfig><listen>{}</listen><auth>EXTERNAL</auth><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class SessionBus:
    """The programs that `user` starts from now on find it."""

    def __init__(self, user, folder, services):
        address = f"unix:path={folder}/bus"
        config = folder / "bus.conf"
        config.write_text(CONFIG.format(address))
        self.daemon = subprocess.Popen(["dbus-daemon", "--nofork", "--print-address", f"--config-file={config}"],
                                       stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        user.processes.append(self.daemon)
        assert self.daemon.stdout.readline()
        user.environment["DBUS_SESSION_BUS_ADDRESS"] = address
        self.services, self.observer = open_dbus_connection(address), open_dbus_connection(address)
        for name in services:
            self.services.send_and_get_reply(message_bus.RequestName(name), timeout=PATIENCE)
        self.callers = []

    def answer(self):
        try:
            call = self.services.receive(timeout=0.01)
        except TimeoutError:
            return
        if call.header.message_type != MessageType.method_call:
            return
        header = {field.name: value for field, value in call.header.fields.items()}
        service = header["destination"]
        assert (header["member"], header["path"], header["interface"], header["signature"]) == (
            "Inhibit", *INHIBIT[service])
        assert call.body[0] == "cat-fishing"
        assert service != GNOME or call.body[3] == GNOME_SUSPEND
        self.callers.append((service, header["sender"]))
        self.services.send(new_method_return(call, "u", (len(self.callers),)))

    def inhibited(self):
        """Like the real services, these forget a caller that has left the bus."""
        self.answer()
        (present,) = self.observer.send_and_get_reply(message_bus.ListNames(), timeout=PATIENCE).body
        return sorted(service for service, caller in self.callers if caller in present)

    def wait_until_inhibited(self, *services):
        wait_for(lambda: self.inhibited() == sorted(services), f"inhibitors at exactly {services}")
