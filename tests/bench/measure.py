"""Runs a server under load on loopback, and reads what it cost."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE
from typing import Any

BUILD = Path(os.environ["CATFISH_BIN"]).parent
CLI = BUILD / "bin/catfish-cli"


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    address: str

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def resident_kib(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s+(\d+)", status)[0])


@contextmanager
def running(floor: bool, on_disk: bool = True) -> Iterator[Server]:
    """The floor, or the real server with its store on disk and its usual log."""
    with tempfile.TemporaryDirectory(dir=BUILD) as data, open(f"{data}/log", "w") as log:
        real = [f"{BUILD}/bin/catfish-server", "--bind=127.0.0.1", "--port=0", "--no-discovery",
                f"--data={data}" if on_disk else "--no-store"]
        command = [f"{BUILD}/tests/floor-server"] if floor else real
        with subprocess.Popen(command, stdout=PIPE, stderr=log, text=True) as process:
            assert process.stdout
            try:
                yield Server(process, process.stdout.readline().split()[-1])
            finally:
                process.kill()


def start_load(server: Server, matches: int, seconds: int, *flags: str) -> subprocess.Popen[str]:
    command = [str(CLI), "load", server.address, f"--matches={matches}", f"--seconds={seconds}", "--json", *flags]
    return subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True)


def report_of(load: subprocess.Popen[str]) -> Any:
    out, errors = load.communicate()
    if load.returncode != 0:
        raise SystemExit(f"the load failed: {errors}")
    return json.loads(out)


@dataclass(frozen=True)
class Cost:
    """Times are in microseconds."""

    a_move: float
    a_message: float
    a_spectators_arrival: float
    round_trip: float
    kib_a_match: float


def cost(link: str, matches: int, seconds: int, spectators: int = 0) -> Cost:
    """The link is a `--transport` of the load, or "floor" for TCP to the floor."""
    transport = "tcp" if link == "floor" else link
    with running(floor=link == "floor") as server:
        idle_kib = server.resident_kib()
        load = start_load(server, matches, seconds, f"--spectators={spectators}", f"--transport={transport}", "--step")
        assert load.stdin and load.stderr
        cpu: dict[str, float] = {}
        while "done" not in cpu:
            stage = load.stderr.readline().strip()
            if not stage or stage.startswith("catfish-cli"):
                raise SystemExit(f"the load failed: {stage}")
            cpu[stage] = server.cpu_seconds() * 1e6
            busy_kib = server.resident_kib()
            print(file=load.stdin, flush=True)
        report = report_of(load)
    playing = cpu["done"] - cpu["measuring"]
    arriving = (cpu["measuring"] - cpu["seating spectators"]) / spectators if spectators else 0
    return Cost(playing / report["moves"], playing / report["delivered"], arriving,
                report["round_trip_us"]["median"], (busy_kib - idle_kib) / matches)
