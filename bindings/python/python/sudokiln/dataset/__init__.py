"""Data sets as sharded Parquet, split into train and test by canonical class.

This needs the extra `sudokiln[dataset]`, and `sudokiln[dask]` to run on a cluster.
"""

from __future__ import annotations

import hashlib
import numbers
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any

try:
    import pyarrow  # noqa: F401
except ImportError as error:
    raise ImportError("sudokiln.dataset needs PyArrow: pip install 'sudokiln[dataset]'") from error

from .._arguments import flag, integer, seconds, seed_text, thread_count
from .._exclusions import sources
from .._order import Order, Wishes, default_version
from ..errors import InvalidArgumentError
from ..options import Excluded, ExcludedFiles, Language, PuzzleInput, RequestOptions, Seed
from . import _cluster, _folder, _shard
from ._folder import Dataset
from ._manifest import VERSION, Manifest

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Dataset", "Manifest", "open", "write"]

_LONGEST_MIX = 1000
_PICTURE_WIDTHS = (64, 4096)
_USUAL_PICTURE_WIDTH = 512


def write(
    folder: str | os.PathLike[str],
    count: int,
    *,
    seed: Seed | None = None,
    test_share: float = 0.1,
    steps: bool = False,
    lang: Language = "en",
    exclude: Iterable[PuzzleInput] | str | ExcludedFiles | None = None,
    shard_size: int = 50_000,
    client: Any = None,
    threads: int | None = None,
    timeout: float | None = None,
    on_progress: Callable[[int, int], object] | None = None,
    mix: Sequence[RequestOptions] | None = None,
    grow: bool = False,
    rate: bool = True,
    effort: bool = False,
    prose: bool = True,
    pictures: bool = False,
    picture_width: int | None = None,
    storage_options: Mapping[str, Any] | None = None,
    **request: Unpack[RequestOptions],
) -> Dataset:
    """Writes the request's puzzles with indices below `count`, less any in `exclude`.

    The same call again makes only the missing shards. Without a seed it takes the folder's, or a
    random one for a new folder. A folder that holds anything else raises `FolderError`.

    Args:
        folder: A path, which may start with `~`, or a URL that fsspec can open.
        test_share: The share of canonical classes that go to the test split.
        steps: Adds each puzzle's solving steps, worded in `lang`.
        exclude: Puzzles to leave out in any disguise. A text or a file may hold many.
        shard_size: The number of indices in a shard.
        client: A `dask.distributed.Client`, whose workers then make the shards.
        threads: For each shard: by default all cores, or one in a Dask task.
        timeout: Seconds allowed for each shard.
        on_progress: Called with the finished and total numbers of shards, at first and after each.
        mix: Requests that take turns row by row, each with the common options added.
        grow: Lets `count` exceed the folder's, and adds the rows.
        rate: False leaves out the level, rating and techniques, and the time that they take.
        effort: Adds `effort` and `minutes`.
        prose: False leaves the words out of the steps.
        pictures: Adds a PNG image of each puzzle.
        picture_width: The width of those images in pixels; by default 512.
        storage_options: Passed to the file system of a URL.
    """
    existing = _folder.find(folder, storage_options)
    if existing and seed is None:
        seed = existing.manifest.seed
        request["generator"] = request.get("generator") or existing.manifest.generator
    orders = _orders(request, mix, seed)
    excluded = _excluded_keys(orders, exclude)
    _check_step_options(steps, prose, lang)
    manifest = Manifest(
        request=orders[0].request,
        seed=orders[0].seed,
        generator=orders[0].version,
        count=integer("count", count, 1),
        shard_size=integer("shard_size", shard_size, 1),
        test_share=_share(test_share),
        steps=lang if steps else None,
        excluded=_digest(excluded),
        mix=() if mix is None else tuple(order.request for order in orders),
        rate=flag("rate", rate),
        effort=flag("effort", effort),
        prose=bool(prose),
        pictures=_picture_width(pictures, picture_width),
        columns_version=VERSION,
    )
    threads = thread_count(1 if threads is None and client is not None else threads)
    recipe = _shard.Recipe(manifest, excluded, threads, seconds(timeout))
    # A bad language or client must fail before the folder is claimed.
    orders[0].rows(Wishes(0, 0), recipe.wanted)
    if client is not None:
        _cluster.check_client(client)

    dataset = _folder.claim(folder, storage_options, manifest, flag("grow", grow))
    recipe = replace(recipe, manifest=dataset.manifest)
    missing = dataset.missing()
    total = len(dataset.manifest.shards)
    report = on_progress or (lambda done, total: None)
    report(total - len(missing), total)
    if client is None:
        made = (_shard.make(recipe, shard) for shard in missing)
    else:
        made = _cluster.make_all(client, recipe, missing)
    with closing(made):
        for done, shard in enumerate(made, total - len(missing) + 1):
            _folder.store(dataset, shard)
            report(done, total)
    _folder.finish(dataset)
    return dataset


