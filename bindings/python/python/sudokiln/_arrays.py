"""Converts in bulk between lines, flat arrays and arrays of squares."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._input import SYMBOLS
from .errors import InvalidArgumentError, UnreadableError

SIZES = range(4, len(SYMBOLS))
USUAL_SIZE = 9
NO_SYMBOL = 255


def _values_by_byte() -> bytes:
    values = {
        ord(it): value for value, symbol in enumerate(SYMBOLS) for it in symbol + symbol.lower()
    }
    return bytes({**values, ord("0"): 0}.get(byte, NO_SYMBOL) for byte in range(256))


_VALUES = _values_by_byte()
_SYMBOLS = SYMBOLS.encode().ljust(256, b"?")


def as_squares(
    grids: Any, size: int | None, *, checks_bytes: bool
) -> tuple[NDArray[np.uint8], tuple[int, ...]]:
    """The grids in C order with the shape (n, size, size), and the shape that results should have.

    The engine checks the digits of `uint8` arrays itself, so they are checked here only with
    `checks_bytes`.
    """
    if isinstance(grids, (str, bytes)):
        raise TypeError("grids must be an array or a list of lines, not one text")
    is_list_of_lines = isinstance(grids, (list, tuple)) and all(
        isinstance(it, str) for it in grids[:1]
    )
    array = None if is_list_of_lines else np.asarray(grids)
    if array is None or (array.ndim == 1 and array.dtype.kind in "OTU"):
        array = _from_lines(grids if array is None else array.tolist(), size or USUAL_SIZE)
    if array.dtype.kind not in "iu":
        raise TypeError(f"grids must hold integers or lines, not {array.dtype}")
    side = math.isqrt(math.prod(array.shape[1:]))
    if array.shape[1:] not in ((side, side), (side * side,)) or side not in SIZES:
        raise InvalidArgumentError(
            f"grids must have the shape (n, size, size) or (n, cells) with a size from {SIZES[0]} "
            f"to {SIZES[-1]}, not {array.shape}"
        )
    if size not in (None, side):
        raise InvalidArgumentError(f"size is {size}, but the grids are {side}x{side}")
    # A number of a wider type must be checked first, since it could wrap round to a digit.
    if (checks_bytes or array.dtype != np.uint8) and (wrong := (array < 0) | (array > side)).any():
        row = np.argwhere(wrong)[0][0]
        message = f"grids[{row}] holds {array[wrong][0]}, but digits run from 1 to {side}"
        raise InvalidArgumentError(message)
    return np.ascontiguousarray(array, np.uint8).reshape(-1, side, side), array.shape


def lines_of(squares: NDArray[np.uint8]) -> list[str]:
    text, cells = squares.tobytes().translate(_SYMBOLS).decode(), squares.shape[1] ** 2
    return [text[start : start + cells] for start in range(0, len(text), cells)]


def _from_lines(lines: Any, size_if_none: int) -> NDArray[np.uint8]:
    """Each line has a symbol for each cell, and may end in a line break."""
    try:
        lines = list(map(str.strip, lines))
    except TypeError:
        raise TypeError("a list of lines must hold only strings") from None
    size = math.isqrt(len(lines[0])) if lines else size_if_none
    cells, lengths = size * size, np.fromiter(map(len, lines), np.int64, len(lines))
    if lines and (size not in SIZES or lengths[0] != cells):
        raise UnreadableError(f"grids[0] has {lengths[0]} cells, which make no grid (9x9 has 81)")
    if (uneven := np.flatnonzero(lengths != cells)).size:
        row = int(uneven[0])
        raise UnreadableError(f"grids[{row}] has {lengths[row]} cells, not {cells}", row + 1)
    values = np.frombuffer("".join(lines).encode("ascii", "replace").translate(_VALUES), np.uint8)
    if (wrong := np.flatnonzero(values > size)).size:
        row, cell = divmod(int(wrong[0]), cells)
        message = f"grids[{row}] holds {lines[row][cell]!r}, which is no digit of {size}x{size}"
        raise UnreadableError(message, row + 1, cell + 1)
    return values.reshape(-1, size, size)
