"""Proving published variant puzzles unique against a peer, and generating each rule by level."""

import json
import statistics
from functools import cache, partial

from ..checks import check_level
from ..harness import Bench, Command, Result, Row, Skipped, on_cores, require
from .requests import OLDEST_VARIANTS, choices

RULES = [
    "anti-knight",
    "anti-king",
    "disjoint",
    "non-consecutive",
    "thermo",
    "arrow",
    "whisper",
    "renban",
    "region-sum",
    "palindrome",
    "between",
    "kropki",
    "consecutive",
    "xv",
    "greater-than",
    "quadruple",
    "odd-even",
    "min-max",
    "clone",
    "pencilmark",
    "extra-region",
    "little-killer",
    "sandwich",
    "x-sum",
    "skyscraper",
]
LAYOUTS = ["samurai", "twodoku", "butterfly", "flower", "sohei", "windmill", "gattai-8", "overlap"]
LEVELS = ("easy", "medium", "hard", "expert", "extreme")

MOST_SHARE_OF_PEER = 1 / 3
MOST_TIMES_PEER = 2
SLOW_MS = 50
MOST_TIMES_KILLER = 3


@cache
def proof_times(bench: Bench) -> list[tuple[str, float, float]]:
    """Each single-grid puzzle's name, with our median milliseconds and the best peer's."""
    entries = [json.loads(line) for line in bench.data("public/variants.jsonl")]
    entries = [entry for entry in entries if "grids" not in entry["record"]]
    runs: list[tuple[Command, list[str]]] = [
        ([bench.probe, "prove"], [json.dumps(entry["record"]) for entry in entries])
    ]
    whole = [json.dumps(entry) for entry in entries]
    runs += [([path, "variants"], whole) for path in bench.peers("variants").values()]
    if len(runs) == 1:
        raise Skipped("no peer solves variants; add one with --peer")
    rounds: list[list[list[float]]] = [[] for _ in runs]
    with on_cores(1):
        for _ in range(1 if bench.quick else 3):
            for (command, lines), own_rounds in zip(runs, rounds, strict=True):
                answers = [line.split() for line in bench.lines([*command, bench.file(lines)])]
                counts = [answer[0] for answer in answers]
                require(counts == ["1"] * len(entries), f"{command[0]} miscounts some puzzle")
                own_rounds.append([int(answer[1]) / 1000 for answer in answers])
    ours, *peers = [
        [statistics.median(times) for times in zip(*own, strict=True)] for own in rounds
    ]
    return list(zip((entry["name"] for entry in entries), ours, min(peers, key=sum), strict=True))


def total(bench: Bench) -> Result:
    times = proof_times(bench)
    ours, theirs = sum(row[1] for row in times), sum(row[2] for row in times)
    detail = f"{len(times)} puzzles: ours {ours:,.0f} ms, the peer {theirs:,.0f} ms"
    share = ours / theirs
    return Result(
        f"{share:.2f}x", f"<= {MOST_SHARE_OF_PEER:.2f}x", share <= MOST_SHARE_OF_PEER, detail
    )


def worst(bench: Bench) -> Result:
    slow = [row for row in proof_times(bench) if row[2] > SLOW_MS]
    name, ours, theirs = max(slow, key=lambda row: row[1] / row[2])
    detail = f"{name}: ours {ours:,.0f} ms, the peer {theirs:,.0f} ms; {len(slow)} are slow for it"
    ratio = ours / theirs
    return Result(f"{ratio:.2f}x", f"<= {MOST_TIMES_PEER}x", ratio <= MOST_TIMES_PEER, detail)


@cache
def first_killer(bench: Bench, level: str) -> float:
    """The first release's mean milliseconds for a killer of that level."""
    count = {"medium": 200, "hard": 100}.get(level, 20) // (4 if bench.quick else 1)
    options = ["--variant=killer", f"--difficulty={level}", "--seed=1", "--threads=1", "-n", count]
    command: Command = [bench.first_release.part("command"), "generate", *map(str, options)]
    with on_cores(1):
        return bench.run(command)[0] * 1000 / count


def generating(rule: str, bench: Bench) -> Result:
    """Times each level. The figure is the worst ratio to a first-release killer, above easy."""
    ratios, details = [], []
    for level in LEVELS:
        request = json.dumps({"difficulty": level, "variants": [rule]})
        with on_cores(1):
            lines = bench.lines([bench.probe, "seeds", request, 6 if bench.quick else 30])
        rows = [line.split("\t") for line in lines]
        check_level(bench, [record for _, record in rows[:3]], level, [])
        times = [int(nanoseconds) / 1e6 for nanoseconds, _ in rows]
        details.append(f"{level} {statistics.mean(times):.1f} ({max(times):.0f})")
        if level != "easy":
            ratios.append(statistics.mean(times) / first_killer(bench, level))
    ratio, detail = max(ratios), "mean (slowest) ms: " + ", ".join(details)
    return Result(f"{ratio:.2f}x", f"<= {MOST_TIMES_KILLER}x", ratio <= MOST_TIMES_KILLER, detail)


def killers(bench: Bench) -> Result:
    """The times that each rule is compared with. It fails if the command has a rule with no row."""
    unmeasured = set(choices(bench, "--variant")) - {*RULES, *OLDEST_VARIANTS, *LAYOUTS}
    require(not unmeasured, f"no row measures {', '.join(sorted(unmeasured))}; add it to RULES")
    means = ", ".join(f"{level} {first_killer(bench, level):.1f}" for level in LEVELS[1:])
    return Result("", "", None, f"mean ms: {means}")


ROWS = [
    Row("variants/prove-total", total),
    Row("variants/prove-worst", worst),
    Row("rules/first-killer", killers),
    *(Row(f"rules/{rule}", partial(generating, rule)) for rule in RULES),
]
