"""Dropping equivalent 9x9 puzzles."""

from functools import partial

from ..harness import Bench, Result, Row, require
from ..race import Runner, per_second, race

PER_SECOND = 20_000
RELABEL = str.maketrans("123456789", "472913865")


def disguise(puzzle: str) -> str:
    """Relabels and transposes a puzzle."""
    return "".join(puzzle[column::9] for column in range(9)).translate(RELABEL)


def measure(collection: str, bench: Bench) -> Result:
    # No two puzzles of these collections are equivalent.
    puzzles = bench.data(f"public/{collection}.txt")[: 2000 if bench.quick else 10_000]
    mixed = [line for puzzle in puzzles for line in (puzzle, disguise(puzzle))]
    ours = Runner(
        "ours",
        lambda count: [bench.sudokiln, "dedupe", "--threads=1", bench.file(mixed, count)],
        lambda lines: require(lines == puzzles, "the wrong puzzles were kept"),
        step=len(mixed),
        lines=len(puzzles),
    )
    [rate] = race(bench, [ours])
    detail = "each puzzle beside a disguise of itself"
    return Result(per_second(rate), f">= {per_second(PER_SECOND)}", rate >= PER_SECOND, detail)


ROWS = [Row(f"dedupe/{name}", partial(measure, name)) for name in ("17-clue", "typical")]
