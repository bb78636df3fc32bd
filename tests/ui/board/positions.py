"""Boards to look at, for the tests and the benchmark."""

import random

from ttr_qt.engine import Player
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
        if laid <= cars and not any(board.twins[route] in routes for routes in rivals):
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
