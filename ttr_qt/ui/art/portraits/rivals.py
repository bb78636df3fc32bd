"""Those who travel to win."""

from PySide6.QtGui import QColor

from ttr_qt.ui.art.easel import Easel
from ttr_qt.ui.art.portraits import features as f
from ttr_qt.ui.art.portraits.features import (
    DARK,
    GOLD,
    LINEN,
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
from ttr_qt.ui.kit.theme import faded

_FAN = ("#d873ad", "#2f7fc4", "#f2cb35", "#cb352c", "#4e9f45", "#ea8628")


def isambard(e: Easel) -> None:
    """An engineer in a stovepipe hat and side whiskers, before his bridge."""
    skin, hair, iron = "#efbd94", "#a8481f", "#b4502e"
    f.shoulders(e, "#5d4530", 41, 29)
    fill(e, LINEN, "M -11 27 L 11 27 6 50 -6 50 Z")
    fill(e, "#24457a", "M -4 34 L 4 34 2 38 5 50 -5 50 -2 38 Z")
    with placed(e, -29, 36, -20):
        slab(e, "#2c62a6", -4, -24, 8, 40, 1)
        line(e, "#bcd6ee", 0.6, "M -1.6 -20 L -1.6 10 M -3.6 -15 L 3.6 -15 M -3.6 -10 L 3.6 -10")
        dot(e, LINEN, 0, -24, 4)
        ring(e, "#2c62a6", 0.8, 0, -24, 1.8)
        with placed(e, 0, -2, 180):
            f.hand(e, skin)
    with placed(e, 0, 9):
        f.head(e, skin, 17, 23, 14)
        for _ in both_sides(e):
            fill(e, hair, "M 14.4 -13 L 17.6 -13 17.4 6 23 10 20 11.4 23.4 16 19 16 19.6 21.6 15 19.6 14 6 Z")
            fill(e, hair, "M 15 2 Q 14 10 6 9 L 0 9.6 0 12.6 Q 8 11.6 9 16 L 12.6 23.6 17 17 Z")
        f.button_eyes(e, 2.1, 7)
        f.brows(e, hair, 2.6, "M 3.8 -5.2 Q 8 -6.6 11 -5")
        f.nose(e, skin, 8.6)
        line(e, "#7d2320", 1.3, "M -4.6 15 Q 0 18.4 4.6 15")
        with placed(e, 0, -11, 3):
            fill(e, "#1d1a1c", "M -15.6 0 L -17.4 -38 Q 0 -42 17.4 -38 L 15.6 0 Z")
            fill(e, "#47424a", "M -11.4 -4 L -12.6 -38 -8 -38.8 -7.4 -4 Z")
            slab(e, iron, -16, -10, 32, 7)
            fill(e, "#1d1a1c", "M -26 -5 Q 0 -1 26 -5 Q 27 1.6 0 2.4 Q -27 1.6 -26 -5 Z")
            with placed(e, 5, -10):
                for turn in range(0, 180, 45):
                    with placed(e, turn=turn):
                        slab(e, GOLD, -1.3, -6.4, 2.6, 12.8, 0.5)
                dot(e, GOLD, 0, 0, 4.7)
                dot(e, "#1d1a1c", 0, 0, 1.9)


def grimaud(e: Easel) -> None:
    """A signalman by moonlight, who has just set the signal against you."""
    skin, hair, coat = "#f0bfa4", "#4a3a36", "#27384a"
    f.shoulders(e, coat, 36, 27)
    for _ in both_sides(e):
        fill(e, "#3d5670", "M 0 36 L 6 20 19 14 17 31 Z")
        line(e, SCARLET, 1, "M 19 14.4 L 17 31 0.6 36")
        dot(e, GOLD, 6, 41, 1.7)
    with placed(e, -1, 3, 6):
        f.head(e, skin, 15, 25, 4)
        for _ in both_sides(e):
            fill(e, hair, "M 12 -12 L 16 -12 15.4 6 13 1 Z")
            fill(e, hair, "M 0.4 11 Q 7 12 19 6.4 Q 10 15 0.4 13.4 Z")
        f.almond_eyes(e, glance=2.2, lid=-3)
        line(e, hair, 2.1, "M -12 -3.8 L -3.4 -3 M 3.4 -4 Q 8 -9 12.4 -5.6")
        f.nose(e, skin, 9.6)
        fill(e, LINEN, "M -4.6 16 Q 2 16.6 7.4 14.4 Q 3 21.4 -4.6 16 Z")
        line(e, "#7d2320", 0.8, "M -4.8 16 Q 3 21.4 7.6 14.2")
        fill(e, hair, "M -3.6 21.6 Q 0 20.4 3.6 21.6 L 0.6 32 Z")
        with placed(e, 0, -2, -7):
            fill(e, "#15202c", "M -16.4 -10 L -14.6 -31 Q 0 -35 14.6 -31 L 16.4 -10 Z")
            fill(e, coat, "M -16.4 -10 L -14.6 -31 Q -2 -34.4 9.6 -32.2 L 11 -10 Z")
            fill(e, SCARLET, "M -16.4 -11 L -15.8 -18 Q 0 -20 15.8 -18 L 16.4 -11 Z")
            fill(e, "#0e1219", "M -16.6 -12.6 Q 0 -14.6 16.6 -12.6 L 20 -8.4 Q 0 -4.6 -20 -8.4 Z")
            dot(e, GOLD, 0, -24.6, 3)
    with placed(e, 30, 22):
        dot(e, faded(QColor("#ff5a3c"), 0.28), 0, 0, 15)
        ring(e, OLD_GOLD, 1.2, 0, -12.4, 3.6)
        fill(e, OLD_GOLD, "M -7 -7 L -3 -11.6 3 -11.6 7 -7 7 8 8.6 11 -8.6 11 -7 8 Z")
        dot(e, DARK, 0, 0.4, 6.6)
        dot(e, "#f2452f", 0, 0.4, 5.6)
        dot(e, "#ffd9a0", -0.6, -0.2, 2.3)


def casimir(e: Easel) -> None:
    """A clubman in evening dress, with a monocle and a parting drawn with a ruler."""
    skin, hair = "#f3c8a2", "#221a1c"
    f.shoulders(e, "#26242b", 42, 25)
    fill(e, LINEN, "M -9 18 L 9 18 12 28 4 50 -4 50 -12 28 Z")
    for _ in both_sides(e):
        fill(e, "#45424e", "M 10 25 L 19 33 14 36 17 39 5 52 3 50 Z")
    f.bow_tie(e, hair, 30)
    dot(e, hair, 0, 39, 1)
    for x, y in ((22, 34), (25, 33), (26, 36), (23, 37)):
        dot(e, LINEN, x, y, 2.1)
    with placed(e, 0, -4, -3, 1.08):
        f.head(e, skin, 16.5, 24, 10)
        for _ in both_sides(e):
            fill(e, hair, "M 0.4 -23 C 12 -30 23 -18 17 2 L 15 2 Q 15 -6 12.6 -12 Q 4 -11 0.4 -17 Z")
            line(e, "#5d5560", 1.1, "M 4 -21.6 Q 11 -23 14.6 -16")
            fill(e, hair, "M 0 10 C 6 7 9 13 14 10 Q 16 8 14.4 5.6 C 21 10 14 17.6 6 15 Q 2 14.2 0 12.6 Z")
        f.almond_eyes(e, lid=-3.4)
        line(e, hair, 1.6, "M -11.6 -4.6 Q -8 -6.2 -3.8 -4.8 M 3.6 -7.4 Q 8 -10.6 12 -7.4")
        f.nose(e, skin, 8.4)
        line(e, "#9c4638", 1.2, "M -3 17 Q 0 18.4 3 17")
        dot(e, faded(QColor(LINEN), 0.3), 7.7, 0.4, 5.6)
        ring(e, OLD_GOLD, 1.5, 7.7, 0.4, 5.6)
        line(e, GOLD, 0.7, "M 13 2.6 C 25 12 23 26 15 34")


def ottoline(e: Easel) -> None:
    """A dowager who watches you over half the deck."""
    skin, hair, wave = "#f4d2b6", "#ecebee", "#b7b4c4"
    f.shoulders(e, "#1d1a24", 40, 24)
    with placed(e, 0, -4):
        dot(e, wave, 0, -31, 9)
        dot(e, hair, -1, -31.6, 7.8)
        fill(e, wave, "M -17 6 C -38 -6 -24 -29 0 -28 C 24 -29 38 -6 17 6 Z")
        fill(e, hair, "M -17 6 C -38 -6 -24 -29 0 -28 C 20 -29 32 -8 15 3 Z")
        f.head(e, skin, 15.5, 22, 8)
        fill(e, hair, "M -17 1 C -26 -30 26 -30 17 1 Q 15 -14 0 -12.6 Q -15 -14 -17 1 Z")
        for _ in both_sides(e):
            line(e, wave, 0.9, "M 2 -15 Q 4 -22 8 -24 M 9 -14 Q 14 -19 16 -21 M 15 -9 Q 20 -11 22 -14")
            dot(e, "#16a093", 16.6, 9, 2)
            fill(e, "#b79ac4", "M 3.6 0.4 Q 7.4 -7 12 -0.2 Z")
        line(e, GOLD, 1.8, "M -7 -26.6 Q 0 -29 7 -26.6")
        f.cheeks(e, 10, 3.4)
        f.almond_eyes(e, glance=-1.2, lid=-2.2, lashes=True)
        f.brows(e, "#6d6878", 1.2, "M 3.4 -5.4 Q 9 -10.6 12.6 -5.6")
        f.nose(e, skin, 8)
        f.lips(e, "#a32742", 13.6)
    for reach, count, spread in ((36, 13, 12.5), (24, 8, 18)):
        for card in range(count):
            with placed(e, 0, 50, (card - (count - 1) / 2) * spread):
                e.box(-5.6, -reach, 11.2, 20, QColor(LINEN), 1.6, QColor(DARK), 0.5)
                slab(e, _FAN[(card + count) % len(_FAN)], -4.2, 1.4 - reach, 8.4, 17, 0.8)
                dot(e, LINEN, -1.8, 4 - reach, 1.2)
    with placed(e, 0, 42, 90, 1.1):
        f.hand(e, skin)


def aurelia(e: Easel) -> None:
    """Crowned with laurel, and quite calm about it."""
    skin, hair = "#8f5a3c", "#1f1518"
    f.shoulders(e, "#17493c", 38, 28)
    fill(e, f.shade(skin, 0.1), "M -14 29.6 L -6 26 6 26 14 29.6 Q 0 48 -14 29.6 Z")
    f.neck(e, skin, 6, 32)
    line(e, GOLD, 1.2, "M -14 29.8 Q 0 48 14 29.8")
    fill(e, SCARLET, "M -27 33 L -18 30.4 Q -8 44 8 50 L -12 50 Z")
    with placed(e, 22, 37):
        for turn in (0, 45):
            with placed(e, turn=turn):
                slab(e, GOLD, -3.6, -3.6, 7.2, 7.2)
        dot(e, LINEN, 0, 0, 1.9)
    with placed(e, 0, 1):
        for turn in range(-112, 113, 28):
            with placed(e, 0, -7, turn):
                dot(e, hair, 0, -19, 9.6)
        f.head(e, skin, 15.5, 23, 7.5)
        fill(e, hair, "M -17 2 C -24 -32 24 -32 17 2 Q 14 -11 0 -15 Q -14 -11 -17 2 Z")
        for _ in both_sides(e):
            for turn in range(24, 95, 17):
                with placed(e, 0, -3, turn), placed(e, 0, -21.5):
                    fill(e, GOLD, "M 3 0 Q 1 -6.4 -6 -5.4 Q -3 0.4 3 0 Z")
                    fill(e, "#d9a53a", "M 3 0 Q -1 5.4 -6.4 3 Q -2.6 -1 3 0 Z")
            fill(e, GOLD, "M 16.4 7 L 18.6 12 16.4 15.4 14.2 12 Z")
        dot(e, GOLD, 0, -24.6, 3.2)
        dot(e, SCARLET, 0, -24.6, 2)
        f.cheeks(e, 9.6, 3.4)
        f.almond_eyes(e, lid=-4, lashes=True)
        f.brows(e, hair, 1.3, "M 3.4 -5 Q 8.4 -7.8 12.2 -4.8")
        line(e, "#5e3220", 1.1, "M -2.6 8 Q 0 10 2.6 8")
        f.lips(e, "#b52a35", 14.6)
