"""Checks on generated puzzles. Classic 9x9 ones are judged by the `sudoku` crate."""

import json
import random

from .harness import Bench, require


def sample(lines: list[str], count: int) -> list[str]:
    return random.sample(lines, min(count, len(lines)))


def solution_counts(bench: Bench, puzzles: list[str]) -> set[str]:
    return set(bench.lines([bench.sudoku_crate, "count", bench.file(puzzles)]))


def check_unique(bench: Bench, puzzles: list[str]) -> None:
    require(len(set(puzzles)) == len(puzzles), "a puzzle repeats")
    require(solution_counts(bench, puzzles) == {"1"}, "a puzzle has no single solution")


def check_minimal(bench: Bench, puzzles: list[str]) -> None:
    check_unique(bench, puzzles)
    dug = [
        f"{puzzle[:cell]}.{puzzle[cell + 1 :]}"
        for puzzle in sample(puzzles, 200)
        for cell, symbol in enumerate(puzzle)
        if symbol != "."
    ]
    require(solution_counts(bench, dug) == {"2"}, "a puzzle is not minimal")


def check_level(bench: Bench, puzzles: list[str], level: str, rules: list[str]) -> None:
    """Rates a sample afresh, which also refuses a puzzle without a single solution."""
    chosen = sample(puzzles, 20 if bench.quick else 200)
    records = bench.lines([bench.sudokiln, "rate", "--format=jsonl", *rules, bench.file(chosen)])
    levels = [json.loads(record)["difficulty"] for record in records]
    require(levels == [level] * len(chosen), f"a puzzle is not {level}")
