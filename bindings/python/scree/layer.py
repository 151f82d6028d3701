"""One quantity of a world, as NumPy sees it."""

import operator
from typing import Any, Callable

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .records import Rect

Index = int | slice | tuple[int | slice, int | slice]
Transfer = Callable[[Rect, NDArray[Any]], None]


class Layer:
    """A live view, indexed [y, x] by numbers and slices. Reading copies only what is asked for, so
    no array ever points into the engine. Assigning writes to the world."""

    def __init__(
        self,
        shape: Callable[[], tuple[int, int]],
        dtype: DTypeLike,
        read: Transfer,
        write: Transfer,
    ) -> None:
        self._shape = shape
        self.dtype: np.dtype[Any] = np.dtype(dtype)
        self._read = read
        self._write = write

    @property
    def shape(self) -> tuple[int, int]:
        return self._shape()

    def __len__(self) -> int:
        return self.shape[0]

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self[:], dtype)

    def __eq__(self, other: object) -> Any:
        return self[:] == other

    def __ne__(self, other: object) -> Any:
        return self[:] != other

    def __getitem__(self, index: Index) -> Any:
        _, values, within = self._around(index)
        return values[within]

    def __setitem__(self, index: Index, new: ArrayLike) -> None:
        area, values, within = self._around(index)
        given = np.asarray(new)
        if self.dtype.kind == "u" and not np.array_equal(given.astype(self.dtype), given):
            raise ValueError("the values must be places in `World.elements`")
        values[within] = given
        self._write(area, values)

    def _around(self, index: Index) -> tuple[Rect, NDArray[Any], Any]:
        """Reads the least area that holds an index, and gives the same index within that."""
        rows, columns = index if isinstance(index, tuple) else (index, slice(None))
        top, height, down = _span(rows, self.shape[0])
        left, width, across = _span(columns, self.shape[1])
        values = np.empty((height, width), self.dtype)
        self._read((left, top, width, height), values)
        return (left, top, width, height), values, (down, across)


def _span(index: int | slice, length: int) -> tuple[int, int, int | slice]:
    if not isinstance(index, slice):
        return range(length)[operator.index(index)], 1, 0
    places = range(length)[index]
    if not places:
        return 0, 0, slice(None)
    return (
        min(places[0], places[-1]),
        abs(places[-1] - places[0]) + 1,
        slice(None, None, places.step),
    )
