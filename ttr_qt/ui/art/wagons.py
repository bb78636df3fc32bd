"""The rolling stock on the train cards. Each stands on a rail at y = 60, between x = 0 and x = 120."""

from collections.abc import Callable

from PySide6.QtGui import QColor

from ttr_qt.engine import Card
from ttr_qt.ui.art.easel import GILT, IRON, IVORY, LAMPLIGHT, OUTLINE, STEEL, Easel, rounded
from ttr_qt.ui.art.figure import mixed
from ttr_qt.ui.kit.theme import faded

_SLATE = QColor("#57534f")
_OAK = QColor("#b5793c")
_SIGNAL_RED = QColor("#c8352b")


def _chassis(e: Easel, axles: tuple[float, ...], spokes: QColor, radius: float = 7) -> None:
    x: float
    for x, plate in ((0, -0.6), (114, 119)):
        e.box(x, 45.2, 6, 2, STEEL)
        e.box(plate, 43.2, 1.6, 6, IRON, 0.6)
    e.rod("M 44 48 L 52 53 68 53 76 48", IRON, 0.6)
    for x in axles:
        e.wheel(x, 60 - radius, radius, spokes)
    e.box(5, 44, 110, 4.4, IRON, 0.6)
    for x in range(9, 115, 6):
        e.disc(x, 46.2, 0.4, STEEL, None)


def _roof(e: Easel, left: float, right: float, eaves: float, color: QColor = _SLATE) -> None:
    top = eaves - 4.5
    e.shape(
        f"M {left} {eaves} Q {left + 1} {top} {left + 9} {top} L {right - 9} {top} "
        f"Q {right - 1} {top} {right} {eaves} Z",
        rounded(color, top, eaves),
    )


def _window(e: Easel, x: float, y: float, width: float, height: float) -> None:
    e.box(x, y, width, height, LAMPLIGHT, 1.2)
    e.stroke(f"M {x + width / 2} {y} L {x + width / 2} {y + height}", weight=0.45)
    e.stroke(f"M {x} {y + height * 0.42} L {x + width} {y + height * 0.42}", weight=0.45)


def _saloon(e: Easel) -> None:
    plum = QColor("#9c2f6b")
    _chassis(e, (19, 32, 88, 101), plum.lighter(150), 5.8)
    for post, door in ((6, 14), (114, 106)):
        e.rod(f"M {post} 15 L {post} 44 M {post} 33 L {door} 33", GILT, 0.7)
        e.stroke(f"M {post} 44 L {door} 33 M {post} 33 L {door} 44", weight=0.55)
    _roof(e, 18, 102, 8.5)
    e.box(21, 8.5, 78, 3.5, plum)
    for x in range(25, 95, 9):
        e.box(x, 9.4, 6, 1.5, LAMPLIGHT, edge=None)
    e.box(14, 15, 92, 29, plum)
    e.box(14, 15, 92, 17.5, IVORY)
    for x in range(18, 100, 14):
        arch = f"M {x + 1.5} 30.5 L {x + 1.5} 22 C {x + 1.5} 16.5 {x + 12.5} 16.5 {x + 12.5} 22"
        e.shape(f"{arch} L {x + 12.5} 30.5 Z", LAMPLIGHT)
        for side, middle in ((x + 1.7, x + 6.4), (x + 12.3, x + 7.6)):
            drape = f"M {middle} 18.2 Q {middle} 24 {side} 27.5 L {side} 22 Q {side} 18.8 {middle} 18.2"
            e.shape(drape, QColor("#dc6aa4"), weight=0.3)
        e.disc(x + 7, 28.2, 1.1, _SIGNAL_RED, None)
    for x in (17, 68):
        e.box(x, 35.2, 35, 6, None, 1.5, GILT, 0.6)
    e.disc(60, 38.2, 3.8, GILT)
    e.disc(60, 38.2, 2, plum, None)
    _roof(e, 3.5, 116.5, 16)


