"""Runs the benchmarks and prints one table. Exits with status 1 if a required figure is missed."""

import argparse
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import browsers
import engine
import page_start
import server_cost
import turns
import window
from plan import QUICK, Plan
from rows import HEADER, Row

BENCHMARKS: dict[str, Callable[[Plan], list[Row]]] = {
    "window": window.during_play,
    "page_start": page_start.to_table,
    "first_load": browsers.first_load,
    "cpu": server_cost.cpu,
    "memory": server_cost.memory,
    "round_trip": server_cost.round_trip,
    "spectators": server_cost.spectators,
    "churn": server_cost.churn,
    "browsers": browsers.many_at_once,
    "turns": turns.longest,
    "simulate": engine.simulate,
    "tiger": engine.tiger,
    "program": engine.program,
}


def build_folder(text: str) -> Path:
    folder = Path(text).resolve()
    if not (folder / "bin/catfish-server").is_file():
        raise argparse.ArgumentTypeError(f"there is no bin/catfish-server in {folder}")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=BENCHMARKS)
    parser.add_argument("--beside", type=build_folder, metavar="FOLDER",
                        help="the build folder of release 1.1, to compare the window and the page with")
    parser.add_argument("--quick", action="store_true", help="only check that they run, and judge no figure")
    given = parser.parse_args()
    plan = replace(QUICK if given.quick else Plan(), beside=given.beside)
    began = time.monotonic()
    missed = []
    print(HEADER)
    for name in given.only:
        for row in BENCHMARKS[name](plan):
            if plan.is_quick:
                row = replace(row, required=None, goal=None)
            print(row, flush=True)
            if row.misses(row.required):
                missed.append(row.what)
    print(f"\nThat took {time.monotonic() - began:.0f} s.")
    if missed:
        sys.exit("\n".join(f"A required figure is missed: {what}" for what in missed))


if __name__ == "__main__":
    main()
