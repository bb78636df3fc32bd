"""Numbers that know how they change with the layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Array = NDArray[Any]


class Layout(NamedTuple):
    """Points are complex numbers."""

    cities: Array
    bends: Array
    """For each link, the angles at its ends in radians, as the real and the imaginary part."""
    labels: Array
    """From each city to the middle of its name."""

    @property
    def numbers(self) -> Array:
        """All of it, as one row of real numbers."""
        return np.concatenate(self).view(float)

    def holding(self, numbers: Array) -> "Layout":
        ends = np.cumsum([len(self.cities), len(self.bends)])
        return Layout(*np.split(np.ascontiguousarray(numbers).view(complex), ends))

    def varying(self) -> "list[Varying]":
        """Its cities, bends and labels."""
        columns = self.holding(np.arange(len(self.numbers), dtype=float))
        return [
            Varying(part, where.view(float).astype(int).reshape(-1, 2), np.tile([1, 1j], (len(part), 1)))
            for part, where in zip(self, columns, strict=True)
        ]


@dataclass(frozen=True)
class Varying:
    """A row of values. Each depends on a few `columns` of `Layout.numbers`, and has a slope for each."""

    values: Array
    columns: Array
    slopes: Array

    def __getitem__(self, chosen: Array) -> "Varying":
        return Varying(self.values[chosen], self.columns[chosen], self.slopes[chosen])

    def __add__(self, other: "Varying | Array | complex") -> "Varying":
        if not isinstance(other, Varying):
            return Varying(self.values + other, self.columns, self.slopes)
        columns, slopes = np.hstack([self.columns, other.columns]), np.hstack([self.slopes, other.slopes])
        return Varying(self.values + other.values, columns, slopes)

    def __sub__(self, other: "Varying | Array | complex") -> "Varying":
        return self + other * -1

    def __mul__(self, factors: Array | complex) -> "Varying":
        return self.through(self.values * factors, factors)

    def through(self, values: Array, slopes: Array | complex) -> "Varying":
        """A function of these, given its values and its slopes here."""
        return Varying(values, self.columns, self.slopes * np.reshape(slopes, (-1, 1)))

    @property
    def real(self) -> "Varying":
        return Varying(self.values.real, self.columns, self.slopes.real)

    @property
    def imag(self) -> "Varying":
        return Varying(self.values.imag, self.columns, self.slopes.imag)

    def __abs__(self) -> "Varying":
        sizes = abs(self.values)
        return self.through(sizes, self.values.conj() / (sizes + 1e-9)).real


def concatenated(parts: Sequence[Varying]) -> Varying:
    """One after the other."""
    ends = np.cumsum([len(part.values) for part in parts])
    shape = ends[-1], max(part.columns.shape[1] for part in parts)
    columns, slopes = np.zeros(shape, int), np.zeros(shape, complex)
    for part, end in zip(parts, ends, strict=True):
        block = np.s_[end - len(part.values) : end, : part.columns.shape[1]]
        columns[block], slopes[block] = part.columns, part.slopes
    return Varying(np.concatenate([part.values for part in parts]), columns, slopes)


def jacobian(parts: Sequence[Varying], numbers: int) -> Any:
    """The slopes of real values, as a sparse matrix with a row for each."""
    widths = np.concatenate([np.full(len(part.values), part.columns.shape[1]) for part in parts])
    slopes = np.concatenate([part.slopes.ravel() for part in parts])
    columns = np.concatenate([part.columns.ravel() for part in parts])
    return csr_array((slopes, columns, np.append(0, np.cumsum(widths))), shape=(len(widths), numbers))
