"""Orders for puzzles: a request with its seed, and which of its puzzles to make."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _engine
from ._arguments import (
    LARGEST,
    check_names,
    integer,
    seconds,
    seed_text,
    thread_count,
    to_json,
)
from ._exclusions import Source, sources
from ._input import text_of
from .errors import SudokilnError
from .options import Excluded, RequestOptions, Seed
from .records import Puzzle, from_record


@dataclass(frozen=True)
class Wishes:
    """The first `count` puzzles from index `start` on that are not to be skipped."""

    count: int
    start: int
    distinct: bool = False
    repeats: bool = False
    threads: int | None = None
    timeout: float | None = None

    def to_json(self, **more: Any) -> str:
        count = integer("count", self.count)
        checked = {
            "count": count,
            "start": integer("start", self.start, 0, LARGEST - max(count - 1, 0)),
            "threads": thread_count(self.threads),
            "timeout": seconds(self.timeout),
        }
        return to_json({**vars(self), **checked, **more})


class Order:
    """The endless, numbered series of puzzles that a request and a seed stand for."""

    def __init__(self, options: Mapping[str, Any], seed: Seed | None) -> None:
        version = options.get("generator")
        if version is None:
            version = default_version([options], seed)
        self.version = integer("generator", version, 0, 2**32 - 1)
        self.seed = seed_text(seed)
        self._generator = _engine.Generator(_request(options), self.seed, self.version)
        self.request: dict[str, Any] = json.loads(self._generator.request())

    def digits(self, wishes: Wishes, exclude: Excluded | None) -> tuple[bytearray, bytearray]:
        """The digits of the puzzles end to end, and those of their solutions."""
        return self._generator.digits(wishes.to_json(), sources(exclude))

    def records(
        self, wishes: Wishes, exclude: Excluded | None, rate: bool, effort: bool
    ) -> list[Puzzle]:
        """The puzzles as records. If it fails, the error holds those that it finished."""
        finished: list[str] = []
        options = wishes.to_json(rate=rate, effort=effort)
        try:
            self._generator.records(options, sources(exclude), finished)
        except SudokilnError as error:
            error.records = [from_record(json.loads(record)) for record in finished]
            raise
        return [from_record(json.loads(record)) for record in finished]

    def rows(
        self, wishes: Wishes, wanted: Mapping[str, Any], check: Callable[[], None] | None = None
    ) -> tuple[bytes, list[bytes]]:
        """A data set's rows as lines of JSON, and their pictures. `check` may raise to end it."""
        return self._generator.rows(wishes.to_json(), to_json(wanted), check)

    def keys_of(self, texts: list[Source]) -> frozenset[str]:
        """The canonical keys of the puzzles in some `sources`."""
        return frozenset(self._generator.keys_of(texts))


def default_version(requests: Iterable[Mapping[str, Any]], seed: Seed | None) -> int:
    """The version of the generator for a run that names none."""
    return _engine.default_version(list(map(_request, requests)), seed is not None)


def _request(options: Mapping[str, Any]) -> str:
    check_names(options, RequestOptions.__annotations__)
    template = options.get("template")
    text = None if template is None else text_of(template)
    return to_json({**options, "template": text, "generator": None})