def _milk_van(e: Easel) -> None:
    x: float
    trim = QColor("#5f7f96")
    _chassis(e, (26, 94), IVORY)
    for x in (30, 60, 90):
        e.shape(f"M {x - 3} 8 L {x - 2} 4.5 {x + 2} 4.5 {x + 3} 8 Z", STEEL)
    e.box(9, 12, 102, 32, QColor("#fffdf6"))
    e.uprights(range(13, 110, 4), 12, 44, faded(OUTLINE, 0.25), 0.4)
    for x in (11, 78):
        e.box(x + 2, 15, 27, 7, mixed(trim, IVORY, 0.55))
        e.stroke("".join(f"M {x + 2} {y} L {x + 29} {y} " for y in (16.8, 18.5, 20.2)), weight=0.4)
        e.rod(f"M {x + 1} 25.5 L {x + 30} 42.5 M {x + 1} 42.5 L {x + 30} 25.5", trim, 1.2)
    e.box(44, 14, 32, 30, QColor("#3d3631"))
    for x in (52.5, 67.5):
        e.shape(
            f"M {x - 6} 44 L {x - 6} 31 {x - 2.8} 26 {x - 2.8} 23.5 {x + 2.8} 23.5 {x + 2.8} 26 "
            f"{x + 6} 31 {x + 6} 44 Z",
            QColor("#dfe3e4"),
        )
        e.box(x - 4, 21.5, 8, 2.4, STEEL, 1)
        e.box(x - 6, 34, 12, 3, trim, weight=0.4)
        e.stroke(f"M {x - 6} 31 L {x + 6} 31", weight=0.4)
    for x in (8, 42, 75.5, 109.5):
        e.box(x, 12, 2.5, 32, trim)
    _roof(e, 6, 114, 12.5, trim)


def _tanker(e: Easel) -> None:
    navy = QColor("#1d4f9e")
    _chassis(e, (26, 94), QColor("#7fb2ee"))
    e.box(51, 5, 18, 11, rounded(navy, 0, 26), 3)
    e.box(53.5, 2.8, 13, 2.8, GILT, 1.2)
    e.shape("M 18 12 L 102 12 C 114 12 114 42 102 42 L 18 42 C 6 42 6 12 18 12 Z", rounded(navy, 12, 42))
    for x in (19, 101):
        for y in range(15, 41, 3):
            e.disc(x, y, 0.45, IVORY, None)
    for x in (29, 88):
        e.box(x, 11.5, 3, 31, rounded(GILT, 12, 44))
        e.shape(f"M {x - 7} 44 L {x - 4} 38 {x + 7} 38 {x + 10} 44 Z", _OAK)
    for x in (37, 69):
        e.box(x, 22, 14, 10, IVORY, 2)
        e.stroke(
            "".join(
                f"M {x + 2} {y} Q {x + 4.5} {y - 3} {x + 7} {y} Q {x + 9.5} {y + 3} {x + 12} {y} "
                for y in (25.5, 28.5)
            ),
            navy,
            0.8,
        )
    rungs = "".join(f"M 56 {y} L 64 {y} " for y in range(13, 50, 5))
    e.rod(f"M 56 9 L 56 50 M 64 9 L 64 50 {rungs}", IVORY, 0.7)


def _menagerie(e: Easel) -> None:
    x: float
    y: float
    ochre, hide, patch = QColor("#e9a312"), QColor("#ffe08a"), QColor("#9a551c")
    _chassis(e, (26, 94), GILT)
    e.box(9, 19, 102, 25, ochre)
    e.box(22, 22, 76, 18, QColor("#4a2f1c"), 3)
    e.shape("M 36 40 C 34 30 42 28 52 28 L 60 20 71 20 C 72 28 73 34 71 40 Z", hide)
    e.stroke("M 37 33 Q 31 32 30 37", hide, 0.9)
    for x, y in ((42, 34), (49, 32), (48, 38), (56, 35), (57, 29), (64, 32), (66, 25), (66, 38)):
        e.box(x - 2, y - 1.6, 4, 3.2, patch, 1.3, None)
    e.uprights(range(28, 96, 8), 22, 40, GILT, 0.9)
    for x in (15.5, 104.5):
        e.shape(f"M {x} 26 L {x + 3.6} 33 {x} 40 {x - 3.6} 33 Z", _SIGNAL_RED)
        e.disc(x, 33, 1.1, IVORY, None)
    _roof(e, 6, 114, 19, _SIGNAL_RED)
    for index, x in enumerate(range(6, 114, 6)):
        e.shape(
            f"M {x} 19 C {x} 24 {x + 6} 24 {x + 6} 19 Z", IVORY if index % 2 else _SIGNAL_RED, weight=0.45
        )
    e.rod("M 72.5 -4 L 71.5 -8.5 M 75.5 -4 L 75.5 -9", patch, 0.8)
    e.shape("M 71.5 -2 Q 67 -2 66 -6 Q 70 -6.5 72.5 -4 Z", hide, weight=0.5)
    e.shape(
        "M 62 15.5 L 70.5 -3 C 73 -7 78 -6 80 -3.5 L 85.5 -0.5 C 87 2 85 4 82.5 3.6 L 75.5 2.5 71.5 15.5 Z",
        hide,
    )
    for x, y in ((67, 12), (70.8, 7.5), (71.6, 2.6)):
        e.box(x - 1.7, y - 1.5, 3.4, 3, patch, 1.2, None)
    e.disc(77, -2.2, 0.8, OUTLINE, None)
    e.stroke("M 80.5 1.2 Q 82.5 2.4 85 1.8", weight=0.4)
    e.box(59, 14, 16, 2.2, GILT, 1)


