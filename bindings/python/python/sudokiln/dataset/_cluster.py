"""Makes shards on a Dask cluster.

Workers send their shards to the client, which alone writes. So they need no shared disk, and one
that dies leaves nothing behind.
"""

from __future__ import annotations

import itertools
import secrets
from collections.abc import Generator, Iterable
from typing import Any

from ..errors import ClusterError
from ._shard import Recipe, Shard, make

LEAST_TASKS = 4
"""Keeps tasks waiting while a cluster has no workers, so that an adaptive one grows."""
MOST_SUBMISSIONS = 10
"""Dask gives up a task once a few workers have died while running it. If that happens this many
times to one shard, the shard is probably what kills them."""


def check_client(client: Any) -> None:
    if not all(hasattr(client, name) for name in ("submit", "nthreads", "cancel")):
        raise TypeError(f"client must be a dask.distributed.Client, not {type(client).__name__}")


def make_all(client: Any, recipe: Recipe, shards: Iterable[int]) -> Generator[Shard, None, None]:
    """Yields shards as they finish. Two for each thread are under way, which bounds the memory."""
    from distributed import KilledWorker

    run, waiting = _Run(client, recipe), iter(shards)
    try:
        run.top_up(waiting)
        for future in run.finished:
            number, submissions = run.under_way[future]
            try:
                shard = future.result()
            except KilledWorker as error:
                if submissions == MOST_SUBMISSIONS:
                    raise ClusterError(
                        f"workers keep dying on shard {number}, perhaps for lack of memory; "
                        "the finished shards are kept, so the same call goes on from here"
                    ) from error
                run.forget(future)
                run.submit(number, submissions + 1)
                continue
            run.forget(future)
            run.top_up(waiting)
            yield shard
    finally:
        client.cancel([run.shared_recipe, *run.under_way])


class _Run:
    """The tasks of one call to `write`."""

    def __init__(self, client: Any, recipe: Recipe) -> None:
        from distributed import as_completed

        self.client, self.recipe, self.name = client, recipe, secrets.token_hex(8)
        self.finished = as_completed(loop=client.loop)
        self.under_way: dict[Any, tuple[int, int]] = {}
        """For each future, its shard and how often that was submitted."""
        self.shared_recipe = self._share_recipe()

    def top_up(self, waiting: Iterable[int]) -> None:
        room = max(2 * sum(self.client.nthreads().values()), LEAST_TASKS) - len(self.under_way)
        for number in itertools.islice(waiting, max(room, 0)):
            self.submit(number, 1)

    def submit(self, number: int, submissions: int) -> None:
        if self.shared_recipe.status == "error":
            self.shared_recipe = self._share_recipe()
        # Under an old key, Dask would remember the failure.
        key = (f"sudokiln-shard-{self.name}", number, submissions)
        future = self.client.submit(_make_unless_cancelled, self.shared_recipe, number, key=key)
        self.under_way[future] = (number, submissions)
        self.finished.add(future)

    def forget(self, future: Any) -> None:
        del self.under_way[future]
        future.release()

    def _share_recipe(self) -> Any:
        """Sends the recipe once, as a task. Scattered data would be lost if its worker died."""
        return self.client.submit(_same, self.recipe, key=f"sudokiln-recipe-{secrets.token_hex(8)}")


def _same(recipe: Recipe) -> Recipe:
    return recipe


def _make_unless_cancelled(recipe: Recipe, number: int) -> Shard:
    """Dask cannot stop a running task and only marks it as cancelled, so this watches the mark."""
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    def check() -> None:
        if task.state == "cancelled":
            raise InterruptedError(f"shard {number} is no longer wanted")

    return make(recipe, number, check)
