"""The picture behind the first screen: an express crossing a viaduct in the Alps at sundown."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from ttr_qt.ui.poster.brushwork import Brush, Point, outline, wash
from ttr_qt.ui.poster.express import CHIMNEY, paint_train

WIDTH, HEIGHT = 1600, 900
_SUN = (745, 425)
_RAIL = 618
_SHORE = 716
_TRAIN_AT, _TRAIN_SCALE = 700, 1.12


def paint_poster(paper: QImage, width: int, height: int) -> None:
    scale = max(width / WIDTH, height / HEIGHT)
    brush = Brush(paper)
    with brush:
        brush.setRenderHint(QPainter.RenderHint.Antialiasing)
        brush.translate((width - WIDTH * scale) / 2, (height - HEIGHT * scale) * 0.6)
        brush.scale(scale, scale)
        for layer in (_sky, _alps, _hills, _town, _lake, _steam, _viaduct, _train, _crag, _forest):
            layer(brush)


def _sky(brush: Brush) -> None:
    sky = wash(0, 600, "#173f4c", "#27636b", "#6f9f8e", "#e9cd92", "#f3ab66", "#ee9560")
    brush.fillRect(QRectF(-2, -2, WIDTH + 4, _SHORE + 4), sky)
    x, y = _SUN
    for ray in range(11):
        edges = (math.pi * (1 + (ray + side) / 10.5) for side in (0, 0.5))
        brush.shape("#12fff0c0", _SUN, *((x + 1200 * math.cos(a), y + 1200 * math.sin(a)) for a in edges))
    for radius, ink in ((150, "#22fff3c8"), (118, "#40fff3c8"), (90, "#fff3c8")):
        brush.disc(ink, x, y, radius)
    for x, y, length in ((470, 338, 190), (560, 356, 150), (820, 322, 170), (40, 250, 260), (1240, 290, 150)):
        brush.box("#70fde6bd", x, y, length, 9, 4.5)
        brush.box("#50fde6bd", x + length * 0.3, y - 9, length * 0.45, 9, 4.5)


def _alps(brush: Brush) -> None:
    chance = Random(1871)
    for summit in ((90, 400), (520, 440), (900, 440), (1270, 380), (1560, 370)):
        _peak(brush, chance, summit, ("#c9a39c", "#ab919c", "#fbdcc0", "#d9bcbc"))
    for summit in ((290, 330), (1440, 290), (1170, 282)):
        _peak(brush, chance, summit, ("#8b84a0", "#5a6488", "#fff0dc", "#b9b3cf"))


def _peak(brush: Brush, chance: Random, summit: Point, inks: tuple[str, str, str, str]) -> None:
    lit, shaded, lit_snow, shaded_snow = inks
    x, y = summit
    drop = _SHORE - y

    def ridge(lean: float, roughness: float) -> list[Point]:
        return [
            (x + lean * drop * step / 11 + chance.uniform(-roughness, roughness), y + drop * step / 11)
            for step in range(1, 12)
        ]

    left, spine, right = ridge(-1.25, 17), ridge(0.12, 24), ridge(1.25, 17)
    whole = outline([*reversed(left), summit, *right])
    away = outline([*reversed(spine), summit, *(right if x > _SUN[0] else left)])
    snowline = [(x + 19 * n, y + drop * 0.22 + chance.uniform(4, 30) * (-1) ** n) for n in range(-9, 10)]
    snow = outline([(x - 200, y - 1), *snowline, (x + 200, y - 1)])
    brush.fill(lit, whole)
    brush.fill(shaded, away)
    brush.fill(lit_snow, whole.intersected(snow))
    brush.fill(shaded_snow, away.intersected(snow))


def _hills(brush: Brush) -> None:
    for top, phase, inks in ((535, 0.6, ("#d9a888", "#8f9f93")), (606, 2.4, ("#6c9186", "#4f7d78"))):
        crest = [
            (x, top + 22 * math.sin(x / 170 + phase) + 8 * math.sin(x / 61))
            for x in range(-10, WIDTH + 20, 10)
        ]
        brush.shape(wash(top - 30, _SHORE, *inks), (-10, _SHORE + 1), *crest, (WIDTH + 10, _SHORE + 1))


def _town(brush: Brush) -> None:
    """A skyline from all over Europe: a clock tower, a dome, a spire and an onion."""
    stone, roof, glow = "#6d6478", "#574f68", "#ffd98e"
    chance = Random(1900)
    brush.box(stone, 508, 478, 22, 140)
    brush.shape(roof, (504, 480), (519, 432), (534, 480))
    brush.disc(glow, 519, 495, 6.5)
    brush.disc(roof, 586, 522, 29, 1.15)
    brush.box(roof, 582, 474, 8, 18, 3)
    brush.line(roof, 2, (586, 476), (586, 462))
    brush.box(stone, 554, 520, 64, 100)
    for x in range(561, 612, 11):
        brush.box(glow, x, 528, 4, 14, 2)
    brush.box(stone, 644, 522, 18, 100)
    brush.disc(roof, 653, 513, 13)
    brush.shape(roof, (643, 505), (651, 494), (653, 478), (655, 494), (663, 505))
    for x in range(400, 720, 23):
        top = chance.uniform(556, 578) + abs(x - 570) / 9
        brush.box(stone, x, top, 24, 640 - top)
        brush.shape(roof, (x - 2, top + 1), (x + 12, top - 13), (x + 26, top + 1))
        brush.box(glow, x + chance.choice((5, 14)), top + 7, 4, 7)


def _lake(brush: Brush) -> None:
    water = wash(_SHORE, HEIGHT, "#efc48a", "#6fa39b", "#2c6b70", "#1b4a55")
    brush.fillRect(QRectF(-2, _SHORE, WIDTH + 4, HEIGHT - _SHORE + 2), water)
    chance = Random(1883)
    for y in range(_SHORE + 6, HEIGHT, 9):
        glitter = chance.uniform(50, 110) + (y - _SHORE) * 0.5
        brush.box("#80ffe9b4", _SUN[0] - glitter / 2 + chance.uniform(-26, 26), y, glitter, 3, 1.5)
        for _ in range(4):
            brush.box("#24ffffff", chance.uniform(0, WIDTH), y, chance.uniform(30, 110), 2, 1)


def _steam(brush: Brush) -> None:
    chance = Random(1829)
    x0, y0 = _TRAIN_AT + CHIMNEY[0] * _TRAIN_SCALE, _RAIL + CHIMNEY[1] * _TRAIN_SCALE
    puffs = []
    for step in range(34):
        along = step / 33
        radius = (10 + 34 * math.sin(along**0.7 * 2.75)) * chance.uniform(0.6, 1.1)
        y = y0 - 6 - 62 * (1 - math.exp(-along * 11)) + chance.uniform(-0.6, 0.6) * radius
        puffs.append((x0 + 640 * along**1.45, y, radius))
    for ink, lift, size in (("#cfaca8", 0, 1), ("#f1dac8", 0.14, 0.9), ("#fffaec", 0.34, 0.68)):
        for x, y, radius in puffs:
            brush.disc(ink, x - radius * lift / 2, y - radius * lift, radius * size)


def _viaduct(brush: Brush) -> None:
    span, pier, spring, foot = 176, 36, _RAIL + 104, 812
    wall = QPainterPath()
    wall.addRect(QRectF(-10, _RAIL, WIDTH + 20, foot - _RAIL))
    radius = (span - pier) / 2
    centers = range(-48, WIDTH + span, span)
    openings = QPainterPath()
    for x in centers:
        openings.addRoundedRect(QRectF(x - radius, spring - radius, 2 * radius, 400), radius, radius)
    brush.fill("#5d3a33", wall.subtracted(openings.translated(-11, 0)))
    face = wall.subtracted(openings)
    brush.fill(wash(_RAIL, foot, "#c9865a", "#a3603f", "#6f4438"), face)
    chance = Random(1902)
    for course, y in enumerate(range(_RAIL + 14, foot, 12)):
        for x in range(course % 2 * 14, WIDTH, 28):
            from_arch = abs((x + 13 - centers[0] + span / 2) % span - span / 2)
            on_wall = math.hypot(from_arch, max(0, spring - y - 5)) > radius + 12
            if on_wall and chance.random() < 0.25:
                brush.box(chance.choice(("#1e3a1a10", "#1effe0b0")), x, y, 26, 10)
    for x in centers:
        for stone in range(17):
            edges = [math.pi * (1 + (stone + side) / 17) for side in (0.05, 0.95)]
            corners = (
                (radius, edges[0]),
                (radius + 14, edges[0]),
                (radius + 14, edges[1]),
                (radius, edges[1]),
            )
            brush.shape("#e2ab78", *((x + r * math.cos(a), spring + r * math.sin(a)) for r, a in corners))
        brush.box("#e2ab78", x + radius - 4, spring, pier + 8, 7)
        brush.box(
            wash(foot, HEIGHT, "#80223038", "#00223038"), x + radius - 11, foot, pier + 11, HEIGHT - foot
        )
        brush.box("#90e8f0dc", x + radius - 22, foot - 1, pier + 34, 3, 1.5)
    brush.box("#503a1a10", -10, _RAIL + 12, WIDTH + 20, 5)
    brush.box("#edbd88", -10, _RAIL + 2, WIDTH + 20, 10)
    brush.box("#2a2526", -10, _RAIL - 1, WIDTH + 20, 4)


def _train(brush: Brush) -> None:
    brush.save()
    brush.translate(_TRAIN_AT, _RAIL - 1)
    brush.scale(_TRAIN_SCALE, _TRAIN_SCALE)
    paint_train(brush)
    brush.restore()


def _crag(brush: Brush) -> None:
    """The rock whose tunnel the train is leaving."""
    edge = [(1610, 372), (1566, 398), (1548, 440), (1520, 462), (1516, 640), (1490, 690), (1478, 760)]
    brush.shape(wash(380, HEIGHT, "#39524f", "#14302c"), *edge, (1420, 830), (1380, 905), (1610, 905))
    brush.shape("#28ffd9a0", *edge[1:], (1514, 716), (1552, 640), (1556, 480))
    brush.box("#a3603f", 1504, 470, 30, _RAIL - 458)
    for y in range(472, _RAIL, 18):
        brush.box("#dca572", 1502, y, 24 + y % 36 // 18 * 10, 16, 1)
    brush.box("#edbd88", 1496, 460, 46, 11, 1)


def _forest(brush: Brush) -> None:
    brush.shape("#0e231e", (-5, 780), (150, 800), (340, 850), (520, 905), (-5, 905))
    for x, y, height in ((1592, 400, 96), (1566, 424, 70), (1580, 700, 120), (1535, 770, 130)):
        _fir(brush, x, y, height, QColor("#1a4034"))
    for x, y, height in (
        (20, 860, 400), (130, 880, 290), (235, 890, 230), (330, 905, 170), (415, 915, 120),
        (1590, 930, 250), (1500, 925, 170), (1430, 925, 110),
    ):  # fmt: skip
        _fir(brush, x, y, height, QColor("#102b24"))


def _fir(brush: Brush, x: float, foot: float, height: float, color: QColor) -> None:
    def boughs(side: int) -> list[Point]:
        return [
            (x + side * height * reach * tier / 8, foot - height * (1 - (tier - lift) / 8))
            for tier in range(1, 9)
            for reach, lift in ((0.27, 0), (0.15, 0.12))
        ]

    tip = (x, foot - height)
    brush.shape(color, *reversed(boughs(-1)), tip, *boughs(1))
    brush.shape(color.lighter(135), tip, *boughs(-1 if x > _SUN[0] else 1), (x, foot))
