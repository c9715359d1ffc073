"""Reads the option `exclude`: puzzles, tables and files, as texts for the engine."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Optional

from ._frames import is_row, is_table, rows_of
from ._input import text_of
from .errors import InvalidArgumentError, UnreadableError, UnsupportedError
from .options import Excluded
from .records import Puzzle

Source = tuple[Optional[str], bytes]
"""A text of puzzles, after the name of its file if it has one."""

_PARQUET_MAGIC = b"PAR1"
_BULKY_COLUMNS = ("steps", "picture")


def sources(exclude: Excluded | None) -> list[Source]:
    if exclude is None:
        return []
    is_one = isinstance(exclude, (str, os.PathLike, Puzzle)) or is_row(exclude)
    items = [exclude] if is_one or is_table(exclude) else rows_of(exclude)
    return [_source(it) for item in items for it in (rows_of(item) if is_table(item) else [item])]


def _source(item: Any) -> Source:
    if not isinstance(item, os.PathLike):
        return None, text_of(item).encode()
    path = Path(item).expanduser()
    if path.is_dir():
        raise InvalidArgumentError(
            f"{path} is a folder; to exclude a data set, "
            "pass sudokiln.dataset.open(folder).puzzles()"
        )
    content = path.read_bytes()
    return str(path), _from_parquet(path) if content.startswith(_PARQUET_MAGIC) else content


def _from_parquet(path: Path) -> bytes:
    """The rows of the file, as a line of JSON each."""
    try:
        import pyarrow as pa
        import pyarrow.parquet as pq
    except ImportError:
        message = f"{path} is Parquet, which needs PyArrow: pip install 'sudokiln[dataset]'"
        raise UnsupportedError(message) from None
    try:
        with pq.ParquetFile(path) as file:
            table = file.read([it for it in file.schema_arrow.names if it not in _BULKY_COLUMNS])
        return "\n".join(map(text_of, rows_of(table))).encode()
    except (pa.ArrowException, TypeError) as error:
        raise UnreadableError(f"{path} cannot be read as a table of puzzles: {error}") from None
