"""Turns the forms that a puzzle or an answer can take into text for the engine's reader."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from ._arguments import ENCODER, integer, to_json
from ._frames import fields_of, is_row, rows_of
from .errors import InvalidArgumentError
from .records import Puzzle

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


def line_of(cells: Any) -> str:
    """The line of flat or nested cells."""

    def listed(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else value

    def is_list(value: Any) -> bool:
        return isinstance(value, Sequence) and not isinstance(value, (str, bytes, bytearray))

    if not is_list(listed(cells)):
        raise TypeError(f"a grid is a string, a record or an array, not {type(cells).__name__}")
    values = [listed(item) for item in listed(cells)]
    if values and is_list(values[0]):
        size = len(values)
        for number, row in enumerate(values, 1):
            if not is_list(row) or len(row) != size:
                message = f"a grid of {size} rows needs {size} cells in row {number}"
                raise InvalidArgumentError(message)
        values = [value for row in values for value in row]
    return "".join(
        "." if value is None else SYMBOLS[integer(f"cell {cell}", value, 0, len(SYMBOLS) - 1)]
        for cell, value in enumerate(values)
    )


def text_of(puzzle: Any) -> str:
    """Any form of a puzzle as text for the engine's reader."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, Puzzle):
        return to_json(puzzle.to_dict())
    if is_row(puzzle):
        return to_json(fields_of(puzzle))
    # The cells are sent as a record, so that the reader need not guess how digits are spelled.
    return to_json({"puzzle": line_of(puzzle)})


def answer_text(answer: Any) -> str:
    """An answer as text. Whatever is no grid gives text that scores 0."""
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, str):
        # The engine refuses half of a surrogate pair.
        return answer.encode(errors="replace").decode()
    for spell in (line_of, text_of, ENCODER.encode):
        with suppress(TypeError, ValueError, RecursionError):
            return answer_text(spell(answer))
    return ""


def several(name: str, items: Iterable[Any]) -> Iterable[Any]:
    """The items of a list, or the rows of a data frame.

    A single text or record is refused, since it would be taken apart into characters or keys.
    """
    if isinstance(items, (str, bytes)) or is_row(items):
        raise TypeError(f"{name} must be a list, not {type(items).__name__}")
    return rows_of(items)
