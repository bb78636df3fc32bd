"""Those who travel for pleasure, and the automaton that sits for any bot without a portrait."""

from PySide6.QtGui import QColor

from ttr_qt.ui.art.easel import Easel
from ttr_qt.ui.art.portraits import features as f
from ttr_qt.ui.art.portraits.features import (
    DARK,
    GOLD,
    LINEN,
    LINEN_SHADE,
    OLD_GOLD,
    SCARLET,
    both_sides,
    dot,
    fill,
    line,
    placed,
    ring,
    slab,
)


def pipkin(e: Easel) -> None:
    """A child in a sailor suit, who barely reaches the frame, with a balloon."""
    skin, hair, navy = "#fbd3ab", "#d9692a", "#24457a"
    line(e, navy, 0.7, "M 25 -9 Q 30 4 27 12 Q 26 18 27 24")
    with placed(e, 24, -23, 8):
        fill(e, "#a3271f", "M 0 14 C -19 2 -12 -14 0 -14 C 12 -14 19 2 0 14 L 2 17 -2 17 Z")
        fill(e, "#dd4032", "M -1 13 C -19 2 -12 -14 0 -14 C 9 -13 13 1 -1 13 Z")
        line(e, "#ffc9b0", 1.8, "M -8.4 -4 Q -7.6 -9 -3 -10.2")
    with placed(e, -4):
        f.shoulders(e, LINEN, 28, 31)
        for _ in both_sides(e):
            fill(e, navy, "M 0 45 L 0 30 10 30 23 35 Q 15 44 0 47 Z")
            line(e, LINEN, 0.9, "M 19 35.4 Q 13 41.6 2 44.4")
        fill(e, f.shade(skin), "M -7 28 L 7 28 0 40 Z")
        f.bow_tie(e, SCARLET, 42)
    line(e, LINEN, 8, "M 20 44 L 26 31")
    line(e, navy, 2.2, "M 23.4 28.4 L 29.6 31.2")
    with placed(e, 27.6, 25, 20, 0.8):
        f.hand(e, skin)
    with placed(e, -4, 11, -7):
        for _ in both_sides(e):
            dot(e, hair, 17, -9, 5)
            dot(e, hair, 19, -3, 5)
        f.head(e, skin, 18.5, 20, 12)
        for x, y, radius in ((-14, -10, 4.6), (-7, -11.5, 5), (1, -12.5, 4.6), (8, -12, 4.6), (14, -10, 4.4)):
            dot(e, hair, x, y, radius)
        f.cheeks(e, 12, 4.2)
        f.button_eyes(e, 2.9, 8)
        for _ in both_sides(e):
            for freckle in ((9.6, 6.6, 0.5), (12.6, 6, 0.6), (11.6, 8.8, 0.55)):
                dot(e, "#c2703c", *freckle)
        line(e, f.shade(skin, 0.42), 1.2, "M -1.6 5.6 Q 0 7.2 1.6 5.6")
        fill(e, "#7d2320", "M -6.5 9.8 Q 0 11.4 6.5 9.8 C 5.6 18.4 -5.6 18.4 -6.5 9.8 Z")
        fill(e, "#ee7d70", "M -3.4 15.2 Q 0 12.6 3.4 15.2 Q 0 17.2 -3.4 15.2 Z")
        slab(e, LINEN, -2.9, 10.5, 2.8, 2.3, 0.6)
        dot(e, SCARLET, -1, -31, 4.2)
        fill(e, LINEN_SHADE, "M -17 -16 C -34 -22 -16 -29.5 0 -29.5 C 16 -29.5 34 -22 17 -16 Z")
        fill(e, LINEN, "M -17 -16 C -34 -22 -16 -29.5 0 -29.5 C 14 -29.5 26 -24 10 -17 Z")
        fill(e, navy, "M -18 -18 Q 0 -23 18 -18 L 18 -12.4 Q 0 -17 -18 -12.4 Z")
        line(e, GOLD, 1, "M -7 -17.2 Q 0 -18 7 -17.2")


