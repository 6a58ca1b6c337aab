"""The speed of the rules engine and of the computer players."""

import json
import subprocess
import sys
import time
from typing import Any

from measure import BUILD, CLI
from plan import Plan
from rows import Row, ratio

LAYS_THE_FRONT_CARD = "import json, sys\nfor line in sys.stdin: json.loads(line); print(0, flush=True)"


def core_bench(plan: Plan, names: str) -> Any:
    command = [f"{BUILD}/tests/core-bench", "--benchmark_format=json", f"--benchmark_filter={names}",
               f"--benchmark_min_time={plan.seconds / 10}"]
    return json.loads(subprocess.check_output(command))["benchmarks"]


def games_a_second(games: int, *flags: str) -> float:
    start = time.perf_counter()
    subprocess.check_output([CLI, "simulate", f"--games={games}", "--seed=1", *flags])
    return games / (time.perf_counter() - start)


def simulate(plan: Plan) -> list[Row]:
    moves, games = [], []
    for _ in range(plan.pairs):
        plain, ours = core_bench(plan, "ring|simulate")
        assert plain["moves"] == ours["moves"], "the baseline plays other games"
        moves.append((1e9 / ours["items_per_second"], 1e9 / plain["items_per_second"]))
        games.append((games_a_second(plan.games, "--threads=2"), games_a_second(plan.games, "--threads=1")))
    return [ratio("`simulate`, a move, over a plain ring buffer", "ns", moves, goal=1),
            ratio("`simulate`, two threads over one", "games a second", games, goal=1.7, at_least=True)]


def tiger(plan: Plan) -> list[Row]:
    samples = [1000 / core_bench(plan, "tiger")[0]["items_per_second"] for _ in range(plan.pairs)]
    return [Row("The tiger's time for a move, in ms", samples, goal=2)]


def program(plan: Plan) -> list[Row]:
    flags = ["--game=clever", f"--first-program={sys.executable}", "--program-arg=-c",
             f"--program-arg={LAYS_THE_FRONT_CARD}"]
    samples = [games_a_second(plan.games // 1000, *flags) for _ in range(plan.pairs)]
    return [Row("Clever games a second, a Python program against the cat", samples, goal=200, at_least=True)]
