"""Generating minimal 9x9 puzzles."""

from functools import partial

from ..checks import check_minimal
from ..harness import Bench, Command, Result, Row
from ..race import Runner, versus


def making_minimal(bench: Bench, name: str, command: Command) -> Runner:
    return Runner(name, lambda count: [*command, count], partial(check_minimal, bench))


def measure(bench: Bench) -> Result:
    ours: Command = [bench.sudokiln, "generate", "--minimal", "--threads=1", "-n"]
    commands: dict[str, Command] = {
        name: [path, "minimal"] for name, path in bench.peers("minimal").items()
    }
    commands["qqwing"] = ["qqwing", "--one-line", "--symmetry", "none", "--generate"]
    peers = [making_minimal(bench, name, command) for name, command in commands.items()]
    return versus(bench, [making_minimal(bench, "ours", ours)], peers, 8)


ROWS = [Row("minimal/9x9", measure)]
