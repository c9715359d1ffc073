"""A data set's columns, and their Arrow types."""

from __future__ import annotations

from typing import Any

import pyarrow as pa

from .. import _engine
from ._manifest import Manifest

NUMBERS = pa.list_(pa.int16())
NAMES = pa.list_(pa.string())
PICTURE = pa.struct([("bytes", pa.binary()), ("path", pa.string())])
"""An image as `datasets` stores one."""


def schema(manifest: Manifest) -> Any:
    columns = {
        "index": pa.int64(),
        "split": pa.string(),
        "puzzle": pa.string(),
        "solution": pa.string(),
        "clues": pa.int16(),
    }
    if manifest.rate:
        columns.update(difficulty=pa.string(), rating=pa.float64(), rating_exact=pa.bool_())
        columns["techniques"] = pa.map_(pa.string(), pa.int32())
    columns["canonical_key"] = pa.string()
    if manifest.mix:
        columns["mix_entry"] = pa.int16()
    columns.update(_rules(manifest))
    if manifest.effort:
        columns.update(effort=pa.float64(), minutes=pa.float64())
    if manifest.steps:
        columns["steps"] = pa.string()
    if manifest.steps and manifest.columns_version > 1:
        columns.update(step_count=pa.int32(), step_techniques=NAMES, step_rating=pa.float64())
    if manifest.pictures:
        columns["picture"] = PICTURE
    return pa.schema(columns, metadata={"sudokiln": _engine.VERSION})


def _rules(manifest: Manifest) -> dict[str, Any]:
    requests = manifest.mix or (manifest.request,)
    variants = {variant for request in requests for variant in request.get("variants", ())}
    overlapping = variants & set(_engine.OVERLAPPING_VARIANTS)
    marked = (variants & set(_engine.VARIANTS_WITH_LAYOUT)) - overlapping - {"jigsaw", "killer"}
    columns: dict[str, Any] = {}
    if manifest.columns_version > 1:
        columns.update(size=pa.int16(), box=NUMBERS, variants=NAMES)
    else:
        marked = set() if overlapping else variants - {"diagonal", "windoku", "jigsaw", "killer"}
    if "jigsaw" in variants:
        columns["regions"] = NUMBERS
    if "killer" in variants:
        columns["cages"] = pa.list_(pa.struct([("sum", pa.int16()), ("cells", NUMBERS)]))
    if overlapping:
        columns["grids"] = pa.list_(NUMBERS)
    # A template may draw cages that overlap, which count as marks.
    if marked or (manifest.columns_version > 1 and any("template" in it for it in requests)):
        columns.update(constraints=pa.string(), all_given=NAMES)
    return columns
