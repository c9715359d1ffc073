"""Chooses rows, runs them and prints each figure against its target."""

import argparse
import fnmatch
import os
import platform
import sys
import tempfile
from pathlib import Path

from .first_release import FirstRelease
from .harness import ROOT, Bench, Row, Skipped, WrongAnswer
from .suites import ROWS


def peer(text: str) -> tuple[str, Path]:
    name, _, path = text.partition("=")
    if not (Path(path).is_file() and os.access(path, os.X_OK)):
        raise argparse.ArgumentTypeError(f"write NAME=PATH, with the path of an executable: {text}")
    return name, Path(path).resolve()


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("scripts/bench", description="See bench/README.md.")
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="a suite, a row or a pattern such as 'graded/9x9*'")
    add("--peer", action="append", default=[], type=peer, metavar="NAME=PATH", help="add a peer")
    add(
        "--first-release",
        type=Path,
        metavar="FOLDER",
        help="a built checkout of it, to compare with",
    )
    add("--backend", choices=["avx512", "avx2", "sse2", "portable"], help="our instruction set")
    add("--quick", action="store_true", help="shorter runs, for a rough figure")
    add("--no-build", action="store_true", help="use the programs as they were last built")
    add("--build-only", action="store_true", help="build the programs and run no row")
    add("--list", action="store_true", help="name the rows and run none")
    return parser


def choose(patterns: list[str]) -> list[Row]:
    def matches(row: Row, pattern: str) -> bool:
        return fnmatch.fnmatch(row.name, pattern) or row.name.startswith(f"{pattern}/")

    for pattern in patterns:
        if not any(matches(row, pattern) for row in ROWS):
            parser().error(f"no row matches {pattern}; see --list")
    return [row for row in ROWS if any(matches(row, pattern) for pattern in patterns or ["*"])]


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.split(":")[1].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def report(bench: Bench, row: Row) -> bool:
    """Runs a row and prints it. Returns false if some answer was wrong."""
    try:
        result = row.measure(bench)
    except Skipped as reason:
        print(f"{row.name:28}skipped: {reason}", flush=True)
    except WrongAnswer as fault:
        print(f"{row.name:28}FAILED: {fault}", flush=True)
        return False
    else:
        verdict = {True: "met", False: "MISSED", None: ""}[result.is_met]
        print(f"{row.name:28}{result.figure:>12}{result.target:>14}  {verdict:8}{result.detail}")
        sys.stdout.flush()
    return True


def main() -> int:
    arguments = parser().parse_intermixed_args()
    rows = choose(arguments.rows)
    if arguments.list:
        print("\n".join(row.name for row in rows))
    if arguments.list or arguments.build_only:
        return 0
    if arguments.backend:
        os.environ["SUDOKILN_BACKEND"] = arguments.backend
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
    data = Path(os.environ.get("SUDOKILN_DATA", ROOT.parent / "shared" / "data"))
    print(f"{processor()}, {os.cpu_count()} cores{', quick mode' if arguments.quick else ''}")
    print(f"{'row':28}{'figure':>12}{'target':>14}", flush=True)
    given = arguments.first_release and arguments.first_release.resolve()
    first = FirstRelease(given, may_build=not arguments.no_build)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(target, data, Path(scratch), dict(arguments.peer), arguments.quick, first)
        are_right = [report(bench, row) for row in rows]
    return 0 if all(are_right) else 1


sys.exit(main())
