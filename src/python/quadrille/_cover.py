"""Exact cover, over any hashable items."""

from __future__ import annotations

import re
import warnings
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _arrays, _native
from ._arguments import (
    bounds,
    integer,
    limit_of,
    limits_of,
    listed,
    sample_of,
    string,
    whole,
    wrong_type,
)
from ._threads import thread_count

if TYPE_CHECKING:
    from numpy.typing import NDArray

Options: TypeAlias = "Iterable[Iterable[Hashable] | Mapping[Any, Hashable]] | NDArray[Any]"
Multiplicities: TypeAlias = Mapping[Any, int | tuple[int, int] | range]

# An option's items, each with its colour or `None`.
_Option: TypeAlias = dict[Hashable, Hashable]

_RESERVED = re.compile(r"[\s:|\ud800-\udfff]")
_LONGEST_NAME = 40


class Problem:
    """An exact-cover problem. A solution is a set of options that covers each item exactly once.

    options: lists of hashable items, or a 0/1 array, whose items are its column indices. An
        option may be a `dict` from each item to its colour or `None`. Options with no primary
        item are in no solution.
    secondary: items that are covered at most once, or by options that agree on their colour.
    primary: all the other items. Without it they are those that the options name, so an item
        that no option covers would go unnoticed.
    multiplicities: how often to cover some primary items, each as a number, a range, or a pair
        of the least and the most.
    costs: a whole number for each option, for `cheapest`. Without them each costs 1.

    It prints in Knuth's format.

    >>> Problem([["a"], ["b"], ["a", "b"]]).count()
    2
    """

    def __init__(
        self,
        options: Options,
        secondary: Iterable[Hashable] = (),
        *,
        primary: Iterable[Hashable] | None = None,
        multiplicities: Multiplicities | None = None,
        costs: Iterable[int] | None = None,
    ) -> None:
        secondaries = _items("secondary", secondary)
        times = _times({} if multiplicities is None else multiplicities)
        if _arrays.is_array(options):
            options, width = _arrays.ones_of(options)
            for column in secondaries:
                whole("secondary", column, 0, width - 1)
            if primary is None:
                primary = [column for column in range(width) if column not in secondaries]
        rows = _rows(options)
        if primary is None:
            primary = (item for item in chain(*rows, times) if item not in secondaries)
        prices = [] if costs is None else _prices(costs, len(rows))
        self._problem = _built(rows, _items("primary", primary), secondaries, times, prices)

    @classmethod
    def parse(cls, text: str) -> Problem:
        """Reads a problem in any format that `quadrille cover` takes, such as Knuth's."""
        return cls._made(*_native.Problem.read(string("text", text).encode()))

    @classmethod
    def tiling(
        cls,
        board: str,
        pieces: str = "pentominoes",
        *,
        copies: int | str | None = None,
        up_to_symmetry: bool = False,
        one_sided: bool = False,
    ) -> Problem:
        """What `quadrille model tiling` makes. The board is a size, such as "3x4x5", or a picture.

        >>> Problem.tiling("3x3x3", "soma", up_to_symmetry=True).count()
        240
        """
        board, pieces = string("board", board), string("pieces", pieces)
        each = None if copies is None else str(copies)
        return cls._made(*_native.Problem.tiling(board, pieces, each, up_to_symmetry, one_sided))

    @classmethod
    def _made(cls, native: _native.Problem, notes: list[str]) -> Problem:
        problem = cls.__new__(cls)
        problem._problem = native
        for note in notes:
            warnings.warn(note.removeprefix("warning: "), stacklevel=3)
        return problem

    def option(self, index: int) -> list[str]:
        """The words of an option in Knuth's format, as for a problem that was parsed."""
        words = self._problem.option(whole("index", index))
        if words is None:
            raise IndexError(f"there is no option {index}")
        return words

    def cheapest(
        self, count: int = 1, *, timeout: float | None = None
    ) -> list[tuple[int, list[int]]]:
        """The `count` cheapest solutions, each after its cost, in order.

        If time runs out, the `TimeoutError` has the best that were found in its `best`.
        """
        return self._problem.cheapest(whole("count", count, 1), limits_of(timeout))

    def sample(
        self,
        size: int = 1,
        *,
        seed: int | None = None,
        threads: int | None = None,
        timeout: float | None = None,
    ) -> list[list[int]]:
        """Solutions drawn independently, each as likely as any other. Empty if there is none."""
        cores, limits = thread_count(threads), limits_of(timeout)
        return self._problem.sample(*sample_of(size, seed), cores, limits)

    def solutions(self, *, timeout: float | None = None) -> Iterator[list[int]]:
        """A lazy iterator of lists of option indices, from 0. The timeout runs from this call."""
        return self._problem.solutions(limits_of(timeout))

    def count(
        self, *, limit: int | None = None, threads: int | None = None, timeout: float | None = None
    ) -> int:
        """The exact number of solutions, or `limit` if there are that many. It uses all cores.

        It need not visit each solution, so it can be far faster than iterating.
        """
        most, cores, limits = limit_of(limit), thread_count(threads), limits_of(timeout)
        return integer(self._problem.count(most, cores, limits))

    def __str__(self) -> str:
        return self._problem.text()


