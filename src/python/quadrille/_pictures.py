"""Results that are mainly for looking at: each cell's odds, and the search at work."""

from __future__ import annotations

import html
import json
from dataclasses import dataclass, field
from typing import Unpack

from . import _native
from ._arguments import LARGEST_NUMBER, Rules, limit_of, limits_of
from ._cover import Problem
from ._puzzle import AnyPuzzle, rows_of, taken


@dataclass(frozen=True)
class Odds:
    """`chances[row][column][digit - 1]` is from 0 to 1. A notebook draws them as a heat map.

    If they are exact, `count` is the number of solutions that they are shares of.
    """

    chances: list[list[list[float]]] = field(repr=False)
    count: int | None
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def odds(
    puzzle: AnyPuzzle, *, exact: bool = False, timeout: float | None = None, **rules: Unpack[Rules]
) -> Odds | None:
    """Each digit's chance in each cell, or `None` if there is seen to be no solution.

    The chances come from the digits that a cell can see. `exact` visits every solution instead.
    """
    limits = limits_of(timeout)
    grid, _ = taken(puzzle, rules, limits)
    found = _native.odds(grid, bool(exact), limits)
    if found is None:
        return None
    text, svg = found
    record = json.loads(text)
    return Odds(rows_of(record["cells"], grid.size), record["count"] and int(record["count"]), svg)


@dataclass(frozen=True)
class Trace:
    """A search, which prints in words. `html` is a page that replays it, as a notebook does."""

    text: str = field(repr=False)
    html: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # The frame keeps the page's styles and keys apart from the notebook's.
        return (
            '<iframe title="Dancing links" sandbox="allow-scripts" '
            f'style="width: 100%; height: 800px; border: 0" srcdoc="{html.escape(self.html)}">'
            "</iframe>"
        )


def trace(subject: AnyPuzzle | Problem, *, limit: int | None = 1, **rules: Unpack[Rules]) -> Trace:
    """Records Algorithm X on a puzzle or a `Problem`, up to `limit` solutions, or `None` for all.

    A long search is cut short, and the trace says so.
    """
    most = limit_of(limit) or LARGEST_NUMBER
    if not isinstance(subject, Problem):
        lines, page = _native.trace_puzzle(taken(subject, rules)[0], most)
    elif rules:
        raise ValueError(f"{min(rules)}: a Problem takes no Sudoku rules")
    else:
        lines, page = _native.trace_problem(subject._problem, most)
    return Trace("\n".join(lines), page)
