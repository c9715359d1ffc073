"""A request with its seed, and the skipping of repeated and excluded puzzles."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from . import _engine
from ._arguments import (
    LARGEST,
    check_names,
    integer,
    seconds,
    seed_text,
    text_of,
    thread_count,
    to_json,
)
from .errors import ImpossibleError, InvalidArgumentError
from .options import PuzzleInput, RequestOptions, Seed
from .records import Puzzle


class Batch(NamedTuple):
    """The puzzles of a range of indices."""

    puzzles: bytearray
    solutions: bytearray
    details: list[tuple[str, str, str, str]]
    """Each puzzle's record, steps, exact key and canonical key, as far as they were wanted."""


class Order:
    """The endless, numbered series of puzzles that a request and a seed stand for."""

    def __init__(self, options: Mapping[str, Any], seed: Seed | None) -> None:
        check_names(options, RequestOptions.__annotations__)
        version = options.get("generator")
        version = None if version is None else integer("generator", version, 0, 2**32 - 1)
        self.seed = seed_text(seed)
        self._generator = _engine.Generator(
            to_json({**options, "generator": None}), self.seed, version
        )
        self.version = self._generator.version()
        self.request: dict[str, Any] = json.loads(self._generator.request())

    def batch(
        self, start: int, count: int, wanted: Mapping[str, Any], threads: int, timeout: float | None
    ) -> Batch:
        return Batch(*self._generator.batch(start, count, to_json(wanted), threads, timeout))

    def keys_of(self, puzzles: Iterable[PuzzleInput] | str | None) -> frozenset[str]:
        """The canonical keys of puzzles. A text may hold many."""
        if puzzles is None:
            return frozenset()
        # The rules that this request's puzzles would have lost if they were kept as lines.
        kinds = [
            kind for kind in self.request.get("variants", ()) if kind in ("diagonal", "windoku")
        ]
        unstated = to_json({"variants": kinds, "box": self._unusual_box()})
        texts = map(text_of, [puzzles] if isinstance(puzzles, (str, Puzzle, Mapping)) else puzzles)
        return frozenset(
            entry.canonical_key()
            for text in texts
            if text.strip()
            for entry in _engine.parse_all(text, unstated)
        )

    def _unusual_box(self) -> list[int] | None:
        box: list[int] | None = self.request.get("box")
        if box is None:
            return None
        blank = _engine.Input(to_json({"puzzle": "." * self.request["size"] ** 2}), "{}")
        return None if box == json.loads(blank.record())["box"] else box

    def fill(
        self,
        count: int,
        start: int,
        sieve: Sieve,
        wanted: Mapping[str, Any],
        threads: int | None,
        timeout: float | None,
    ) -> Iterator[tuple[Batch, Sequence[int]]]:
        """Batches, with the places in each of the puzzles that pass, until `count` have passed."""
        left = count = integer("count", count)
        start = integer("start", start, 0, LARGEST - max(count - 1, 0))
        threads, allowed = thread_count(threads), seconds(timeout)
        deadline = time.monotonic() + (allowed or math.inf)
        while left:
            if sieve.has_run_out():
                found = count - left
                raise ImpossibleError(f"only {found} different puzzles were found for this request")
            # Asking for more than is left pays only once most puzzles are being skipped.
            asked = max(left, min(sieve.repeats_in_a_row, 4096))
            remaining = None if allowed is None else deadline - time.monotonic()
            batch = self.batch(start, asked, {**wanted, **sieve.wanted}, threads, remaining)
            places = sieve.sift(batch, left) if sieve.is_needed else range(left)
            yield batch, places
            start, left = start + asked, left - len(places)


class Sieve:
    """Skips repeats and excluded puzzles by the command line's rules."""

    def __init__(
        self,
        order: Order,
        distinct: bool = False,
        repeats: bool = False,
        exclude: Iterable[PuzzleInput] | str | None = None,
    ) -> None:
        if distinct and repeats:
            raise InvalidArgumentError("distinct skips the repeats that repeats keeps; choose one")
        self._is_distinct = distinct
        self._excluded = order.keys_of(exclude)
        self._met: set[str] = set()
        self.repeats_in_a_row = 0
        self.wanted = {
            "exact_key": not repeats and order.request["size"] <= 6,
            "canonical_key": bool(distinct or self._excluded),
        }
        self.is_needed = any(self.wanted.values())

    def sift(self, batch: Batch, most: int) -> list[int]:
        """The places of the first puzzles that pass."""
        places: list[int] = []
        for place, (_, _, exact, canonical) in enumerate(batch.details):
            is_excluded = canonical in self._excluded
            # Remembering excluded puzzles is the way to notice that nothing else is left.
            key = canonical if self._is_distinct or is_excluded else exact
            if key and key in self._met:
                self.repeats_in_a_row += 1
                continue
            self._met.add(key)
            self.repeats_in_a_row = 0
            if not is_excluded:
                places.append(place)
            if len(places) == most:
                break
        return places

    def has_run_out(self) -> bool:
        """If puzzles were equally likely, the chance of having missed one would be under e^-20."""
        return self.repeats_in_a_row >= 2000 + 20 * len(self._met)
