"""What the portraits share. Each is 100 across, about its centre, and lit from the left."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor

from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.art.sketch import OUTLINE, Sketch
from ttr_qt.ui.kit.theme import faded

Paint = QColor | str

DARK = "#2a1d1a"
LINEN = "#fffaea"
LINEN_SHADE = "#dfd2b8"
GOLD = "#f0c252"
OLD_GOLD = "#c08f2e"
SCARLET = "#cb352c"


def fill(s: Sketch, paint: Paint, path: str) -> None:
    s.shape(path, QColor(paint), None)


def line(s: Sketch, paint: Paint, weight: float, path: str) -> None:
    s.stroke(path, QColor(paint), weight)


def dot(s: Sketch, paint: Paint, x: float, y: float, radius: float) -> None:
    s.disc(x, y, radius, QColor(paint), None)


def ring(s: Sketch, paint: Paint, weight: float, x: float, y: float, radius: float) -> None:
    s.disc(x, y, radius, None, QColor(paint), weight)


def slab(s: Sketch, paint: Paint, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    s.box(x, y, width, height, QColor(paint), radius, None)


def shade(skin: Paint, depth: float = 0.22) -> QColor:
    return mixed(QColor(skin), QColor("#7a2a1e"), depth)


@contextmanager
def placed(s: Sketch, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> Iterator[None]:
    s.painter.save()
    s.painter.translate(x, y)
    s.painter.rotate(turn)
    s.painter.scale(size, size)
    yield
    s.painter.restore()


def both_sides(s: Sketch) -> Iterator[int]:
    """What the loop draws on the right is drawn on the left too. It yields the sign of the side."""
    for side in (-1, 1):
        s.painter.save()
        s.painter.scale(side, 1)
        yield side
        s.painter.restore()


def ground(s: Sketch, paint: Paint) -> None:
    slab(s, paint, -50, -50, 100, 100)


def shoulders(s: Sketch, cloth: Paint, width: float = 38, top: float = 27) -> None:
    slope = f"C {-width} {top + 6} {-width * 0.6} {top + 4} -9 {top}"
    for paint, right in ((mixed(QColor(cloth), OUTLINE, 0.25), width), (cloth, width - 12)):
        down = f"C {right * 0.6} {top + 4} {right} {top + 6} {right} 52"
        fill(s, paint, f"M {-width} 52 {slope} L 9 {top} {down} Z")


def neck(s: Sketch, skin: Paint, width: float = 7, bottom: float = 34) -> None:
    slab(s, shade(skin, 0.3), -width, 10, 2 * width, bottom - 10, 5)


def head(s: Sketch, skin: Paint, width: float = 17, chin: float = 23, jaw: float = 9) -> None:
    """`jaw` is small for a pointed chin, and near `width` for a square one."""
    for _ in both_sides(s):
        dot(s, shade(skin, 0.14), width + 0.6, 3.5, 3.8)
        dot(s, shade(skin, 0.34), width + 1, 3.5, 1.7)
    for paint, right in ((shade(skin), width), (skin, width - 3.2)):
        crown = f"M {-width} -6 C {-width} -27 {right} -27 {right} -6 L {right} 3"
        cheek = f"C {right} {chin * 0.68} {jaw + right - width} {chin} 0 {chin}"
        fill(s, paint, f"{crown} {cheek} C {-jaw} {chin} {-width} {chin * 0.68} {-width} 3 Z")


def cheeks(s: Sketch, apart: float = 10.5, radius: float = 4) -> None:
    for _ in both_sides(s):
        dot(s, faded(QColor("#e8503f"), 0.33), apart, 8.5, radius)


def nose(s: Sketch, skin: Paint, length: float = 8) -> None:
    tip = f"Q 4.4 {length} 1 {length + 0.8} Q -1.4 {length + 1} -2.6 {length - 0.4}"
    fill(s, shade(skin, 0.38), f"M 0.6 -1 L 3 {length - 2.4} {tip} Q 1.6 {length} 1.2 {length - 2.4} Z")


def button_eyes(s: Sketch, radius: float = 2.2, apart: float = 7.5) -> None:
    for x in (-apart, apart):
        dot(s, DARK, x, 0.5, radius)
        dot(s, LINEN, x - radius * 0.3, 0.5 - radius * 0.38, radius * 0.34)


def almond_eyes(s: Sketch, *, glance: float = 0, lid: float = -4.4, lashes: bool = False) -> None:
    """`glance` turns them to the right, and a `lid` near 0 half closes them."""
    for side in both_sides(s):
        upper = f"M 3.6 0.6 Q 7.4 {lid} 11.8 0"
        fill(s, LINEN, f"{upper} Q 8 4.6 3.6 0.6 Z")
        x, y, radius = 7.6 + glance * side, 1.2 + lid / 4, 1.15 - lid / 4.4
        dot(s, DARK, x, y, radius)
        dot(s, LINEN, x - 0.7 * side, y - 0.4, 0.5)
        line(s, DARK, 1.25, upper + (" L 13.4 -1.3" if lashes else ""))


def brows(s: Sketch, paint: Paint, weight: float, path: str) -> None:
    for _ in both_sides(s):
        line(s, paint, weight, path)


def lips(s: Sketch, paint: Paint, y: float = 14.5) -> None:
    with placed(s, y=y):
        fill(s, paint, "M -5.4 -0.8 Q -2 -1 -1.4 -1.5 L 0 -0.9 1.4 -1.5 Q 2 -1 5.4 -0.8 Q 0 6.4 -5.4 -0.8 Z")
        line(s, mixed(QColor(paint), OUTLINE, 0.55), 0.7, "M -5.6 -0.9 Q 0 2 5.6 -0.9")


def bow_tie(s: Sketch, paint: Paint, y: float) -> None:
    with placed(s, y=y):
        for _ in both_sides(s):
            fill(s, paint, "M 0 0 L 8 -4.2 Q 10 0 8 4.2 Z")
        slab(s, mixed(QColor(paint), OUTLINE, 0.25), -2, -2.2, 4, 4.4, 1.4)


def hand(s: Sketch, skin: Paint) -> None:
    """Closed round something upright at the origin."""
    slab(s, skin, -5, -4.5, 10, 10, 3.6)
    line(s, shade(skin, 0.4), 0.6, "M -4.6 -1.6 L 0.6 -1.6 M -4.8 0.8 L 0.6 0.8 M -4.4 3.1 L 0.6 3.1")
