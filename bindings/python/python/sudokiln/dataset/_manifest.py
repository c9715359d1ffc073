"""The manifest: everything that decides a data set's rows and the names of its files."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal

from ..errors import FolderError

VERSION = 1
"""The version of the folder's layout, its columns and its split rule. Users keep folders for good,
so a change to any of them needs a new number, and the old numbers must still open."""

Split = Literal["train", "test"]
SPLITS: tuple[Split, ...] = ("train", "test")


@dataclass(frozen=True)
class Manifest:
    """What a data set was made from."""

    request: dict[str, Any]
    """The request, with its defaults filled in."""
    seed: str
    generator: int
    count: int
    shard_size: int
    test_share: float
    steps: str | None
    """The language of the steps, if there are any."""
    excluded: str | None
    """The SHA-256 of the excluded canonical keys, sorted and joined, if there are any."""

    @property
    def shards(self) -> range:
        """The shards' numbers."""
        return range(-(-self.count // self.shard_size))

    def indices(self, shard: int) -> range:
        """The indices of a shard's puzzles."""
        return range(self.count)[shard * self.shard_size : (shard + 1) * self.shard_size]

    def split_of(self, canonical_key: str) -> Split:
        """The split of a class. It depends on nothing but the key and `test_share`."""
        return "test" if int(canonical_key[:16], 16) < self.test_share * 2**64 else "train"


_TYPES: dict[str, tuple[type, ...]] = {
    "request": (dict,),
    "seed": (str,),
    "generator": (int,),
    "count": (int,),
    "shard_size": (int,),
    "test_share": (float, int),
    "steps": (str, type(None)),
    "excluded": (str, type(None)),
}


def dump(manifest: Manifest) -> bytes:
    return json.dumps({"version": VERSION, **asdict(manifest)}, indent=2).encode() + b"\n"


def parse(text: bytes, name: str) -> Manifest:
    """Reads a manifest. `name` says where it is from."""
    try:
        stored = json.loads(text)
        version = stored["version"]
    except (ValueError, TypeError, KeyError):
        raise FolderError(f"{name} is damaged: it is not JSON with a version") from None
    if version != VERSION:
        raise FolderError(f"{name} has version {version}, but this release reads version {VERSION}")
    for field, types in _TYPES.items():
        value = stored.get(field)
        if type(value) not in types or (field in ("count", "shard_size") and value < 1):
            raise FolderError(f"{name} is damaged: its {field} is {value!r}")
    return Manifest(**{field: stored.get(field) for field in _TYPES})


def differences(stored: Manifest, asked: Manifest) -> list[str]:
    """Each field on which they disagree, in words."""
    pairs = ((f.name, getattr(stored, f.name), getattr(asked, f.name)) for f in fields(Manifest))
    return [f"its {name} is {old!r}, not {new!r}" for name, old, new in pairs if old != new]
