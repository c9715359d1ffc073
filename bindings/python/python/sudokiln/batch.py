"""Many puzzles at once, as NumPy arrays of shape (n, size, size) with 0 for a blank.

The calls also take arrays of shape (n, cells), and lists of lines.

Every call uses all cores unless given `threads`, and its result does not depend on their number.
It reads its input in place, so no other thread may write to that meanwhile.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arguments import (
    check_names,
    given_seed,
    integer,
    seconds,
    thread_count,
    to_json,
)
from ._arrays import as_squares, lines_of
from ._input import answer_text, several
from ._order import Order, Wishes
from .errors import InvalidArgumentError, UnsupportedError
from .options import ExcludedFiles, PuzzleInput, RequestOptions, RuleOptions, Seed

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Generated",
    "Solved",
    "canonical_key",
    "count_solutions",
    "format",
    "generate",
    "parse",
    "rate",
    "score",
    "solve",
    "transform",
]


class Generated(NamedTuple):
    """Two arrays of shape (n, size, size)."""

    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]


class Solved(NamedTuple):
    """The solutions, all 0 where there is not exactly one, and the counts: 0, 1, or 2 for more."""

    solutions: NDArray[np.uint8]
    counts: NDArray[np.uint8]


def generate(
    count: int,
    *,
    seed: Seed | None = None,
    start: int = 0,
    distinct: bool = False,
    repeats: bool = False,
    exclude: Iterable[PuzzleInput] | str | ExcludedFiles | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    **request: Unpack[RequestOptions],
) -> Generated:
    """The puzzles of `sudokiln.generate_many`, and their solutions."""
    order = Order(request, seed)
    _check_variants(order.request)
    size = order.request["size"]
    wishes = Wishes(count, start, distinct, repeats, threads, timeout)
    puzzles, solutions = order.digits(wishes, exclude)
    return Generated(_array(puzzles, size), _array(solutions, size))


def solve(
    grids: ArrayLike,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[RuleOptions],
) -> Solved:
    """Solves each grid and proves whether its solution is the only one."""
    values, shape = _squares(grids, rules)
    solutions, counts = np.zeros(values.shape, np.uint8), np.zeros(len(values), np.uint8)
    _engine_grids(values, rules, threads, timeout).solve(solutions, counts)
    return Solved(solutions.reshape(shape), counts)


def count_solutions(
    grids: ArrayLike,
    *,
    limit: int = 100_000,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[RuleOptions],
) -> NDArray[np.int64]:
    """Each grid's number of solutions, or `limit` if that is smaller."""
    counts = _grids(grids, rules, threads, timeout).count(integer("limit", limit, 1))
    return np.frombuffer(counts, np.int64).copy()


def rate(
    grids: ArrayLike,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[RuleOptions],
) -> NDArray[np.float64]:
    """Each grid's rating, or NaN where it does not have exactly one solution."""
    return np.array(_grids(grids, rules, threads, timeout).rate(), np.float64)


def canonical_key(
    grids: ArrayLike,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[RuleOptions],
) -> NDArray[np.str_]:
    """Each grid's `sudokiln.canonical_key`."""
    return np.array(_grids(grids, rules, threads, timeout).canonical_keys(), "U32")


def score(
    grids: ArrayLike,
    answers: Iterable[object],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[RuleOptions],
) -> NDArray[np.float64]:
    """Each answer's `sudokiln.score`, or NaN where its grid does not have exactly one solution.

    The answers are an array like the grids, or a list of anything that `sudokiln.score` takes.
    """
    values, _ = _squares(grids, rules)
    engine = _engine_grids(values, rules, threads, timeout)
    given: Any = np.asarray(answers) if hasattr(answers, "__array__") else answers
    if isinstance(given, np.ndarray) and given.dtype.kind in "iuf":
        size = values.shape[1]
        if given.shape not in (values.shape, (len(values), size * size)):
            message = f"the answers have the shape {given.shape}, but the grids {values.shape}"
            raise InvalidArgumentError(message)
        # Other numbers are replaced first, since a cast to uint8 could turn them into digits.
        digits = np.where(np.isin(given, range(size + 1)), given, size + 1)
        scores = engine.score_values(np.ascontiguousarray(digits, np.uint8).reshape(values.shape))
    else:
        texts = [answer_text(answer) for answer in several("answers", given)]
        if len(texts) != len(values):
            raise InvalidArgumentError(f"there are {len(values)} grids, but {len(texts)} answers")
        scores = engine.score_texts(texts)
    return np.array(scores, np.float64)


def transform(
    grids: ArrayLike,
    seed: Seed,
    *,
    start: int = 0,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[RuleOptions],
) -> NDArray[np.uint8]:
    """The puzzles of `sudokiln.transform_many`.

    A transform depends on the seed and the place alone, so the same call moves the solutions alike.
    """
    values, shape = _squares(grids, rules)
    engine = _engine_grids(values, rules, threads, timeout)
    digits = engine.transform(given_seed(seed), integer("start", start))
    return np.frombuffer(digits, np.uint8).reshape(shape).copy()


def parse(grids: ArrayLike) -> NDArray[np.uint8]:
    """Lines, or an array of shape (n, cells), as a new array of shape (n, size, size)."""
    return as_squares(grids, None, checks_bytes=True)[0].copy()


def format(grids: ArrayLike) -> list[str]:
    """Each grid as a line, with `.` for a blank."""
    return lines_of(as_squares(grids, None, checks_bytes=True)[0])


def _array(values: bytearray, size: int) -> NDArray[np.uint8]:
    return np.frombuffer(values, np.uint8).reshape(-1, size, size)


def _check_variants(rules: Mapping[str, Any]) -> None:
    variants = rules.get("variants") or ()
    if rules.get("grids") or any(name in _engine.OVERLAPPING_VARIANTS for name in variants):
        raise UnsupportedError(
            "an array of squares cannot hold overlapping grids; "
            "use sudokiln.generate_many, sudokiln.solve or sudokiln.dataset"
        )
    for variant in variants:
        if variant in _engine.VARIANTS_WITH_LAYOUT:
            raise UnsupportedError(
                f"an array cannot hold the layout of each {variant} puzzle; "
                "use sudokiln.generate_many, sudokiln.solve or sudokiln.dataset"
            )


def _grids(
    grids: ArrayLike, rules: Mapping[str, Any], threads: int | None, timeout: float | None
) -> _engine.Grids:
    return _engine_grids(_squares(grids, rules)[0], rules, threads, timeout)


def _squares(
    grids: ArrayLike, rules: Mapping[str, Any]
) -> tuple[NDArray[np.uint8], tuple[int, ...]]:
    check_names(rules, RuleOptions.__annotations__)
    _check_variants(rules)
    return as_squares(grids, rules.get("size"), checks_bytes=False)


def _engine_grids(
    values: NDArray[np.uint8], rules: Mapping[str, Any], threads: int | None, timeout: float | None
) -> _engine.Grids:
    stated = to_json({**rules, "size": values.shape[1]})
    return _engine.Grids(values, stated, thread_count(threads), seconds(timeout))
