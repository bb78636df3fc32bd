"""The train on the poster. It heads left, with its front buffer at x = 0 and the rail at y = 0."""

import math

from PySide6.QtGui import QColor

from ttr_qt.ui.poster.brushwork import Brush, wash

CHIMNEY = (42, -128)
_IRON = "#1b1d22"
_STEEL = "#d9d6c8"
_BRASS = "#e9bd5a"
_RED = "#b5301f"
_LAMPLIGHT = "#ffe6a3"
_COACH_COLORS = ("#a92d22", "#24599a", "#d9a124", "#2f7a45")
_COACH = 196


def paint_train(brush: Brush) -> None:
    _locomotive(brush)
    brush.save()
    brush.translate(268, 0)
    _tender(brush)
    brush.translate(112, 0)
    for color in _COACH_COLORS:
        _coach(brush, QColor(color))
        brush.translate(_COACH + 8, 0)
    brush.restore()


def _locomotive(brush: Brush) -> None:
    brush.box(_IRON, 14, -52, 250, 30)
    _boiler(brush)
    _cab(brush)
    brush.box(_RED, 8, -47, 92, 7)
    brush.box(_RED, 6, -47, 8, 22, 1)
    brush.box(_IRON, -2, -37, 10, 4)
    brush.box(_STEEL, -4, -41, 3, 12, 1.5)
    brush.shape(_RED, (12, -26), (22, -26), (22, -4), (-4, -4))
    for x in (40, 78):
        _wheel(brush, x, 14, 8)
    for x in (134, 206):
        brush.disc("#1d5140", x, -38, 37)
        brush.ring(_BRASS, 1.6, x, -38, 35)
        _wheel(brush, x, 32, 16)
    brush.box(wash(-42, -20, "#3f8a68", "#123a2e"), 36, -41, 44, 20, 4)
    brush.box(_BRASS, 34, -42, 4, 22, 1.5)
    brush.box(_BRASS, 78, -42, 4, 22, 1.5)
    brush.line(_STEEL, 3, (82, -31), (102, -31), (144, -20))
    brush.line(_STEEL, 4.5, (144, -20), (216, -20))
    for x in (144, 216):
        brush.disc(_BRASS, x, -20, 4)


def _boiler(brush: Brush) -> None:
    brush.shape(_IRON, (33, -92), (35, -118), (30, -126), (54, -126), (49, -118), (51, -92))
    brush.box("#d98b4a", 28, -131, 28, 7, 3)
    brush.box(wash(-120, -96, "#fbe6a0", "#b9862c"), 104, -119, 28, 36, 13)
    brush.box(_BRASS, 100, -101, 36, 6, 3)
    brush.box("#2b6d53", 152, -110, 18, 20, 8)
    brush.box(_BRASS, 184, -115, 4, 20, 2)
    brush.disc(_IRON, 24, -73, 10, 2.1)
    brush.box(wash(-98, -48, "#55565c", _IRON, _IRON), 22, -98, 42, 51, 3)
    brush.box(wash(-97, -48, "#2f7558", "#5aa67f", "#24624a", "#17463a", "#0f3028"), 62, -97, 140, 49)
    for x in (62, 96, 140, 178):
        brush.box(_BRASS, x, -97.5, 2.6, 50)
    brush.line(_STEEL, 1.3, (28, -78), (198, -78))
    brush.box(_BRASS, 10, -62, 13, 15, 2)
    brush.disc(_LAMPLIGHT, 10, -55, 3.5, 1.7)


def _cab(brush: Brush) -> None:
    brush.box(wash(-120, -40, "#2f7558", "#143e32"), 198, -119, 62, 78, 2)
    brush.box(_IRON, 191, -125, 80, 7, 3.5)
    for x in (206, 232):
        brush.box(_BRASS, x - 1.5, -111.5, 23, 27, 6)
        brush.box(_LAMPLIGHT, x, -110, 20, 24, 5)
    brush.disc(_IRON, 242, -99, 5)
    brush.box(_IRON, 234, -105, 13, 3, 1)
    brush.box(_IRON, 235, -94, 15, 8, 3)


def _tender(brush: Brush) -> None:
    for x, y, radius in ((20, -80, 12), (38, -83, 14), (57, -81, 13), (74, -77, 11)):
        brush.disc(_IRON, x, y, radius)
    brush.box(_IRON, -8, -34, 120, 6)
    brush.box(wash(-80, -30, "#2f7558", "#143e32"), 0, -78, 102, 46, 2)
    brush.box(_BRASS, -2, -81, 106, 4, 2)
    brush.line(_BRASS, 1.2, (9, -69), (93, -69), (93, -42), (9, -42), (9, -69))
    brush.shape(_BRASS, (39, -55.5), (51, -62), (63, -55.5), (51, -49))
    brush.box(_RED, 0, -34, 102, 6)
    for x in (19, 51, 83):
        _wheel(brush, x, 14, 8)


def _coach(brush: Brush, color: QColor) -> None:
    brush.box(_IRON, -8, -92, 10, 62)
    brush.box("#3b3a3e", 22, -116, _COACH - 44, 12, 4)
    brush.box(wash(-110, -96, "#f1e7d0", "#a79f90"), -3, -109, _COACH + 6, 16, 8)
    brush.box(wash(-98, -30, color.lighter(115).name(), color.darker(140).name()), 0, -98, _COACH, 68, 2)
    brush.box("#f3e3bb", 0, -94, _COACH, 33)
    for window in range(7):
        x = 10 + window * 26.2
        brush.box(color.darker(190), x - 1.5, -90.5, 22, 26, 4)
        brush.box(wash(-89, -66, _LAMPLIGHT, "#f0a94e"), x, -89, 19, 23, 3)
        if (window * 5 + color.hue()) % 3 == 0:
            brush.disc("#4a3327", x + 9, -77, 3.8)
            brush.box("#4a3327", x + 3, -73, 12, 7, 3)
    brush.line(_BRASS, 1.2, (8, -55), (_COACH - 8, -55), (_COACH - 8, -38), (8, -38), (8, -55))
    brush.disc(_BRASS, _COACH / 2, -46.5, 8, 0.6)
    brush.box(_IRON, 0, -31, _COACH, 7)
    brush.line(_IRON, 2, (66, -25), (84, -14), (112, -14), (130, -25))
    for x in (22, 50, _COACH - 50, _COACH - 22):
        _wheel(brush, x, 12, 8)


def _wheel(brush: Brush, x: float, radius: float, spokes: int) -> None:
    brush.disc(_IRON, x, -radius, radius)
    for spoke in range(spokes):
        angle = math.tau * (spoke + 0.3) / spokes
        tip = (x + (radius - 3) * math.cos(angle), -radius + (radius - 3) * math.sin(angle))
        brush.line(_RED, 1.2 + radius / 30, (x, -radius), tip)
    brush.ring(_RED, 2.6, x, -radius, radius - 3.2)
    brush.ring(_STEEL, 1.3, x, -radius, radius - 0.8)
    brush.disc(_BRASS, x, -radius, radius / 6 + 0.6)
