"""A name's spine is the line, or for two lines the rectangle, that is left when its box is pared down."""

from collections.abc import Sequence

import numpy as np

from ttr_qt.atlas.geometry import LABEL_HEIGHT
from ttr_qt.atlas.labels import label_height, label_width
from ttr_qt.atlas.layout.varying import Array


def spines_of(names: Sequence[str]) -> Array:
    """From the middle of each to its lower right end."""
    widths = np.maximum([label_width(name) - 0.7 * LABEL_HEIGHT for name in names], 0)
    spines: Array = (widths + 1j * np.array([label_height(name) - LABEL_HEIGHT for name in names])) / 2
    return spines


def along_spines(labels: Array, spines: Array) -> Array:
    """From the point of each spine that is nearest to its city, to its middle."""
    across = np.clip(labels.real, -spines.real, spines.real)
    along: Array = across + 1j * np.clip(labels.imag, -spines.imag, spines.imag)
    return along
