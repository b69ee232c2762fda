"""Checking NumPy arrays. NumPy is imported only by the calls that have one."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ._arguments import LARGEST_SIZE, WrongType

if TYPE_CHECKING:
    from numpy.typing import NDArray

_SMALLEST_SIZE = 4


def is_array(value: object) -> bool:
    return hasattr(value, "__array__")


def integers(name: str, value: object) -> NDArray[Any]:
    """An array of any integer type, in which masked cells are blanks. It may be the caller's."""
    import numpy as np

    try:
        array = np.asarray(np.ma.filled(value, 0))  # type: ignore[call-overload]
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if array.dtype.kind not in "iu":
        raise WrongType(f"{name}: expected an array of integers, not of {array.dtype}")
    return array


def side_of(shape: tuple[int, ...]) -> int | None:
    """The side of a grid that has this shape, whether it is square or flat."""
    side = math.isqrt(math.prod(shape))
    fits = shape in ((side, side), (side * side,)) and _SMALLEST_SIZE <= side <= LARGEST_SIZE
    return side if fits else None


def digits_of(name: str, array: NDArray[Any], size: int, piece: slice = slice(0, None)) -> bytes:
    """The digits of a piece of the array, in reading order."""
    import numpy as np

    part = array[piece]
    if part.max() > size or (part.dtype.kind == "i" and part.min() < 0):
        place = np.argwhere((part < 0) | (part > size))[0]
        place[0] += piece.start
        value, index = array[tuple(place)], ", ".join(map(str, place))
        raise ValueError(f"{name}[{index}]: {value} is not from 0 to {size}")
    return part.astype(np.uint8, copy=False).tobytes()


def shaped(digits: bytes | bytearray, shape: tuple[int, ...]) -> NDArray[Any]:
    """A view of the digits as an array."""
    import numpy as np

    return np.frombuffer(digits, np.uint8).reshape(shape)


def ones_of(matrix: object) -> tuple[list[list[int]], int]:
    """The columns in which each row of a 0/1 matrix has a 1, and the number of columns."""
    import numpy as np

    array = np.asarray(matrix)
    if array.ndim != 2:
        raise ValueError(f"options: expected a matrix, not an array of shape {array.shape}")
    if array.dtype.kind not in "biuf":
        raise WrongType(f"options: expected an array of 0s and 1s, not of {array.dtype}")
    for row, column in np.argwhere((array != 0) & (array != 1))[:1]:
        raise ValueError(f"options[{row}, {column}]: {array[row, column]} is not 0 or 1")
    return [row.nonzero()[0].tolist() for row in array], array.shape[1]