def barnaby(e: Easel) -> None:
    """A round, beaming man in a boater and a striped blazer."""
    skin, hair, straw = "#f6c39a", "#8f4f24", "#f5d67f"
    f.shoulders(e, LINEN, 44, 25)
    for _ in both_sides(e):
        line(e, SCARLET, 3.4, "M 14 28 L 13 50 M 21.5 29.8 L 21 50 M 29 32.4 L 29 50")
        line(e, "#24457a", 1.8, "M 9.6 27 L 5 50")
    with placed(e, 0, 3, 4):
        f.head(e, skin, 20.5, 25, 16)
        for _ in both_sides(e):
            fill(e, hair, "M 15 -15 L 21 -15 Q 23 -6 20.4 1 Q 17 -4 15 -15 Z")
        f.cheeks(e, 13, 5)
        f.button_eyes(e, 2.3, 8)
        f.brows(e, hair, 1.9, "M 4.6 -6.8 Q 8.6 -8.6 12 -4.8")
        fill(e, "#7d2320", "M -6.4 13 L 6.4 13 C 5.6 21.6 -5.6 21.6 -6.4 13 Z")
        fill(e, "#ee7d70", "M -3.2 18.4 Q 0 16 3.2 18.4 Q 0 20.4 -3.2 18.4 Z")
        for _ in both_sides(e):
            fill(e, hair, "M -0.2 8 C 7 5.6 9 12 15.5 10 C 14 16.6 4 17 -0.2 13 Z")
        dot(e, "#e8937a", 0, 6, 3.9)
        dot(e, "#fbd3bb", -1.2, 4.8, 1.1)
    f.bow_tie(e, "#24457a", 33)
    with placed(e, -1, -13, -7):
        fill(e, "#c99c42", "M -33 0 C -33 -6 33 -6 33 0 C 33 5 -33 5 -33 0 Z")
        fill(e, "#dcb45a", "M -19 -2 L -18.4 -18 Q 0 -21.6 18.4 -18 L 19 -2 Z")
        fill(e, straw, "M -19 -2 L -18.4 -18 Q -3 -21 12 -19 L 12.6 -2 Z")
        fill(e, SCARLET, "M -19 -2 L -18.8 -10.6 Q 0 -13 18.8 -10.6 L 19 -2 Z")
        line(e, "#24457a", 2.6, "M -17.7 -6.8 Q 0 -9 17.7 -6.8")
        line(e, straw, 3, "M -32 -0.6 Q 0 -6 32 -0.6")


def odile(e: Easel) -> None:
    """At the seaside, under an enormous hat, with her eyes shut against the sun."""
    skin, hair, coral = "#f7cfa8", "#5a2c1d", "#ec6f5c"
    f.shoulders(e, LINEN, 33, 31)
    f.neck(e, skin, 5.6, 38)
    with placed(e, 0, 5, -6):
        fill(e, "#e2bf8c", "M -44 2 C -42 -30 40 -36 45 -8 C 40 6 -30 16 -44 2 Z")
        for _ in both_sides(e):
            dot(e, hair, 15, -2, 8.4)
            dot(e, hair, 14.4, 8, 6.4)
        f.head(e, skin, 15.5, 22, 7)
        fill(e, hair, "M -18 4 C -22 -24 22 -24 18 4 Q 13 -6 3 -11 Q -4 -5 -13 -5 Z")
        f.cheeks(e, 9.6, 3.8)
        for _ in both_sides(e):
            line(e, DARK, 1.3, "M 3.8 2 Q 7.2 -2 10.8 1.8 L 12.4 0.8")
            dot(e, LINEN, 16, 9.4, 1.7)
        f.nose(e, skin, 7.4)
        fill(e, "#cf3b3b", "M -6 12 Q 0 12.6 6 12 C 4 19.4 -4 19.4 -6 12 Z")
        fill(e, LINEN, "M -4.4 13 Q 0 13.6 4.4 13 Q 0 17.4 -4.4 13 Z")
        fill(e, "#f1dfb6", "M -19 -18 C -20 -44 20 -44 19 -18 Z")
        fill(e, LINEN, "M -19 -18 C -20 -42 14 -44 13 -18 Z")
        fill(e, coral, "M -19.4 -18 L -18.4 -28 Q 0 -33 18.4 -28 L 19.4 -18 Z")
        fill(e, LINEN, "M -45 3 C -46 -26 38 -36 46 -8 C 30 -19 -24 -22 -45 3 Z")
        for x, y, radius, petal in ((-25, -20, 4.6, "#f7a9a0"), (-8, -26, 4.4, GOLD), (-17, -25, 6, SCARLET)):
            for turn in range(0, 360, 72):
                with placed(e, x, y, turn):
                    dot(e, petal, 0, -radius * 0.56, radius * 0.52)
            dot(e, hair, x, y, radius * 0.26)
    fill(e, coral, "M -9 30 Q 0 36 9 30 L 11 34 Q 0 43 -11 34 Z")
    fill(e, "#cf4f42", "M 3 37 Q 16 28 30 30 L 25 33 28 37 Q 14 35 3 39 L 8 48 0 48 Z")
    dot(e, coral, 3, 38, 2.8)


