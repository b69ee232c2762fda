"""Sharing work among threads, while the calling one stays free to hear Ctrl-C."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from . import _native
from ._arguments import whole

Result = TypeVar("Result")

_MOST_THREADS = 1024
# Puzzles differ in cost, so each thread should get a few pieces.
_PIECES_FOR_EACH_THREAD = 4


def thread_count(threads: int | None) -> int:
    """The number that was asked for, or else that of the cores that this process may use."""
    if threads is not None:
        return min(whole("threads", threads, 1), _MOST_THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _pool(threads: int, limits: _native.Limits) -> Iterator[ThreadPoolExecutor]:
    """Threads that stop their work as soon as the block is left."""
    pool = ThreadPoolExecutor(threads, "quadrille")
    try:
        yield pool
    finally:
        limits.cancel()
        pool.shutdown(cancel_futures=True)


def in_pieces(
    work: Callable[[slice], Result],
    finish: Callable[[slice, Result], None] = lambda piece, result: None,
    *,
    total: int,
    largest: int,
    threads: int | None,
    limits: _native.Limits,
) -> None:
    """Shares `work` on slices of `total` among threads. This one `finish`es each, in order."""
    threads = thread_count(threads)
    shares = 1 if threads == 1 else threads * _PIECES_FOR_EACH_THREAD
    step = max(1, min(largest, total // shares))
    pieces = [slice(start, min(start + step, total)) for start in range(0, total, step)]
    with _pool(threads, limits) as pool:
        results = pool.map(work, pieces) if threads > 1 else map(work, pieces)
        for piece, result in zip(pieces, results, strict=True):
            finish(piece, result)
