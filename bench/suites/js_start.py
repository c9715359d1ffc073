"""How soon the npm package and the player are ready, side by side with the first release."""

import gzip
import json
import resource
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ..harness import MEGABYTE, ROOT, Bench, Command, Result, Row, Skipped, require
from .js import PACKAGE, tarball

MOST_MEGABYTES = 20


class Cost(NamedTuple):
    milliseconds: float
    """CPU time, summed over all threads."""
    megabytes: float


def cost_of(bench: Bench, package: Path, code: str) -> tuple[Cost, list[str]]:
    """What a Node process takes to run `code` in a package's folder, and what it prints."""
    # GNU time gives a memory peak free of Python's own. Its times are too coarse, so use rusage.
    timed: Command = ["env", "-C", package, *bench.timed]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    lines = bench.lines([*timed, "node", "--input-type=module", "--eval", code])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Cost(seconds * 1000, bench.peak_bytes() / MEGABYTE), lines


def first_puzzle_costs(bench: Bench) -> list[Cost]:
    """The cost of a first puzzle here and in the first release, less that of an idle Node."""
    tarball()
    folders = [PACKAGE, bench.first_release.part("js").parent]
    rounds = []
    for seed in range(5 if bench.quick else 15):
        call = f"console.log(generate({{ seed: {seed} }}).puzzle)"
        code = f'import {{ generate }} from "sudokiln"; {call}'
        (ours, made), (first, expected) = (cost_of(bench, folder, code) for folder in folders)
        require(made == expected, f"seed {seed} gives another puzzle than in the first release")
        rounds.append((cost_of(bench, PACKAGE, "console.log()")[0], ours, first))
    idle, *costs = (
        Cost(*map(median, zip(*side, strict=True))) for side in zip(*rounds, strict=True)
    )
    return [
        Cost(cost.milliseconds - idle.milliseconds, cost.megabytes - idle.megabytes)
        for cost in costs
    ]


def start_time(bench: Bench) -> Result:
    ours, first = (cost.milliseconds for cost in first_puzzle_costs(bench))
    detail = f"{ours:.0f} ms of CPU to import and make a puzzle; the first release {first:.0f} ms"
    return Result(f"1/{first / ours:.1f}", "<= 1/8", ours <= first / 8, detail)


def start_memory(bench: Bench) -> Result:
    ours, first = (cost.megabytes for cost in first_puzzle_costs(bench))
    detail = f"added to Node's peak; the first release adds {first:.1f} MB"
    return Result(f"{ours:.1f} MB", f"< {MOST_MEGABYTES} MB", ours < MOST_MEGABYTES, detail)


def player(bench: Bench) -> Result:
    site = ROOT / "dist" / "web"
    if not site.exists():
        raise Skipped("the player is not built; run scripts/build web")
    script, rounds = PACKAGE / "bench" / "board.js", 3 if bench.quick else 9
    lines = bench.lines(["node", script, rounds, site, bench.first_release.part("web")])
    (ours, our_bytes), (first, first_bytes) = (
        (median(visit["milliseconds"] for visit in visits), visits[0]["gzipped"])
        for visits in map(json.loads, lines)
    )
    detail = (
        f"the board after {ours:.0f} ms and {our_bytes / 1000:.0f} KB gzipped; "
        f"the first release {first:.0f} ms and {first_bytes / 1000:.0f} KB"
    )
    return Result(f"{ours / first:.0%}", "<= 50%", ours <= first / 2, detail)


def gzipped(*files: Path) -> str:
    return f"{sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000:.0f} KB"


def download(_: Bench) -> Result:
    whole, dist = tarball().stat().st_size, PACKAGE / "dist"
    slim = gzipped(dist / "sudokiln.wasm", *dist.glob("slim/*.js"), dist / "error.js")
    embedded = gzipped(dist / "sudokiln.global.js")
    detail = f"sudokiln/slim, gzipped; embedded {embedded}; the tarball {whole / 1000:.0f} KB"
    return Result(slim, "", None, detail)


ROWS = [
    Row("js/start-time", start_time),
    Row("js/start-memory", start_memory),
    Row("js/player", player),
    Row("js/download", download),
]
