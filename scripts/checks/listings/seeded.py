"""Seeded output at every size, level, symmetry and variant, and for every option and filter.

The library's own snapshots pin puzzles through its interface. These also pin how the command turns
its options into records. A digest covers the puzzle, solution, rules and index of every record.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator

from ..shell import output
from . import names

SIZES = (4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25)
LEVELS = ("beginner", "easy", "medium", "hard", "expert", "extreme")
SYMMETRIES = "none rotational quarter horizontal vertical diagonal anti-diagonal full"
VARIANTS = ("diagonal", "windoku", "jigsaw", "killer", "jigsaw,diagonal")
PATTERN = "xx..x...xx...x.x...x.xx.x...x.x.xx.x"
PINNED = ("puzzle", "solution", "box", "variants", "regions", "cages", "seed", "index")

REQUESTS = [
    *(f"--size {size} -d easy" for size in SIZES),
    *(f"--size {size} -d {level}" for size in (6, 9, 12) for level in LEVELS if level != "easy"),
    "--size 16",
    *(f"--size 18 {wish}" for wish in ("-d expert", "-d extreme", "--technique naked-pair")),
    "--box 4x2",
    *(f"--symmetry {symmetry}" for symmetry in SYMMETRIES.split()),
    *(f"--variant {variant} -d {level}" for variant in VARIANTS for level in ("easy", "medium")),
    *(f"--variant {variant} --size 6 --minimal" for variant in ("diagonal", "jigsaw", "killer")),
    *(f"--variant jigsaw --size {size} -d easy" for size in (5, 7, 11)),
    "--variant killer --size 6 --clues 4",
    "--full",
    "--full --size 16",
    "--minimal -n 600",
    "--attempts 5",
    "--clues 22",
    "--clues 30..34 -d medium",
    "--rating 4.2",
    "--rating 7.0..7.4",
    "--technique x-wing",
    "--technique skyscraper",
    f"--pattern <(echo {PATTERN})",
    "--start 4294967296",
    "--size 4 --full -n 100",
    "--size 4 --full -n 100 --repeats",
    "--size 4 --minimal -n 10 --distinct",
    "--size 4 --full -n 20 --exclude 1234341221434321",
]
COMMANDS = [
    *(f"generate --seed 金 {request}" for request in REQUESTS),
    "daily --date 2027-01-31",
    "daily --date 2028-02-29 -d hard --seed club",
    "generate --seed 42 --full | sudokiln minimize",
    "generate --seed 42 --full | sudokiln minimize --seed 7 --symmetry rotational --attempts 9",
    "generate --seed 42 | sudokiln canon",
    "generate --seed 42 --variant killer | sudokiln canon",
    *(
        f"generate --seed 42 -n 9 {rules} | sudokiln transform --seed 金"
        for rules in ("", "--size 6", "--variant jigsaw", "--variant thermo", "--variant twodoku")
    ),
]


SECOND_RECIPES = (
    "-d hard --clues 50 -n 3",
    "--technique x-wing --clues 40",
    "--variant thermo -d medium --clues 36",
    "--variant diagonal -d beginner -n 8",
    "--variant killer --technique xy-wing",
    "--rating 9.3..12",
)


def later_commands() -> Iterator[str]:
    """Commands for each rule that `VARIANTS` lacks, and for the options added with those rules."""
    for variant, _ in names.registered():
        if variant not in (*VARIANTS, "overlap"):
            for wish in ("--size 6 -d easy", "-d medium", "-d hard"):
                yield f"generate --seed 金 --variant {variant} {wish}"
    for wish in ("kropki --all-given", "xv --all-given", "killer,thermo", "jigsaw,arrow,anti-king"):
        yield f"generate --seed 金 --variant {wish}"
    for wish in ("--variant samurai,killer", "--variant twodoku,diagonal", "--grids 0,0,4,5"):
        yield f"generate --seed 金 {wish}"
    for wish in SECOND_RECIPES:
        yield f"generate --seed 金 --generator 2 {wish}"


def listing() -> Iterator[str]:
    yield from pins(COMMANDS, PINNED)
    yield from pins(later_commands(), (*PINNED, "constraints", "all_given"))


def pins(commands: Iterable[str], fields: tuple[str, ...]) -> Iterator[str]:
    for command in commands:
        lines = output(f"sudokiln {command} -f jsonl 2>/dev/null").splitlines()
        records = [json.loads(line) for line in lines]
        pinned = json.dumps([[record.get(field) for field in fields] for record in records])
        digest = hashlib.sha256(pinned.encode()).hexdigest()[:16]
        yield f"sudokiln {command}\n  {digest} {records[0]['puzzle'][:81]}"
