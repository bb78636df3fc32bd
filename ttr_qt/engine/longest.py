"""The longest continuous path.

By Euler, some routes form one path exactly when they are connected and at most two cities meet an odd number
of them. So we search for the least to leave out, which is far quicker than trying every walk.
"""

from collections.abc import Iterator, Sequence

from ttr_qt.engine.board import Board, RouteSet, members


def longest_path(board: Board, routes: Sequence[int]) -> tuple[int, ...]:
    """The routes of a longest path, in travelling order."""
    search = _Search(board, routes)
    search.improve((1 << len(routes)) - 1, required=0, ends=())
    return tuple(routes[index] for index in search.walk())


class _Search:
    """Branch and bound over sets of routes, numbered here by their place in the player's list."""

    def __init__(self, board: Board, routes: Sequence[int]) -> None:
        self.tracks = [board.routes[route] for route in routes]
        self.at: dict[int, RouteSet] = {}
        for index, track in enumerate(self.tracks):
            for city in (track.a, track.b):
                self.at[city] = self.at.get(city, 0) | 1 << index
        self.touching = [self.at[track.a] | self.at[track.b] for track in self.tracks]
        self.best: RouteSet = 0
        self.best_length = 0

    def improve(self, routes: RouteSet, required: RouteSet, ends: tuple[int, ...]) -> None:
        """Look among `routes` for a longer path that uses all of `required` and stops at `ends`."""
        for part in self._connected_parts(routes):
            if not required & ~part:
                self._improve_connected(part, required, ends)

    def _improve_connected(self, routes: RouteSet, required: RouteSet, ends: tuple[int, ...]) -> None:
        length = sum(self.tracks[index].length for index in members(routes))
        if length <= self.best_length:
            return
        odd = [city for city in self._odd_cities(routes) if city not in ends]
        spare_ends = 2 - len(ends)
        if len(odd) <= spare_ends:
            self.best, self.best_length = routes, length
            return
        # Each odd city that is not an end loses a route, and one lost route serves at most two of them.
        optional = routes & ~required
        losses = sorted(
            min(
                (self.tracks[index].length for index in members(self.at[city] & optional)), default=length * 2
            )
            for city in odd
        )
        if length - (sum(losses[: len(odd) - spare_ends]) + 1) // 2 <= self.best_length:
            return
        city = min(odd, key=lambda city: (self.at[city] & optional).bit_count())
        for index in sorted(members(self.at[city] & optional), key=lambda index: self._waste(index, odd)):
            self.improve(routes & ~(1 << index), required, ends)
            required |= 1 << index
        if spare_ends:
            self._improve_connected(routes, required, (*ends, city))

    def _waste(self, index: int, odd: list[int]) -> tuple[bool, int]:
        track = self.tracks[index]
        return track.a not in odd or track.b not in odd, track.length

    def _odd_cities(self, routes: RouteSet) -> list[int]:
        return [city for city, here in self.at.items() if (here & routes).bit_count() & 1]

    def _connected_parts(self, routes: RouteSet) -> Iterator[RouteSet]:
        while routes:
            part, fresh = 0, routes & -routes
            while fresh:
                part |= fresh
                for index in members(fresh):
                    fresh |= self.touching[index]
                fresh &= routes & ~part
            routes &= ~part
            yield part

    def walk(self) -> list[int]:
        """The best set in travelling order, by Hierholzer's method."""
        left = self.best
        if not left:
            return []
        start = (self._odd_cities(left) or [self.tracks[next(members(left))].a])[0]
        trail, order = [(start, -1)], []
        while trail:
            city, arrived_by = trail[-1]
            index = next(members(self.at[city] & left), None)
            if index is None:
                trail.pop()
                order.append(arrived_by)
            else:
                left &= ~(1 << index)
                trail.append((self.tracks[index].far_end(city), index))
        return order[:-1]
