"""Kinds of array, and tables that grow as states are found."""

from operator import ge
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
T = TypeVar("T", bound=np.generic)


def grown(array: NDArray[T], *shape: int) -> NDArray[T]:
    """The array, with room for at least this shape. New cells are zero."""
    if all(map(ge, array.shape, shape)):
        return array
    sizes = [h if h >= n else n + n // 2 for h, n in zip(array.shape, shape, strict=False)]
    larger = np.zeros((*sizes, *array.shape[len(sizes) :]), array.dtype)
    larger[tuple(map(slice, array.shape))] = array
    return larger
