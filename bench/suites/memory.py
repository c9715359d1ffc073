"""Peak resident memory on all cores, as GNU time reports it."""

import shlex

from ..harness import MEGABYTE, Bench, Command, Result, Row, require, words

MOST_BYTES_EACH = 50


def peak(bench: Bench, arguments: Command, lines: int, source: Command = ("true",)) -> int:
    """The peak bytes of `sudokiln`, which reads what `source` prints and must print `lines`."""
    timed: Command = [*bench.timed, bench.sudokiln, *arguments]
    pipeline = f"{shlex.join(words(source))} | {shlex.join(words(timed))} | wc -l"
    [printed] = bench.lines(["bash", "-o", "pipefail", "-c", pipeline])
    require(int(printed) == lines, f"{printed} lines came out, not {lines}")
    return bench.peak_bytes()


def under(megabytes: int, peaks: dict[int, int]) -> Result:
    most = max(peaks.values()) / MEGABYTE
    detail = ", ".join(f"{size / MEGABYTE:.1f} MB for {count:,}" for count, size in peaks.items())
    return Result(f"{most:.1f} MB", f"< {megabytes} MB", most < megabytes, detail)


def counts(bench: Bench) -> tuple[int, int]:
    return 1000, 100_000 if bench.quick else 10_000_000


def minimal(count: int) -> Command:
    return ["generate", "--minimal", "--seed=memory", "-n", count]


def generate(bench: Bench) -> Result:
    return under(50, {count: peak(bench, minimal(count), count) for count in counts(bench)})


def solve(bench: Bench) -> Result:
    thousand = bench.file(bench.lines([bench.sudokiln, *minimal(1000)]))

    def repeated(count: int) -> Command:
        return ["sh", "-c", f'for _ in $(seq {count // 1000}); do cat "$0"; done', thousand]

    peaks = {count: peak(bench, ["solve"], count, repeated(count)) for count in counts(bench)}
    return under(50, peaks)


def large_grids(bench: Bench) -> Result:
    count = 2 if bench.quick else 20
    arguments: Command = ["generate", "--size=25", "--difficulty=hard", "-n", count]
    return under(200, {count: peak(bench, arguments, count)})


def dedupe(bench: Bench) -> Result:
    few, many = counts(bench)
    small, large = (peak(bench, ["dedupe"], n, [bench.sudokiln, *minimal(n)]) for n in (few, many))
    # A short run would mostly measure the program itself.
    each = (large - small if bench.quick else large) / many
    detail = f"for each of {many:,} distinct puzzles; {large / MEGABYTE:.1f} MB in all"
    return Result(f"{each:.1f} B", f"< {MOST_BYTES_EACH} B", each < MOST_BYTES_EACH, detail)


ROWS = [
    Row("memory/generate", generate),
    Row("memory/solve", solve),
    Row("memory/25x25", large_grids),
    Row("memory/dedupe", dedupe),
]
