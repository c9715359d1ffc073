"""Makes the calls that Python shares with JavaScript and C."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from typing import Any

from . import _engine
from ._arguments import check_names, seconds, to_json
from ._input import text_of
from .errors import RulesWarning
from .options import ReadOptions


def read_options(options: Mapping[str, Any], timeout: Any = None, **own: Any) -> str:
    """The options of a call that reads puzzles, as JSON. Its `own` must be checked already."""
    check_names(options, ReadOptions.__annotations__)
    read = {name.rstrip("_"): value for name, value in options.items()}
    return to_json({**read, **own, "timeout": seconds(timeout)})


def call(name: str, puzzle: Any, options: str) -> str:
    return _engine.call(name, text_of(puzzle), options, _warn)


def render_png(puzzle: Any, options: str, pixels: int | None, dpi: int) -> bytes:
    return _engine.render_png(text_of(puzzle), options, pixels, dpi, _warn)


def _warn(warning: str) -> None:
    # The user's code is above this function, `call`, and the public function.
    warnings.warn(warning, RulesWarning, stacklevel=4)
