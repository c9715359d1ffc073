"""Worksheets and books as PDF."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _engine
from ._arguments import seconds, seed_text, thread_count, to_json
from ._call import call
from ._exclusions import sources
from ._input import several
from .errors import InvalidArgumentError
from .options import ExcludedFiles, PuzzleInput, Seed
from .records import Book

OWN_PUZZLES = "<puzzles>"
"""The name by which the engine knows the caller's own puzzles among the plan's files."""


def book(
    plan: str | os.PathLike[str] | Mapping[str, Any],
    *,
    puzzles: Iterable[PuzzleInput] | None = None,
    seed: Seed | None = None,
    exclude: str | ExcludedFiles | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Book:
    """Makes the book of a plan: a `Path` to its TOML file, that text, or the same keys in a dict.

    The files that the plan names lie beside it, or else in the current folder.

    Args:
        puzzles: Your own puzzles, which become one more section after those of the plan.
        seed: Takes the place of the plan's. Without either, a random one is drawn.
        exclude: Puzzles to keep out, such as the manifest of an earlier book.
    """
    folder, own = Path(), None
    if isinstance(plan, os.PathLike):
        path = Path(plan).expanduser()
        folder, plan = path.parent, _read_plan(path)
    if puzzles is not None:
        own = "\n".join(call("parse", it, "") for it in several("puzzles", puzzles)).encode()
        plan = _with_own_section(plan)
    text = "\n".join(_pairs(plan)) if isinstance(plan, Mapping) else plan
    wishes = {
        "folder": str(folder),
        "seed": None if seed is None else seed_text(seed),
        "random_seed": seed_text(None),
        "threads": thread_count(threads),
        "timeout": seconds(timeout),
    }
    return Book(*_engine.book(text, to_json(wishes), own, sources(exclude)))


def _with_own_section(plan: str | Mapping[str, Any]) -> str | Mapping[str, Any]:
    if isinstance(plan, Mapping):
        return {**plan, "section": [*plan.get("section", ()), {"file": OWN_PUZZLES}]}
    return f'{plan}\n[[section]]\nfile = "{OWN_PUZZLES}"\n'


def _read_plan(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidArgumentError(f"{path} is not text in UTF-8; save it as that") from None


def _pairs(table: Mapping[str, Any]) -> list[str]:
    given = ((key, value) for key, value in table.items() if value is not None)
    return [f"{_toml(str(key).replace('_', '-'))} = {_toml(value)}" for key, value in given]


def _toml(value: Any) -> str:
    """TOML spells strings, numbers and truth values as JSON does."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    plain = os.fspath(value) if isinstance(value, os.PathLike) else value
    return json.dumps(plain, ensure_ascii=False)
