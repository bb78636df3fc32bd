"""The engraver's small pictures, in hundredths of a unit. Each stands on the origin."""

import math
import random
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath

from ttr_qt.ui.art.figure import (
    Figure,
    Fill,
    box,
    disc,
    lettering,
    line,
    placed,
    polygon,
    shaded,
    stroke,
    together,
)
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.theme import faded

SEPIA = QColor("#6b5134")
SEA_INK = QColor("#2f6470")
FOAM = QColor("#f4f6e8")
RUST = QColor("#a8452f")


def _figure(*fills: Fill) -> Figure:
    return Figure(together(path for path, _ in fills).boundingRect(), fills)


@cache
def mountain(variety: int) -> Figure:
    """Lit from the west, with a hachured east face and snow on the taller ones."""
    rng = random.Random(variety)
    height, lean = rng.uniform(44, 62), rng.uniform(-7, 7)

    def slope(foot: float) -> list[tuple[float, float]]:
        steps = ((0.22, 0.25), (0.36, 0.33), (0.55, 0.62), (0.7, 0.7))
        crags = [
            (lean + (foot - lean) * out, -height * (1 - down + rng.uniform(-0.05, 0.05)))
            for out, down in steps
        ]
        return [(lean, -height), *crags, (foot, 0)]

    west, east = slope(-48), slope(48)
    spine = [
        (lean, -height),
        (lean - 3, -height * 0.72),
        (lean + 5, -height * 0.5),
        (lean - 2, -height * 0.26),
        (lean + 8, 3),
    ]
    hachures = together(line([(x - 1, y + 2), (x - 7, y * 0.45 + 1)]) for x, y in east[1:-1])
    snow = polygon(
        *west[2::-1],
        *east[1:3],
        (lean + 8, -height * 0.72),
        (lean + 2, -height * 0.58),
        (lean - 6, -height * 0.73),
    )
    rock, shade = QColor("#e6d3a6"), QColor("#a88c62")
    return _figure(
        (polygon(*west[::-1], *east[1:]), shaded(-height, 2, rock, rock, rock, faded(rock, 0))),
        (snow if height > 50 else QPainterPath(), QColor("#fffcf0")),
        (
            polygon(*spine[::-1], *east[1:]),
            shaded(-height, 3, faded(shade, 0.6), faded(shade, 0.7), faded(shade, 0.05)),
        ),
        (stroke(hachures, 1.1), faded(SEPIA, 0.45)),
        (
            stroke(line([*west[::-1], *east[1:]]), 1.9),
            shaded(-height, 2, faded(SEPIA, 0.8), faded(SEPIA, 0.15)),
        ),
    )


@cache
def tree(variety: int) -> Figure:
    if variety % 2:
        side = ((0, -30), (6, -19), (3, -19), (9, -10), (5, -10), (11, -3))
        crown = polygon(*side, *((-x, y) for x, y in side[:0:-1]))
    else:
        crown = disc(0, -19, 7.5).united(disc(-5, -12, 6.5)).united(disc(5, -12, 6.5))
    return _figure(
        (box(-1, -8, 1, 2), faded(SEPIA, 0.6)),
        (crown, QColor("#b3bb88")),
        (crown.intersected(box(1, -40, 20, 0)), QColor("#98a673")),
        (stroke(crown, 1.2), QColor(92, 104, 62, 150)),
    )


@cache
def wave() -> Figure:
    crest = QPainterPath()
    for left, y, humps in ((-24, -3, 3), (-12, 6, 2)):
        crest.moveTo(left, y)
        for hump in range(humps):
            x = left + 16 * hump
            crest.quadTo(x + 6, y, x + 8, y - 5)
            crest.quadTo(x + 10, y, x + 16, y)
    ink = stroke(crest, 1.7)
    return _figure((ink.translated(0, 1.8), faded(FOAM, 0.7)), (ink, faded(SEA_INK, 0.55)))


