"""The calls that read a puzzle."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING

from ._arguments import integer, seed_text
from ._call import call, read_options
from ._input import line_of
from .options import Cells, Language, PuzzleInput, ReadOptions, Seed
from .records import Findings, Hint, Puzzle, from_record

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _puzzle(record: str) -> Puzzle:
    return from_record(json.loads(record))


def parse(puzzle: PuzzleInput, **options: Unpack[ReadOptions]) -> Puzzle:
    """Reads exactly one puzzle. It need not have a solution."""
    return _puzzle(call("parse", puzzle, read_options(options)))


def parse_all(text: str, **options: Unpack[ReadOptions]) -> list[Puzzle]:
    """Reads every puzzle in the text, such as a file's contents."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}")
    return list(map(from_record, json.loads(call("parse_all", text, read_options(options)))))


def format(puzzle: PuzzleInput, name: str = "line", **options: Unpack[ReadOptions]) -> str:
    """The puzzle in the format of that name, without a final line break."""
    return call("format", puzzle, read_options(options, format=name))


def to_rows(puzzle: PuzzleInput, **options: Unpack[ReadOptions]) -> list[list[int]]:
    """The givens as rows of digits, with 0 for a blank. Overlapping grids are refused."""
    rows: list[list[int]] = json.loads(call("to_rows", puzzle, read_options(options)))
    return rows


def canonical(puzzle: PuzzleInput, **options: Unpack[ReadOptions]) -> Puzzle:
    """The one form that a puzzle shares with its relabelled, turned and shuffled copies."""
    return _puzzle(call("canonical", puzzle, read_options(options)))


def canonical_key(puzzle: PuzzleInput, **options: Unpack[ReadOptions]) -> str:
    """A hash of the canonical form and the rules in 32 hex digits, the same in every release."""
    return call("canonical_key", puzzle, read_options(options))


def solve(
    puzzle: PuzzleInput, *, timeout: float | None = None, **options: Unpack[ReadOptions]
) -> Puzzle:
    """The record with a `status`, and the evidence for it.

    The evidence is the `solution` if unique, two `solutions` and their `differences` if multiple,
    and any `clashes` among the givens if there is none.
    """
    return _puzzle(call("solve", puzzle, read_options(options, timeout)))


def check(
    puzzle: PuzzleInput, *, timeout: float | None = None, **options: Unpack[ReadOptions]
) -> Findings:
    """Whether the puzzle is valid, solved, unique, minimal and symmetric, and what can go."""
    record = json.loads(call("check", puzzle, read_options(options, timeout)))
    return Findings(**{it.name: record[it.name] for it in fields(Findings) if it.name in record})


def true_candidates(
    puzzle: PuzzleInput, *, timeout: float | None = None, **options: Unpack[ReadOptions]
) -> list[list[int]]:
    """For each cell, the digits that it holds in at least one solution."""
    cells: list[list[int]] = json.loads(
        call("true_candidates", puzzle, read_options(options, timeout))
    )
    return cells


def count_solutions(
    puzzle: PuzzleInput,
    *,
    limit: int = 100_000,
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> int:
    """The number of solutions, or `limit` if that is smaller."""
    wishes = read_options(options, timeout, limit=integer("limit", limit, 1))
    return int(call("count_solutions", puzzle, wishes))


def rate(
    puzzle: PuzzleInput, *, timeout: float | None = None, **options: Unpack[ReadOptions]
) -> Puzzle:
    """The record with its solution, rating, difficulty, techniques, effort and minutes.

    If time runs out while rating, the rating is a lower bound and `rating_exact` is false.
    """
    return _puzzle(call("rate", puzzle, read_options(options, timeout)))


def explain(
    puzzle: PuzzleInput,
    *,
    lang: Language = "en",
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> Puzzle:
    """The record with its solution and the `steps` that lead there."""
    return _puzzle(call("explain", puzzle, read_options(options, timeout, lang=lang)))


def hint(
    puzzle: PuzzleInput,
    *,
    entries: str | Cells | None = None,
    marks: Sequence[Collection[int]] | None = None,
    lang: Language = "en",
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> Hint:
    """A mistake in the position, or else the next step.

    `entries` are the player's digits as a line or cells, with or without the givens. `marks` are
    the player's notes: a list or set for each cell, empty where there are none.
    """
    line = entries if entries is None or isinstance(entries, str) else line_of(entries)
    position = read_options(options, timeout, entries=line, marks=marks, lang=lang)
    return Hint(**json.loads(call("hint", puzzle, position)))


def minimize(
    puzzle: PuzzleInput,
    *,
    symmetry: str | None = None,
    seed: Seed | None = None,
    attempts: int | None = None,
    timeout: float | None = None,
    **options: Unpack[ReadOptions],
) -> Puzzle:
    """Removes clues in a seeded order, in groups that keep `symmetry`, until none can go.

    Without a seed the order is always the same. With `attempts`, it stops once that many removals
    had to be put back.
    """
    tries = None if attempts is None else integer("attempts", attempts, 1)
    order = None if seed is None else seed_text(seed)
    wishes = read_options(options, timeout, symmetry=symmetry, seed=order, attempts=tries)
    return _puzzle(call("minimize", puzzle, wishes))
