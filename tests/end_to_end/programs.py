"""Starts the built programs, each as a user with a home folder of their own."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("CATFISH_BIN", SOURCE / "build/bin"))
PATIENCE = 60


def wait_for(condition, what, patience=PATIENCE):
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < patience, f"gave up waiting for {what}"
        # Many conditions start a program, so a long wait polls less often.
        time.sleep(0.02 + min(waited / 25, 0.2))
    return result


class User:
    """Runs programs, behind `prefix` if they belong on another host, and kills them on close()."""

    def __init__(self, home, prefix=()):
        self.home = Path(home)
        self.home.mkdir(parents=True)
        self.prefix = list(prefix)
        self.bin = BIN
        self.window = "catfish"
        self.settings_file = self.home / ".config/catfish/settings.ini"
        self.data_folder = self.home / ".local/share/catfish"
        self.environment = {
            name: value for name, value in os.environ.items()
            if not name.startswith(("XDG_", "LC_", "LANG", "CATFISH_", "DBUS_", "DISPLAY", "XMODIFIERS"))
        } | {"HOME": str(self.home), "ALSOFT_DRIVERS": "null"}
        self.processes = []

    def command(self, program, arguments):
        return [*self.prefix, self.bin / program, *map(str, arguments)]

    def start(self, program, *arguments, **options):
        options.setdefault("stdout", subprocess.DEVNULL)
        options.setdefault("env", self.environment)
        self.processes.append(subprocess.Popen(self.command(program, arguments), cwd=self.home, **options))
        return self.processes[-1]

    def run(self, program, *arguments, stdin=b""):
        pipe = subprocess.PIPE
        process = self.start(program, *arguments, stdin=pipe, stdout=pipe, stderr=pipe)
        out, err = process.communicate(stdin, timeout=4 * PATIENCE)
        return subprocess.CompletedProcess(arguments, process.returncode, out.decode(), err.decode())

    def cli(self, *arguments, stdin=b""):
        return self.run("catfish-cli", *arguments, stdin=stdin)

    def json(self, *arguments, stdin=b""):
        done = self.cli(*arguments, "--json", stdin=stdin)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def records(self):
        files = sorted(self.data_folder.glob("records/*.json"))
        return [json.loads(file.read_text()) for file in files]

    def server(self, *flags, **options):
        """Starts a server on loopback, with discovery off."""
        return Server(self, ["--bind", "127.0.0.1", "--no-discovery", *flags], 0, options)

    def lan_server(self, *flags, **options):
        assert self.prefix, "a server that answers searches belongs in a network namespace"
        return Server(self, flags, None, options)

    def is_own_server(self, process_folder):
        return f"--lifeline={self.home}/".encode() in (process_folder / "cmdline").read_bytes()

    def own_servers(self):
        """The ids of the servers that this user's windows started."""
        ids = []
        for entry in Path("/proc").glob("[0-9]*"):
            try:
                if self.is_own_server(entry):
                    ids.append(int(entry.name))
            except OSError:
                continue
        return ids

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()
        for server in self.own_servers():
            os.kill(server, 9)
        for log in self.home.glob("server-*.log"):
            assert not re.search("Sanitizer|runtime error", log.read_text()), log.read_text()


class Server:
    def __init__(self, user, flags, port, options):
        self.user, self.flags, self.port, self.options = user, flags, port, options
        self.data = user.home / f"data-{len(user.processes)}"
        self.log = user.home / f"server-{len(user.processes)}.log"
        self.start()

    def start(self):
        port = [] if self.port is None else ["--port", self.port]
        with self.log.open("a") as log:
            self.process = self.user.start("catfish-server", "--data", self.data, *port, *self.flags,
                                           stdout=subprocess.PIPE, stderr=log, **self.options)
        self.banner = self.process.stdout.readline().decode()
        found = re.fullmatch(r"listening on \S+:(\d+)\n", self.banner)
        assert found, self.log.read_text()
        self.port = int(found[1])
        self.address = f"127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def crash_and_restart(self):
        self.kill()
        self.start()

    def stop(self):
        """Returns its exit status."""
        self.process.terminate()
        return self.process.wait()

    def host_key(self):
        return (self.data / "host.key").read_text().strip()

    def host(self, *arguments, stdin=b""):
        """Uses a control, which must succeed. Returns its JSON."""
        return self.user.json("host", *arguments, "--data", self.data, stdin=stdin)

    def guests(self):
        return {guest["name"]: guest for guest in self.host("who")}

    def matches(self):
        return self.user.json("list", self.address)["matches"]
