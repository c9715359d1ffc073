"""The Python package against the command line, through `bindings/python/bench/probe.py`."""

import os
import statistics
import sys
from functools import partial
from pathlib import Path

from ..binding import against, generating
from ..harness import MEGABYTE, ROOT, Bench, Command, Result, Row, Skipped, require
from ..race import per_second, through
from .unique import solutions

UNRATED_SHARE = 0.25
GROWTH = 1.25
"""The allowed growth in memory for ten times the shards. It leaves room for the allocator."""


def probe(bench: Bench, *job: str | int | Path) -> Command:
    """Installs the wheel in the scratch folder on first use."""
    environment = bench.scratch / "python"
    python = environment / "bin" / "python"
    if not environment.exists():
        wheel = next((ROOT / "dist").glob("sudokiln-*.whl"), None)
        if wheel is None:
            raise Skipped("the package is not built; run scripts/build python")
        bench.run([sys.executable, "-m", "venv", environment])
        bench.run([python, "-m", "pip", "install", "--quiet", f"{wheel}[dataset]"])
    return [python, "-I", ROOT / "bindings" / "python" / "bench" / "probe.py", *job]


def generate(level: str, bench: Bench) -> Result:
    command_line = generating(bench, level)
    return against(
        bench, command_line, lambda count: probe(bench, "generate", count, level), "Python"
    )


def solve(collection: str, bench: Bench) -> Result:
    puzzles = bench.data(f"public/{collection}.txt")
    command: Command = [bench.sudokiln, "solve"]
    command_line = through(bench, "the command line", command, puzzles, solutions(bench, puzzles))
    return against(
        bench, command_line, lambda n: probe(bench, "solve", bench.file(puzzles, n)), "Python"
    )


def unrated(bench: Bench) -> Result:
    """A whole data set of minimal puzzles, files included, against the same puzzles as arrays."""
    rounds, count = (3, 50_000) if bench.quick else (5, 200_000)
    row_times, array_times = [], []
    for number in range(rounds):
        folder = bench.scratch / f"unrated-{number}"
        row_time, *rows = bench.lines(probe(bench, "write_unrated", folder, count))
        array_time, *lines = bench.lines(probe(bench, "generate", count, "minimal"))
        require(len(rows) == count and rows == lines, "the data set and the arrays disagree")
        row_times.append(float(row_time))
        array_times.append(float(array_time))
    rate, array_rate = (count / statistics.median(times) for times in (row_times, array_times))
    detail = f"rows {per_second(rate)}, arrays {per_second(array_rate)}, {os.cpu_count()} cores"
    ratio = rate / array_rate
    return Result(f"{ratio:.2f}x", f">= {UNRATED_SHARE}x", ratio >= UNRATED_SHARE, detail)


def memory(bench: Bench) -> Result:
    shard = 1000 if bench.quick else 10_000

    def peak(count: int) -> float:
        job = probe(bench, "write", bench.scratch / f"dataset-{count}", count, shard)
        [rows] = bench.lines([*bench.timed, *job])
        require(int(rows) == count, f"the data set has {rows} rows, not {count}")
        return bench.peak_bytes() / MEGABYTE

    few, many = peak(4 * shard), peak(40 * shard)
    detail = f"{few:.0f} MB for 4 shards of {shard:,}, {many:.0f} MB for 40"
    return Result(f"{many / few:.2f}x", f"< {GROWTH}x", many / few < GROWTH, detail)


ROWS = [
    *(Row(f"python/generate-{level}", partial(generate, level)) for level in ("minimal", "hard")),
    *(Row(f"python/solve-{name}", partial(solve, name)) for name in ("easy", "typical", "top1465")),
    Row("python/dataset-unrated", unrated),
    Row("python/memory", memory),
]
