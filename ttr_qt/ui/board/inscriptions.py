"""The words on a board, in the player's language. A picture is kept under them."""

from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from ttr_qt.atlas import Geometry, Map
from ttr_qt.atlas.labels import label_width, on_two_lines, place_labels
from ttr_qt.atlas.sketch import bare_rails
from ttr_qt.ui.kit.language import city_words, map_words, tr

_SQUEEZE = 1.12
"""A name that is so much wider than the one that it replaces still takes its place, in smaller letters."""


class Inscriptions(NamedTuple):
    """Those of every board."""

    heading: str
    footing: str
    tunnel: str
    ferry: str
    north: str


def inscriptions() -> Inscriptions:
    return Inscriptions(
        tr("A NEW RAILWAY MAP"), tr("showing the principal lines"), tr("Tunnel"), tr("Ferry"), tr("North")
    )


class Names(NamedTuple):
    """A map's own, with a line break in a city's that takes two lines."""

    title: str
    cities: tuple[str, ...]
    seas: tuple[str, ...]


def printed_names(game_map: Map) -> Names:
    cities = tuple(game_map.sketch.lettering(city.name) for city in game_map.board.cities)
    return Names(game_map.title, cities, tuple(sea.name for sea in game_map.geometry.seas))


def shown_names(game_map: Map) -> Names:
    def lettering(name: str) -> str:
        return on_two_lines(city_words(name)) if name in game_map.sketch.two_lines else city_words(name)

    cities = tuple(lettering(city.name) for city in game_map.board.cities)
    return Names(map_words(game_map.title), cities, tuple(map(map_words, printed_names(game_map).seas)))


def lettered(game_map: Map, names: Names) -> Geometry:
    """A city's name that needs more room than the printed one is found another place."""
    drawn, printed = game_map.geometry, printed_names(game_map)
    if names == printed:
        return drawn
    sized_as = [
        old if label_width(new) <= _SQUEEZE * label_width(old) else new
        for old, new in zip(printed.cities, names.cities, strict=True)
    ]
    offsets = [
        (box.x + box.w / 2 - x, box.y + box.h / 2 - y) if name == old else None
        for (x, y), box, name, old in zip(drawn.cities, drawn.labels, sized_as, printed.cities, strict=True)
    ]
    cars = chain(*drawn.spaces, bare_rails(drawn.tracks, drawn.spaces))
    return replace(
        drawn,
        labels=place_labels(drawn.size, drawn.cities, sized_as, offsets, cars),
        seas=tuple(sea._replace(name=name) for sea, name in zip(drawn.seas, names.seas, strict=True)),
    )
