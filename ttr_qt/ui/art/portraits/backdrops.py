"""What lies behind each sitter."""

from PySide6.QtGui import QColor

from ttr_qt.ui.art.easel import Easel
from ttr_qt.ui.art.portraits.features import LINEN, SCARLET, dot, fill, ground, line, placed, slab


def summer_sky(e: Easel) -> None:
    ground(e, "#b5dfe6")
    for puff in ((-40, -6, 7), (-31, -11, 8), (-22, -6, 7), (-31, -4, 6)):
        dot(e, "#e9f6f0", *puff)


def lawn(e: Easel) -> None:
    ground(e, "#4f9254")
    dot(e, "#66a862", 0, 0, 37)


def seaside(e: Easel) -> None:
    ground(e, "#f5b27a")
    slab(e, "#2c8c98", -50, 8, 100, 42)
    line(e, "#a9dcd6", 1.1, "M -44 15 L -34 15 M -39 21 L -27 21 M 27 23 L 39 23")
    fill(e, LINEN, "M 35 16 L 35 2 42 16 Z M 33.8 16 L 33.8 6 29 16 Z M 29 17.2 L 42 17.2 40 19.4 31 19.4 Z")


def route_map(e: Easel) -> None:
    ground(e, "#f0b9b4")
    line(e, "#d98a8c", 1.6, "M -50 12 L -34 4 -30 -22 0 -10 32 -20 38 0 50 4 M -34 4 L -28 24 0 20 38 0")
    for x, y in ((-34, 4), (-30, -22), (32, -20), (38, 0), (-28, 24)):
        dot(e, "#d98a8c", x, y, 3.2)
        dot(e, LINEN, x, y, 1.6)


def workshop(e: Easel) -> None:
    ground(e, "#c5d6cd")


def bridge(e: Easel) -> None:
    ground(e, "#efe2c0")
    girders = "M -50 22 L -42 4 -34 22 -26 -6 -18 22 M 50 22 L 42 4 34 22 26 -6 18 22"
    line(e, "#7f9fb4", 1.3, girders)
    line(e, "#4d7594", 2.6, "M -52 14 Q 0 -42 52 14 M -50 22 L 50 22")
    slab(e, "#a9c6cf", -50, 23.3, 100, 27)


def night_signal(e: Easel) -> None:
    ground(e, "#1a2038")
    dot(e, "#2d3a5c", -1, -8, 37)
    dot(e, "#c9d2d8", -1, -8, 30)
    slab(e, "#8394b0", -35, -22, 2.8, 70)
    slab(e, SCARLET, -44, -16, 20, 6, 0.6)
    slab(e, LINEN, -40.6, -16, 2.6, 6)


def club_room(e: Easel) -> None:
    ground(e, "#9e3038")
    e.uprights(range(-42, 43, 12), -50, 50, QColor("#b0434a"), 5)


def salon(e: Easel) -> None:
    ground(e, "#3f2250")
    dot(e, "#55316a", 0, -6, 35)


def glory(e: Easel) -> None:
    ground(e, "#f8ecc4")
    for turn in (0, 180):
        with placed(e, turn=turn):
            e.rays(0, 0, 60, [QColor("#eec662"), None] * 12)
