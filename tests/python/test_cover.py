import random
from itertools import combinations
from math import prod

import numpy as np
import pytest
from samples import DATA, pairings

import quadrille as q


def obeys(chosen, times, secondary):
    for item, (least, most) in times.items():
        if not least <= sum(item in option for option in chosen) <= most:
            return False
    for item in secondary:
        colours = [option[item] for option in chosen if item in option]
        if len(colours) > 1 and (None in colours or len(set(colours)) > 1):
            return False
    return True


@pytest.mark.parametrize("seed", range(60))
def test_it_agrees_with_trying_every_subset(seed):
    chance = random.Random(seed)
    primary, secondary = [1, "1", (1, 2), None], ["a b", "a_b", "2|x:y", ""]
    allowed = [(1, 1)] if seed % 2 else [(1, 1), (0, 2), (2, 2), (1, 3)]
    times = {item: chance.choice(allowed) for item in primary}
    options = [
        dict.fromkeys(chance.sample(primary, chance.randint(1, 2)))
        | {item: chance.choice([None, 0, "0"]) for item in chance.sample(secondary, 1)}
        for _ in range(9)
    ]
    subsets = (list(subset) for size in range(10) for subset in combinations(range(9), size))
    expected = [
        subset for subset in subsets if obeys([options[at] for at in subset], times, secondary)
    ]
    problem = q.Problem(options, secondary, multiplicities=times)
    assert sorted(problem.solutions()) == sorted(expected)
    assert problem.count() == len(expected)


@pytest.mark.parametrize("dtype", [bool, "i1", ">u4", float])
def test_a_matrix(dtype):
    matrix = np.array([[1, 0, 1, 0], [0, 1, 1, 0], [0, 1, 0, 0]], dtype)
    assert list(q.exact_covers(matrix)) == []
    assert list(q.exact_covers(np.asfortranarray(matrix), secondary=[2, 3])) == [[0, 2]]


def test_edges():
    assert list(q.exact_covers([])) == [[]]
    assert list(q.exact_covers([[], ["a"], ["x"]], ["x"])) == [[1]]
    assert list(q.exact_covers([["a"]], primary="ab")) == []
    assert list(q.exact_covers(iter(option) for option in ["ab", "b", "c"])) == [[0, 2]]


def test_solutions_are_lazy_and_counts_are_large():
    assert len(next(q.exact_covers(pairings(60)))) == 30
    assert q.Problem(pairings(16)).count() == prod(range(1, 16, 2))
    assert q.Problem(pairings(60)).count(limit=7) == 7
    assert q.Problem([[item] for item in range(200) for _ in "ab"]).count(threads=1) == 2**200


def test_knuths_format():
    problem = q.Problem.parse((DATA / "cover" / "sudoku4.dlx").read_text())
    assert q.Problem.parse(str(problem)).count() == 288
    with pytest.warns(UserWarning, match="repeats"):
        q.Problem.parse("a\na\na\n")


def test_the_cheapest():
    options = [["a", "b"], ["a"], ["b"]]
    assert q.Problem(options).cheapest() == [(1, [0])]
    assert q.Problem(options, costs=np.array([9, 3, 4])).cheapest(5) == [(7, [1, 2]), (9, [0])]
    for costs in [[1, 2], [1, 2, -3], [1, 2, 0.5]]:
        with pytest.raises(ValueError, match="costs"):
            q.Problem(options, costs=costs)
    with pytest.raises(TimeoutError) as raised:
        q.Problem(options).cheapest(timeout=0)
    assert raised.value.best == []


def test_samples():
    problem = q.Problem(pairings(6))
    assert {tuple(drawn) for drawn in problem.sample(300, seed=1)} == set(
        map(tuple, problem.solutions())
    )
    assert problem.sample(9, seed=2) == problem.sample(9, seed=2, threads=1) != problem.sample(9)
    assert set(q.sample("..343412..434321", 40, seed=1)) == set(q.solutions("..343412..434321"))
    assert q.sample("11..............") == []


def test_tilings():
    soma = q.Problem.tiling("3x3x3", "soma", up_to_symmetry=True)
    assert soma.count() == 240
    assert len({soma.option(index)[0] for index in next(soma.solutions())}) == 7
    assert q.Problem.tiling("2x4", "L4", copies=2, one_sided=True).count() == 1
    with pytest.raises(ValueError, match="symmetry"):
        q.Problem.tiling("4x4", "dominoes", up_to_symmetry=True)
