"""Speed against the first release on seeded work, whose output must be identical."""

import statistics
from functools import partial

from ..harness import Bench, Command, Result, Row, on_cores, require

# The options, how many puzzles the first release makes in about a second, and the target.
ORDERS = {
    "easy": ("--difficulty=easy", 16_000, 4),
    "medium": ("--difficulty=medium", 8000, 3),
    "hard": ("--difficulty=hard", 1280, 2.5),
    "expert": ("--difficulty=expert", 768, 2.5),
    "extreme": ("--difficulty=extreme", 1024, 2),
    "minimal-diagonal": ("--minimal --variant=diagonal", 640, 150),
    "minimal-windoku": ("--minimal --variant=windoku", 768, 40),
    "minimal-jigsaw": ("--minimal --variant=jigsaw", 256, 8),
    "minimal-6x6": ("--minimal --size=6 --repeats", 20_000, 5),
    "diagonal-hard": ("--difficulty=hard --variant=diagonal", 200, 5),
    "killer-expert": ("--difficulty=expert --variant=killer", 20, 4),
}
RATING_TARGET = 2.5


def compare(bench: Bench, arguments: Command, count: int, target: float) -> Result:
    programs = [bench.sudokiln, bench.first_release.part("command")]
    with on_cores(1):
        rounds = [
            [bench.run([program, *arguments, "--threads=1"]) for program in programs]
            for _ in range(1 if bench.quick else 5)
        ]
    require(all(ours[1] == theirs[1] for ours, theirs in rounds), "the outputs differ")
    ours, theirs = (statistics.median(run[at][0] for run in rounds) / count for at in (0, 1))
    detail = f"ours {ours * 1e6:,.1f} µs each, the first release {theirs * 1e6:,.1f} µs"
    return Result(f"{theirs / ours:.1f}x", f">= {target}x", theirs / ours >= target, detail)


def generating(name: str, bench: Bench) -> Result:
    options, count, target = ORDERS[name]
    # A record would be rated too, which for a minimal variant takes far longer than making it.
    format_ = "grid" if "jigsaw" in name or "killer" in name else "line"
    arguments: Command = ["generate", "--seed=1", f"--format={format_}", *options.split()]
    return compare(bench, [*arguments, "-n", count], count, target)


def rating(bench: Bench) -> Result:
    puzzles = [line.split("\t")[0] for line in bench.data("se-random-minimal.tsv")]
    count = 5 * len(puzzles)
    return compare(bench, ["rate", bench.file(puzzles, count)], count, RATING_TARGET)


ROWS = [
    *(Row(f"release/{name}", partial(generating, name)) for name in ORDERS),
    Row("release/rating", rating),
]
