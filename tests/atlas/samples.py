"""Map files for tests: a tiny one to spoil, and generated ones of any size."""

import random

from ttr_qt.engine import COLORS

TINY = """\
format = 1
title = "Tiny"
size = [12, 9]
cities = [
  { name = "Zürich", at = [2, 2] },
  { name = "København", at = [6, 2] },
  { id = "paso", name = "El Paso", at = [6, 6] },
  { name = "Wien", at = [2, 6] },
]
routes = [
  { between = ["Zürich", "København"], length = 3, color = "pink", bend = 20 },
  { between = ["København", "El Paso"], length = 3, color = "gray", tunnel = true },
  { between = ["El Paso", "Wien"], length = 3, locomotives = 1 },
  { between = ["Wien", "Zürich"], length = 3, color = "red" },
  { between = ["Wien", "Zürich"], length = 3, color = "blue" },
]
tickets = [
  { between = ["Zürich", "København"], points = 3 },
  { between = ["Zürich", "El Paso"], points = 6 },
  { between = ["Zürich", "Wien"], points = 4 },
  { between = ["København", "El Paso"], points = 2 },
  { between = ["København", "Wien"], points = 7 },
]

[terms]
cars = 8
opening_regular = 1
opening_keep = 1
"""


def tiny(*changes):
    """The tiny map, with the first occurrence of each old text replaced by the new one."""
    text = TINY
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def generated(cities, seed=0):
    """A laid-out map with Europe's proportions: 2.15 tracks, 6.4 car spaces and 1.1 tickets to a city."""
    rng, columns, step = random.Random(seed), round((1.5 * cities) ** 0.5), 3.9
    rows = -(-cities // columns)
    links = [(city, city + 1) for city in range(cities - 1) if (city + 1) % columns]
    links += [(city, city + columns) for city in range(cities - columns)]
    links += rng.sample(links, round(2.15 * cities) - len(links))
    pairs = set()
    while len(pairs) < max(round(1.1 * cities), 15):
        a = rng.randrange(cities)
        b = a + rng.randint(-3, 3) + columns * rng.randint(0, 2)
        if a < b < cities:
            pairs.add((a, b))

    def place(city):
        return f"[{2 + city % columns * step:.1f}, {2 + city // columns * step:.1f}]"

    def distance(a, b):
        return 3 * (abs(a % columns - b % columns) + abs(a // columns - b // columns))

    def route(a, b):
        kind = rng.choice(["", "", "", "", ", tunnel = true", ", locomotives = 1"])
        color = "gray" if "locomotives" in kind else rng.choice(COLORS)
        return f'between = ["Town {a}", "Town {b}"], length = 3, color = "{color}"{kind}'

    lists = {
        "cities": [f'name = "Town {city}", at = {place(city)}' for city in range(cities)],
        "routes": [route(a, b) for a, b in sorted(links)],
        "tickets": [
            f'between = ["Town {a}", "Town {b}"], points = {distance(a, b)}' for a, b in sorted(pairs)
        ],
    }
    text = f'title = "Grid"\nsize = [{(columns - 1) * step + 4:.1f}, {(rows - 1) * step + 4:.1f}]\n'
    for key, entries in lists.items():
        text += f"{key} = [\n" + "".join(f"  {{ {entry} }},\n" for entry in entries) + "]\n"
    return text.encode()
