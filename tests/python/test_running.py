"""Timeouts, Ctrl-C, the interpreter's lock, and life without NumPy."""

import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
from samples import PUZZLE, STUCK, pairings, rows

import quadrille as q

EMPTY = np.zeros((16, 16), int)


def many(puzzle, count):
    return np.broadcast_to(np.array(rows(puzzle), np.uint8), (count, 9, 9))


LONG_CALLS = {
    "count": lambda **limits: q.count(EMPTY, threads=2, **limits),
    "solutions": lambda **limits: all(q.solutions("." * 81, **limits)),
    "odds": lambda **limits: q.odds(EMPTY, exact=True, **limits),
    "generate": lambda **limits: q.generate(seed=1, size=16, rating=11.9, **limits),
    "generate_many": lambda **limits: q.generate_many(10**6, threads=2, **limits),
    "solve_many": lambda **limits: q.solve_many(many(PUZZLE, 10**7), threads=2, **limits),
    "rate_many": lambda **limits: q.rate_many(many(STUCK, 10**6), threads=1, **limits),
    "canonical_many": lambda **limits: q.canonical_many(many(STUCK, 10**6), **limits),
    "no cover": lambda **limits: next(q.exact_covers(pairings(61), **limits)),
    "all covers": lambda **limits: all(q.exact_covers(pairings(60), **limits)),
    "count covers": lambda **limits: q.Problem(pairings(60)).count(threads=2, **limits),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_timeout_raises(name):
    with pytest.raises(TimeoutError):
        LONG_CALLS[name](timeout=0.1)


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_interrupts(name):
    """A timer's signal gets Ctrl-C's handler. A deaf call would hang the test."""
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            LONG_CALLS[name](timeout=600)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert q.count(PUZZLE) == 1


def test_a_cut_iterator_never_passes_for_a_finished_one():
    covers = q.exact_covers(pairings(61), timeout=0)
    for _ in range(2):
        with pytest.raises(TimeoutError):
            next(covers)


def test_other_threads_run_during_a_search():
    """The search would never end, were it not for a signal that another thread has to send."""
    searching = threading.Event()
    previous = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    interval = sys.getswitchinterval()
    covers = q.exact_covers(pairings(61), timeout=600)
    sender = threading.Thread(
        target=lambda: searching.wait() and signal.raise_signal(signal.SIGUSR1)
    )
    try:
        # Now the sender can run only if this thread lets go of the interpreter's lock.
        sys.setswitchinterval(3600)
        sender.start()
        with pytest.raises(KeyboardInterrupt):
            searching.set()
            next(covers)
    finally:
        sys.setswitchinterval(interval)
        sender.join()
        signal.signal(signal.SIGUSR1, previous)


def test_only_arrays_need_numpy():
    program = f"""
import sys
sys.modules["numpy"] = None
import quadrille as q
puzzle = q.generate(seed=1)
assert q.check(puzzle.rows).verdict == "unique" and q.count({PUZZLE!r}) == 1
assert q.explain(puzzle).steps and q.hint(puzzle).svg and q.odds(puzzle) and q.trace(puzzle)
assert q.canonical(puzzle) and list(q.exact_covers([[1], [2]])) == [[0, 1]]
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_timeout_bounds_the_reading_of_a_puzzle_with_unread_parts():
    with pytest.raises(TimeoutError):
        q.solve(f'{{"puzzle": "{"." * 16}", "rules": "No two touch."}}', timeout=0)
