"""Runs two things turn about and reports the median of their ratios."""

import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass

ROUNDS = 7

# Does the work once and returns its cost, in seconds unless the row says otherwise.
Cost = Callable[[], float]


def shell(command: str) -> str:
    """Runs a command line and returns what it printed."""
    bash = ["bash", "-o", "pipefail", "-c", command]
    return subprocess.run(bash, check=True, stdout=subprocess.PIPE, text=True).stdout


def timed(command: str, per: float = 1, before: str = "") -> Cost:
    """The seconds that a command line takes, for each unit of work."""

    def cost() -> float:
        if before:
            shell(before)
        began = time.perf_counter()
        shell(command)
        return (time.perf_counter() - began) / per

    return cost


def same_bytes(ours: str, theirs: str) -> None:
    shell(f"cmp <({ours}) <({theirs})")


def peak_mib(command: str, source: str = "true") -> float:
    """The peak resident memory of one program, which may be fed by another."""
    shell(f"{source} | command time -f %M -o peak {command} | discard")
    return int(shell("cat peak")) / 1024


@dataclass
class Row:
    """How many times faster `ours` is than `baseline`, and what share of `limit` it reaches."""

    work: str
    against: str
    target: float
    ours: Cost
    baseline: Cost
    limit: Cost | None = None

    def measure(self) -> str:
        self.ours()
        ratios, shares = [], []
        for _ in range(ROUNDS):
            ours = self.ours()
            ratios.append(self.baseline() / ours)
            if self.limit:
                shares.append(self.limit() / ours)
        ratio = statistics.median(ratios)
        share = f"{statistics.median(shares):.0%}" if shares else ""
        return line(
            self.work,
            self.against,
            f"{ratio:.2f}×",
            f"{self.target:.2g}×",
            share,
            ratio >= self.target,
        )


@dataclass
class Ceiling:
    """A figure that must stay under a bound."""

    work: str
    unit: str
    target: float
    figure: Cost

    def measure(self) -> str:
        figure = statistics.median(self.figure() for _ in range(ROUNDS))
        unit = self.unit
        return line(
            self.work,
            "",
            f"{figure:.1f}{unit}",
            f"≤ {self.target:g}{unit}",
            "",
            figure <= self.target,
        )


def line(work: str, against: str, result: str, target: str, share: str, met: bool) -> str:
    cells = [work, against, result if met else f"{result} (missed)", target, share]
    return f"| {' | '.join(cells)} |"


HEADER = "| work | baseline | result | target | of the limit |\n|---|---|---|---|---|"
