"""Solving, checking and counting one puzzle."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Generic, Unpack, cast

from . import _native
from ._arguments import Rules, integer, limit_of, limits_of, sample_of
from ._puzzle import AnyPuzzle, Kind, Writer, taken
from ._threads import thread_count


def solve(puzzle: Kind, *, timeout: float | None = None, **rules: Unpack[Rules]) -> Kind | None:
    """A solution, in the same kind as the puzzle, or `None`. `check` says if it is the only one."""
    limits = limits_of(timeout)
    grid, write = taken(puzzle, rules, limits)
    solution = _native.solve(grid, limits)
    return None if solution is None else cast(Kind, write(solution))


def solutions(
    puzzle: Kind, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> Iterator[Kind]:
    """Every solution, found only as it is asked for. The timeout runs from this call."""
    limits = limits_of(timeout)
    grid, write = taken(puzzle, rules, limits)
    return map(write, _native.Solutions(grid, limits))


def count(
    puzzle: AnyPuzzle,
    *,
    limit: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> int:
    """The exact number of solutions, or `limit` if there are that many. It uses all cores."""
    limits = limits_of(timeout)
    grid, _ = taken(puzzle, rules, limits)
    return integer(_native.count(grid, limit_of(limit), thread_count(threads), limits))


def sample(
    puzzle: Kind,
    size: int = 1,
    *,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[Kind]:
    """Solutions drawn independently, each as likely as any other. Empty if there is none."""
    limits = limits_of(timeout)
    grid, write = taken(puzzle, rules, limits)
    drawn = _native.sample(grid, *sample_of(size, seed), thread_count(threads), limits)
    return [write(solution) for solution in drawn]


def canonical(puzzle: Kind) -> Kind:
    """A classic 9x9 grid's minlex form, which all its shufflings and relabellings share."""
    grid, write = taken(puzzle, {})
    form = write(grid.canonical())
    # The form is text on one line, but rows of text should come back as rows.
    if isinstance(form, list) and len(form) == 1:
        form = [form[0][start : start + 9] for start in range(0, 81, 9)]
    return cast(Kind, form)


class Audit(Generic[Kind]):
    """What `check` says of a puzzle. Cells are named like "r1c2", and clues like "r1c2=3".

    The verdict and the solutions are known at once. The diagnosis takes further searches, so it
    is made when it is first asked for, and has the timeout afresh. A field that does not apply
    to the verdict is `None`.
    """

    def __init__(self, verdict: _native.Verdict, write: Writer, timeout: float | None) -> None:
        self._verdict, self._write, self._timeout = verdict, write, timeout

    @property
    def verdict(self) -> str:
        """One of "unique", "multiple" and "none"."""
        return self._verdict.word

    @property
    def is_sound(self) -> bool:
        """Whether there is exactly one solution, and any answer key is that solution."""
        return self._verdict.is_sound

    @property
    def solutions(self) -> list[Kind]:
        """No solution, the only one, or two of several."""
        return [self._write(solution) for solution in self._verdict.solutions]

    @property
    def solution(self) -> Kind | None:
        """A solution, if there is any."""
        return next(iter(self.solutions), None)

    @property
    def findings(self) -> list[str]:
        """What is wrong and how to mend it, in sentences."""
        return self._diagnosis[1]

    @property
    def differ(self) -> list[str] | None:
        """With several solutions: the cells in which two of them differ."""
        return self._diagnosis[0].get("differ")

    @property
    def add(self) -> list[str] | None:
        """With several solutions: every single clue that would leave exactly one."""
        return self._diagnosis[0].get("add")

    @property
    def conflict(self) -> list[str] | None:
        """With no solution: givens that cannot all hold, none of them spare."""
        return self._diagnosis[0].get("conflict")

    @property
    def conflict_constraints(self) -> list[str] | None:
        """With no solution: the cages, lines and other marks that are part of the conflict."""
        return self._diagnosis[0].get("conflict_constraints")

    @property
    def typos(self) -> list[str] | None:
        """With no solution: each given that could be the one typo."""
        return self._diagnosis[0].get("typos")

    @property
    def wrong_marks(self) -> list[str] | None:
        """With no solution: the cells whose pencil marks may have lost the true digit."""
        return self._diagnosis[0].get("wrong_marks")

    @property
    def spare(self) -> list[str] | None:
        """With one solution: each given that could be dropped by itself."""
        return self._spares.get("spare")

    @property
    def spare_constraints(self) -> list[str] | None:
        """With one solution: each cage, line or other mark that could be dropped by itself."""
        return self._spares.get("spare_constraints")

    @property
    def wrong_key(self) -> list[str] | None:
        """With an answer key: the cells in which it is wrong."""
        return self._diagnosis[0].get("wrong_key")

    @property
    def key_error(self) -> str | None:
        """Why the answer key could not be read."""
        return self._diagnosis[0].get("key_error")

    def __repr__(self) -> str:
        return f"<Audit: {self.verdict}>"

    @cached_property
    def _diagnosis(self) -> tuple[dict[str, Any], list[str]]:
        return self._audit(minimal=False)

    @cached_property
    def _spares(self) -> dict[str, Any]:
        return self._audit(minimal=True)[0] if self.verdict == "unique" else {}

    def _audit(self, minimal: bool) -> tuple[dict[str, Any], list[str]]:
        record, findings = self._verdict.audit(minimal, limits_of(self._timeout))
        return json.loads(record), findings


def check(puzzle: Kind, *, timeout: float | None = None, **rules: Unpack[Rules]) -> Audit[Kind]:
    """Whether the puzzle has exactly one solution and, if not, why not."""
    limits = limits_of(timeout)
    grid, write = taken(puzzle, rules, limits)
    return Audit(_native.check(grid, limits), write, timeout)