def open(
    folder: str | os.PathLike[str], *, storage_options: Mapping[str, Any] | None = None
) -> Dataset:
    """The data set in a folder or at a URL, finished or not."""
    return _folder.load(folder, storage_options)


def _orders(
    common: Mapping[str, Any], mix: Sequence[Mapping[str, Any]] | None, seed: Seed | None
) -> list[Order]:
    """An order for each entry of the mix, all with one seed and one version of the generator."""
    if mix is None:
        return [Order(common, seed)]
    if not isinstance(mix, (list, tuple)) or not all(isinstance(it, Mapping) for it in mix):
        raise TypeError(f"mix must be a list of requests, each a dict, not {mix!r}")
    if not 1 <= len(mix) <= _LONGEST_MIX:
        raise InvalidArgumentError(f"mix must hold 1 to {_LONGEST_MIX} requests, not {len(mix)}")
    if any("generator" in entry for entry in mix):
        raise InvalidArgumentError("generator holds for the whole mix, so pass it to write itself")
    requests = [{**common, **entry} for entry in mix]
    version = common.get("generator")
    shared = {"generator": default_version(requests, seed) if version is None else version}
    text = seed_text(seed)
    return [Order({**request, **shared}, text) for request in requests]


def _excluded_keys(orders: list[Order], exclude: Excluded | None) -> frozenset[str]:
    """The keys of the puzzles to exclude. A line states no rules, so each request's are tried."""
    texts = sources(exclude)
    names = ("box", "variants", "grids")
    by_rules = {repr([order.request.get(name) for name in names]): order for order in orders}
    return frozenset(key for order in by_rules.values() for key in order.keys_of(texts))


def _check_step_options(steps: bool, prose: bool, lang: Language) -> None:
    if not (flag("prose", prose) or steps):
        raise InvalidArgumentError("prose=False is about the steps; pass steps=True too")
    if lang != "en" and not prose:
        raise InvalidArgumentError(
            "lang is for the words of the steps, which prose=False leaves out"
        )
    # This is no error, because the first release allowed it, and its calls must still resume.
    if lang != "en" and not steps:
        warnings.warn("lang has no effect without steps=True", stacklevel=3)


def _picture_width(pictures: bool, width: int | None) -> int | None:
    if flag("pictures", pictures):
        chosen = _USUAL_PICTURE_WIDTH if width is None else width
        return integer("picture_width", chosen, *_PICTURE_WIDTHS)
    if width is not None:
        raise InvalidArgumentError("picture_width is about the pictures; pass pictures=True too")
    return None


def _share(share: object) -> float:
    if isinstance(share, bool) or not isinstance(share, numbers.Real):
        raise TypeError(f"test_share must be a number, not {share!r}")
    if not 0 <= float(share) <= 1:
        raise InvalidArgumentError(f"test_share must be from 0 to 1, not {share}")
    return float(share)


def _digest(keys: frozenset[str]) -> str | None:
    return hashlib.sha256("".join(sorted(keys)).encode()).hexdigest() if keys else None