@cache
def steamer() -> Figure:
    hull = polygon((-72, -20), (-30, -17), (40, -17), (76, -23), (66, 0), (-62, 0), (-64, -9))
    funnels = [polygon((x, -30), (x - 3, -56), (x + 8, -56), (x + 11, -30)) for x in (-20, 6)]
    masts = together([line([(-50, -18), (-54, -66)]), line([(48, -18), (44, -72)])])
    stays = line([(-72, -20), (-54, -64), (44, -70), (76, -23)])
    smoke = [
        disc(x - 9 * step, -62 - 13 * math.sqrt(step), 4 + 1.5 * step) for x in (-19, 7) for step in range(6)
    ]
    return _figure(
        (together(smoke), shaded(-105, -55, faded(FOAM, 0.25), faded(FOAM, 0.95))),
        (stroke(stays, 0.7), faded(theme.INK, 0.6)),
        (stroke(masts, 1.8), theme.INK_SOFT),
        (polygon((44, -72), (29, -76), (44, -80)), RUST),
        (together(funnels), RUST),
        (together(funnel.intersected(box(-40, -60, 40, -50)) for funnel in funnels), theme.INK),
        (stroke(together([box(-40, -27, 36, -16), box(-28, -35, 28, -27)]), 2), theme.INK_SOFT),
        (together([box(-40, -26.5, 36, -16), box(-28, -35, 28, -27.5)]), theme.PAPER_LIGHT),
        (together(box(x, -24, x + 4, -20) for x in range(-35, 32, 8)), theme.INK_SOFT),
        (hull, QColor("#39434a")),
        (hull.intersected(box(-80, -5, 80, 0)), RUST),
        (together(disc(x, -11, 1.5) for x in range(-48, 56, 10)), theme.BRASS_LIGHT),
        *_wake(),
    )


@cache
def schooner() -> Figure:
    sails = []
    for mast, top, foot in ((-8, -92, -56), (30, -82, -4)):
        sail = QPainterPath()
        sail.moveTo(mast - 2, -22)
        sail.lineTo(mast - 2, top + 22)
        sail.lineTo(foot + 18, top + 4)
        sail.quadTo(foot + 13, -48, foot, -24)
        sail.closeSubpath()
        sails.append(sail)
    sails += [polygon((33, -76), (76, -24), (52, -26)), polygon((32, -64), (48, -23), (33, -22))]
    spars = together(
        [line([(-8, -14), (-8, -94)]), line([(30, -14), (30, -84)]), line([(48, -15), (78, -23)])]
    )
    hull = polygon((-56, -17), (0, -14), (58, -18), (44, 0), (-46, 0))
    return _figure(
        (together(sails), shaded(-90, -20, theme.PAPER_LIGHT, theme.PAPER_DARK)),
        (stroke(together(sails), 1.1), SEPIA),
        (stroke(spars, 1.9), theme.INK_SOFT),
        (polygon((-8, -94), (-23, -97), (-8, -101)), RUST),
        (hull, SEPIA),
        (hull.intersected(box(-60, -11, 60, -8.5)), theme.PAPER),
        *_wake(),
    )


def _wake() -> list[Fill]:
    return [(placed(path, x, 4), brush) for x in (-60, -12, 36) for path, brush in wave().fills]


@cache
def compass(north: str) -> Figure:
    def points(count: int, first: float, reach: float, width: float) -> list[Fill]:
        turns = [first + 360 * step / count for step in range(count)]
        light, dark = (
            together(placed(polygon((0, 0), (side, -width), (0, -reach)), 0, 0, 1, turn) for turn in turns)
            for side in (-width, width)
        )
        shade = RUST if first == 45 else SEA_INK.darker(130)
        return [(light, theme.PAPER_LIGHT), (dark, shade), (stroke(light, 1.1), shade)]

    ticks = together(placed(line([(0, -66), (0, -73)]), 0, 0, 1, turn) for turn in range(0, 360, 5))
    letter = lettering(north[0], theme.font("heading"))
    figure = _figure(
        (disc(0, 0, 76), faded(theme.PAPER_LIGHT, 0.5)),
        (stroke(together([ticks, disc(0, 0, 66), disc(0, 0, 73), disc(0, 0, 40)]), 1), SEA_INK),
        (stroke(disc(0, 0, 77), 2), SEA_INK),
        *points(8, 22.5, 56, 7),
        *points(4, 45, 72, 10),
        *points(4, 0, 98, 13),
        (disc(0, 0, 7), SEA_INK.darker(130)),
        (disc(0, 0, 5), theme.BRASS_LIGHT),
        (placed(letter, 0, -113, 0.3), SEA_INK.darker(130)),
    )
    return Figure(QRectF(-100, -126, 200, 226), figure.fills)
