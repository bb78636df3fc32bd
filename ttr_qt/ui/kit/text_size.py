"""The player's text size. The board and the columns keep their places, and type grows within them."""

import math

GROWTHS = {"normal": 1.0, "large": 1.25, "larger": 1.5}
PICTURES = 0.6
"""A popup widens, and its pictures grow, by this share of what its type does."""
_HEADLINE = 27
"""Type of this size is easy to read already."""

_growth = 1.0


def growth(share: float = 1) -> float:
    """How many times larger type is, where there is room for that `share` of the growth."""
    return 1 + share * (_growth - 1)


def set_growth(times: float) -> None:
    """For what is made from now on. `scale.set_text_size` has a window follow."""
    global _growth
    _growth = times


def enlarged(size: int, share: float = 1) -> int:
    return max(size, min(_HEADLINE, round(size * growth(share))))


def room_for_rows(count: int, most: int, height: int) -> int:
    """A scroller's height. Its rows grow with the text and it does not, so it shows fewer than `most`."""
    return math.ceil(min(count * growth(PICTURES), most) * height)
