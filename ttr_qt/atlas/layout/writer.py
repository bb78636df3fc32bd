"""Putting a solved picture into a map's file, and keeping its writer's own words and comments."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from ttr_qt.atlas.blueprint import coast_lines, shortest_bend
from ttr_qt.atlas.entries import meaning
from ttr_qt.atlas.map import Map
from ttr_qt.atlas.sketch import Sketch
from ttr_qt.atlas.syntax import line_numbers, map_text

_COAST_CREDIT = "Made by `ttr-qt map layout` from Natural Earth (public domain)."


def rewrite(game_map: Map, sketch: Sketch) -> bytes:
    head = {
        "format": replace(game_map.blueprint, sketch=sketch).format,
        "size": sketch.size,
        "cartouche": sketch.cartouche,
    }
    text = map_text(game_map.source, game_map.title)
    lines, numbers = text.rstrip().split("\n"), line_numbers(text)
    # New keys go beside the title, where tomlkit would put them below the long lists.
    title = numbers.get(("title",), 1) - 1
    lines[title:title] = [f"{key} = 0" for key in head if (key,) not in numbers]
    document = tomlkit.parse("\n".join([*lines, ""]))
    _update(document, head)
    cities = [
        {"at": spot.at, "label": label, "two_lines": city.name in sketch.two_lines or None}
        for city, spot, label in zip(game_map.board.cities, sketch.cities, sketch.labels, strict=True)
    ]
    bends = [
        {"bend": shortest_bend(bend) if index == tracks[0] else None}
        for index, (bend, tracks) in enumerate(zip(sketch.bends, game_map.board.parallels, strict=True))
    ]
    _update_rows(document, "cities", cities)
    _update_rows(document, "routes", bends)
    _update_rows(document, "seas", [{"at": spot.at} for _, spot in sketch.seas])
    if sketch.shores == game_map.sketch.shores:
        return tomlkit.dumps(document).encode()
    _update(document, {"coast": None})
    credit = [] if sketch.has_drawn_land else [f"# {_COAST_CREDIT}"]
    coast = "\n".join(["", "[coast]", *credit, *coast_lines(sketch), ""])
    return (tomlkit.dumps(document).rstrip() + "\n" + coast).encode()


def _update_rows(document: Any, key: str, changes: Sequence[Mapping[str, object]]) -> None:
    rows = document.get(_spelt(document, key))
    for index, change in enumerate(changes):
        row = rows[index]
        _update(row, change)
        if isinstance(row, InlineTable):
            # Written anew, since keys that are added to one come without their spaces.
            pairs = (f"{tomlkit.key(k).as_string()} = {tomlkit.item(v).as_string()}" for k, v in row.items())
            rows[index] = tomlkit.value(f"{{ {', '.join(pairs)} }}")


def _update(table: Any, changes: Mapping[str, object]) -> None:
    for key, value in changes.items():
        if isinstance(value, tuple):
            table[_spelt(table, key)] = [int(number) if number == int(number) else number for number in value]
        elif value is None:
            table.pop(_spelt(table, key), None)
        else:
            table[_spelt(table, key)] = value


def _spelt(table: Any, key: str) -> str:
    return next((written for written in table if meaning(written) == key), key)
