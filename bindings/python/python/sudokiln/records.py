"""The data that calls return. Cells count from 0, row by row; digits count from 1."""

from __future__ import annotations

import copy
import json
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, Literal, TypedDict

from . import _engine
from ._names import MarkKind, Variant

__all__ = [
    "Book",
    "Cage",
    "Candidate",
    "Catalogue",
    "Clash",
    "Difficulty",
    "Findings",
    "Hint",
    "House",
    "Layout",
    "Mark",
    "MarkKind",
    "Practice",
    "Puzzle",
    "RuleExample",
    "RulesDescription",
    "Step",
    "Variant",
    "from_record",
]

Difficulty = Literal["beginner", "easy", "medium", "hard", "expert", "extreme"]


class Cage(TypedDict):
    """A killer cage: its cells add up to `sum` and repeat no digit."""

    sum: int
    cells: list[int]


class _MarkDetails(TypedDict, total=False):
    value: int
    digits: list[int]
    copy: list[int]
    bulb: int


class Mark(_MarkDetails):
    """A thermometer, a dot or another mark. Its kind decides which further fields it has."""

    kind: MarkKind
    cells: list[int]


class Candidate(TypedDict):
    """A digit in a cell."""

    cell: int
    digit: int


class House(TypedDict):
    """A group of cells that holds every digit once. `index` counts within its kind."""

    kind: str
    index: int


class Practice(TypedDict):
    """The first position on a puzzle's path where the technique to practise is needed."""

    technique: str
    position: str
    candidates: list[list[int]]


class _Evidence(TypedDict, total=False):
    digits: list[int]
    cells: list[int]
    houses: list[House]
    cover: list[House]
    cages: list[int]
    marks: list[int]
    variants: list[Variant]
    groups: list[dict[str, Any]]
    chains: list[dict[str, Any]]


class Step(_Evidence):
    """One deduction, with the evidence that its technique uses and the reasoning in words."""

    technique: str
    rating: float
    placements: list[Candidate]
    eliminations: list[Candidate]
    text: str


class _ClashDetails(TypedDict, total=False):
    house: House
    digit: int
    cage: int
    sum: int
    variant: Variant
    mark: int


class Clash(_ClashDetails):
    """A rule that some filled cells break. Its kind decides which further fields it has."""

    kind: Literal["house", "cage", "sum", "rule"]
    cells: list[int]


class Layout(TypedDict):
    """A puzzle's rules, laid out for drawing."""

    size: int
    grids: list[list[int]]
    """The row and column of each grid's top left cell. There is one, unless grids overlap."""
    regions: list[int]
    """Each cell's box or jigsaw region."""
    houses: list[dict[str, Any]]
    """Each house's `kind`, `index` and `cells`."""
    cages: list[Cage]
    peers: list[list[int]]
    """For each cell, those that cannot hold the same digit."""
    conflicts: list[int]
    """The cells whose givens break a rule outright."""
    figure: dict[str, Any]
    """The drawing of the empty grid, with all its marks."""


class RulesDescription(TypedDict):
    """A puzzle's rules in words."""

    rules: list[dict[str, Any]]
    """Each `variant` in force, with its `sentences`."""
    houses: list[str]
    """The name of each house, in the order of the layout."""
    captions: list[dict[str, Any]]
    """Each cage and then each mark, for a screen reader."""


class RuleExample(TypedDict):
    """A small picture of a variant's rule, with digits that obey it."""

    figure: dict[str, Any]
    digits: list[int]


class Catalogue(TypedDict):
    """The choices on offer. The first three map each name to its display name, in order."""

    difficulties: dict[Difficulty, str]
    variants: dict[Variant, str]
    techniques: dict[str, str]
    variant_rules: dict[Variant, str]
    technique_variants: dict[str, list[Variant]]
    """The variants of which a puzzle needs one for a technique to apply; none for a classic one."""
    practice: list[str]
    """The techniques that `generate` takes."""
    rare_practice: list[str]
    """Those of them whose puzzles take many seconds to find."""
    sizes: list[int]
    symmetries: list[str]
    formats: list[str]
    languages: list[str]


@dataclass(frozen=True)
class Book:
    """The files of a worksheet or a book, ready to be written."""

    pdf: bytes = field(repr=False)
    answers: bytes | None = field(repr=False)
    """A second PDF, if the plan asks for separate answers."""
    cover: bytes | None = field(repr=False)
    """A PDF of the cover, if the plan asks for one."""
    manifest: bytes = field(repr=False)
    """JSON Lines: each puzzle's record, with its seed and its place in the book."""
    pages: int
    warnings: list[str]
    """What you should know before printing, such as that the book is too thin to bind."""


@dataclass(frozen=True)
class Findings:
    """What `check` finds right and wrong with a puzzle."""

    status: Literal["unique", "multiple", "none"]
    valid: bool
    """No givens clash."""
    solved: bool
    """It is full and valid."""
    unique: bool
    minimal: bool
    """It is unique, and no single clue can go."""
    symmetry: list[str]
    """Each symmetry that the pattern of clues has."""
    clashes: list[Clash] = field(default_factory=list)
    redundant: list[int] = field(default_factory=list)
    """If it is unique, the clues that can each go."""
    redundant_marks: list[Mark] = field(default_factory=list)
    """If it is unique, the cages and marks that can each go."""
    solution_right: bool | None = None
    """Whether the solution that the input states is the true one."""


