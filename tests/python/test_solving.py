import io

import numpy as np
import pytest
from samples import DATA, PUZZLE, SMALL, SMALL_SOLVED, TWO_WAYS, TYPO, digits, rows, solves, table

import quadrille as q


@pytest.mark.parametrize(
    "kind",
    [
        str,
        str.encode,
        digits,
        rows,
        q.Puzzle,
        list,
        lambda line: [list(line[start : start + 4]) for start in range(0, 16, 4)],
        lambda line: [line[start : start + 4] for start in range(0, 16, 4)],
        lambda line: "\n".join(" ".join(line[start : start + 4]) for start in range(0, 16, 4)),
    ],
)
def test_a_solution_comes_back_in_the_same_kind(kind):
    puzzle = kind(SMALL)
    assert q.solve(puzzle) == kind(SMALL_SOLVED)
    assert q.check(puzzle).solution == kind(SMALL_SOLVED)
    assert puzzle == kind(SMALL)


@pytest.mark.parametrize("shape", [(4, 4), (16,)])
def test_an_array_keeps_its_shape_and_type(shape):
    solution = q.solve(np.array(digits(SMALL), np.int16).reshape(shape))
    assert (solution.shape, solution.dtype) == (shape, np.int16)
    assert solution.ravel().tolist() == digits(SMALL_SOLVED)


def test_other_blanks_and_rows():
    solved = rows(SMALL_SOLVED)
    assert q.solve([[digit or None for digit in row] for row in rows(SMALL)]) == solved
    assert q.solve(list(np.array(rows(SMALL)))) == solved
    assert (
        q.solve(np.ma.masked_equal(np.array(rows(SMALL.replace(".", "9"))), 9)).tolist() == solved
    )


def test_verdicts():
    assert solves(digits(q.solve(PUZZLE)), digits(PUZZLE))
    assert q.solve(TYPO) is None
    assert [q.check(puzzle).verdict for puzzle in (PUZZLE, TWO_WAYS, TYPO)] == [
        "unique",
        "multiple",
        "none",
    ]


def test_the_audit_names_causes_and_repairs():
    several = q.check(TWO_WAYS)
    assert several.differ == ["r1c1", "r1c2", "r3c1", "r3c2"]
    assert len(several.add) == 8
    assert sorted(several.solutions) == sorted(q.solutions(TWO_WAYS))
    assert (several.conflict, several.spare, several.is_sound) == (None, None, False)

    none = q.check(TYPO)
    assert "r6c2=4" in none.conflict
    assert "r6c2=4" in none.typos
    assert "r6c2" in none.findings[0]
    assert len(q.check(SMALL_SOLVED).spare) == 16


def test_the_audit_covers_constraints():
    sound, unsound = (q.check(SMALL, constraints=f".Cage~{total}~R1C1~R1C2") for total in (4, 7))
    assert sound.spare_constraints == unsound.conflict_constraints == ["the cage at r1c1"]


def test_the_audit_covers_an_answer_key():
    audit = q.check(f"puzzle,solution\n{SMALL},3124243142133142\n")
    assert (audit.verdict, audit.is_sound, audit.wrong_key) == ("unique", False, ["r1c1", "r1c2"])


def test_known_counts():
    cases = [(grid, int(count)) for grid, count in table("cases/counts.tsv") if int(count) < 10**6]
    assert len(cases) > 10
    assert [(grid, q.count(grid)) for grid, _ in cases] == cases
    assert q.count("." * 81, limit=1000) == 1000
    assert q.count("." * 16, limit=5) == 5


@pytest.mark.parametrize("kind", [str, rows, lambda line: np.array(rows(line))])
@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ({"rules": None}, 288),
        ({"rules": "diagonal"}, 48),
        ({"rules": ["diagonal"]}, 48),
        ({"regions": "1112132233243444"}, 24),
        ({"regions": rows("1112132233243444")}, 24),
        ({"constraints": ".Thermo~R1C1~R1C2~R1C3~R1C4"}, 12),
        ({"constraints": ".Shape~4x4.~R1C1_1", "rules": "diagonal"}, 12),
    ],
)
def test_rules_apply_to_every_kind(kind, rules, count):
    assert q.count(kind("." * 16), **rules) == count


def test_a_puzzle_keeps_its_rules_in_its_text():
    puzzle = q.Puzzle("." * 36, box=(3, 2), rules="diagonal")
    assert q.Puzzle(str(puzzle)) == puzzle != q.Puzzle("." * 36)
    assert q.count(".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4") == 12


def test_symbols():
    letters = str.maketrans("1234", "WXYZ")
    assert q.solve(SMALL.translate(letters), symbols="WXYZ") == SMALL_SOLVED.translate(letters)


def test_known_canonical_forms():
    for puzzle, form, *_ in table("cases/minlex.tsv")[:10]:
        assert q.canonical(puzzle) == form
        assert q.canonical(rows(puzzle)) == rows(form)


def test_reading_a_table(tmp_path):
    path = tmp_path / "book.csv"
    text = f"id,puzzle,solution,level\nb7,{SMALL},{SMALL_SOLVED},easy\n"
    path.write_text(text, encoding="utf-16")
    for file in (path, str(path), io.StringIO(text), io.BytesIO(text.encode())):
        [puzzle] = q.read(file)
        assert (puzzle.id, puzzle.line, puzzle.columns) == ("b7", 2, {"level": "easy"})
        assert (str(puzzle), str(puzzle.key)) == (SMALL, SMALL_SOLVED)


def test_reading_goes_on_after_an_error_only_if_asked(tmp_path):
    path = tmp_path / "book.txt"
    path.write_text(f"{PUZZLE}\n{PUZZLE[:-1]}\n{TYPO}\n")
    with pytest.raises(ValueError, match=r"book\.txt: line 2"):
        list(q.read(path))
    errors = []
    assert [str(puzzle) for puzzle in q.read(path, on_error=errors.append)] == [PUZZLE, TYPO]
    assert len(errors) == 1
    with pytest.raises(FileNotFoundError):
        q.read(tmp_path / "missing.txt")


def test_a_setters_file_is_a_puzzle():
    assert str(q.Puzzle((DATA / "cases" / "f-puzzles.json").read_text())).startswith(".Shape")


def test_true_candidates_are_the_digits_of_all_solutions():
    draft = [[1, 0, 0, 0], [0, 0, 2, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
    found, every = q.candidates(draft), list(q.solutions(draft))
    assert found.digits == [
        [sorted({grid[row][column] for grid in every}) for column in range(4)] for row in range(4)
    ]
    assert q.count(str(found)) == len(every) and found.svg.startswith("<svg")
    assert q.candidates("11" + "." * 14) is None
