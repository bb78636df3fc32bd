"""The printed signs of the railway: car spaces, tunnels, ferries and cities, in hundredths of a unit."""

import math
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath

from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_WIDTH, CITY_RADIUS
from ttr_qt.engine import LOCOMOTIVE, Card
from ttr_qt.ui.art.colors import card_color
from ttr_qt.ui.art.figure import (
    Figure,
    Fill,
    box,
    disc,
    line,
    mixed,
    placed,
    polygon,
    shaded,
    stroke,
    together,
)
from ttr_qt.ui.art.symbols import symbol
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.theme import faded

LENGTH = CAR_LENGTH * 50
WIDTH = CAR_WIDTH * 50
"""Both from the middle to the edge."""
BOX = QRectF(-LENGTH, -WIDTH, 2 * LENGTH, 2 * WIDTH)
ROCK = QColor("#3a2a1c")
FERRY_GRAY = QColor("#bfc1bc")
WATER = QColor("#1f6486")


def _outline(inset: float) -> QPainterPath:
    return box(inset - LENGTH, inset - WIDTH, LENGTH - inset, WIDTH - inset, max(4 - inset, 1))


@cache
def space(color: Card | None, *, tunnel: bool, ferry: bool, locomotive: bool) -> Figure:
    """Flat and a little pale, like print, so that it is never taken for a piece."""
    tint = mixed(card_color(color), theme.PAPER_LIGHT, {None: 0.12, Card.BLACK: 0.13}.get(color, 0.17))
    if ferry and color is None:
        tint = FERRY_GRAY
    dark = theme.ink_on(tint) != theme.INK
    ink = theme.PAPER_LIGHT if dark else mixed(tint, theme.INK, 0.82)
    fills: list[Fill] = []
    if tunnel:
        fills += [(_teeth(), ROCK), (_outline(1.9), tint)]
    elif ferry:
        fills += [(_ripples(), WATER), (_outline(0), WATER.darker(220)), (_outline(1.8), tint)]
    else:
        fills += [(_outline(0), mixed(tint, theme.INK, 0.78)), (_outline(1.9), tint)]
    fills.append((stroke(_outline(3.6), 0.9), faded(theme.PAPER_LIGHT, 0.45)))
    if locomotive:
        fills.append(
            (placed(symbol(LOCOMOTIVE), 0 if color is None else -13, 0, 0.245), ink if dark else theme.INK)
        )
    if color is not None:
        fills.append((placed(symbol(color), 23 if locomotive else 0, 0, 0.215), ink))
    return Figure(BOX, tuple(fills))


def _teeth() -> QPainterPath:
    """The jagged rock round a tunnel's space."""
    top = [((LENGTH + 1.5) * (step / 5 - 1), -WIDTH - (7.5 if step % 2 else 0)) for step in range(11)]
    return polygon(*top, *((-x, -y) for x, y in top))


def _ripples() -> QPainterPath:
    """Water along both sides of a ferry's space."""
    waves = (
        line((x, side * (WIDTH + 4.4) + 2 * math.sin(x * math.pi / 11)) for x in range(-44, 45, 2))
        for side in (-1, 1)
    )
    return stroke(together(waves), 3, flat=True)


@cache
def closed_space() -> Figure:
    cross = together([line([(-8, -7), (8, 7)]), line([(-8, 7), (8, -7)])])
    return Figure(
        BOX,
        (
            (_outline(1), faded(theme.PAPER_DARK, 0.55)),
            (stroke(_outline(1), 1.2), faded(theme.INK_SOFT, 0.65)),
            (stroke(cross, 4), theme.INK_SOFT),
        ),
    )


@cache
def town() -> Figure:
    radius = CITY_RADIUS * 100 + 1
    return Figure(
        QRectF(-radius, -radius, 2 * radius, 2 * radius),
        (
            (disc(0, 0, radius + 3), faded(theme.PAPER_LIGHT, 0.85)),
            (disc(0, 0, radius), theme.INK),
            (disc(0, 0, radius - 2.6), shaded(-radius, radius, QColor("#fff0b8"), theme.BRASS)),
            (disc(0, 0, radius - 8), theme.INK),
            (disc(0, 0, radius - 9.6), shaded(-radius, radius, QColor("#d9593c"), QColor("#8f2418"))),
            (disc(-3.5, -4, 3), faded(theme.PAPER_LIGHT, 0.55)),
        ),
    )
