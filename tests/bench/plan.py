"""How much each benchmark measures. It is fixed before the first run, so no result decides when to stop."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Plan:
    # On a shared machine, a ratio of CPU times needs more pairs than the other figures do.
    cpu_pairs: int = 15
    pairs: int = 5
    # For what takes ten seconds or more each time.
    slow_pairs: int = 3
    seconds: int = 2
    window_seconds: int = 15
    matches: int = 1000
    most_matches: int = 9000
    spectators: int = 1000
    browsers: int = 60
    churn_seconds: int = 60
    games: int = 1_000_000
    results: int = 100_000
    # The build folder of release 1.1, with bin/ and share/ in it.
    beside: Path | None = None
    is_quick: bool = False


QUICK = Plan(cpu_pairs=1, pairs=1, slow_pairs=1, seconds=1, matches=10, most_matches=50, spectators=10, browsers=3,
             churn_seconds=1, window_seconds=1, games=5000, results=1000, is_quick=True)
