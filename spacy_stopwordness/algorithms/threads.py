"""Keeps BLAS from using threads for our small matrix products. They gain nothing, and spin while we do other work."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import Any

from threadpoolctl import ThreadpoolController

_lock = Lock()  # the setting is global, so two threads could each restore the other's


@cache
def _libraries() -> list[Any]:
    return ThreadpoolController().select(user_api="blas").lib_controllers


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """After the block, the user's own NumPy work has its threads again."""
    with _lock:
        before = [(library, threads) for library in _libraries() if (threads := library.get_num_threads()) != 1]
        try:
            for library, _ in before:
                library.set_num_threads(1)
            yield
        finally:
            for library, threads in before:
                library.set_num_threads(threads)
