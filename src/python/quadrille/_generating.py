"""New puzzles. A seed gives the same ones as it does to the command."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, Any, Literal, Unpack

from . import _arrays, _native
from ._arguments import (
    LARGEST_SIZE,
    Rules,
    Techniques,
    bounds,
    limits_of,
    number,
    rules_of,
    string,
    whole,
)
from ._puzzle import Puzzle, wrapped
from ._threads import in_pieces

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The library digs this many classic puzzles side by side.
_LARGEST_PIECE = 512


class Request(Rules, total=False):
    """The keywords that say what new puzzles are to be like, beside those of `Rules`.

    seed: the same seed gives the same puzzles. Without one, each call gives others.
    size: the side of the grid, from 4 to 16. It is 9 unless the rules say otherwise.
    difficulty: the label that `rate` is to give them.
    rating, clues: one value, or a pair of the least and the most.
    symmetry: how the clues are laid out, or a killer's cages.
    techniques: the set by which the difficulty and the rating are judged.
    """

    seed: int | None
    size: int | None
    difficulty: Literal["easy", "medium", "hard", "expert", "extreme"] | None
    rating: float | tuple[float, float] | None
    clues: int | tuple[int, int] | range | None
    symmetry: Literal["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"] | None
    techniques: Techniques | None


def generate(
    *, killer: bool = False, timeout: float | None = None, **request: Unpack[Request]
) -> Puzzle:
    """A puzzle that has exactly one solution. A `killer` has cages in place of givens.

    `Request` lists the keywords. One that cannot be met raises `ValueError`.
    """
    series, _ = _series(1, request, limits_of(timeout), killer=killer)
    return wrapped(series.accept(series.offer(0, 1))[0])


def generate_many(
    count: int,
    *,
    distinct: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    **request: Unpack[Request],
) -> NDArray[np.uint8]:
    """An array of `count` new puzzles, of shape `(count, size, size)`. It uses all cores.

    `Request` lists the keywords. No two are equal, and with `distinct` none share a solution.
    """
    import numpy as np

    count, limits = whole("count", count), limits_of(timeout)
    series, size = _series(count, request, limits, distinct=distinct)
    puzzles = np.empty((count, size, size), np.uint8)

    def offer(piece: slice) -> _native.Offers:
        return series.offer(piece.start, piece.stop)

    def accept(piece: slice, offers: _native.Offers) -> None:
        digits = b"".join(puzzle.digits for puzzle in series.accept(offers))
        puzzles[piece] = _arrays.shaped(digits, (-1, size, size))

    in_pieces(offer, accept, total=count, largest=_LARGEST_PIECE, threads=threads, limits=limits)
    return puzzles


def _series(
    count: int,
    keywords: Request,
    limits: _native.Limits,
    *,
    killer: bool = False,
    distinct: bool = False,
) -> tuple[_native.Series, int]:
    """The series that the keywords ask for, and the side of its grids."""
    given: dict[str, Any] = {name: value for name, value in keywords.items() if value is not None}
    difficulty = string("difficulty", given.pop("difficulty")) if "difficulty" in given else None
    rating = clues = None
    if "rating" in given:
        least, most = bounds("rating", given.pop("rating"))
        rating = number("rating", least), number("rating", most)
    if "clues" in given:
        least, most = bounds("clues", given.pop("clues"))
        clues = whole("clues", least), whole("clues", most)
    symmetry = string("symmetry", given.pop("symmetry", "none"))
    techniques = string("techniques", given.pop("techniques", "full"))
    request = _native.Request(
        difficulty, rating, clues, symmetry, techniques, bool(killer), bool(distinct)
    )
    seed = whole("seed", given.pop("seed", secrets.randbits(64)))
    size = given.pop("size", None)
    rules = rules_of(given)
    size = (rules.size or 9) if size is None else whole("size", size, 4, LARGEST_SIZE)
    return _native.Series(count, seed, size, rules, request, limits), size
