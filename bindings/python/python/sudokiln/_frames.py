"""The rows of data frames and tables, whichever library holds them. None of those is imported."""

from __future__ import annotations

import datetime
import math
import numbers
from collections.abc import Iterable, Mapping
from typing import Any


def is_row(value: Any) -> bool:
    """Whether it is one record. A row of pandas is no mapping, but its keys name its columns."""
    if isinstance(value, Mapping):
        return True
    if getattr(value, "ndim", None) != 1 or not hasattr(value, "keys"):
        return False
    return any(name in value for name in ("puzzle", "solution", "answer"))


def is_table(value: Any) -> bool:
    return any(hasattr(value, name) for name in ("column_names", "iter_rows", "iterrows"))


def fields_of(row: Any) -> dict[str, Any]:
    """The fields of a row without nulls or a data set's picture, and with dates as text."""
    return {
        name: value.isoformat() if isinstance(value, datetime.date) else value
        for name, value in dict(row).items()
        if not _is_null(value) and (name != "picture" or not _is_picture(value))
    }


def rows_of(items: Any) -> Iterable[Any]:
    """The rows of a table, whose iterator would give its columns. Anything else passes through."""
    rows: Iterable[Any] = items
    if hasattr(items, "to_pylist"):  # Arrow
        rows = items.to_pylist()
    elif hasattr(items, "iter_rows"):  # polars
        rows = items.iter_rows(named=True)
    elif hasattr(items, "iterrows"):  # pandas
        rows = items.to_dict("records")
    else:
        return rows
    return map(_cells_or_record, rows)


def _cells_or_record(row: Any) -> Any:
    """A row of nothing but numbers has a column for each cell."""
    if isinstance(row, Mapping) and all(isinstance(it, numbers.Real) for it in row.values()):
        return list(row.values())
    return row


def _is_null(value: Any) -> bool:
    is_nan = isinstance(value, float) and math.isnan(value)
    return value is None or is_nan or type(value).__name__ in ("NAType", "NaTType")


def _is_picture(value: Any) -> bool:
    """Hugging Face `datasets` gives an image of Pillow, and the other readers give its bytes."""
    return hasattr(value, "getpixel") or (isinstance(value, Mapping) and "bytes" in value)
