"""What every suite needs: the programs, the data, and a way to run and time a command."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

Command = Sequence[str | Path | int]

ROOT = Path(__file__).resolve().parent.parent
MEGABYTE = 1_000_000
UNSUPPORTED = 2
"""The exit status of a peer that does not do a job."""


class Skipped(Exception):
    """A row lacks its data or its peer."""


class WrongAnswer(Exception):
    """A program failed or gave a wrong answer, so its time means nothing."""


def require(condition: bool, fault: str) -> None:
    if not condition:
        raise WrongAnswer(fault)


@dataclass(frozen=True)
class Result:
    figure: str
    target: str
    is_met: bool | None
    """None where there is no target."""
    detail: str


@dataclass(frozen=True)
class Row:
    name: str
    measure: Callable[["Bench"], Result]


class Release(Protocol):
    def part(self, name: str) -> Path:
        """The built `command`, the package's scripts (`js`) or the player's site (`web`)."""


def words(command: Command) -> list[str]:
    return [str(word) for word in command]


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Confines the programs started meanwhile to the same cores, where the system allows it."""
    if (os.cpu_count() or 1) < count:
        raise Skipped(f"it needs {count} cores")
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-count:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


class Bench:
    """One run's programs, data and scratch folder."""

    def __init__(
        self,
        target: Path,
        data: Path,
        scratch: Path,
        peers: dict[str, Path],
        quick: bool,
        first_release: Release,
    ) -> None:
        self.sudokiln = target / "release" / "sudokiln"
        self.probe = target / "release" / "examples" / "probe"
        self.sudoku_crate = target / "sudoku-peer" / "release" / "examples" / "sudoku-peer"
        self.quick = quick
        self.first_release = first_release
        self.scratch = scratch
        self._report = scratch / "peak.txt"
        self.timed: Command = ["/usr/bin/time", "--format=%M", "--output", self._report]
        """Goes before a command, so that `peak_bytes` can tell its memory afterwards."""
        self._data = data
        self._peers = {"sudoku": self.sudoku_crate, **peers}

    def peers(self, job: str) -> dict[str, Path]:
        """The peers that support `job`, found by running each on an empty input."""
        nothing = "0" if job == "minimal" else os.devnull

        def does_job(path: Path) -> bool:
            answer = subprocess.run([path, job, nothing], capture_output=True, check=False)
            return answer.returncode != UNSUPPORTED

        return {name: path for name, path in self._peers.items() if does_job(path)}

    def data(self, name: str) -> list[str]:
        path = self._data / name
        if not path.exists():
            raise Skipped(f"there is no {path}; set SUDOKILN_DATA")
        return path.read_text().splitlines()

    def file(self, lines: Sequence[str], count: int | None = None) -> Path:
        """Writes `lines`, repeated up to `count` lines. Every call overwrites the same file."""
        path = self.scratch / "input.txt"
        text = "".join(f"{line}\n" for line in lines).encode()
        with path.open("wb") as file:
            for _ in range(count // len(lines) if count else 1):
                file.write(text)
        return path

    def run(self, command: Command, statuses: Sequence[int] = (0,)) -> tuple[float, list[str]]:
        """Returns the seconds from a command's start to its end, and the lines that it printed."""
        path = self.scratch / "output.txt"
        with path.open("wb") as output:
            start = time.perf_counter()
            process = subprocess.run(
                words(command), stdout=output, stderr=subprocess.PIPE, check=False
            )
            seconds = time.perf_counter() - start
        errors = process.stderr[-300:].decode(errors="replace")
        failure = f"{' '.join(words(command))} ended with status {process.returncode}: {errors}"
        require(process.returncode in statuses, failure)
        return seconds, path.read_text().splitlines()

    def lines(self, command: Command) -> list[str]:
        return self.run(command)[1]

    def peak_bytes(self) -> int:
        """The peak resident memory of the last command that was run under `timed`."""
        # A child of Python would inherit Python's own peak; a child of GNU time starts small.
        return int(self._report.read_text()) * 1024