@dataclass(frozen=True)
class Hint:
    """Help with a position. Show `look`, `technique` and `reasoning` one after another."""

    kind: Literal["wrong-entry", "missing-note", "step", "reveal", "solved"]
    look: str
    technique: str
    reasoning: str
    houses: list[House] = field(default_factory=list)
    """The houses that `look` names."""
    mistakes: list[Candidate] = field(default_factory=list)
    """The wrong entries, or the candidates to put back."""
    steps: list[Step] = field(default_factory=list)
    """The next step, or the few that lead to a change in the player's entries or notes."""


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A record: a puzzle with its rules and whatever is known of it.

    Fields that do not apply are `None` or empty. It prints as a grid, and a notebook draws it.
    """

    puzzle: str
    """The givens, row by row: `.` for a blank, then `1`-`9` and `A`-`P`."""
    size: int
    clues: int
    format: int | None = None
    """The version of the record's layout."""
    solution: str | None = None
    box: tuple[int, int] | None = None
    """The height and width of a box. A jigsaw has none."""
    variants: list[Variant] = field(default_factory=list)
    regions: list[int] = field(default_factory=list)
    """A jigsaw's region for each cell."""
    cages: list[Cage] = field(default_factory=list)
    title: str | None = None
    author: str | None = None
    entries: str | None = None
    """The line of the digits that a player has entered, without the givens."""
    marks: list[list[int]] = field(default_factory=list)
    """Each cell's pencil marks."""
    difficulty: Difficulty | None = None
    rating: float | None = None
    """The value of the hardest step on the Sudoku Explainer scale."""
    rating_exact: bool = True
    """False where the rating is only a lower bound."""
    effort: float | None = None
    """A number that grows with the time that people take."""
    minutes: float | None = None
    """The time that a regular player is likely to take."""
    techniques: dict[str, int] = field(default_factory=dict)
    """How often the rating's path uses each technique."""
    seed: str | None = None
    index: int | None = None
    """Its place among the puzzles of its seed and request."""
    generator: int | None = None
    request: dict[str, Any] | None = None
    """What was asked of the generator, with the defaults filled in."""
    practice: Practice | None = None
    steps: list[Step] = field(default_factory=list)
    status: Literal["unique", "multiple", "none"] | None = None
    """What `solve` found."""
    solutions: list[str] = field(default_factory=list)
    """Two of the solutions, where the status is multiple."""
    other: dict[str, Any] = field(default_factory=dict)
    """Any further fields of the input, such as a table's other columns."""
    rules_text: str | None = None
    """The setter's own words for the rules. They are kept, and never applied."""
    rules_warning: str | None = None
    """Set where `rules_text` may say more than the rules in force. Show it beside any result."""
    constraints: list[Mark] = field(default_factory=list)
    """The marks of the rules, such as thermometers and dots."""
    all_given: list[MarkKind] = field(default_factory=list)
    """The kinds of mark that stand wherever their relation holds."""
    grids: list[list[int]] = field(default_factory=list)
    """For overlapping grids, each one's top left row and column. Lines leave out the gaps."""
    differences: list[int] = field(default_factory=list)
    """The cells in which the two `solutions` differ."""
    clashes: list[Clash] = field(default_factory=list)
    """The rules that the givens break, where the status is none."""

    def to_dict(self) -> dict[str, Any]:
        """The record as the command line writes it in JSON."""
        record = {name: value for name, value in vars(self).items() if value != _DEFAULTS[name]}
        if self.box:
            record["box"] = list(self.box)
        other = record.pop("other", {})
        return copy.deepcopy({**other, **record})

    def __hash__(self) -> int:
        return hash(self.puzzle)

    def __reduce__(self) -> tuple[Any, ...]:
        # It is pickled as a record, so that old pickles still load after fields are added.
        return from_record, (self.to_dict(),)

    def __repr__(self) -> str:
        shown = ("puzzle", "variants", "status", "difficulty", "rating", "seed", "index")
        parts = (f"{n}={getattr(self, n)!r}" for n in shown if getattr(self, n) != _DEFAULTS[n])
        return f"<Puzzle {' '.join(parts)}>"

    def __str__(self) -> str:
        return self._call("format", format="grid")

    def _repr_svg_(self) -> str:
        return self._call("render")

    def _call(self, name: str, **options: str) -> str:
        return _engine.call(name, json.dumps(self.to_dict()), json.dumps(options), lambda _: None)


_DEFAULTS = {
    each.name: each.default if each.default_factory is MISSING else each.default_factory()
    for each in fields(Puzzle)
}


def from_record(record: Mapping[str, Any]) -> Puzzle:
    """Wraps a record that the engine wrote. Pickles refer to this function by name."""
    known: dict[str, Any] = {"other": {}}
    for name, value in record.items():
        (known if name in _DEFAULTS and name != "other" else known["other"])[name] = value
    if "box" in known:
        known["box"] = tuple(known["box"])
    return Puzzle(**known)
