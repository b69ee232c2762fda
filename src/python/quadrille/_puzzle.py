"""Puzzles in each kind that Python has them, and in files."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, Unpack

from . import _arrays, _native
from ._arguments import Rules, limits_of, rules_of, string, whole, wrong_type

if TYPE_CHECKING:
    from numpy.typing import NDArray

AnyPuzzle: TypeAlias = "str | bytes | Sequence[Any] | NDArray[Any] | Puzzle"
File: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes]
Kind = TypeVar("Kind", bound=AnyPuzzle)

# Writes a grid in the kind that its puzzle came in.
Writer: TypeAlias = Callable[[_native.Puzzle], Any]

_BLANKS = ("", " ", ".", "_")


class Puzzle:
    """A grid with its rules, made from text, rows or an array. A notebook draws it.

    `str` gives it on one line, or as a constraint string if its digits alone would not do.

    >>> puzzle = Puzzle("1... 243. .... .1.2")
    >>> puzzle.size, puzzle.clues, puzzle.rows[1]
    (4, 6, [2, 4, 3, 0])
    """

    __slots__ = ("_grid",)

    def __init__(self, puzzle: AnyPuzzle, **rules: Unpack[Rules]) -> None:
        self._grid, _ = taken(puzzle, rules)

    @property
    def size(self) -> int:
        """The side of the grid."""
        return self._grid.size

    @property
    def rows(self) -> list[list[int]]:
        """The digits, which count from 1, with 0 for a blank."""
        return rows_of(list(self._grid.digits), self.size)

    @property
    def clues(self) -> int:
        """How many cells are filled."""
        return self.size**2 - self._grid.digits.count(0)

    @property
    def id(self) -> str | None:
        """Its ID, number or title, if the text gave one."""
        return self._grid.id

    @property
    def line(self) -> int:
        """The line of the text on which it starts, from 1."""
        return self._grid.line

    @property
    def key(self) -> Puzzle | None:
        """The answer key that came with it, which may be wrong."""
        key = self._grid.key
        return None if key is None else wrapped(key)

    @property
    def columns(self) -> dict[str, str]:
        """The other columns of its table, or keys of its JSON object."""
        return dict(self._grid.columns)

    @property
    def svg(self) -> str:
        """A picture of it."""
        return self._grid.svg()

    def link(
        self,
        site: Literal["f-puzzles", "sudokupad", "iss"] = "sudokupad",
        *,
        timeout: float | None = None,
    ) -> str:
        """A link to it, with its title, answer key and rules. With no key, it is solved for one.

        If the site cannot hold a rule, `ValueError` names it.
        """
        return self._grid.link(string("site", site), limits_of(timeout))

    def __str__(self) -> str:
        return self._grid.one_line()

    def __repr__(self) -> str:
        return f"Puzzle({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._grid.has_grid_of(other._grid) if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._grid.digits)

    def _repr_svg_(self) -> str:
        return self.svg


def wrapped(grid: _native.Puzzle) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._grid = grid
    return puzzle


def taken(
    puzzle: object, keywords: Rules, limits: _native.Limits | None = None
) -> tuple[_native.Puzzle, Writer]:
    """A puzzle of any kind as the library has it, and the way back to that kind.

    Reading needs `limits` because it solves a puzzle that has unread parts.
    """
    rules = rules_of(keywords)
    if isinstance(puzzle, str):
        return _only(puzzle.encode(), rules, limits), _native.Puzzle.text
    if isinstance(puzzle, bytes | bytearray):
        return _only(bytes(puzzle), rules, limits), lambda grid: grid.text().encode()
    if isinstance(puzzle, Puzzle):
        if any(value is not None for value in keywords.values()):
            raise ValueError("a Puzzle has its rules already; give these when it is made or read")
        return puzzle._grid, wrapped
    if _arrays.is_array(puzzle):
        return _from_array(puzzle, rules)
    if isinstance(puzzle, Sequence):
        return _from_list(puzzle, rules, limits)
    raise wrong_type("puzzle", puzzle, "text, a list of rows, an array or a Puzzle")


def _only(text: bytes, rules: _native.Rules, limits: _native.Limits | None) -> _native.Puzzle:
    reader = rules.read(text, limits or limits_of(None))
    first = next(reader)
    for second in reader:
        raise ValueError(f"line {second.line}: a second puzzle, expected one; read() takes many")
    _warn(first, "")
    return first


def _warn(grid: _native.Puzzle, source: str) -> None:
    for warning in grid.warnings:
        warnings.warn(f"{source}line {grid.line}: {warning}", stacklevel=2)


def _from_array(puzzle: object, rules: _native.Rules) -> tuple[_native.Puzzle, Writer]:
    array = _arrays.integers("puzzle", puzzle)
    shape, dtype, size = array.shape, array.dtype, _arrays.side_of(array.shape)
    if size is None:
        raise ValueError(f"puzzle: expected a shape such as (9, 9) or (81,), not {shape}")
    grid = rules.puzzle(_arrays.digits_of("puzzle", array, size))
    return grid, lambda grid: _arrays.shaped(grid.digits, shape).astype(dtype)


def _from_list(
    puzzle: Sequence[Any], rules: _native.Rules, limits: _native.Limits | None
) -> tuple[_native.Puzzle, Writer]:
    if puzzle and all(isinstance(row, str) and len(row) > 2 for row in puzzle):
        text = "\n".join(row.rstrip("\r\n") for row in puzzle)
        return _only(text.encode(), rules, limits), lambda grid: grid.text().splitlines()

    is_flat = not any(map(_is_row, puzzle))
    size = _arrays.side_of((len(puzzle),) if is_flat else (len(puzzle), len(puzzle)))
    if size is None:
        found = f"{len(puzzle)} {'cells' if is_flat else 'rows'}"
        raise ValueError(f"puzzle: {found}, expected a square grid from 4x4 to 25x25")
    cells = list(puzzle) if is_flat else _cells_of(puzzle)

    def digit(index: int, cell: object) -> int:
        if type(cell) is int and 0 <= cell <= size:
            return cell
        place = f"puzzle[{index}]" if is_flat else f"puzzle[{index // size}][{index % size}]"
        if isinstance(cell, str) and cell.isdecimal():
            cell = int(cell)
        is_blank = cell is None or (isinstance(cell, str) and cell in _BLANKS)
        return 0 if is_blank else whole(place, cell, 0, size)

    is_text = all(isinstance(cell, str) for cell in cells)

    def write(grid: _native.Puzzle) -> list[Any]:
        written = [str(digit or ".") if is_text else digit for digit in grid.digits]
        return written if is_flat else rows_of(written, size)

    return rules.puzzle(bytes(digit(index, cell) for index, cell in enumerate(cells))), write


def _is_row(value: object) -> bool:
    if isinstance(value, Sequence):
        return not isinstance(value, str)
    return getattr(value, "ndim", 0) > 0


def _cells_of(rows: Sequence[Any]) -> list[Any]:
    for index, row in enumerate(rows):
        if not _is_row(row):
            raise wrong_type(f"puzzle[{index}]", row, "a row")
        if len(row) != len(rows):
            raise ValueError(f"puzzle[{index}]: {len(row)} cells, expected {len(rows)}")
    return [cell for row in rows for cell in row]


def rows_of(cells: list[Any], size: int) -> list[list[Any]]:
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def read(
    file: File,
    *,
    on_error: Callable[[ValueError], object] | None = None,
    **rules: Unpack[Rules],
) -> Iterator[Puzzle]:
    """The puzzles of a file, given as a path or already open, in any format that the command reads.

    A puzzle that cannot be read raises `ValueError`, which names its line. With `on_error`, that
    gets the error instead, and the reading goes on.
    """
    if isinstance(file, str | os.PathLike):
        text: str | bytes = Path(file).read_bytes()
        source = f"{os.fspath(file)}: "
    elif hasattr(file, "read"):
        text, source = file.read(), ""
    else:
        raise wrong_type("file", file, "a path or an open file")
    data = text.encode() if isinstance(text, str) else text
    reader = rules_of(rules).read(data, limits_of(None))

    def puzzles() -> Iterator[Puzzle]:
        while True:
            try:
                grid = next(reader, None)
            except ValueError as cause:
                error = ValueError(f"{source}{cause}")
                if on_error is None:
                    raise error from None
                on_error(error)
                continue
            if grid is None:
                return
            _warn(grid, source)
            yield wrapped(grid)

    return puzzles()
