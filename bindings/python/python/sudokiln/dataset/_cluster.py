"""Makes shards on a Dask cluster.

Workers send their shards to the client, which alone writes. So they need no shared disk, and one
that dies leaves nothing behind: Dask gives its shards to another.
"""

from __future__ import annotations

import itertools
import secrets
from collections.abc import Generator, Iterable
from typing import Any

from ._shard import Recipe, Shard, make

LEAST_TASKS = 4
"""Keeps tasks waiting while a cluster has no workers, so that an adaptive one grows."""


def check_client(client: Any) -> None:
    if not all(hasattr(client, name) for name in ("submit", "nthreads", "cancel")):
        raise TypeError(f"client must be a dask.distributed.Client, not {type(client).__name__}")


def make_all(client: Any, recipe: Recipe, shards: Iterable[int]) -> Generator[Shard, None, None]:
    """Yields shards as they finish. Two for each thread are under way, which bounds the memory."""
    from distributed import as_completed

    run = secrets.token_hex(8)
    # A task of its own, so that it is sent once, and unlike scattered data outlives any worker.
    shared = client.submit(_same, recipe, key=f"sudokiln-recipe-{run}")
    waiting = iter(shards)
    under_way: set[Any] = set()
    finished = as_completed(loop=client.loop)

    def top_up() -> None:
        room = max(2 * sum(client.nthreads().values()), LEAST_TASKS) - len(under_way)
        for shard in itertools.islice(waiting, max(room, 0)):
            future = client.submit(make, shared, shard, key=(f"sudokiln-shard-{run}", shard))
            under_way.add(future)
            finished.add(future)

    try:
        top_up()
        for future in finished:
            shard = future.result()
            under_way.remove(future)
            future.release()
            top_up()
            yield shard
    finally:
        client.cancel([shared, *under_way])


def _same(recipe: Recipe) -> Recipe:
    return recipe