def zenobia(e: Easel) -> None:
    """In a silk turban, with more tickets than she has hands for."""
    skin, silk, fold = "#b97850", "#5b2f7d", "#8452a8"
    f.shoulders(e, "#16756f", 35, 30)
    f.neck(e, skin, 6, 39)
    for step in range(-3, 4):
        dot(e, GOLD, step * 3.2, 40 - step * step * 0.85, 1.8)
    with placed(e, 0, 6, 3):
        for turn, ink in ((-44, "#24457a"), (44, "#24457a"), (-15, SCARLET), (15, "#27693a")):
            with placed(e, 0, -22, turn):
                _ticket(e, ink, 28)
        f.head(e, skin, 16, 22, 8)
        for _ in both_sides(e):
            dot(e, GOLD, 17, 7.6, 1.3)
            dot(e, "#16a093", 17, 11, 2.3)
            fill(e, DARK, "M 8 -14 L 18 -12 17 2 Q 15 -6 8 -14 Z")
        fill(
            e,
            silk,
            "M -18 -1 C -31 -20 -14 -35 0 -31 C 14 -35 31 -20 18 -1 Q 13 -12 0 -15 Q -13 -12 -18 -1 Z",
        )
        for _ in both_sides(e):
            line(
                e, fold, 1.7, "M 2 -18.6 Q 14 -17 19.6 -8.6 M 2 -22 Q 13 -25 19.4 -18 M 2 -25 Q 6 -30 12 -28"
            )
        dot(e, GOLD, 0, -19.6, 4.6)
        dot(e, "#16a093", 0, -19.6, 2.8)
        f.cheeks(e, 10, 3.6)
        f.almond_eyes(e, glance=0.8, lid=-5)
        f.brows(e, DARK, 1.2, "M 3.6 -7.2 Q 7.6 -9.6 11.4 -7")
        f.nose(e, skin)
        f.lips(e, "#8e1f2f")
        for _ in both_sides(e):
            ring(e, GOLD, 1.1, 7.7, 0.4, 5.8)
        line(e, GOLD, 1.1, "M -2 -0.6 Q 0 -2 2 -0.6")
    for turn, ink in ((-8, "#24457a"), (22, SCARLET)):
        with placed(e, 26, 33, turn):
            _ticket(e, ink, 23)
    with placed(e, 26, 33, 8, 0.9):
        f.hand(e, skin)


def _ticket(e: Easel, ink: str, length: float) -> None:
    """Standing on the origin."""
    e.box(-5, -length, 10, length, QColor(LINEN), 0.8, QColor(ink), 0.7)
    slab(e, ink, -5, 5.6 - length, 10, 3.4)
    dot(e, ink, 0, 2.9 - length, 1.2)
    e.uprights((-2, 0, 2), 11 - length, 17 - length, QColor(ink), 0.6)


def automaton(e: Easel) -> None:
    """Tinplate and clockwork, in a conductor's cap."""
    tin, navy = "#c9c8bd", "#24457a"
    f.shoulders(e, navy, 36, 29)
    slab(e, "#6f6e68", -6, 18, 12, 13, 2)
    for _ in both_sides(e):
        slab(e, OLD_GOLD, 16, -2, 6, 11, 2)
        dot(e, GOLD, 6, 39, 2)
    slab(e, "#9b9a90", -18, -18, 36, 42, 10)
    slab(e, tin, -18, -18, 32.6, 42, 10)
    for _ in both_sides(e):
        dot(e, OLD_GOLD, 8, 1, 5.6)
        dot(e, LINEN, 8, 1, 4.2)
    f.button_eyes(e, 2.2, 8)
    line(e, DARK, 1.4, "M -7 13 Q 0 19 7 13")
    fill(e, navy, "M -19 -11 L -21 -29 Q 0 -35 21 -29 L 19 -11 Z")
    slab(e, GOLD, -19.4, -17, 38.8, 2.6)
    fill(e, DARK, "M -21 -12.4 L 21 -12.4 Q 0 -2 -21 -12.4 Z")
    dot(e, GOLD, 0, -24.6, 3.4)
