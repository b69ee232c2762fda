"""Puzzles and problems with known answers."""

from itertools import combinations
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"

SMALL, SMALL_SOLVED = "1...243......1.2", "1324243142133142"
TWO_WAYS = "..343412..434321"
PUZZLE = "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857"
TYPO = PUZZLE.replace("398", "394")
STUCK = (ROOT / "docs" / "playing" / "stuck.txt").read_text().strip()


def digits(line):
    return [int(symbol) for symbol in line.replace(".", "0")]


def rows(line):
    size = int(len(line) ** 0.5)
    return [digits(line[start : start + size]) for start in range(0, len(line), size)]


def table(name):
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()]


def solves(solution, puzzle):
    """Whether 81 digits obey the classic rules and keep the puzzle's givens."""
    cells = range(81)
    houses = [[cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3] for cell in cells]
    seen = {(house, int(solution[cell])) for cell in cells for house in houses[cell]}
    complete = seen == {(house, digit) for house in range(27) for digit in range(1, 10)}
    return complete and all(puzzle[cell] in (0, solution[cell]) for cell in cells)


def pairings(people):
    """Options that pair people off, which an odd number cannot be."""
    return list(combinations(range(people), 2))
