"""The types of what calls take. An option that is `None` counts as left out."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypedDict, Union

from .records import Difficulty, Puzzle, Variant

__all__ = [
    "Array",
    "Cells",
    "ExcludedFiles",
    "Language",
    "PuzzleInput",
    "ReadOptions",
    "RenderOptions",
    "RequestOptions",
    "RuleOptions",
    "Seed",
    "Span",
    "Symbols",
]

Language = Literal["en", "zh"]
Symbols = Literal["1-9a-p", "0-f", "a-p", "numbers", "zero-based"]


class Array(Protocol):
    """A NumPy array, a tensor or the like."""

    def tolist(self) -> Any: ...


Cells = Union[Sequence[Union[int, None]], Sequence[Sequence[Union[int, None]]], Array]
"""Digits row by row, flat or nested, with 0 or `None` for a blank."""

PuzzleInput = Union[str, Puzzle, Mapping[str, Any], Cells]
"""Text in any format that Sudokiln reads, links included; a record; or the cells."""

ExcludedFiles = Union["os.PathLike[str]", Iterable[Union["os.PathLike[str]", PuzzleInput]]]
"""The path of a file of puzzles, or a list of such paths and puzzles. A `str` is never a path."""

Excluded = Union[str, ExcludedFiles]

Span = Union[float, Sequence[float], str]
"""One value, a pair `(min, max)`, or text such as `"24..28"`. Both ends are included."""

Seed = Union[str, int]
"""The same seed and options always give the same result. 42 is "42"."""


class RuleOptions(TypedDict, total=False):
    """The rules, as far as they are the same for every puzzle."""

    size: int | None
    """The number of rows in a grid, from 4 to 25."""
    box: Sequence[int] | None
    """The height and width of a box."""
    variants: Sequence[Variant] | None


class ReadOptions(RuleOptions, total=False):
    """Settles what the input leaves open."""

    grids: Sequence[Sequence[int]] | None
    """Overlapping grids of one's own: the row and column of each one's top left cell, from 0."""
    symbols: Symbols | None
    """How text spells its digits."""
    from_: str | None
    """The format. It matters only where text can be read in two ways."""


class RenderOptions(ReadOptions, total=False):
    """What a picture shows, and how it looks."""

    solution: bool | None
    """Fills in the solution."""
    candidates: bool | None
    """Shows the digits that each blank cell can still take."""
    step: int | str | None
    """A step of `explain`: the one with this number from 1, or the first of this technique."""
    title: str | None
    """A heading; by default the puzzle's own title, or the step's technique."""
    ink: Literal["colour", "grey", "black"] | None
    """The default is colour."""
    bold_clues: bool | None
    """Sets the givens in bold."""
    line_weights: Sequence[float] | None
    """The widths of the thin and the thick lines in points, such as `(1, 3)`."""
    no_border: bool | None
    """Leaves out the white border."""
    lang: Language | None
    timeout: float | None


class RequestOptions(RuleOptions, total=False):
    """The wishes that a generated puzzle meets."""

    grids: Sequence[Sequence[int]] | None
    """Overlapping grids of one's own: the row and column of each one's top left cell, from 0."""
    difficulty: Difficulty | None
    """Medium (easy on 4x4), unless the options from `rating` to `full` describe the puzzle."""
    symmetry: str | None
    """Rotational, unless `clues`, `pattern`, `minimal` or `attempts` is set."""
    rating: Span | None
    technique: str | None
    """A technique that the puzzle needs, with nothing harder."""
    clues: Span | None
    all_given: bool | None
    """Every kropki dot or XV letter that holds is drawn."""
    minimal: bool | None
    """No clue can be removed."""
    attempts: int | None
    """Stop digging once this many removals had to be put back."""
    pattern: str | None
    """Where the clues stand: `x` for a clue and `.` for a blank, row by row."""
    template: str | Mapping[str, Any] | None
    """One's own drawing, as text in any format or as a record. The values it lacks are found."""
    full: bool | None
    """A finished grid instead of a puzzle."""
    generator: int | None
    """The version of the generator: by default 1 with a seed, else the best for the request."""
