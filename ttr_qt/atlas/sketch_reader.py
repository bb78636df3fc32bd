"""Reading what a map file says about its picture."""

from collections.abc import Sequence

from ttr_qt.atlas import limits
from ttr_qt.atlas.entries import Stanza, as_number
from ttr_qt.atlas.faults import Location
from ttr_qt.atlas.geometry import Bend, Box, Line, Point
from ttr_qt.atlas.shores import read_shores
from ttr_qt.atlas.sketch import Sketch, Spot
from ttr_qt.phrases import Phrase, phrase_of

SPOT_KEYS = ("latitude", "longitude", "at")
# Before a map has a size, positions may be in any unit, such as the pixels of a scan.
_FARTHEST = 100_000
_FARTHEST_LABEL = 12


def read_sketch(top: Stanza, entries: Sequence[Stanza], bends: Sequence[Bend | None]) -> Sketch:
    """`entries` are those of the cities, and `bends` has one for each route."""
    size = _point(top.numbers("size", 2, limits.MIN_SIDE, limits.MAX_SIDE))
    spots = tuple(_spot(entry, size) for entry in entries)
    cartouche = top.numbers("cartouche", 4, 0, limits.MAX_SIDE)
    if cartouche and min(cartouche[2:]) < 1:
        top.fault(Phrase("the cartouche is too small"), Phrase("Make it 1 by 1 at least."), "cartouche")
    shores, drawn = _coast(top)
    return Sketch(
        size=size,
        cities=spots,
        labels=tuple(_point(e.numbers("label", 2, -_FARTHEST_LABEL, _FARTHEST_LABEL)) for e in entries),
        bends=tuple(bends),
        seas=tuple(_sea(top, *sea, size) for sea in enumerate(top.items("seas", limits.MAX_SEAS))),
        cartouche=Box(*cartouche) if cartouche else None,
        shores=shores,
        two_lines=frozenset(entry.text("name") for entry in entries if entry.flag("two_lines")),
        drawn=drawn or (bool(shores) and not any(spot.globe for spot in spots)),
    )


def _spot(entry: Stanza, size: Point | None) -> Spot:
    latitude, longitude = entry.number("latitude", -90, 90), entry.number("longitude", -180, 180)
    if ("latitude" in entry) != ("longitude" in entry):
        entry.fault(Phrase("only one of latitude and longitude is given"), Phrase("Give both."))
    at = _point(entry.numbers("at", 2, -_FARTHEST, _FARTHEST))
    if at and size and not all(0 <= at[axis] <= size[axis] for axis in (0, 1)):
        entry.fault(Phrase("its position is off the board"), Phrase("Move it, or raise the size."))
    return Spot(at, None if latitude is None or longitude is None else (longitude, latitude))


def _sea(top: Stanza, index: int, table: object, size: Point | None) -> tuple[str, Spot]:
    entry = Stanza(
        table,
        Location(Phrase("sea {number}", number=index + 1), ("seas", index)),
        top.faults,
        ("name",),
        SPOT_KEYS,
    )
    if "name" in entry and not any(key in entry for key in SPOT_KEYS):
        entry.fault(
            Phrase("this sea has no place"), Phrase("Give its latitude and longitude, or at = [x, y].")
        )
    return entry.text("name"), _spot(entry, size)


def _coast(top: Stanza) -> tuple[tuple[Line, ...], bool]:
    """The shores, and whether they are said to be drawn."""
    if "coast" not in top:
        return (), False
    entry = Stanza(top.get("coast"), Location("coast", ("coast",)), top.faults, ("shores",), ("drawn",))
    return _shores(entry), entry.flag("drawn")


def _shores(entry: Stanza) -> tuple[Line, ...]:
    text = entry.get("shores")
    try:
        if isinstance(text, str):
            return read_shores(text)
    except ValueError as error:
        entry.fault(
            phrase_of(error), Phrase("Take [coast] out, and `ttr-qt map layout` makes it anew."), "shores"
        )
    else:
        if text is not None:
            entry.wrong("shores", Phrase("Give a text in quotes."))
    return ()


def _point(numbers: list[float] | None) -> Point | None:
    return (numbers[0], numbers[1]) if numbers else None


def read_bend(entry: Stanza) -> Bend | None:
    if as_number(entry.get("bend")) is None:
        return _point(entry.numbers("bend", 2, -limits.MAX_BEND, limits.MAX_BEND))
    angle = entry.number("bend", -limits.MAX_BEND, limits.MAX_BEND)
    return None if angle is None else (angle, angle)
