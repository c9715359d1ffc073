"""Checks the types and ranges of options, and writes them as JSON for the engine."""

from __future__ import annotations

import json
import numbers
import operator
import os
import secrets
import sys
from collections.abc import Collection, Mapping
from typing import Any

from .errors import InvalidArgumentError

LARGEST = 2**63 - 1
"""The largest count or index, which NumPy and Parquet can both hold."""
MOST_THREADS = 1024


def integer(name: str, value: Any, least: int = 0, most: int = LARGEST) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, numbers.Integral)):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        raise InvalidArgumentError(f"{name} must be from {least} to {most}, not {number}")
    return number


def flag(name: str, value: Any) -> bool:
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def seconds(timeout: Any) -> float | None:
    if timeout is None:
        return None
    if isinstance(timeout, bool) or not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout must be a number of seconds, not {timeout!r}")
    if not float(timeout) > 0:
        raise InvalidArgumentError(f"timeout must be above 0 seconds, not {timeout}")
    # JSON has no infinity.
    return min(float(timeout), sys.float_info.max)


def thread_count(threads: int | None) -> int:
    """The checked number of threads. The default is every core that this process may use."""
    if threads is not None:
        return integer("threads", threads, 1, MOST_THREADS)
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def seed_text(seed: Any) -> str:
    """The seed as text. For `None` it draws a random one of 64 bits."""
    if seed is None:
        return secrets.token_hex(8)
    if isinstance(seed, bool) or not isinstance(seed, (str, numbers.Integral)):
        raise TypeError(f"seed must be a string or an integer, not {seed!r}")
    return str(seed)


def given_seed(seed: Any) -> str:
    if seed is None:
        raise TypeError("seed must be a string or an integer, not None")
    return seed_text(seed)


def _plain(value: Any) -> Any:
    if isinstance(value, (set, frozenset)):
        return sorted(value)
    if not hasattr(value, "tolist"):
        raise TypeError(f"{value!r} is not a number, a string or a list")
    return value.tolist()


ENCODER = json.JSONEncoder(default=_plain, allow_nan=False)


def to_json(values: Mapping[str, Any]) -> str:
    """Leaves out what is `None`, and takes sets and NumPy's numbers and arrays too."""
    given = {name: value for name, value in values.items() if value is not None}
    try:
        return ENCODER.encode(given)
    except ValueError as error:
        raise InvalidArgumentError(str(error)) from None


def check_names(options: Mapping[str, Any], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise TypeError(f"there is no option {name!r}; the options include {', '.join(known)}")
