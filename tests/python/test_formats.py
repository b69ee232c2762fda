import json

import pytest
from samples import SMALL, SMALL_SOLVED

import quadrille as q


@pytest.mark.parametrize("site", ["f-puzzles", "sudokupad", "iss"])
def test_a_link_reads_back(site):
    puzzle = q.Puzzle(f"Monday {SMALL}", constraints=".V~R1C2~R1C3")
    again = q.Puzzle(puzzle.link(site))
    assert again == puzzle
    if site != "iss":
        assert (again.id, again.key.rows) == ("Monday", q.Puzzle(SMALL_SOLVED).rows)


def test_a_rule_that_a_site_cannot_hold_is_named():
    with pytest.raises(ValueError, match="cannot hold the sum"):
        q.Puzzle(".Shape~4x4.Sum~6~R1C1~R3C3").link()


def test_str_keeps_other_symbols():
    puzzle = q.Puzzle("W...............", symbols="WORD")
    assert q.Puzzle(str(puzzle)) == puzzle
    assert str(puzzle).endswith(".Symbols~WORD")


def test_unread_parts_are_an_error_unless_ignored():
    text = json.dumps({"puzzle": "1...............", "rules": "Knights differ."})
    with pytest.raises(ValueError, match="the rest has several solutions"):
        q.count(text)
    with pytest.warns(UserWarning, match="not read"):
        assert q.count(text, ignore_unread=True) == 72
