"""The library called one puzzle at a time: `solve`, and the wait for a hint."""

import statistics
from functools import partial

from ..harness import Bench, Result, Row, on_cores
from ..race import through, versus
from .unique import solutions

FRAME_MS = 1000 / 60


def solve(collection: str, bench: Bench) -> Result:
    puzzles = bench.data(f"public/{collection}.txt")
    answers = solutions(bench, puzzles)
    ours = through(bench, "ours", [bench.probe, "solve"], puzzles, answers)
    peer = through(bench, "sudoku", [bench.sudoku_crate, "solve"], puzzles, answers)
    return versus(bench, [ours], [peer], 1)


def hint(bench: Bench) -> Result:
    """Times a hint at every position on the way through puzzles rated up to `expert`."""
    rated = (line.split("\t") for line in bench.data("se-rated.tsv"))
    puzzles = [puzzle for puzzle, rating, *_ in rated if float(rating) < 7]
    with on_cores(1):
        lines = bench.lines([bench.probe, "hint", bench.file(puzzles[:: 20 if bench.quick else 1])])
    times = [int(nanoseconds) / 1e6 for nanoseconds in lines]
    detail = f"slowest of {len(times):,} hints; median {statistics.median(times):.3f} ms"
    return Result(f"{max(times):.1f} ms", f"< {FRAME_MS:.1f} ms", max(times) < FRAME_MS, detail)


ROWS = [
    *(
        Row(f"library/solve-{collection}", partial(solve, collection))
        for collection in ("easy", "typical", "17-clue", "top1465")
    ),
    Row("library/hint", hint),
]
