"""The same work on many batches: in this process, in several, or on a Dask cluster."""

import gc
import multiprocessing
import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import islice
from typing import Any, TypeVar
from uuid import uuid4

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab
from srsly import cloudpickle

from . import extras
from .errors import is_refusal
from .words.pieces import batched

Result = TypeVar("Result")
MAX_PROCESSES = 256
# A part is as many units as a worker does in about a second: counting is a hundred times faster than tagging.
_UNIT_CHARACTERS = 50_000
_MAX_UNITS = 80
_PART_SECONDS = 1.0

_client: ContextVar[Any] = ContextVar("dask_client", default=None)
_worker = threading.local()  # each worker thread has a copy of the work, whose caches then stay warm


def parts(work: Callable[[Any], Result], corpus: Any, processes: int = 1) -> Iterator[Result]:
    """`work(part)` for consecutive parts of the corpus, in order. With one process, the one part is the corpus.

    The parts of a Dask bag are its partitions, and they are worked on where Dask puts them.
    """
    if not 1 <= processes <= MAX_PROCESSES:
        raise ValueError(f"The number of processes must be from 1 to {MAX_PROCESSES}, not {processes}.")
    if "dask.bag" in sys.modules and isinstance(corpus, sys.modules["dask.bag"].Bag):
        yield from _over_bag(work, corpus)
    elif processes == 1:
        yield work(corpus)
    elif client := _client.get():
        # Unlike scattered data, a task's result is made again when the worker that held it dies.
        shared = client.submit(tuple, _shipped(work), pure=False)
        yield from _in_order(partial(client.submit, _run_shipped, shared, pure=False), corpus, processes)
    else:
        yield from _over_processes(work, corpus, processes)


@contextmanager
def cluster(address: str) -> Iterator[int]:
    """In this block, work for several processes goes to a Dask scheduler. Pass what it yields as `processes`."""
    extras.require("dask", "distributed", "Using a Dask cluster")
    from dask.distributed import Client

    if not re.search(r":\d+$|^inproc://", address):
        raise ValueError(
            f"A scheduler's address has a host and a port, as in tcp://127.0.0.1:8786, unlike {address!r}."
        )
    try:
        client = Client(address, set_as_default=False)
    except OSError as error:
        raise ConnectionError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        previous = _client.set(client)
        try:
            yield min(max(2, sum(client.nthreads().values())), MAX_PROCESSES)
        finally:
            _client.reset(previous)


def _over_processes(work: Callable[[Any], Result], corpus: Any, processes: int) -> Iterator[Result]:
    handed = work if _can_inherit() else cloudpickle.dumps(work)
    pool = ProcessPoolExecutor(processes, initializer=_start_process, initargs=(handed,))
    try:
        yield from _in_order(lambda part: pool.submit(_run, part), corpus, processes)
        pool.shutdown()
    except BrokenProcessPool as error:
        if sys.version_info < (3, 11, 5):  # these wait for ever to send parts that no worker is left to read
            pool._call_queue._reader.close()  # type: ignore[attr-defined, unused-ignore]
        pool.shutdown()  # or the pool's own thread may still be closing its pipes while Python exits
        raise ChildProcessError("A worker process died, perhaps for lack of memory. Try fewer processes.") from error
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _can_inherit() -> bool:
    """A forked worker has the pipeline and its warm caches already, but also any lock that another thread held."""
    working = [thread for thread in threading.enumerate() if not thread.daemon]
    return multiprocessing.get_context().get_start_method() == "fork" and working == [threading.current_thread()]


def _in_order(submit: Callable[[list[Any]], Any], corpus: Any, processes: int) -> Iterator[Any]:
    """Keeps two parts waiting for each process, so that none idles and the corpus is never all in memory."""
    units, size = map(_packed, batched(corpus, _UNIT_CHARACTERS)), 1
    running: deque[tuple[Any, int]] = deque()
    while True:
        while len(running) <= 2 * processes and (part := _take(units, size)):
            running.append((submit(part), _size(part)))
        if not running:
            return
        future, done = running.popleft()
        result, seconds = future.result()
        size = max(1, min(_MAX_UNITS, 8 * done, int(done * _PART_SECONDS / max(seconds, 1e-6))))
        yield result


def _take(units: Iterator[Any], size: int) -> list[Any]:
    part: list[Any] = []
    while size > 0 and (unit := list(islice(units, 1))):
        part += unit
        size -= _size(unit)
    return part


def _size(part: list[Any]) -> int:
    """One long text counts as many units."""
    return sum(1 if isinstance(unit, bytes) else max(1, len(unit[0]) // _UNIT_CHARACTERS) for unit in part)


def _packed(batch: list[Any]) -> list[str] | bytes:
    """A pickled Doc would carry its whole Vocab, vectors included."""
    return DocBin(docs=batch).to_bytes() if isinstance(batch[0], Doc) else batch


def _unpacked(unit: list[str] | bytes) -> Iterable[Any]:
    return DocBin().from_bytes(unit).get_docs(Vocab()) if isinstance(unit, bytes) else unit


def _start_process(work: Callable[[Any], Any] | bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # the pool ends its workers this way, whatever the parent does
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker.work = cloudpickle.loads(work) if isinstance(work, bytes) else work
    gc.freeze()  # or the collector would walk, and so copy, all that was inherited


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(part: list[Any]) -> tuple[Any, float]:
    start = time.perf_counter()
    try:
        result = _worker.work([document for unit in part for document in _unpacked(unit)])
    except ValueError as error:
        is_refusal(error)  # only this process can tell
        raise
    return result, time.perf_counter() - start


def _shipped(work: Callable[[Any], Any]) -> tuple[str, bytes]:
    return uuid4().hex, cloudpickle.dumps(work)


def _load(shipped: tuple[str, bytes]) -> None:
    if getattr(_worker, "name", None) != shipped[0]:
        _worker.work = cloudpickle.loads(shipped[1])
        _worker.name = shipped[0]


def _run_shipped(shipped: tuple[str, bytes], part: list[Any]) -> tuple[Any, float]:
    _load(shipped)
    return _run(part)


def _run_partition(shipped: tuple[str, bytes], partition: Iterable[Any]) -> Any:
    _load(shipped)
    return _worker.work(partition)


def _over_bag(work: Callable[[Any], Result], bag: Any) -> Iterator[Result]:
    import dask
    from dask.base import get_scheduler

    shared = dask.delayed(_shipped(work), traverse=False)
    tasks = [dask.delayed(_run_partition)(shared, partition) for partition in bag.to_delayed()]
    client = _client.get() or getattr(get_scheduler(collections=[bag]), "__self__", None)
    if not hasattr(client, "compute"):
        yield from dask.compute(*tasks, scheduler=get_scheduler(collections=[bag]))
        return
    # Results wait on the cluster, and come here one at a time.
    futures = deque(client.compute(tasks))  # type: ignore[union-attr]
    while futures:
        yield futures.popleft().result()
