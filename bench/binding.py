"""Compares a binding's speed with that of the command line."""

import os
import statistics
from collections.abc import Callable

from .harness import Bench, Command, Result, require
from .race import Runner, per_second, puzzles_for

SHARE = 0.9


def against(
    bench: Bench, command_line: Runner, ours: Callable[[int], Command], name: str
) -> Result:
    """Compares a binding with the command on all cores. The probe times only its library call."""
    rounds, seconds = (3, 0.3) if bench.quick else (7, 1.0)
    count = puzzles_for(bench, command_line, seconds)
    our_times, their_times = [], []
    for _ in range(rounds):
        taken, expected = bench.run(command_line.command(count))
        command_line.check(expected)
        own, *lines = bench.lines(ours(count))
        require(len(lines) == count and lines == expected, f"{name} and the command line disagree")
        our_times.append(float(own))
        their_times.append(taken)
    rate, their_rate = (count / statistics.median(times) for times in (our_times, their_times))
    detail = f"{name} {per_second(rate)}, command line {per_second(their_rate)}"
    ratio = rate / their_rate
    return Result(
        f"{ratio:.2f}x", f">= {SHARE}x", ratio >= SHARE, f"{detail}, {os.cpu_count()} cores"
    )


def generating(bench: Bench, level: str) -> Runner:
    flag = "--minimal" if level == "minimal" else f"--difficulty={level}"
    return Runner(
        "the command line",
        lambda count: [bench.sudokiln, "generate", flag, "--seed=bench", "-n", count],
        lambda lines: require(len(set(lines)) == len(lines), "a puzzle repeats"),
    )
