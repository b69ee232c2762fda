"""Solving by logic. These calls raise `ValueError` if the puzzle has no solution."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Unpack

from . import _native
from ._arguments import Rules, Techniques, limits_of, string, whole
from ._puzzle import AnyPuzzle, Puzzle, taken


class Rating(NamedTuple):
    """How hard a puzzle is: from 1.2 to 12, and from "easy" to "extreme"."""

    rating: float
    difficulty: str


@dataclass(frozen=True)
class Step:
    """One deduction, with the digits that it writes in and the candidates that it rules out.

    In an explanation, `matrix` says the same in terms of exact cover.
    """

    technique: str
    text: str
    place: list[str]
    remove: list[str]
    matrix: str | None = None

    def __str__(self) -> str:
        return f"{self.technique}: {self.text}"


@dataclass(frozen=True)
class Explanation:
    """The steps that fill the grid, and its rating. It prints as a numbered list.

    A draft, which has several solutions, has no rating. It has the `candidates` where logic
    stops, as a character for each digit of each cell.
    """

    steps: list[Step]
    rating: float | None
    difficulty: str | None
    candidates: str | None = None

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self.steps, 1))


@dataclass(frozen=True)
class Hint:
    """The next few steps, and the cells of any wrong entries or marks. A notebook draws it.

    If logic stops after these steps in a draft, `candidates` has what is left.
    """

    steps: list[Step]
    wrong: list[str]
    svg: str = field(repr=False)
    candidates: str | None = None

    def __str__(self) -> str:
        return "\n".join(map(str, self.steps))

    def _repr_svg_(self) -> str:
        return self.svg


class Judgement(NamedTuple):
    """Whether a move is right and, if not, the reason."""

    right: bool
    text: str | None


def rate(
    puzzle: AnyPuzzle,
    *,
    techniques: Techniques = "full",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Rating:
    """Rates a puzzle by the hardest step that it needs. It must have exactly one solution."""
    limits = limits_of(timeout)
    grid, _ = taken(puzzle, rules, limits)
    record = json.loads(_native.rate(grid, string("techniques", techniques), limits))
    return Rating(record["rating"], record["difficulty"])


def explain(
    puzzle: AnyPuzzle,
    *,
    techniques: Techniques = "full",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Explanation:
    """Solves a puzzle step by step, as a person would. In a draft, it goes as far as it can."""
    limits = limits_of(timeout)
    grid, _ = taken(puzzle, rules, limits)
    record = json.loads(_native.explain(grid, string("techniques", techniques), limits))
    return Explanation(
        _steps(record["steps"]),
        record.get("rating"),
        record.get("difficulty"),
        record.get("candidates"),
    )


def hint(
    puzzle: AnyPuzzle,
    *,
    level: int = 1,
    entries: AnyPuzzle | None = None,
    techniques: Techniques = "full",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Hint:
    """Help with the next digit: level 1 says where to look, 2 says why, and 3 gives the digit.

    `entries` is the player's grid so far, with any pencil marks. The hint goes on from those that
    are right. If the next digit is far away, it gives the next few eliminations.
    """
    limits = limits_of(timeout)
    text, svg = _native.hint(
        taken(puzzle, rules, limits)[0],
        _entries(entries, rules),
        whole("level", level, 1, 3),
        string("techniques", techniques),
        limits,
    )
    record = json.loads(text)
    return Hint(_steps(record["steps"]), record["wrong"] or [], svg, record.get("candidates"))


def judge(
    puzzle: AnyPuzzle,
    move: str,
    *,
    entries: AnyPuzzle | None = None,
    techniques: Techniques = "full",
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Judgement:
    """Follows a move such as "r1c2=2" to its contradiction, or finds that it is right."""
    limits = limits_of(timeout)
    text = _native.judge(
        taken(puzzle, rules, limits)[0],
        _entries(entries, rules),
        string("move", move),
        string("techniques", techniques),
        limits,
    )
    record = json.loads(text)
    return Judgement(record["right"], record.get("text"))


def _steps(records: list[dict[str, Any]]) -> list[Step]:
    known = {known.name for known in fields(Step)}
    return [Step(**{name: record[name] for name in known & record.keys()}) for record in records]


def _entries(entries: AnyPuzzle | None, rules: Rules) -> _native.Puzzle | None:
    if entries is None:
        return None
    try:
        return taken(entries, {} if isinstance(entries, Puzzle) else rules)[0]
    except ValueError as error:
        raise ValueError(f"entries: {error}") from None
