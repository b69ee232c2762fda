import html
from xml.etree import ElementTree

import pytest
from samples import PUZZLE, ROOT, SMALL, SMALL_SOLVED, STUCK, TWO_WAYS, TYPO, rows

import quadrille as q


def test_the_steps_fill_the_grid():
    explanation, grid = q.explain(STUCK), rows(STUCK)
    for step in explanation.steps:
        assert step.text and step.matrix
        for _, row, _, column, _, digit in step.place:
            grid[int(row) - 1][int(column) - 1] = int(digit)
    assert grid == q.solve(rows(STUCK))
    assert q.rate(STUCK) == (explanation.rating, explanation.difficulty)


@pytest.mark.parametrize("call", [q.rate, q.explain, q.hint])
def test_logic_needs_a_solution(call):
    with pytest.raises(ValueError, match="solution"):
        call(TYPO)


def test_a_draft_has_steps_and_candidates_but_no_rating():
    arrow = q.explain(".Arrow~R1C1~R2C2~R2C3~R1C2")
    assert (arrow.rating, arrow.candidates[:9]) == (None, ".....6789")
    assert q.hint(TWO_WAYS).candidates.startswith("12..12..")
    with pytest.raises(ValueError, match="several solutions"):
        q.rate(TWO_WAYS)


def test_pencil_marks_that_lack_the_true_digit_are_named():
    assert q.hint(SMALL, entries=".Shape~4x4.~R1C2_2_4").wrong == ["r1c2"]
    marked = ".Shape~4x4.~R1C1_1~R2C1_2~R2C2_4~R2C3_3~R4C2_1~R4C4_2.~R1C2_1_2_4"
    assert q.check(marked).wrong_marks == ["r1c2"]


def test_a_hint_tells_no_more_than_its_level():
    assert [bool(q.hint(STUCK, level=level).steps[-1].place) for level in (1, 2, 3)] == [
        False,
        False,
        True,
    ]
    assert len({q.hint(STUCK, level=level).svg for level in (1, 2, 3)}) == 3
    assert q.hint(SMALL_SOLVED).steps == []


def test_entries_and_moves():
    assert q.hint(SMALL, entries=rows("134.243......1.2")).wrong == ["r1c3"]
    assert q.judge(SMALL, "r1c2=3") == (True, None)
    wrong = q.judge(SMALL, "r1c2=4")
    assert not wrong.right
    assert "r2c2" in wrong.text


def test_odds():
    odds = q.odds(TWO_WAYS, exact=True)
    assert (odds.count, odds.chances[0][0]) == (2, [0.5, 0.5, 0, 0])
    assert q.odds(TWO_WAYS).count is None
    assert q.odds(TYPO, exact=True) is None


def test_pictures_are_svg_and_keep_text_as_text():
    titled = q.Puzzle(f"id,puzzle\n<b>&,{SMALL}\n")
    for shown in (titled, q.hint(STUCK, level=3), q.odds(PUZZLE), q.generate(killer=True, size=4)):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
    assert "<b>&" in ElementTree.fromstring(titled.svg).itertext()


def test_a_trace_is_framed_for_a_notebook():
    trace = q.trace(q.Problem([["<b>", (1, 2)], ["<b>"], [(1, 2)]]), limit=None)
    assert "(1,2)" in str(trace)
    assert html.unescape(trace._repr_html_().split('srcdoc="')[1].split('"')[0]) == trace.html
    assert "</html>" in q.trace(SMALL).html


def test_a_seed_gives_the_commands_puzzles():
    puzzle = q.generate(seed=1, symmetry="rotate180")
    assert f"--seed 1 --symmetry rotate180\n{puzzle}\n" in (ROOT / "docs" / "books.md").read_text()
    assert q.generate() != q.generate()


def test_bounds_and_killers():
    puzzle = q.generate(seed=1, clues=range(30, 33), rating=(1.2, 2.3))
    assert 30 <= puzzle.clues <= 32
    assert q.rate(puzzle).difficulty == "easy"
    killer = q.generate(seed=1, size=6, killer=True)
    assert (killer.clues, q.check(str(killer)).verdict) == (0, "unique")
