"""Many puzzles at once, in arrays of shape `(n, 9, 9)` or `(n, 81)`, or those of other sizes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from . import _arrays, _native
from ._arguments import Rules, Techniques, limits_of, rules_of, string
from ._puzzle import File, read
from ._threads import in_pieces

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# The most puzzles that a thread takes at a time. Each piece has a fixed cost in Python.
_SOLVED_AT_ONCE = 8192
_STUDIED_AT_ONCE = 256


def solve_many(
    puzzles: ArrayLike,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> tuple[NDArray[Any], NDArray[np.uint8]]:
    """Solves an array of puzzles with the vector engine, on all cores.

    It gives their solutions, in an array of the same shape and type with zeros where there is
    none, and each puzzle's number of solutions, up to 2.
    """
    import numpy as np

    (array, size), limits, native_rules = _batch(puzzles), limits_of(timeout), rules_of(rules)
    solutions, counts = np.empty(array.shape, array.dtype), np.empty(len(array), np.uint8)
    # Until glibc has seen a large block freed, it hands each piece's buffers back to the system,
    # and the next piece pays for fresh pages. This block is never touched.
    np.empty(8 * _SOLVED_AT_ONCE * 81, np.uint8)

    def solve(piece: slice) -> None:
        digits = _arrays.digits_of("puzzles", array, size, piece)
        solved, found = _native.solve_many(digits, size, native_rules, limits)
        solutions[piece] = _arrays.shaped(solved, solutions[piece].shape)
        counts[piece] = _arrays.shaped(found, (-1,))

    in_pieces(solve, total=len(array), largest=_SOLVED_AT_ONCE, threads=threads, limits=limits)
    return solutions, counts


def rate_many(
    puzzles: ArrayLike,
    *,
    techniques: Techniques = "full",
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> tuple[NDArray[np.float64], NDArray[np.str_]]:
    """Rates an array of puzzles on all cores, and gives their ratings and their difficulties.

    A puzzle without exactly one solution gets NaN, and "none" or "multiple".
    """
    import numpy as np

    (array, size), limits, native_rules = _batch(puzzles), limits_of(timeout), rules_of(rules)
    name = string("techniques", techniques)
    ratings, difficulties = np.empty(len(array)), np.empty(len(array), f"U{len('multiple')}")

    def rate(piece: slice) -> None:
        digits = _arrays.digits_of("puzzles", array, size, piece)
        rated = _native.rate_many(digits, size, native_rules, name, limits)
        ratings[piece], difficulties[piece] = rated

    in_pieces(rate, total=len(array), largest=_STUDIED_AT_ONCE, threads=threads, limits=limits)
    return ratings, difficulties


def canonical_many(
    puzzles: ArrayLike, *, threads: int | None = None, timeout: float | None = None
) -> NDArray[Any]:
    """The minlex form of each classic 9x9 grid, in an array of the same shape and type."""
    import numpy as np

    (array, size), limits = _batch(puzzles), limits_of(timeout)
    forms = np.empty(array.shape, array.dtype)

    def reduce(piece: slice) -> None:
        digits = _arrays.digits_of("puzzles", array, size, piece)
        found = _native.canonical_many(digits, size, limits)
        forms[piece] = _arrays.shaped(found, forms[piece].shape)

    in_pieces(reduce, total=len(array), largest=_STUDIED_AT_ONCE, threads=threads, limits=limits)
    return forms


def read_many(
    file: File,
    *,
    on_error: Callable[[ValueError], object] | None = None,
    symbols: str | None = None,
) -> NDArray[np.uint8]:
    """The puzzles that `read` finds in a file, as an array of shape `(n, size, size)`.

    An array holds only digits, so they must be of one size, with no rules or marks of their own.
    """
    digits, size = bytearray(), 0
    for puzzle in read(file, on_error=on_error, symbols=symbols):
        size = size or puzzle.size
        if puzzle.size != size:
            found = f"{puzzle.size}x{puzzle.size}"
            raise ValueError(f"line {puzzle.line}: a {found} puzzle, after {size}x{size} ones")
        if not puzzle._grid.is_plain:
            raise ValueError(f"line {puzzle.line}: an array cannot hold its rules or marks")
        digits += puzzle._grid.digits
    return _arrays.shaped(digits, (-1, size or 9, size or 9))


def _batch(puzzles: ArrayLike) -> tuple[NDArray[Any], int]:
    """The puzzles as an array, and the side of their grids."""
    array = _arrays.integers("puzzles", puzzles)
    size = _arrays.side_of(array.shape[1:])
    if size is None:
        raise ValueError(
            f"puzzles: expected a shape such as (n, 9, 9) or (n, 81), not {array.shape}"
        )
    return array, size