def _timber(e: Easel) -> None:
    bark, heart, rust = QColor("#7d4420"), QColor("#f7d79b"), QColor("#cf5d12")
    _chassis(e, (19, 32, 88, 101), QColor("#f5a04d"), 5.8)
    for left, right, y in ((9, 108, 30), (13, 104, 20), (20, 97, 10)):
        e.box(left, y, right - left, 10, rounded(bark, y, y + 11), 3)
        for start, drop in ((7, 3), (34, 6.5), (55, 3.5)):
            x = left + start
            e.stroke(
                f"M {x} {y + drop} Q {x + 7} {y + drop - 1} {x + 16} {y + drop}", faded(OUTLINE, 0.6), 0.45
            )
        e.disc(right - 1, y + 5, 5, heart)
        for ring in (3.2, 1.5):
            e.disc(right - 1, y + 5, ring, None, bark, 0.4)
    e.rod("M 58 10 Q 60 6 64 4", bark, 1)
    e.shape("M 63 5 Q 64 -0.5 71 0.5 Q 69.5 6.5 63 5 Z", QColor("#5c8f3a"), weight=0.45)
    for x in (26, 46, 66, 86):
        e.shape(f"M {x - 1.6} 43 L {x - 1.1} 7 {x + 1.1} 7 {x + 1.6} 43 Z", rust.lighter(125))
    for x in (26, 66):
        for link in range(1, 9):
            e.disc(x + link * 2.22, 11 + link * (9 - link) * 0.42, 1, None, IVORY, 0.5)
    e.box(6, 39.5, 108, 5, rust)


def _coal_truck(e: Easel) -> None:
    body = QColor("#34363d")
    _chassis(e, (26, 94), STEEL)
    e.shape("M 14 19 Q 36 2 60 9 Q 84 2 106 19 Z", QColor("#17171a"))
    for row, (first, last, y) in enumerate(((34, 88, 9.5), (26, 98, 13), (18, 106, 17))):
        for x in range(first, last, 7):
            lift = y - (x * 7 + row) % 4 * 0.7
            facets = f"{x - 2.5} {lift - 2} {x + 1} {lift - 3} {x + 4} {lift} {x + 2} {lift + 4}"
            e.shape(f"M {x - 4} {lift + 2} L {facets} Z", QColor("#26262b"), weight=0.4)
            e.stroke(f"M {x - 2.2} {lift - 1.4} L {x + 0.8} {lift - 2.2}", STEEL, 0.6)
    e.shape("M 46 44 L 52 54 68 54 74 44 Z", body)
    e.shape("M 8 19 L 112 19 112 30 101 44 19 44 8 30 Z", rounded(body, 10, 52))
    for x in (20, 35, 85, 100):
        e.box(x - 1.4, 19, 2.8, 25, body.lighter(150))
        for y in range(23, 44, 4):
            e.disc(x, y, 0.45, IVORY, None)
    e.box(6.5, 17.5, 107, 3.2, body.lighter(190), 1)
    e.disc(60, 32.5, 8.6, body.darker(150), IVORY, 0.7)
    e.stroke("M 55.5 37 L 63.5 29 M 64.5 37 L 56.5 29", IVORY, 1.1)
    e.stroke("M 61.6 27.4 L 65.2 31 M 58.4 27.4 L 54.8 31", IVORY, 2)


