"""Who plays a run's chunks: threads on this machine, or a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

# A chunk takes tens of milliseconds, which is too little to be worth a trip over a network.
CLUSTER_BATCH = 8
SECONDS_TO_CONNECT = 10


class Workers(NamedTuple):
    executor: Executor
    threads: int
    batch: int  # chunks to a task


@contextmanager
def local_threads(threads: int) -> Iterator[Workers]:
    with ThreadPoolExecutor(threads) as pool:
        yield Workers(pool, threads, 1)


@contextmanager
def dask_cluster(scheduler: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise ValueError(
            'A scheduler needs Dask. Install the extra with: pip install ".[dask]"'
        ) from None
    with Client(scheduler, timeout=SECONDS_TO_CONNECT, set_as_default=False) as client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_TO_CONNECT)
        except TimeoutError:
            raise ValueError(f"The Dask scheduler at {scheduler} has no workers.") from None
        yield Workers(
            client.get_executor(pure=False), sum(client.nthreads().values()), CLUSTER_BATCH
        )
