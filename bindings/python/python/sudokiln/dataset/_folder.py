"""The folder and its files.

    _manifest.json
    .huggingface.yaml                           once the data set is finished
    train/000000000000-000000049999.parquet     a shard's first and last row
    test/000000000000-000000049999.parquet

Parquet readers pass over names that start with `_` or `.`. A file gets its name only once it is
whole, so a shard is finished when both of its files are there.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ..errors import FolderError, InvalidArgumentError
from ..records import Puzzle
from . import _card, _manifest
from ._manifest import SPLITS, Manifest, Split
from ._rows import puzzle_of
from ._shard import Shard
from ._storage import UNFINISHED, Local, Remote, storage

MANIFEST = "_manifest.json"
CARD = ".huggingface.yaml"


@dataclass(frozen=True)
class Dataset:
    """A folder of shards, and what they were made from. Its `len` is the number of rows."""

    folder: Path | Any
    """A `Path`, or a URL as a string. The `files` have the same type."""
    manifest: Manifest
    _options: Mapping[str, Any] | None = field(default=None, repr=False, compare=False)

    def missing(self) -> list[int]:
        """The numbers of the shards that are absent or cut short."""
        files = self._storage()
        present = {f"{split}/{name}" for split in SPLITS for name in files.entries(split)}

        def is_finished(shard: int) -> bool:
            names = (self._name(split, shard) for split in SPLITS)
            return all(name in present and _is_whole(files, name) for name in names)

        return [shard for shard in self.manifest.shards if not is_finished(shard)]

    def files(self, split: Split | None = None) -> list[Path] | Any:
        """The files of one split or both, in shard order. The data set must be finished."""
        return list(map(self._storage().place, self._finished(split)))

    def puzzles(self, split: Split | None = None) -> Iterator[Puzzle]:
        """The rows of `files` as records with their rules, read a few at a time."""
        files = self._storage()
        for name in self._finished(split):
            with files.open(name) as stream, pq.ParquetFile(stream) as file:
                columns = [it for it in file.schema_arrow.names if it != "picture"]
                for rows in file.iter_batches(batch_size=1024, columns=columns):
                    yield from (puzzle_of(row, self.manifest) for row in rows.to_pylist())

    def __len__(self) -> int:
        files = self._storage()
        return sum(_row_count(files, name) for name in self._finished(None))

    def __bool__(self) -> bool:
        # Otherwise `if dataset` would count the rows, and fail on an unfinished folder.
        return True

    def _finished(self, split: Split | None) -> list[str]:
        if split is not None and split not in SPLITS:
            raise InvalidArgumentError(f"split must be 'train' or 'test', not {split!r}")
        if missing := self.missing():
            raise FolderError(
                f"{self.folder} lacks {len(missing)} of its {len(self.manifest.shards)} shards; "
                "make the same call to write again"
            )
        splits = SPLITS if split is None else (split,)
        return [self._name(each, shard) for shard in self.manifest.shards for each in splits]

    def _name(self, split: Split, shard: int) -> str:
        rows = self.manifest.indices(shard)
        return f"{split}/{rows[0]:012}-{rows[-1]:012}.parquet"

    def _storage(self) -> Local | Remote:
        return storage(self.folder, self._options)


def load(folder: str | os.PathLike[str], options: Mapping[str, Any] | None) -> Dataset:
    files = storage(folder, options)
    if not files.is_file(MANIFEST):
        raise FolderError(f"{files.place()} is not a data set: there is no {files.place(MANIFEST)}")
    with files.open(MANIFEST) as file:
        manifest = _manifest.parse(file.read(), str(files.place(MANIFEST)))
    return Dataset(files.place(), manifest, options)


def find(folder: str | os.PathLike[str], options: Mapping[str, Any] | None) -> Dataset | None:
    """The data set in the folder, or none if the folder is absent or empty."""
    files = storage(folder, options)
    if files.is_file():
        raise FolderError(f"{folder} is a file; choose a folder")
    entries = files.entries()
    if MANIFEST in entries:
        return load(folder, options)
    # A file manager's hidden files, or a manifest that was never finished, do not count.
    if not all(name.startswith(".") for name in entries):
        raise FolderError(f"{folder} is neither empty nor a data set; choose another folder")
    return None


def claim(
    folder: str | os.PathLike[str], options: Mapping[str, Any] | None, asked: Manifest, grow: bool
) -> Dataset:
    """Starts a data set in the folder, unless it holds this one already, or one that may `grow`."""
    files = storage(folder, options)
    if find(folder, options) is None:
        files.write(MANIFEST, _manifest.dump(asked))
    dataset = load(folder, options)
    stored, differences = dataset.manifest, _manifest.differences(dataset.manifest, asked)
    can_grow = list(differences) == ["count"] and asked.count > stored.count
    if can_grow and grow:
        grown = replace(
            stored, count=asked.count, earlier_counts=(*stored.earlier_counts, stored.count)
        )
        # Otherwise `datasets` would take the growing folder for the smaller one that it has cached.
        if _card.is_ours(_read_card(files) or b"", stored):
            files.remove(CARD)
        files.write(MANIFEST, _manifest.dump(grown))
        return replace(dataset, manifest=grown)
    if differences:
        advice = "Pass grow=True to add the rows" if can_grow else "Choose another folder"
        reasons = "; ".join(differences.values())
        raise FolderError(f"{folder} was made by another request: {reasons}. {advice}")
    return dataset


def store(dataset: Dataset, shard: Shard) -> None:
    for split, content in shard.files.items():
        dataset._storage().write(dataset._name(split, shard.number), content)


def finish(dataset: Dataset) -> None:
    """Describes the folder to `datasets`, and removes the files that killed runs were writing."""
    files, manifest = dataset._storage(), dataset.manifest

    def has_rows(split: Split) -> bool:
        return any(_row_count(files, dataset._name(split, shard)) for shard in manifest.shards)

    # `datasets` refuses an empty split.
    card, old = _card.dump(manifest, filter(has_rows, SPLITS)), _read_card(files)
    if old is None or (old != card and _card.is_ours(old, manifest)):
        files.write(CARD, card)
    for place in ("", *(f"{split}/" for split in SPLITS)):
        for name in files.entries(place):
            if name.startswith(UNFINISHED):
                files.remove(place + name)


def _read_card(files: Local | Remote) -> bytes | None:
    if not files.is_file(CARD):
        return None
    with files.open(CARD) as file:
        return file.read()


def _row_count(files: Local | Remote, name: str) -> int:
    with files.open(name) as file:
        return int(pq.read_metadata(file).num_rows)


def _is_whole(files: Local | Remote, name: str) -> bool:
    """Whether the file ends in a Parquet footer, as one cut short by a failed copy does not."""
    try:
        _row_count(files, name)
    except (FileNotFoundError, pa.ArrowInvalid):
        return False
    return True
