"""Turns the rows that PyArrow reads from a data set into records, without calling the engine."""

from __future__ import annotations

import json
from typing import Any

from ..records import Puzzle, from_record
from ._manifest import Manifest


def puzzle_of(row: dict[str, Any], manifest: Manifest) -> Puzzle:
    """The record of a row, with the seed, generator and request that the manifest gives it."""
    request = manifest.mix[row["mix_entry"]] if manifest.mix else manifest.request
    record = {name: value for name, value in row.items() if value is not None}
    if manifest.columns_version == 1:
        # These rows do not state their rules. A jigsaw has regions instead of a box.
        stated = ("size", "variants") if "regions" in row else ("size", "box", "variants")
        record.update({name: request[name] for name in stated if name in request})
    record["techniques"] = dict(record.get("techniques", ()))
    record["constraints"] = json.loads(record.get("constraints", "[]"))
    record["steps"] = [{"text": "", **step} for step in json.loads(record.get("steps", "[]"))]
    origin = {"seed": manifest.seed, "generator": manifest.generator, "request": request}
    return from_record({"format": 1, **origin, **record})
