"""How long the worst networks that we can find take to score, in CPU time.

    python -m tests.benchmarks.scoring [SECONDS of annealing for each search]

Fails if the worst with 45 cars takes 50 ms, or the worst at the limits for custom maps takes 5 s.
"""

import math
import random
import sys
import time
from collections import Counter
from itertools import combinations, pairwise, product

from tests.engine.graphs import board_of, is_a_path
from ttr_qt.atlas.limits import MAX_TRACKS_AT_CITY
from ttr_qt.engine import Holding, score
from ttr_qt.engine.rules import MAX_CARS
from ttr_qt.storage.maps import load_map

CARS = 45
USUAL_LIMIT = 0.05
CUSTOM_LIMIT = 5.0


def seconds_to_score(board, holdings):
    started = time.process_time()
    result = score(board, holdings)
    seconds = time.process_time() - started
    assert all(is_a_path(board, each.path) for each in result.scores)
    return seconds


def anneal(start, change, cost, seconds):
    """The costliest thing met on a walk that accepts fewer setbacks as its time runs out."""
    rng, deadline = random.Random(1), time.process_time() + seconds
    worst = here = min(cost(start), cost(start)), start
    while (left := deadline - time.process_time()) > 0:
        other = change(here[1], rng)
        there = cost(other), other
        if there[0] > here[0]:
            # A pause for garbage collection must not pass for a hard network.
            there = min(there[0], cost(other)), other
        if math.log(there[0] / here[0]) > 0.15 * left / seconds * math.log(1 - rng.random()):
            here = there
        worst = max(worst, here, key=lambda pair: pair[0])
    return worst[1]


def europe(seconds):
    """45 cars, 3 stations and every ticket, against rivals who hold all the other routes."""
    board = load_map("europe").board
    everything = range(len(board.routes))

    def holdings(mine):
        return [mine, *(Holding((route,)) for route in everything if route not in mine.routes)]

    def change(mine, rng):
        routes = rng.sample(mine.routes, max(0, len(mine.routes) - rng.randrange(4)))
        cities = {city for route in routes for city in (board.routes[route].a, board.routes[route].b)}
        cars = board.terms.cars - sum(board.routes[route].length for route in routes)
        for route in sorted(everything, key=lambda route: rng.random() * board.routes[route].length):
            track = board.routes[route]
            free = set(board.parallels[route]).isdisjoint(routes)
            if free and track.length <= cars and (not cities or cities & {track.a, track.b}):
                routes.append(route)
                cars -= track.length
        stations = mine.stations
        if rng.random() < 0.3 and (city := rng.randrange(len(board.cities))) not in stations:
            stations = (*rng.sample(stations, 2), city)
        return Holding(tuple(routes), stations, mine.tickets)

    def cost(mine):
        return seconds_to_score(board, holdings(mine))

    hubs = sorted(range(len(board.cities)), key=lambda city: -len(board.routes_at[city]))[:3]
    start = change(Holding((), tuple(hubs), tuple(range(len(board.tickets)))), random.Random(0))
    worst = anneal(start, change, cost, seconds)
    return sorted(cost(worst) for _ in range(5))[2]


def grid(width, height, wrap=False):
    return [
        (y * width + x, (y + dy) % height * width + (x + dx) % width)
        for x, y, (dx, dy) in product(range(width), range(height), [(1, 0), (0, 1)])
        if wrap or (x + dx < width and y + dy < height)
    ]


def regular(cities, tracks, seed=0):
    """A random network in which nearly every city has this many tracks."""
    rng = random.Random(seed)

    def attempt():
        ends = rng.sample(list(range(cities)) * tracks, cities * tracks)
        return sorted({(min(a, b), max(a, b)) for a, b in zip(ends[::2], ends[1::2], strict=True) if a != b})

    return max((attempt() for _ in range(300)), key=len)


def with_loops(core, loops):
    """Triangles at the end of bridges: tempting by parity, but a path can enter only two."""
    links, new = list(core), 1 + max(map(max, core))
    for city in range(loops):
        a, b, c = range(new + 3 * city, new + 3 * city + 3)
        links += [(city, a), (a, b), (b, c), (c, a)]
    return links


def with_ears(core, ears):
    """Rings of five on two stalks each, which no bridge cuts off."""
    links, new = list(core), 1 + max(map(max, core))
    for ear in range(ears):
        ring = range(new + 5 * ear, new + 5 * ear + 5)
        links += [(2 * ear, ring[0]), (2 * ear + 1, ring[1]), *pairwise([*ring, ring[0]])]
    return links