def exact_covers(
    options: Options,
    secondary: Iterable[Hashable] = (),
    *,
    primary: Iterable[Hashable] | None = None,
    multiplicities: Multiplicities | None = None,
    timeout: float | None = None,
) -> Iterator[list[int]]:
    """A lazy iterator of the solutions of that `Problem`, each a list of option indices from 0."""
    problem = Problem(options, secondary, primary=primary, multiplicities=multiplicities)
    return problem.solutions(timeout=timeout)


def _items(place: str, items: object) -> dict[Hashable, None]:
    """The items in order, without repeats."""
    items = listed(place, items, "a list of items")
    try:
        return dict.fromkeys(items)
    except TypeError:
        raise wrong_type(place, items, "hashable items") from None


def _rows(options: object) -> list[_Option]:
    if isinstance(options, str | bytes | Mapping):
        raise wrong_type("options", options, "a list of options or a 0/1 array")
    options = listed("options", options, "a list of options or a 0/1 array")
    return [_row(f"options[{index}]", option) for index, option in enumerate(options)]


def _row(place: str, option: object) -> _Option:
    if isinstance(option, Mapping):
        if not all(isinstance(colour, Hashable) for colour in option.values()):
            raise wrong_type(place, option, "hashable colours")
        return dict(option)
    items = listed(place, option, "a list of items")
    row: _Option = dict(_items(place, items))
    if len(row) < len(items):
        repeated = Counter(items).most_common(1)[0][0]
        advice = "; a 0/1 matrix must be a NumPy array" if row.keys() <= {0, 1} else ""
        raise ValueError(f"{place}: item {repeated!r} is repeated{advice}")
    return row


def _times(multiplicities: object) -> dict[Hashable, str]:
    """Each multiplicity as it is written before an item's name."""
    if not isinstance(multiplicities, Mapping):
        raise wrong_type("multiplicities", multiplicities, "a dict")
    times = {}
    for item, allowed in multiplicities.items():
        place = f"multiplicities[{item!r}]"
        least, most = bounds(place, allowed)
        least = whole(place, least)
        times[item] = f"{least}:{whole(place, most, max(least, 1))}|"
    return times


def _prices(costs: object, options: int) -> list[str]:
    """Each cost as it is written in an option."""
    values = listed("costs", costs, "a list of whole numbers")
    if len(values) != options:
        raise ValueError(f"costs: there are {len(values)} for {options} options")
    return [f"|{whole(f'costs[{index}]', cost)}" for index, cost in enumerate(values)]


class _Names(dict[Hashable, str]):
    """A different name for each value, as like it as Knuth's format allows."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def __missing__(self, value: Hashable) -> str:
        name = _RESERVED.sub("_", str(value).replace(", ", ",")[:_LONGEST_NAME])
        while not name or name in self._taken:
            name += f"#{len(self)}"
        self._taken.add(name)
        self[value] = name
        return name


def _built(
    rows: list[_Option],
    primary: Mapping[Hashable, None],
    secondary: Mapping[Hashable, None],
    times: Mapping[Hashable, str],
    prices: list[str],
) -> _native.Problem:
    for item in primary.keys() & secondary.keys():
        raise ValueError(f"item {item!r} is both primary and secondary")
    for item in times.keys() - primary.keys():
        raise ValueError(f"multiplicities[{item!r}]: it is not a primary item")
    names, colours = _Names(), _Names()
    builder = _native.Builder(
        [times.get(item, "") + names[item] for item in primary],
        [names[item] for item in secondary],
    )
    for index, row in enumerate(rows):
        words = [
            names[item] if colour is None else f"{names[item]}:{colours[colour]}"
            for item, colour in row.items()
        ]
        try:
            builder.add_option(words + prices[index : index + 1])
        except ValueError as error:
            raise ValueError(f"options[{index}]: {error}") from None
    return builder.build()
