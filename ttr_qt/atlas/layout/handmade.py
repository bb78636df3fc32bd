"""Telling a picture that someone has arranged from one that the globe gave."""

from ttr_qt.atlas.sketch import Sketch


def placed_by_hand(sketch: Sketch) -> bool:
    """Whether most cities were put on this very board, and are not real towns."""
    by_hand = sum(bool(city.at and not city.globe) for city in sketch.cities)
    return bool(sketch.size) and 2 * by_hand > len(sketch.cities)


def laid_out_before(sketch: Sketch) -> bool:
    """Whether most names have their places, so that whatever has moved since was moved on purpose."""
    return sketch.placed and 2 * sketch.labels.count(None) < len(sketch.labels)
