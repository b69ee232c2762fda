"""Solve, count and explain Sudoku and other exact-cover problems with dancing links.

A puzzle is any text that the `quadrille` command reads, a list of rows, a NumPy array or a
`Puzzle`, and its solution comes back in the same kind. The calls that take puzzles also take
the keywords of `Rules`. Bad input raises `ValueError`, a `timeout` in seconds that runs out
raises `TimeoutError`, and Ctrl-C interrupts any call.

>>> solve("1...243......1.2")
'1324243142133142'
>>> list(exact_covers([["a", "b"], ["b", "c"], ["c"]]))
[[0, 2]]
"""

from ._arguments import Rules
from ._batches import canonical_many, rate_many, read_many, solve_many
from ._candidates import Candidates, candidates
from ._cover import Problem, exact_covers
from ._explaining import (
    Explanation,
    Hint,
    Judgement,
    Rating,
    Step,
    explain,
    hint,
    judge,
    rate,
)
from ._generating import Request, generate, generate_many
from ._pictures import Odds, Trace, odds, trace
from ._puzzle import Puzzle, read
from ._solving import Audit, canonical, check, count, sample, solutions, solve

__all__ = [
    "Audit",
    "Candidates",
    "Explanation",
    "Hint",
    "Judgement",
    "Odds",
    "Problem",
    "Puzzle",
    "Rating",
    "Request",
    "Rules",
    "Step",
    "Trace",
    "candidates",
    "canonical",
    "canonical_many",
    "check",
    "count",
    "exact_covers",
    "explain",
    "generate",
    "generate_many",
    "hint",
    "judge",
    "odds",
    "rate",
    "rate_many",
    "read",
    "read_many",
    "sample",
    "solutions",
    "solve",
    "solve_many",
    "trace",
]
