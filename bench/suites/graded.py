"""Generating puzzles of a given level, size and variant, against Simon Tatham's Solo."""

import shutil
from dataclasses import dataclass
from functools import partial

from ..checks import check_level, check_unique, sample
from ..harness import Bench, Command, Result, Row, Skipped
from ..race import Runner, versus


@dataclass(frozen=True)
class Order:
    size: int
    level: str
    solo: str
    """Solo's parameters for its closest kind of puzzle."""
    target: float
    variant: str | None = None

    @property
    def name(self) -> str:
        return f"{self.variant or f'{self.size}x{self.size}'}-{self.level}"

    @property
    def rules(self) -> list[str]:
        return [f"--size={self.size}", *([f"--variant={self.variant}"] if self.variant else [])]

    def check(self, bench: Bench, puzzles: list[str]) -> None:
        if self.size == 9 and not self.variant:
            check_unique(bench, puzzles)
        check_level(bench, puzzles, self.level, self.rules)


ORDERS = [
    Order(9, "easy", "3x3db", 5),
    Order(9, "medium", "3x3di", 50),
    Order(9, "hard", "3x3da", 50),
    Order(9, "expert", "3x3de", 10),
    Order(9, "extreme", "3x3du", 20),
    Order(16, "easy", "4x4db", 10),
    Order(16, "hard", "4x4da", 10),
    Order(25, "easy", "5x5db", 10),
    # Solo makes no 5x5da puzzle in half a minute, so its easy ones set the pace.
    Order(25, "hard", "5x5db", 1),
    Order(9, "easy", "3x3xdb", 5, "diagonal"),
    Order(9, "easy", "9jdb", 5, "jigsaw"),
    Order(9, "easy", "3x3kdb", 5, "killer"),
]


def solo(bench: Bench, parameters: str) -> Runner:
    program = shutil.which("sgt-solo")
    if program is None:
        raise Skipped("sgt-solo is not installed")

    def check(games: list[str]) -> None:
        # This ends with status 1 unless every game has a single solution.
        bench.run([bench.sudokiln, "count", bench.file(sample(games, 200))])

    # Loading its graphics libraries takes longer than making an easy puzzle.
    start_up = min(bench.run([program, "--version"])[0] for _ in range(3))
    return Runner(
        f"Solo {parameters}",
        lambda count: [program, "--generate", count, parameters],
        check,
        start_up=start_up,
    )


def measure(order: Order, bench: Bench) -> Result:
    format_ = "jsonl" if order.variant in ("jigsaw", "killer") else "line"
    options = [*order.rules, f"--difficulty={order.level}", f"--format={format_}"]
    command: Command = [bench.sudokiln, "generate", "--threads=1", *options, "-n"]
    ours = Runner("ours", lambda count: [*command, count], partial(order.check, bench))
    return versus(bench, [ours], [solo(bench, order.solo)], order.target)


ROWS = [Row(f"graded/{order.name}", partial(measure, order)) for order in ORDERS]
