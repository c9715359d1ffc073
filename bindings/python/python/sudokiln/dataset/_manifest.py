"""The manifest: everything that decides a data set's rows and the names of its files."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

from ..errors import FolderError

VERSION = 2
"""The version of the folder's layout, its columns and its split rule. Users keep folders for good,
so a change to any of them needs a new number, and the old numbers must still open."""

Split = Literal["train", "test"]
SPLITS: tuple[Split, ...] = ("train", "test")


@dataclass(frozen=True)
class Manifest:
    """What a data set was made from. The defaults describe a folder of version 1."""

    request: dict[str, Any]
    """The request, with its defaults filled in. For a mix it is the first."""
    seed: str
    generator: int
    count: int
    shard_size: int
    test_share: float
    steps: str | None
    """The language of the steps, if there are any."""
    excluded: str | None
    """The SHA-256 of the excluded canonical keys, sorted and joined, if there are any."""
    mix: tuple[dict[str, Any], ...] = ()
    """The requests that take turns, if there are several."""
    rate: bool = True
    effort: bool = False
    prose: bool = True
    """Whether the steps have their words."""
    pictures: int | None = None
    """The width of the pictures, if there are any."""
    earlier_counts: tuple[int, ...] = ()
    """The counts from which it has grown. A shard starts at each, so that old files stay."""
    columns_version: int = 1
    """The version that the folder began with. All its files have that version's columns."""

    @property
    def shards(self) -> range:
        """The shards' numbers."""
        return range(sum(map(len, self._starts())))

    def indices(self, shard: int) -> range:
        """The places of a shard's rows. Without a mix, they are the indices of its puzzles."""
        for starts in self._starts():
            if shard < len(starts):
                return range(starts[shard], min(starts[shard] + self.shard_size, starts.stop))
            shard -= len(starts)
        return range(self.count, self.count)

    def split_of(self, canonical_key: str) -> Split:
        """The split of a class. It depends on nothing but the key and `test_share`."""
        return "test" if canonical_key.lower() < first_train_key(self.test_share) else "train"

    def _starts(self) -> list[range]:
        """Where the shards start, for the first count and for each growth."""
        counts = (0, *self.earlier_counts, self.count)
        return [range(start, end, self.shard_size) for start, end in zip(counts, counts[1:])]


def first_train_key(test_share: float) -> str:
    """The bound between the splits. Keys that sort before it belong to the test split.

    Those are the keys whose first 16 digits, as a fraction of 2^64, are below `test_share`.
    """
    bound = math.ceil(test_share * 2**64)
    return f"{bound:016x}" if bound < 2**64 else "g"


_TYPES_1: dict[str, tuple[type, ...]] = {
    "request": (dict,),
    "seed": (str,),
    "generator": (int,),
    "count": (int,),
    "shard_size": (int,),
    "test_share": (float, int),
    "steps": (str, type(None)),
    "excluded": (str, type(None)),
}
_TYPES_2: dict[str, tuple[type, ...]] = {
    **_TYPES_1,
    "mix": (list,),
    "rate": (bool,),
    "effort": (bool,),
    "prose": (bool,),
    "pictures": (int, type(None)),
    "earlier_counts": (list,),
    "columns_version": (int,),
}


def dump(manifest: Manifest) -> bytes:
    return json.dumps({"version": VERSION, **asdict(manifest)}, indent=2).encode() + b"\n"


def parse(text: bytes, name: str) -> Manifest:
    """Reads a manifest of any version. `name` says where it is from."""
    try:
        stored = json.loads(text)
        version = stored["version"]
    except (ValueError, TypeError, KeyError):
        raise FolderError(f"{name} is damaged: it is not JSON with a version") from None
    if version not in (1, VERSION):
        raise FolderError(f"{name} has version {version}, but this release reads up to {VERSION}")
    values: dict[str, Any] = {}
    for field, types in (_TYPES_1 if version == 1 else _TYPES_2).items():
        value = stored.get(field)
        if type(value) not in types or not _is_sound(field, value, stored):
            raise FolderError(f"{name} is damaged: its {field} is {value!r}")
        values[field] = tuple(value) if isinstance(value, list) else value
    return Manifest(**values)


def _is_sound(field: str, value: Any, stored: dict[str, Any]) -> bool:
    if field in ("count", "shard_size"):
        return bool(value >= 1)
    if field == "test_share":
        return bool(0 <= value <= 1)
    if field == "mix":
        return all(isinstance(request, dict) for request in value)
    if field == "earlier_counts":
        counts = [0, *value, stored["count"]]
        return all(type(it) is int for it in counts) and counts == sorted(set(counts))
    return field != "columns_version" or value in (1, VERSION)


def differences(stored: Manifest, asked: Manifest) -> dict[str, str]:
    """The fields in which the two differ, each with a clause that says how."""
    names = (
        f.name for f in fields(Manifest) if f.name not in ("earlier_counts", "columns_version")
    )
    pairs = ((name, getattr(stored, name), getattr(asked, name)) for name in names)
    return {name: f"its {name} is {old!r}, not {new!r}" for name, old, new in pairs if old != new}
