"""Two threads against one, and the cost of starting."""

import statistics
from collections.abc import Callable
from functools import partial

from ..checks import check_unique
from ..harness import Bench, Result, Row
from ..race import Runner, through, versus
from .minimal import making_minimal
from .unique import solutions

SPEED_UP = 1.85


def two_against_one(bench: Bench, runner: Callable[[str, str], Runner]) -> Result:
    two, one = runner("two threads", "--threads=2"), runner("one thread", "--threads=1")
    return versus(bench, [two], [one], SPEED_UP, cores=2)


def generate(bench: Bench) -> Result:
    def runner(name: str, threads: str) -> Runner:
        return making_minimal(bench, name, [bench.sudokiln, "generate", "--minimal", threads, "-n"])

    return two_against_one(bench, runner)


def solve(collection: str, bench: Bench) -> Result:
    puzzles = bench.data(f"public/{collection}.txt")
    answers = solutions(bench, puzzles)

    def runner(name: str, threads: str) -> Runner:
        return through(bench, name, [bench.sudokiln, "solve", threads], puzzles, answers)

    return two_against_one(bench, runner)


def start_up(bench: Bench) -> Result:
    runs = [bench.run([bench.sudokiln, "generate", "--minimal"]) for _ in range(50)]
    check_unique(bench, [line for _, lines in runs for line in lines])
    taken = statistics.median(seconds for seconds, _ in runs) * 1000
    least = statistics.median(bench.run(["true"])[0] for _ in runs) * 1000
    detail = f"a whole process that generates one minimal puzzle; `true` takes {least:.2f} ms"
    return Result(f"{taken:.2f} ms", "", None, detail)


ROWS = [
    Row("threads/generate", generate),
    *(Row(f"threads/{name}", partial(solve, name)) for name in ("easy", "typical", "top1465")),
    Row("threads/start-up", start_up),
]
