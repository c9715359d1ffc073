"""Pins the first release's results at every level, under every mix of its four variants.

Each line has four digests: the seeded puzzle, its rating, the steps of its explanation without
their wording, and its canonical form with its keys. Only fields of the first release enter them, so
that a new field changes nothing here.
"""

from __future__ import annotations

import hashlib
import itertools
import json
import os
import shlex
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ..shell import TARGET, output
from .seeded import LEVELS, PINNED

VARIANTS = ("diagonal", "windoku", "jigsaw", "killer")
MIXES = [mix for count in range(5) for mix in itertools.combinations(VARIANTS, count)]
RATED = ("rating", "rating_exact", "difficulty", "techniques", "effort", "minutes")
STEP = (
    *("technique", "rating", "placements", "eliminations", "digits", "cells"),
    *("houses", "cover", "cages", "groups", "chains"),
)
REQUESTS = [
    " ".join([f"--size {size}", *(f"--variant {name}" for name in mix), f"-d {level}"])
    for size in (9, 6)
    for mix in MIXES
    if size == 9 or "windoku" not in mix
    for level in LEVELS
]


def listing() -> Iterator[str]:
    yield "# puzzle   rating     steps      keys       rates  request"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(_line, REQUESTS)


def _line(request: str) -> str:
    made = output(f"sudokiln generate --seed pin {request} --threads 1 -f jsonl")
    rated, explained, canonical = (
        json.loads(output(f"sudokiln {command} -f jsonl", made))
        for command in ("rate", "explain", "canon")
    )
    canonical["keys"] = output(shlex.quote(str(TARGET / "debug" / "examples" / "keys")), made)
    digests = [
        _digest([json.loads(made)], PINNED),
        _digest([rated], RATED),
        _digest(explained["steps"], STEP),
        _digest([canonical], (*PINNED, "keys")),
    ]
    return f"{' '.join(digests)} {rated['rating']:5.1f}  {request}"


def _digest(objects: list[dict[str, Any]], fields: tuple[str, ...]) -> str:
    values = [[each.get(field) for field in fields] for each in objects]
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:10]