def bipartite(few, many):
    return list(product(range(few), range(few, few + many)))


def shapes():
    return {
        "grid 6x6": grid(6, 6),
        "ladder": grid(20, 2),
        "torus 5x6": grid(5, 6, wrap=True),
        "3 tracks a city": regular(40, 3),
        "5 tracks a city": regular(24, 5),
        "7 tracks a city": regular(16, 7),
        "9 tracks a city": regular(12, 9),
        "complete, less a few": list(combinations(range(12), 2))[:MAX_CARS],
        "wheel": [*((0, city) for city in range(1, 31)), *pairwise([*range(1, 31), 1])],
        "bipartite 2x30": bipartite(2, 30),
        "bipartite 3x20": bipartite(3, 20),
        "bipartite 4x15": bipartite(4, 15),
        "windmill": [(0, city) for city in range(1, 31)] + [(a, a + 1) for a in range(1, 31, 2)],
        "hub, with ears": [(0, b) if b > 15 > a else (a, b) for a, b in with_ears([(0, 15)], 8)],
        "bipartite 5x12": bipartite(5, 12),
        "bipartite 7x8": bipartite(7, 8),
        "binary tree": [(city // 2, city) for city in range(2, 62)],
        "tree of loops": with_loops([(city // 2, city) for city in range(1, 12)], 12),
        "3 tracks, with loops": with_loops(regular(24, 3), 6),
        "4 tracks, with loops": with_loops(regular(20, 4), 5),
        "5 tracks, with loops": with_loops(regular(16, 5), 5),
        "5 tracks, with ears": with_ears(regular(16, 5)[:39], 3),
        "bipartite, with ears": with_ears(bipartite(5, 8)[:39], 3),
        "complete, with loops": with_loops(list(combinations(range(9), 2)), 6),
        "bipartite, with loops": with_loops(bipartite(5, 8), 5),
    }


def network_cost(links):
    return seconds_to_score(board_of(links), [Holding(tuple(range(len(links))))])


def rewire(links, rng):
    links = list(links)
    moved = links.pop(rng.randrange(len(links)))
    tracks = Counter(city for link in links for city in link)
    room = [city for city in range(max(tracks) + 2) if tracks[city] < MAX_TRACKS_AT_CITY]
    a = rng.choice(moved)
    b = rng.choice([city for city in room if city != a and not {(a, city), (city, a)} & {*links}])
    return [*links, (a, b)]


def stations_cost(links, places, *, joined):
    """That network, 1,000 tickets, and 4 stations at hubs whose tracks each lead to one of `places`."""
    rng, first = random.Random(0), 1 + max(map(max, links))
    hubs, places = range(first, first + 4), range(first + 4, first + 4 + places)
    lent = [(hub, place) for hub in hubs for place in rng.sample(places, MAX_TRACKS_AT_CITY)]
    tickets = [(*rng.sample([0, *hubs, *places], 2), rng.randint(1, 20)) for _ in range(1000)]
    links = [*links, *(pairwise(hubs) if joined else ())]
    mine = Holding(tuple(range(len(links))), tuple(hubs), tuple(range(len(tickets))))
    rival = Holding(tuple(range(len(links), len(links) + len(lent))))
    return seconds_to_score(board_of(links + lent, tickets, stations=4), [mine, rival])


def report(name, seconds):
    print(f"{name:40} {seconds * 1000:8.1f} ms", flush=True)
    return seconds


def main(seconds):
    on_europe = report("Europe, annealed", europe(seconds))
    start = max((links[:CARS] for links in shapes().values()), key=network_cost)
    anywhere = report(
        f"{CARS} cars on any map, annealed", network_cost(anneal(start, rewire, network_cost, seconds))
    )
    networks = shapes()
    costs = {name: report(name, network_cost(links)) for name, links in networks.items()}
    for name in sorted(costs, key=costs.get)[-3:]:
        annealed = f"{name}, annealed"
        networks[annealed] = anneal(networks[name], rewire, network_cost, seconds)
        costs[annealed] = report(annealed, network_cost(networks[annealed]))
    worst = networks[max(costs, key=costs.get)]
    with_stations = (
        stations_cost(worst, share * MAX_TRACKS_AT_CITY, joined=joined)
        for share, joined in product((1, 2, 4), (False, True))
    )
    at_limits = report("the worst, with stations and tickets", max(with_stations))
    return int(max(on_europe, anywhere) >= USUAL_LIMIT or at_limits >= CUSTOM_LIMIT)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 20))
