"""The room that a city's name needs, and a free place for it."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ttr_qt.atlas.geometry import (
    CAR_LENGTH,
    CAR_WIDTH,
    CITY_RADIUS,
    LABEL_EM,
    LABEL_HEIGHT,
    LINE_STEP,
    Box,
    Label,
    Point,
    Space,
)

# In ems of the bold label font, rounded up.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.25: " .,",
        0.35: "ijlJ()'",
        0.45: "ftIł1-",
        0.5: "rs",
        0.55: "cevz57",
        0.6: "abgkoqxyFL2369øŁ",
        0.65: "dhnpuBCEPSTYZ048đ",
        0.75: "ADGKOQRUVXØß",
        0.9: "HNMwæ",
    }.items()
    for letter in letters
}
_WIDEST = 1.05
_BREAK = re.compile(r"(?<=\S) +(?=\w|\()|(?<=\w[-–/])(?=\w)")
_CELL = 0.05
_DIRECTIONS = 24
_GAPS = (0.08, 0.22, 0.4, 0.6)


def label_width(name: str) -> float:
    lines = unicodedata.normalize("NFD", name).split("\n")
    widths = (sum(_WIDTHS.get(c, _WIDEST) for c in line if not unicodedata.combining(c)) for line in lines)
    return LABEL_EM * max(*widths, 0.5)


def label_height(name: str) -> float:
    return LABEL_HEIGHT + LINE_STEP * name.count("\n")


def on_two_lines(name: str) -> str:
    """Broken at the space or hyphen that leaves it narrowest. One long word stays as it is."""
    breaks = (f"{name[: gap.start()]}\n{name[gap.end() :]}" for gap in _BREAK.finditer(name))
    return min(breaks, key=label_width, default=name)


def label_at(city: Point, name: str, offset: Point) -> Label:
    width, height = label_width(name), label_height(name)
    return Box(city[0] + offset[0] - width / 2, city[1] + offset[1] - height / 2, width, height)


def place_labels(
    size: Point,
    cities: Sequence[Point],
    names: Sequence[str],
    offsets: Sequence[Point | None],
    cars: Iterable[Space],
    gaps: Sequence[float] = _GAPS,
) -> tuple[Label, ...]:
    """Each name where its offset says, or else at the nearest place where it covers least."""
    labels = {i: label_at(cities[i], names[i], offset) for i, offset in enumerate(offsets) if offset}
    if len(labels) < len(cities):
        ink = _Ink(size)
        for box in (*labels.values(), *_city_boxes(cities), *_car_boxes(cars)):
            ink.add(box)
        for index in sorted(set(range(len(cities))) - set(labels), key=lambda i: (-len(names[i]), i)):
            choices = _choices(cities[index], names[index], ink, gaps)
            labels[index] = min(choices, key=lambda choice: choice[0] + ink.under(choice[1]) * 12)[1]
            ink.add(labels[index])
    return tuple(labels[index] for index in range(len(cities)))


def _choices(city: Point, name: str, ink: "_Ink", gaps: Sequence[float]) -> Iterator[tuple[float, Label]]:
    """Boxes all round a city, each with how poorly it would belong to it."""
    label = label_at(city, name, (0, 0))
    for step in range(_DIRECTIONS):
        cos, sin = math.cos(math.tau * step / _DIRECTIONS), math.sin(math.tau * step / _DIRECTIONS)
        # Out to the rim of a rectangle, so that the box slides round the city at an even distance.
        rim = max(abs(cos), abs(sin))
        for gap in gaps:
            x, y = cos * (CITY_RADIUS + gap), sin * (CITY_RADIUS + gap)
            # A name on the far side of a track would seem to be another city's.
            if gap > CAR_WIDTH and ink.under(Box(city[0] + x, city[1] + y, _CELL / 2, _CELL / 2)):
                break
            dx, dy = x + cos / rim * label.w / 2, y + sin / rim * label.h / 2
            yield gap + 0.1 * abs(cos * sin), label._replace(x=label.x + dx, y=label.y + dy)


def _city_boxes(cities: Iterable[Point]) -> Iterator[Box]:
    return (Box(x - CITY_RADIUS, y - CITY_RADIUS, 2 * CITY_RADIUS, 2 * CITY_RADIUS) for x, y in cities)


def _car_boxes(cars: Iterable[Space]) -> Iterator[Box]:
    """Upright boxes that cover each quarter of each car."""
    quarter = CAR_LENGTH / 4
    for x, y, angle in cars:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        w, h = quarter * abs(cos) + CAR_WIDTH * abs(sin), quarter * abs(sin) + CAR_WIDTH * abs(cos)
        for step in (-1.5, -0.5, 0.5, 1.5):
            yield Box(x + step * quarter * cos - w / 2, y + step * quarter * sin - h / 2, w, h)


class _Ink:
    """What is drawn so far, as rows of bits: a look-up costs the same however crowded the board is."""

    def __init__(self, size: Point) -> None:
        self._size = size
        self._rows: dict[int, int] = defaultdict(int)

    def add(self, box: Box) -> None:
        rows, mask = self._cells(box)
        for row in rows:
            self._rows[row] |= mask

    def under(self, box: Box) -> float:
        """The area of this box that is inked or off the board."""
        rows, mask = self._cells(box)
        inked = sum((self._rows[row] & mask).bit_count() for row in rows) * _CELL**2
        across = max(-box.x, box.x + box.w - self._size[0], 0)
        down = max(-box.y, box.y + box.h - self._size[1], 0)
        return inked + 2 * (across * box.h + down * box.w)

    @staticmethod
    def _cells(box: Box) -> tuple[range, int]:
        left, right = max(int(box.x / _CELL), 0), max(math.ceil((box.x + box.w) / _CELL), 0)
        return range(int(box.y / _CELL), math.ceil((box.y + box.h) / _CELL)), (1 << right) - (1 << left)
