"""Checking the arguments that many calls share."""

import math
import reprlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from numbers import Integral, Real
from typing import Any, Literal, TypedDict

from . import _native

Techniques = Literal["standard", "full"]

LARGEST_SIZE = 25
LARGEST_NUMBER = 2**64 - 1
LARGEST_SAMPLE = 1_000_000


class WrongType(TypeError, ValueError):
    """A value of the wrong type. It is a `ValueError` too, as all bad input is."""


def wrong_type(place: str, value: object, expected: str) -> WrongType:
    return WrongType(f"{place}: expected {expected}, not {reprlib.repr(value)}")


def whole(place: str, value: object, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    """The value as an `int`, if it is a whole number within these bounds."""
    if not isinstance(value, Integral) or isinstance(value, bool):
        raise wrong_type(place, value, "a whole number")
    if not least <= int(value) <= most:
        raise ValueError(f"{place}: {value} is not from {least} to {most}")
    return int(value)


def number(place: str, value: object) -> float:
    with suppress(OverflowError):
        if isinstance(value, Real) and not math.isnan(value):
            return float(value)
    raise wrong_type(place, value, "a number")


def string(place: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(place, value, "a string")
    return value


def listed(place: str, value: Any, expected: str) -> list[Any]:
    try:
        values = iter(value)
    except TypeError:
        raise wrong_type(place, value, expected) from None
    return list(values)


def bounds(place: str, value: object) -> tuple[Any, Any]:
    """The least and the most that a pair, a range or a single number allows."""
    match value:
        case range(step=1):
            return value.start, value.stop - 1
        case [least, most] if not isinstance(value, range):
            return least, most
        case Real():
            return value, value
    raise wrong_type(place, value, "a number, or a pair of the least and the most")


def integer(digits: str) -> int:
    """A count. `int` alone refuses a string of more than a few thousand digits."""
    return int(Decimal(digits))


def limits_of(timeout: float | None) -> _native.Limits:
    """Starts the clock."""
    return _native.Limits(math.inf if timeout is None else number("timeout", timeout))


def sample_of(size: int, seed: int | None) -> tuple[int, int]:
    """Without a seed, each sample gets a new one."""
    seed = secrets.randbits(64) if seed is None else whole("seed", seed)
    return whole("size", size, 0, LARGEST_SAMPLE), seed


def limit_of(limit: int | None) -> int | None:
    return None if limit is None else whole("limit", limit, 1)


class Rules(TypedDict, total=False):
    """The keywords that give a puzzle its rules. They mean what the command's flags do.

    rules: any of "diagonal", "windoku", "disjoint", "anti-knight" and "anti-king".
    box: the rows and columns of a box, such as `(3, 2)`.
    regions: a jigsaw's map, as text or rows, with one label for each cell.
    symbols: the symbol of each digit in order, such as "0123456789ABCDEF".
    constraints: cages, lines and other marks to add, as a constraint string or another puzzle.
    ignore_unread: ask about what was read, even if rule text or drawings were not.
    """

    rules: str | Iterable[str] | None
    box: tuple[int, int] | None
    regions: str | Iterable[Iterable[object]] | None
    symbols: str | None
    constraints: str | None
    ignore_unread: bool | None


_USUAL_RULES = _native.Rules([], None, None, None, None, False)


def rules_of(keywords: Mapping[str, Any]) -> _native.Rules:
    if not keywords:
        return _USUAL_RULES
    if unknown := keywords.keys() - Rules.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    given = {name: value for name, value in keywords.items() if value is not None}
    return _native.Rules(
        _variants(given.get("rules", ())),
        _box(given["box"]) if "box" in given else None,
        _region_map(given["regions"]) if "regions" in given else None,
        string("symbols", given["symbols"]) if "symbols" in given else None,
        string("constraints", given["constraints"]) if "constraints" in given else None,
        bool(given.get("ignore_unread")),
    )


def _variants(names: object) -> list[str]:
    if isinstance(names, str):
        return names.replace(",", " ").split()
    return [string("rules", name) for name in listed("rules", names, "names of variants")]


def _box(shape: object) -> tuple[int, int]:
    if not isinstance(shape, Sequence) or len(shape) != 2:
        raise wrong_type("box", shape, "rows and columns, such as (2, 3)")
    return whole("box", shape[0], 0, LARGEST_SIZE), whole("box", shape[1], 0, LARGEST_SIZE)


def _region_map(regions: object) -> str:
    if isinstance(regions, str):
        return regions
    rows = listed("regions", regions, "text or rows")
    return "\n".join(
        row if isinstance(row, str) else " ".join(map(str, listed("regions", row, "a row")))
        for row in rows
    )