def _mail_van(e: Easel) -> None:
    crimson = QColor("#a51f1c")
    _chassis(e, (24, 60, 96), QColor("#ef7a68"))
    e.box(86, 3, 4, 9, IRON)
    e.shape("M 84.5 3 L 88 0.5 91.5 3 Z", IRON)
    e.box(44, 2, 26, 12, crimson)
    for x in (47, 58.5):
        _window(e, x, 4, 8.5, 6)
    _roof(e, 41.5, 72.5, 2.5)
    e.box(10, 15, 100, 29, crimson)
    e.uprights(range(14, 110, 4), 15, 44, faded(OUTLINE, 0.28), 0.4)
    for x in (15, 29, 81, 95):
        e.box(x - 1, 18.5, 12, 13, IVORY, 1.5)
        _window(e, x, 19.5, 10, 11)
    for x in (14, 80):
        e.box(x, 35, 26, 6, crimson, 1, GILT, 0.6)
    e.box(44, 17.5, 32, 26.5, crimson.darker(135))
    e.box(46, 19.5, 28, 22.5, None, 1.5, GILT, 0.5)
    e.box(49.5, 24, 21, 13.5, IVORY, 0.8)
    e.stroke("M 49.5 24 L 60 32.5 70.5 24 M 49.5 37.5 L 57 30.2 M 70.5 37.5 L 63 30.2", weight=0.45)
    e.disc(60, 32, 1.9, _SIGNAL_RED, weight=0.35)
    _roof(e, 6, 114, 15.5)
    e.stroke("M 5 16 L 5 21")
    e.box(2.6, 21, 4.8, 6.5, LAMPLIGHT, 1.2)
    e.shape("M 2 21.5 L 5 19 8 21.5 Z", GILT, weight=0.45)


def _wine_wagon(e: Easel) -> None:
    bottle, leaf = QColor("#1f6b3a"), QColor("#7cc05a")
    _chassis(e, (26, 94), leaf)
    for x in (29, 71):
        cask = f"M {x} 15 Q {x + 20} 4 {x + 40} 15 L {x + 40} 37 Q {x + 20} 48 {x} 37 Z"
        e.box(x + 17, 6, 6, 5, GILT, 1)
        e.shape(cask, rounded(_OAK, 9, 46))
        for end, belly in ((19.5, 13), (24, 22), (28.5, 31), (33, 39.5)):
            e.stroke(f"M {x} {end} Q {x + 20} {belly} {x + 40} {end}", faded(OUTLINE, 0.45), 0.4)
        for across, top in ((2, 13.2), (8, 10.8), (29.4, 10.8), (35.4, 13.2)):
            e.box(x + across, top, 2.6, 52 - 2 * top, rounded(bottle, top, 52 - top), 0.6)
        e.shape(f"M {x + 20} 21 Q {x + 21} 15 {x + 27} 17 Q {x + 25} 22 {x + 20} 21 Z", leaf, weight=0.4)
        for across, y in ((20, 30), (18.3, 26.8), (21.7, 26.8), (16.6, 23.5), (23.4, 23.5), (20, 23.5)):
            e.disc(x + across, y, 1.9, QColor("#6a2a6e"), weight=0.35)
    e.box(6, 38.5, 108, 6, bottle)
    e.stroke("M 29 41.5 L 111 41.5", GILT, 0.5)
    e.box(8, 13, 18, 31, bottle)
    e.uprights(range(11, 26, 3), 13, 44, faded(OUTLINE, 0.35), 0.4)
    _window(e, 12, 17.5, 10, 10)
    e.shape("M 5 14 Q 17 4 29 14 Z", rounded(_SLATE, 8, 14))


