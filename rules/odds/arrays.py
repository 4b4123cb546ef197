"""Kinds of array, and tables that grow as states are found."""

from operator import ge
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
T = TypeVar("T", bound=np.generic)

MOST_CELLS = 12_000_000  # in any one table


def grown(array: NDArray[T], *shape: int) -> NDArray[T]:
    """The array, with room for at least this shape. New cells are zero."""
    if all(map(ge, array.shape, shape)):
        return array
    sizes = [h if h >= n else n + n // 2 for h, n in zip(array.shape, shape, strict=False)]
    larger = np.zeros((*sizes, *array.shape[len(sizes) :]), array.dtype)
    larger[tuple(map(slice, array.shape))] = array
    return larger


def runs(firsts: Ints, lengths: Ints) -> Ints:
    """The ranges that start at each of `firsts`, end to end."""
    ends = lengths.cumsum()
    joined: Ints = np.arange(ends[-1]) + (firsts - ends + lengths).repeat(lengths)
    return joined


def cells(table: Flags) -> tuple[Ints, Ints]:
    """`nonzero`, which is slow in two dimensions."""
    return np.divmod(table.reshape(-1).nonzero()[0], table.shape[1])
