"""The npm package under Node, called through `bindings/js/bench/probe.js`."""

import json
import statistics
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..checks import check_level
from ..harness import ROOT, Bench, Command, Result, Row, Skipped, on_cores
from ..race import versus
from .minimal import making_minimal

PACKAGE = ROOT / "bindings" / "js"
LEVELS = ("beginner", "easy", "medium", "hard", "expert", "extreme")
NOISE = 500_000
"""The bytes by which Node's heap varies. In a full run, a leak of one byte a call exceeds it."""


def tarball() -> Path:
    version = json.loads((PACKAGE / "package.json").read_text())["version"]
    path = ROOT / "dist" / f"sudokiln-{version}.tgz"
    if not path.exists():
        raise Skipped("the package is not built; run scripts/build js")
    return path


def probe(*job: str | int) -> Command:
    tarball()
    return ["node", "--expose-gc", PACKAGE / "bench" / "probe.js", *job]


def minimal(job: str, target: int, bench: Bench) -> Result:
    """Node's start-up is subtracted on both sides, but our time includes loading the engine."""
    with on_cores(1):
        start_up = min(bench.run(probe("peer", 0))[0] for _ in range(3))
    ours = replace(making_minimal(bench, "ours", probe(job)), start_up=start_up)
    peer = replace(making_minimal(bench, "@algorithm.ts/sudoku", probe("peer")), start_up=start_up)
    # A trial run of one puzzle would time only the loading, and so settle on too short a run.
    ours, peer = replace(ours, step=200 * target), replace(peer, step=150)
    return versus(bench, [ours], [peer], target)


def level(name: str, bench: Bench) -> Result:
    with on_cores(1):
        lines = bench.lines(probe("level", name, 21 if bench.quick else 201))
    check_level(bench, [line.split()[1] for line in lines], name, [])
    first, *later = [float(line.split()[0]) for line in lines]
    median = statistics.median(later)
    detail = f"slowest {max(later):.1f} ms; the first call, which loads the engine, {first:.0f} ms"
    return Result(f"{median:.2f} ms", "< 50 ms", median < 50, detail)


def memory(bench: Bench) -> Result:
    calls = 100_000 if bench.quick else 1_000_000
    early, late = map(int, bench.lines(probe("memory", calls)))
    detail = (
        f"{early / 1e6:.2f} MB after {calls // 10:,} calls, {late / 1e6:.2f} MB after {calls:,}"
    )
    return Result(f"{(late - early) / 1e6:+.2f} MB", "no growth", late - early < NOISE, detail)


ROWS = [
    Row("js/minimal-batch", partial(minimal, "batch", 100)),
    Row("js/minimal-single", partial(minimal, "single", 20)),
    *(Row(f"js/{name}", partial(level, name)) for name in LEVELS),
    Row("js/memory", memory),
]
