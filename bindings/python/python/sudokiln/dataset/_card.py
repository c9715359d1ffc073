"""The card: the file that tells Hugging Face `datasets` a folder's splits and columns.

It is written in the part of YAML that is JSON.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from typing import Any

import pyarrow as pa

from .. import _engine
from . import _manifest
from ._columns import PICTURE, schema
from ._manifest import SPLITS, Manifest, Split

_DESCRIPTION = "Sudokiln data set "


def dump(manifest: Manifest, splits: Iterable[Split]) -> bytes:
    """The card for a finished folder.

    `datasets` finds its cached rows by the card and the folder's name, and ignores the files.
    So the card holds a digest of everything that decides the rows.
    """
    digest = hashlib.sha256(_manifest.dump(manifest) + _engine.VERSION.encode()).hexdigest()
    config = {"description": _DESCRIPTION + digest, **_config(manifest, splits)}
    return json.dumps({"configs": [config]}, indent=2).encode() + b"\n"


def is_ours(card: bytes, manifest: Manifest) -> bool:
    """Whether we wrote the card for this folder, at any size, and the user has not edited it."""
    try:
        stored = json.loads(card)
        description = stored["configs"][0].pop("description", _DESCRIPTION)
        has_our_description: bool = description.startswith(_DESCRIPTION)
    except (ValueError, TypeError, LookupError, AttributeError):
        return False
    choices = [SPLITS, (), *((split,) for split in SPLITS)]
    return has_our_description and stored in [
        {"configs": [_config(manifest, it)]} for it in choices
    ]


def _config(manifest: Manifest, splits: Iterable[Split]) -> dict[str, Any]:
    """`datasets` has no type for a map, so the column `techniques` is left out."""
    columns = [column for column in schema(manifest) if not pa.types.is_map(column.type)]
    return {
        "config_name": "default",
        "data_files": [{"split": split, "path": f"{split}/*.parquet"} for split in splits],
        "columns": [column.name for column in columns],
        "features": list(map(_feature, columns)),
    }


def _feature(column: Any) -> dict[str, Any]:
    kind = _kind(column.type)
    return {"name": column.name, **(kind if isinstance(kind, dict) else {"dtype": kind})}


def _kind(arrow_type: Any) -> Any:
    if arrow_type == PICTURE:
        return "image"
    if pa.types.is_list(arrow_type):
        return {"list": _kind(arrow_type.value_type)}
    if pa.types.is_struct(arrow_type):
        return list(map(_feature, arrow_type))
    return "float64" if arrow_type == pa.float64() else str(arrow_type)
