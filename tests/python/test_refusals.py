import inspect
import re

import numpy as np
import pytest
from samples import PUZZLE, SMALL, rows

import quadrille as q

GRID = np.array(rows(SMALL))


def with_cell(value):
    grid = rows(SMALL)
    grid[2][3] = value
    return grid


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: q.solve(""), "no puzzle"),
        (lambda: q.solve(PUZZLE[:-1]), "80 cells"),
        (lambda: q.solve(f"{PUZZLE}\n{PUZZLE}"), "line 2: a second puzzle"),
        (lambda: q.solve(None), "puzzle: expected"),
        (lambda: q.solve(rows(SMALL)[:3]), "3 rows"),
        (lambda: q.solve([*rows(SMALL)[:3], [1, 2]]), "puzzle[3]: 2 cells"),
        *[
            (lambda v=v: q.solve(with_cell(v)), "puzzle[2][3]")
            for v in (5, -1, 2**70, 1.5, "q", [])
        ],
        (lambda: q.solve(np.array(with_cell(-255))), "puzzle[2, 3]: -255"),
        (lambda: q.solve(GRID / 1), "float64"),
        (lambda: q.solve(GRID[:3]), "(3, 4)"),
        (lambda: q.solve(SMALL, rules="sideways"), "sideways"),
        (lambda: q.solve(GRID, box=(2, 3)), "6x6"),
        (lambda: q.solve(GRID, constraints=".Cage~3~R1C1~R5C1"), "r5c1"),
        (lambda: q.solve(q.Puzzle(SMALL), rules="diagonal"), "rules already"),
        (lambda: q.solve(SMALL, timeout=-1), "timeout"),
        (lambda: q.solve_many(GRID), "(4, 4)"),
        (lambda: q.canonical(SMALL), "9x9"),
        (lambda: q.hint(SMALL, entries=PUZZLE), "entries"),
        (lambda: q.judge(SMALL, "r5c1=1"), "r5c1=1"),
        (lambda: q.generate(clues=5), "at least 17"),
        (lambda: q.generate(symmetry="spiral"), "spiral"),
        (lambda: q.generate_many(289, size=4, distinct=True), "288"),
        (lambda: q.exact_covers([["a"], ["b", "b"]]), "options[1]: item 'b'"),
        (lambda: q.exact_covers([[1, 0, 1]]), "NumPy array"),
        (lambda: q.exact_covers([["a"], [[]]]), "options[1]"),
        (lambda: q.exact_covers([["a"], ["b"]], primary=["a"]), "options[1]"),
        (lambda: q.exact_covers([{"a": "red"}]), "options[0]"),
        (lambda: q.exact_covers({"A": [1]}), "options: expected"),
        (lambda: q.exact_covers(np.array([[0, 2]])), "options[0, 1]"),
        (lambda: q.exact_covers(np.eye(2), secondary=[2]), "secondary"),
        (lambda: q.exact_covers([["a"]], multiplicities={"a": (2, 1)}), "multiplicities['a']"),
        (lambda: q.trace(q.Problem([["a"]], multiplicities={"a": 2})), "multiplicities"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        call()


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="timout"):
        q.solve(SMALL, timout=1)


ODD_VALUES = [
    *[None, True, 0, -1, 2**64, 10**400, 0.5, float("nan"), float("inf"), 1j, object()],
    *["", "\0", "\ud800", b"\xff", [], [[]], [None] * 4, (0, 0), {}, {1: []}, range(0)],
    *[np.array(1), np.zeros((0, 0), int), np.zeros((5, 5), int), np.zeros((1, 25), int)],
]
GOOD_ARGUMENTS = {
    **dict.fromkeys([q.solve, q.check, q.count, q.rate, q.explain, q.hint, q.odds], (SMALL,)),
    **dict.fromkeys([q.solutions, q.candidates, q.trace, q.Puzzle], (GRID,)),
    **dict.fromkeys([q.solve_many, q.rate_many], ([GRID],)),
    q.canonical: (PUZZLE,),
    q.canonical_many: ([rows(PUZZLE)],),
    q.judge: (SMALL, "r1c2=3"),
    q.generate: (),
    q.generate_many: (1,),
    q.exact_covers: ([["a"]],),
}


@pytest.mark.parametrize("function", GOOD_ARGUMENTS, ids=lambda function: function.__name__)
def test_any_argument_gives_a_result_or_a_value_error(function):
    signature = inspect.signature(function)
    good = signature.bind(*GOOD_ARGUMENTS[function]).arguments
    if "request" in signature.parameters:
        good["size"] = 4
    keywords = {"rules": q.Rules.__optional_keys__, "request": q.Request.__optional_keys__}
    names = [name for own in signature.parameters for name in keywords.get(own, [own])]
    refusals = 0
    for name in names:
        for value in ODD_VALUES:
            try:
                function(**good | {name: value})
            except (ValueError, TimeoutError):
                refusals += 1
    assert refusals > len(ODD_VALUES) / 2
