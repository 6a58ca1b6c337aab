"""How long one turn of the server's loop can hold up everyone else."""

import subprocess
import tempfile
from statistics import median

from measure import BUILD
from plan import Plan
from rows import Row


def longest(plan: Plan) -> list[Row]:
    with tempfile.TemporaryDirectory(dir=BUILD) as data:
        command = [f"{BUILD}/tests/turns-bench", f"{data}/catfish.db", str(plan.results), str(plan.slow_pairs)]
        lines = subprocess.check_output(command, text=True).splitlines()
    rounds: dict[str, list[float]] = {}
    for heading, milliseconds in (line.split("\t") for line in lines):
        rounds.setdefault(heading, []).append(float(milliseconds))
    waits = rounds.pop("waiting for the disk", None)
    # The heading of a request is its name in the schema. The others are phrases.
    requests = {heading: rounds.pop(heading) for heading in list(rounds) if heading.isidentifier()}
    slowest = max(requests, key=lambda name: median(requests[name]))
    rounds = {f"the slowest kind of request, `{slowest}`": requests[slowest], **rounds}
    rows = [Row(f"Longest turn in ms: {heading}", samples, goal=10) for heading, samples in rounds.items()]
    return rows + ([Row("Median turn that waits for the disk, in ms", waits, goal=10)] if waits else [])
