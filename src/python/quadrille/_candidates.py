"""A draft's true candidates."""

import json
from dataclasses import dataclass, field
from typing import Unpack

from . import _native
from ._arguments import Rules, limits_of
from ._puzzle import AnyPuzzle, rows_of, taken


@dataclass(frozen=True)
class Candidates:
    """`digits[row][column]` lists the digits that the cell has in some solution.

    It prints as a line of pencil marks, which any call takes as a puzzle. A notebook draws it.
    """

    digits: list[list[list[int]]] = field(repr=False)
    line: str
    svg: str = field(repr=False)

    def __str__(self) -> str:
        return self.line

    def _repr_svg_(self) -> str:
        return self.svg


def candidates(
    puzzle: AnyPuzzle, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> Candidates | None:
    """Each cell's true candidates, however many solutions there are, or `None` if there is none.

    >>> candidates(".Shape~4x4.Thermo~R1C1~R1C2~R1C3").digits[0]
    [[1, 2], [2, 3], [3, 4], [1, 2, 3, 4]]
    """
    limits = limits_of(timeout)
    grid, _ = taken(puzzle, rules, limits)
    found = _native.candidates(grid, limits)
    if found is None:
        return None
    text, svg = found
    record = json.loads(text)
    return Candidates(rows_of(record["cells"], grid.size), record["candidates"], svg)
