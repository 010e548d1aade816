"""The same work on many batches, in this process or in several."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

from srsly import cloudpickle

from ..words.pieces import batched

Result = TypeVar("Result")
_work: Callable[[Any], Any]  # set once in each worker, whose caches then stay warm


def parts(work: Callable[[Any], Result], corpus: Any, processes: int = 1) -> Iterator[Result]:
    """`work(part)` for consecutive parts of the corpus, in order. With one process, the one part is the corpus."""
    if processes < 1:
        raise ValueError(f"The number of processes must be 1 or more, not {processes}.")
    if processes == 1:
        yield work(corpus)
        return
    with ProcessPoolExecutor(processes, initializer=_start, initargs=(cloudpickle.dumps(work),)) as pool:
        running: deque[Future[Result]] = deque()
        for batch in batched(corpus):
            running.append(pool.submit(_run, batch))
            if len(running) > 2 * processes:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def _start(work: bytes) -> None:
    global _work
    _work = cloudpickle.loads(work)


def _run(batch: list[Any]) -> Any:
    return _work(batch)