def draw_locomotive(e: Easel, steam: QColor = IVORY) -> None:
    """An express engine with two great driving wheels, facing right."""
    x: float
    livery, frame = QColor("#17604a"), QColor("#a82620")
    for x, y, radius in (
        (60, -9, 4),
        (68, -10, 5.5),
        (77, -9, 6.5),
        (87, -7.5, 6),
        (95, -4, 5),
        (100, 1, 3.6),
    ):
        e.disc(x, y + 0.9, radius, mixed(steam, OUTLINE, 0.22), None)
        e.disc(x, y, radius, steam, None)
    e.shape("M 98 20 L 98 9 95.5 5 106.5 5 104 9 104 20 Z", IRON)
    e.box(94.5, 3, 13, 3, rounded(QColor("#d9803f"), 3, 6), 1.4)
    e.shape("M 63 19 Q 66 18 66 13 C 66 5.5 78 5.5 78 13 Q 78 18 81 19 Z", rounded(GILT, 6, 22))
    e.shape("M 44 19 Q 47 16 47 10.5 L 51 10.5 Q 51 16 54 19 Z", rounded(GILT, 9, 22))
    e.rod("M 37 18 L 37 11", GILT, 1.2)
    e.shape("M 109 19.5 Q 116 29 109 38.5 Z", IRON)
    e.box(30, 18, 64, 22, rounded(livery, 18, 42))
    e.box(93, 17, 16.5, 24, rounded(IRON, 17, 42), 1.2)
    for x in (42, 58, 76, 91.5):
        e.box(x, 17.7, 1.8, 22.3, rounded(GILT, 18, 44), weight=0.35)
    e.rod("M 32 26 L 106 26", GILT, 0.5)
    e.shape("M 116.5 14 L 124 10 124 20 116.5 16.5 Z", faded(LAMPLIGHT, 0.75), None)
    e.box(109, 11.5, 6.5, 7, GILT, 1.5)
    e.box(114.5, 12.3, 2, 5.4, LAMPLIGHT, 0.8)
    e.shape("M 4 42 L 4 28 Q 11 28 11 20 L 11 9 32 9 32 42 Z", livery)
    e.rod("M 4.5 9 L 4.5 28", GILT, 0.6)
    e.shape("M 15 24 L 15 16 C 15 11 28 11 28 16 L 28 24 Z", LAMPLIGHT, GILT, 1)
    e.shape("M 17 24 Q 17 20.5 20 20.3 C 17.5 16 24.5 15 23 20.3 Q 26 20.5 26 24 Z", OUTLINE, None)
    e.box(18.6, 15.6, 7, 1.3, OUTLINE, 0.6, None)
    e.box(8, 30.5, 20.5, 7.5, None, 2, GILT, 0.6)
    e.box(14, 32.3, 8.5, 3.9, GILT, 1.9, weight=0.35)
    _roof(e, 1, 35, 9.5)
    e.box(8, 43, 102, 7, OUTLINE)
    e.box(2, 40, 112, 3.6, frame, 0.6)
    e.shape("M 109 43.5 L 114 43.5 122 58 109 58 Z", frame)
    e.stroke("M 111 44 L 112 58 M 112.6 44 L 117 58", weight=0.5)
    for x in (15, 87, 101.5):
        e.wheel(x, 53.8, 6.2, frame.lighter(135))
    for x in (39, 66.5):
        e.disc(x, 46.6, 14.6, GILT)
        e.wheel(x, 46.8, 13.2, frame.lighter(135), 14)
    e.rod("M 43 51.5 L 70.5 51.5 M 70.5 51.5 L 86 44.5 92 44.5", QColor("#e4e2da"), 1.4)
    for x in (43, 70.5):
        e.disc(x, 51.5, 1.7, GILT, weight=0.45)
    e.box(90, 39, 16, 10, rounded(livery, 39, 50), 2)
    for x in (89.5, 104.5):
        e.box(x, 39.5, 2, 9, GILT, 0.8, weight=0.4)


ROLLING_STOCK: dict[Card, Callable[[Easel], None]] = {
    Card.PINK: _saloon,
    Card.WHITE: _milk_van,
    Card.BLUE: _tanker,
    Card.YELLOW: _menagerie,
    Card.ORANGE: _timber,
    Card.BLACK: _coal_truck,
    Card.RED: _mail_van,
    Card.GREEN: _wine_wagon,
    Card.LOCOMOTIVE: draw_locomotive,
}
