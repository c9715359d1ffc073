"""Interleaved timing of programs that do the same job."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .harness import Bench, Command, Result, WrongAnswer, on_cores, require

MOST_PUZZLES = 1_000_000
"""Keeps the scratch files under 100 MB."""


@dataclass(frozen=True)
class Runner:
    """A program in a race."""

    name: str
    command: Callable[[int], Command]
    """Prepares the command for that many puzzles. It prints a line for each."""
    check: Callable[[list[str]], None]
    """Raises `WrongAnswer` unless the lines are right."""
    step: int = 1
    """The number of puzzles is a multiple of this, so that a collection is always read whole."""
    statuses: Sequence[int] = (0,)
    start_up: float = 0.0
    """Seconds of start-up, which are subtracted from each run's time."""
    lines: int | None = None
    """How many lines it prints, where that is not one for each puzzle."""


def lap(bench: Bench, runner: Runner, count: int) -> tuple[float, list[str]]:
    seconds, lines = bench.run(runner.command(count), runner.statuses)
    expected = runner.lines or count
    require(len(lines) == expected, f"{runner.name} printed {len(lines)} lines, not {expected}")
    return max(seconds - runner.start_up, seconds / 10), lines


def puzzles_for(bench: Bench, runner: Runner, seconds: float) -> int:
    """About as many puzzles as the runner gets through in that time. This also warms it up."""
    count = runner.step
    while True:
        taken, _ = lap(bench, runner, count)
        enough = min(count * seconds / taken, MOST_PUZZLES)
        if taken > seconds / 5 or enough == MOST_PUZZLES:
            return max(round(enough / runner.step), 1) * runner.step
        count *= 4


def race(bench: Bench, runners: Sequence[Runner], cores: int = 1) -> list[float]:
    """Each runner's median puzzles a second, over rounds in which they take turns."""
    rounds, seconds = (3, 0.2) if bench.quick else (7, 1.0)
    rates: list[list[float]] = [[] for _ in runners]
    with on_cores(cores):
        counts = [puzzles_for(bench, runner, seconds) for runner in runners]
        for _ in range(rounds):
            for runner, count, own_rates in zip(runners, counts, rates, strict=True):
                taken, lines = lap(bench, runner, count)
                try:
                    runner.check(lines)
                except WrongAnswer as fault:
                    raise WrongAnswer(f"{runner.name}: {fault}") from None
                own_rates.append(count / taken)
    return [statistics.median(own_rates) for own_rates in rates]


def per_second(rate: float) -> str:
    return f"{rate:,.0f}/s" if rate >= 100 else f"{rate:.3g}/s"


def versus(
    bench: Bench, ours: Sequence[Runner], peers: Sequence[Runner], target: float, cores: int = 1
) -> Result:
    """Compares the first of `ours` with the best peer. The rest of `ours` are only shown."""
    runners = [*ours, *peers]
    rates = race(bench, runners, cores)
    ratio = rates[0] / max(rates[len(ours) :])
    named = zip(runners, rates, strict=True)
    detail = ", ".join(f"{runner.name} {per_second(rate)}" for runner, rate in named)
    return Result(f"{ratio:.2f}x", f">= {target:g}x", ratio >= target, detail)


def through(
    bench: Bench, name: str, command: Command, puzzles: list[str], answers: list[str]
) -> Runner:
    """A runner that reads `puzzles` from a file, over and over, and must print `answers`."""

    def check(lines: list[str]) -> None:
        require(lines == answers * (len(lines) // len(answers)), "some answer is wrong")

    # Status 1 is how `sudokiln` says that some puzzle has no single solution.
    return Runner(
        name, lambda count: [*command, bench.file(puzzles, count)], check, len(puzzles), (0, 1)
    )
