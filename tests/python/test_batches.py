import io

import numpy as np
import pytest
from samples import PUZZLE, SMALL, TYPO, digits, rows, solves

import quadrille as q

MIXED = np.array([rows(PUZZLE), rows(TYPO), rows("." * 81)])


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">u2", "i4", "u4", "i8", ">i8", "u8"])
@pytest.mark.parametrize(
    "layout",
    [
        np.ascontiguousarray,
        np.asfortranarray,
        lambda array: array.reshape(-1, 81),
        lambda array: array.repeat(2, axis=2)[:, :, ::2],
        lambda array: array[::-1].copy()[::-1],
    ],
)
def test_any_integer_type_and_layout(dtype, layout):
    puzzles = layout(MIXED.astype(dtype))
    puzzles.flags.writeable = False
    solutions, counts = q.solve_many(puzzles)
    assert (solutions.shape, solutions.dtype) == (puzzles.shape, puzzles.dtype)
    assert counts.tolist() == [1, 0, 2]
    assert solves(solutions[0].ravel(), digits(PUZZLE))
    assert not solutions[1].any()
    assert solves(solutions[2].ravel(), [0] * 81)
    assert (puzzles.ravel() == MIXED.ravel()).all()


@pytest.mark.parametrize("threads", [1, 3])
def test_order_holds_across_pieces(threads):
    picks = np.random.default_rng(1).integers(3, size=20_000)
    solutions, counts = q.solve_many(MIXED[picks], threads=threads)
    few_solutions, few_counts = q.solve_many(MIXED)
    assert (counts == few_counts[picks]).all()
    assert (solutions == few_solutions[picks]).all()


@pytest.mark.parametrize("threads", [1, 3])
def test_a_wrong_digit_is_placed_in_the_whole_array(threads):
    puzzles = MIXED[[0] * 10_000]
    puzzles[9_999, 2, 5] = 257
    with pytest.raises(ValueError, match=r"puzzles\[9999, 2, 5\]: 257"):
        q.solve_many(puzzles, threads=threads)


def test_no_puzzles():
    none = np.zeros((0, 81), int)
    assert [part.shape for part in q.solve_many(none)] == [(0, 81), (0,)]
    assert [part.shape for part in q.rate_many(none)] == [(0,), (0,)]
    assert q.canonical_many(none).shape == (0, 81)
    assert q.generate_many(0).shape == (0, 9, 9)


def test_other_sizes_and_variants():
    puzzles = q.generate_many(5, seed=3, size=6, rules="diagonal")
    assert q.solve_many(puzzles, rules="diagonal")[1].tolist() == [1] * 5
    assert q.solve_many(puzzles)[1].tolist() == [2] * 5
    assert q.solve_many([rows(SMALL)], constraints=".~R1C2_4")[1].tolist() == [0]


def test_batches_agree_with_single_calls():
    ratings, difficulties = q.rate_many(MIXED)
    assert (ratings[0], difficulties[0]) == q.rate(PUZZLE)
    assert np.isnan(ratings[1:]).all()
    assert difficulties[1:].tolist() == ["none", "multiple"]
    assert (q.canonical_many(MIXED) == [q.canonical(puzzle) for puzzle in MIXED]).all()
    assert q.generate_many(3, seed=1)[0].tolist() == q.generate(seed=1).rows


def test_distinct_puzzles_do_not_depend_on_threads():
    one, three = (q.generate_many(200, seed=5, size=4, distinct=True, threads=n) for n in (1, 3))
    assert (one == three).all()
    assert len(np.unique(q.solve_many(one)[0], axis=0)) == 200


def test_an_array_is_read_only_from_puzzles_that_it_can_hold():
    assert (q.read_many(io.StringIO(f"{PUZZLE}\n{TYPO}\n")) == MIXED[:2]).all()
    with pytest.raises(ValueError, match="line 2"):
        q.read_many(io.StringIO(f"{PUZZLE}\n{SMALL}\n"))
    with pytest.raises(ValueError, match="rules"):
        q.read_many(io.StringIO(".Shape~4x4.Cage~3~R1C1~R1C2"))
