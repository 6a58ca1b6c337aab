"""The table of results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median, quantiles

HEADER = "| What | Figure | Middle half | Range | Runs | Required | Goal | Result |\n|---|---|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """Its figure is the median of the samples. With no requirement and no goal, it is only reported."""

    what: str
    samples: Sequence[float]
    required: float | None = None
    goal: float | None = None
    at_least: bool = False

    def misses(self, bound: float | None) -> bool:
        if bound is None:
            return False
        return median(self.samples) < bound if self.at_least else median(self.samples) > bound

    def result(self) -> str:
        if self.misses(self.required):
            return "FAILS"
        if self.misses(self.goal):
            return "short of the goal"
        return "" if self.required is None and self.goal is None else "met"

    def __str__(self) -> str:
        spreads = ["", ""]
        if len(self.samples) > 1:
            lower, _, upper = quantiles(self.samples, method="inclusive")
            spreads = [f"{rounded(lower)} to {rounded(upper)}",
                       f"{rounded(min(self.samples))} to {rounded(max(self.samples))}"]
        bounds = ["" if bound is None else f"{'≥' if self.at_least else '≤'} {bound:g}"
                  for bound in (self.required, self.goal)]
        cells = [self.what, rounded(median(self.samples)), *spreads, str(len(self.samples)), *bounds, self.result()]
        return f"| {' | '.join(cells)} |"


def rounded(number: float) -> str:
    return f"{number:.0f}" if number >= 100 else f"{number:.1f}" if number >= 10 else f"{number:.2f}"


def ratio(what: str, unit: str, pairs: Iterable[tuple[float, float]], required: float | None = None,
          goal: float | None = None, at_least: bool = False) -> Row:
    """A pair is ours and the baseline, measured back to back, so that the machine's drift cancels out."""
    measured = list(pairs)
    ours, baseline = (rounded(median(side)) for side in zip(*measured))
    return Row(f"{what} ({ours} and {baseline} {unit})", [one / other for one, other in measured],
               required, goal, at_least)
