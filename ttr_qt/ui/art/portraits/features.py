"""What the portraits share. Each is 100 across, about its centre, and lit from the left."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QColor

from ttr_qt.ui.art.easel import OUTLINE, Easel
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.kit.theme import faded

Paint = QColor | str

DARK = "#2a1d1a"
LINEN = "#fffaea"
LINEN_SHADE = "#dfd2b8"
GOLD = "#f0c252"
OLD_GOLD = "#c08f2e"
SCARLET = "#cb352c"


def fill(e: Easel, paint: Paint, path: str) -> None:
    e.shape(path, QColor(paint), None)


def line(e: Easel, paint: Paint, weight: float, path: str) -> None:
    e.stroke(path, QColor(paint), weight)


def dot(e: Easel, paint: Paint, x: float, y: float, radius: float) -> None:
    e.disc(x, y, radius, QColor(paint), None)


def ring(e: Easel, paint: Paint, weight: float, x: float, y: float, radius: float) -> None:
    e.disc(x, y, radius, None, QColor(paint), weight)


def slab(e: Easel, paint: Paint, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    e.box(x, y, width, height, QColor(paint), radius, None)


def shade(skin: Paint, depth: float = 0.22) -> QColor:
    return mixed(QColor(skin), QColor("#7a2a1e"), depth)


@contextmanager
def placed(e: Easel, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> Iterator[None]:
    e.painter.save()
    e.painter.translate(x, y)
    e.painter.rotate(turn)
    e.painter.scale(size, size)
    yield
    e.painter.restore()


def both_sides(e: Easel) -> Iterator[int]:
    """What the loop draws on the right is drawn on the left too. It yields the sign of the side."""
    for side in (-1, 1):
        e.painter.save()
        e.painter.scale(side, 1)
        yield side
        e.painter.restore()


def ground(e: Easel, paint: Paint) -> None:
    slab(e, paint, -50, -50, 100, 100)


def shoulders(e: Easel, cloth: Paint, width: float = 38, top: float = 27) -> None:
    slope = f"C {-width} {top + 6} {-width * 0.6} {top + 4} -9 {top}"
    for paint, right in ((mixed(QColor(cloth), OUTLINE, 0.25), width), (cloth, width - 12)):
        down = f"C {right * 0.6} {top + 4} {right} {top + 6} {right} 52"
        fill(e, paint, f"M {-width} 52 {slope} L 9 {top} {down} Z")


def neck(e: Easel, skin: Paint, width: float = 7, bottom: float = 34) -> None:
    slab(e, shade(skin, 0.3), -width, 10, 2 * width, bottom - 10, 5)


def head(e: Easel, skin: Paint, width: float = 17, chin: float = 23, jaw: float = 9) -> None:
    """`jaw` is small for a pointed chin, and near `width` for a square one."""
    for _ in both_sides(e):
        dot(e, shade(skin, 0.14), width + 0.6, 3.5, 3.8)
        dot(e, shade(skin, 0.34), width + 1, 3.5, 1.7)
    for paint, right in ((shade(skin), width), (skin, width - 3.2)):
        crown = f"M {-width} -6 C {-width} -27 {right} -27 {right} -6 L {right} 3"
        cheek = f"C {right} {chin * 0.68} {jaw + right - width} {chin} 0 {chin}"
        fill(e, paint, f"{crown} {cheek} C {-jaw} {chin} {-width} {chin * 0.68} {-width} 3 Z")


def cheeks(e: Easel, apart: float = 10.5, radius: float = 4) -> None:
    for _ in both_sides(e):
        dot(e, faded(QColor("#e8503f"), 0.33), apart, 8.5, radius)


def nose(e: Easel, skin: Paint, length: float = 8) -> None:
    tip = f"Q 4.4 {length} 1 {length + 0.8} Q -1.4 {length + 1} -2.6 {length - 0.4}"
    fill(e, shade(skin, 0.38), f"M 0.6 -1 L 3 {length - 2.4} {tip} Q 1.6 {length} 1.2 {length - 2.4} Z")


def button_eyes(e: Easel, radius: float = 2.2, apart: float = 7.5) -> None:
    for x in (-apart, apart):
        dot(e, DARK, x, 0.5, radius)
        dot(e, LINEN, x - radius * 0.3, 0.5 - radius * 0.38, radius * 0.34)


def almond_eyes(e: Easel, *, glance: float = 0, lid: float = -4.4, lashes: bool = False) -> None:
    """`glance` turns them to the right, and a `lid` near 0 half closes them."""
    for side in both_sides(e):
        upper = f"M 3.6 0.6 Q 7.4 {lid} 11.8 0"
        fill(e, LINEN, f"{upper} Q 8 4.6 3.6 0.6 Z")
        x, y, radius = 7.6 + glance * side, 1.2 + lid / 4, 1.15 - lid / 4.4
        dot(e, DARK, x, y, radius)
        dot(e, LINEN, x - 0.7 * side, y - 0.4, 0.5)
        line(e, DARK, 1.25, upper + (" L 13.4 -1.3" if lashes else ""))


def brows(e: Easel, paint: Paint, weight: float, path: str) -> None:
    for _ in both_sides(e):
        line(e, paint, weight, path)


def lips(e: Easel, paint: Paint, y: float = 14.5) -> None:
    with placed(e, y=y):
        fill(e, paint, "M -5.4 -0.8 Q -2 -1 -1.4 -1.5 L 0 -0.9 1.4 -1.5 Q 2 -1 5.4 -0.8 Q 0 6.4 -5.4 -0.8 Z")
        line(e, mixed(QColor(paint), OUTLINE, 0.55), 0.7, "M -5.6 -0.9 Q 0 2 5.6 -0.9")


def bow_tie(e: Easel, paint: Paint, y: float) -> None:
    with placed(e, y=y):
        for _ in both_sides(e):
            fill(e, paint, "M 0 0 L 8 -4.2 Q 10 0 8 4.2 Z")
        slab(e, mixed(QColor(paint), OUTLINE, 0.25), -2, -2.2, 4, 4.4, 1.4)


def hand(e: Easel, skin: Paint) -> None:
    """Closed round something upright at the origin."""
    slab(e, skin, -5, -4.5, 10, 10, 3.6)
    line(e, shade(skin, 0.4), 0.6, "M -4.6 -1.6 L 0.6 -1.6 M -4.8 0.8 L 0.6 0.8 M -4.4 3.1 L 0.6 3.1")
