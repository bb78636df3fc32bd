"""Boards to look at, for the tests and the benchmark."""

import itertools
import random

from tests.atlas.samples import tiny
from ttr_qt.atlas import parse_map
from ttr_qt.engine import COLORS, Player
from ttr_qt.table.room import PLAYER_COLORS


def late_game(board, players=5, cars=43, seed=1):
    """Colours and players, each with about this many cars on the board and three stations."""
    rng = random.Random(seed)
    free = list(range(len(board.routes)))
    rng.shuffle(free)
    claimed = [[] for _ in range(players)]
    for turn, route in enumerate(free):
        mine = claimed[turn % players]
        rivals = [mine] if players >= 4 else claimed
        laid = sum(board.routes[each].length for each in [*mine, route])
        if laid <= cars and not any(set(board.parallels[route]) & set(routes) for routes in rivals):
            mine.append(route)
    crowded = rng.randrange(len(board.cities))
    others = [city for city in range(len(board.cities)) if city != crowded]
    return PLAYER_COLORS[:players], [
        Player(
            cars=2,
            points=sum(map(board.points, routes)),
            routes=tuple(routes),
            stations=(crowded, *rng.sample(others, 2)),
        )
        for routes in claimed
    ]


def lattice(columns, rows, title="Lattice", name="Town {}"):
    """A map without a coast: a grid of cities, with tunnels, ferries and double routes among its tracks."""
    colors = ["gray", *map(str, COLORS)]
    cities, routes = [], []
    for index in range(columns * rows):
        row, column = divmod(index, columns)
        at = [1.5 + 4.1 * column, 1.5 + 4.1 * row]
        cities.append(f'{{ id = "c{index}", name = "{name.format(index)}", at = {at} }}')
        for other in [index + 1] * (column + 1 < columns) + [index + columns] * (row + 1 < rows):
            count = len(routes)
            track = f'between = ["c{index}", "c{other}"], length = 3'
            if count % 7 == 3:
                routes.append(f'{{ {track}, color = "gray", locomotives = 1 }}')
                continue
            for twin in range(1 + (count % 5 == 0)):
                tunnel = str(count % 6 == 1).lower()
                routes.append(f'{{ {track}, color = "{colors[(count + twin) % 9]}", tunnel = {tunnel} }}')
    pairs = itertools.islice(itertools.combinations(range(columns * rows), 2), 30)
    tickets = [f'{{ between = ["c{a}", "c{b}"], points = 5 }}' for a, b in pairs]
    lists = {"cities": cities, "routes": routes, "tickets": tickets}
    text = f'format = 1\ntitle = "{title}"\nsize = {[4.1 * columns - 1.1, 4.1 * rows - 1.1]}\n'
    text += "".join(f"{key} = [{', '.join(entries)}]\n" for key, entries in lists.items())
    return parse_map(text.encode())


def side_by_side():
    """Its routes 3 to 5 are a triple route, of which the last is shorter. El Paso takes two lines."""
    blue = 'length = 3, color = "blue" },'
    third = blue + '{ between = ["Wien", "Zürich"], length = 2, color = "green" },'
    two_lines = 'name = "El Paso"', 'name = "El Paso", two_lines = true'
    return parse_map(tiny(("format = 1", "format = 2"), (blue, third), two_lines))
