"""A finished game, played here or on cardboard, and what there is to say about it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, Holding, Player, Result, View, events
from ttr_qt.engine.scoring import merit
from ttr_qt.stats.finish import places_in
from ttr_qt.table.room import Color
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.words import figure


@dataclass(frozen=True)
class Outcome:
    map: Map
    names: Sequence[str]
    colors: Sequence[Color]
    holdings: Sequence[Holding]
    result: Result
    history: Sequence[Event] = ()
    """Empty for a cardboard game."""

    @classmethod
    def of_game(
        cls, game_map: Map, names: Sequence[str], colors: Sequence[Color], end: View, history: Sequence[Event]
    ) -> "Outcome":
        if end.result is None:
            raise ValueError("the game is not over")
        holdings = [
            Holding(player.routes, player.stations, score.completed + score.failed)
            for player, score in zip(end.players, end.result.scores, strict=True)
        ]
        return cls(game_map, names, colors, holdings, end.result, history)

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @cached_property
    def ranking(self) -> list[int]:
        """The seats, best first."""
        return sorted(self.seats, key=self._merit, reverse=True)

    def place(self, seat: int) -> int:
        return places_in(self.result)[seat]

    def headline(self) -> str:
        winners = self.result.winners
        return tr("{names} [wins|share the win]!", n=len(winners)).format(names=self.listed(winners))

    def margin(self) -> str:
        """By how much the game was won, or which rule broke the tie."""
        winners = self.result.winners
        if len(winners) > 1:
            wording = (
                tr("Level on {total} points, and on tickets completed, stations built and longest path too")
                if self.map.board.terms.stations
                else tr("Level on {total} points, and on tickets completed and longest path too")
            )
            return wording.format(total=figure(self.result.scores[winners[0]].total))
        return self._lead_over(self.ranking[1])

    def lost_tie(self, seat: int) -> str:
        """Which rule decided against this seat, if it has the top score and not the win."""
        winners, scores = self.result.winners, self.result.scores
        if seat in winners or scores[seat].total < scores[winners[0]].total:
            return ""
        return f"{self.headline()} {self._lead_over(seat)}"

    def _lead_over(self, rival: int) -> str:
        best, next_best = self._merit(self.result.winners[0]), self._merit(rival)
        total, stations = figure(best[0]), self.map.board.terms.stations
        test = next(index for index in range(len(best)) if best[index] != next_best[index])
        wording = (
            tr("{total} points, {lead} ahead of {rival}"),
            tr("Level with {rival} on {total} points, but completed more tickets: {won} to {lost}"),
            tr("Level with {rival} on points and tickets done, but built fewer stations: {won} to {lost}"),
            tr("Tied with {rival} on points, tickets done and stations, but a longer path: {won} to {lost}")
            if stations
            else tr("Tied with {rival} on points and tickets done, but a longer path: {won} to {lost}"),
        )[test]
        won, lost = abs(best[test]), abs(next_best[test])
        return wording.format(
            total=total, rival=self.names[rival], lead=best[0] - next_best[0], won=won, lost=lost
        )

    def review_title(self, mine: Collection[int]) -> str:
        """For someone who played these seats."""
        lost = mine and set(mine).isdisjoint(self.result.winners)
        return tr("Why did I lose?") if lost else tr("Review the game")

    def listed(self, seats: Sequence[int]) -> str:
        return listed([self.names[seat] for seat in seats])

    def rounds(self) -> list[tuple[int, ...]]:
        """Everyone's points at the start, and after each round of turns."""
        points, rounds, turns = [0] * len(self.names), [], 0
        for event in self.history:
            if isinstance(event, events.TurnStarted):
                if turns % len(points) == 0:
                    rounds.append(tuple(points))
                turns += 1
            elif isinstance(event, events.RouteClaimed):
                points[event.seat] += event.points
        return [*(rounds or [tuple(points)]), tuple(score.routes for score in self.result.scores)]

    def _merit(self, seat: int) -> tuple[int, int, int, int]:
        return merit(self.result.scores[seat], self.holdings[seat])


def pieces_of(holdings: Sequence[Holding]) -> list[Player]:
    """As much of each player as the board shows."""
    return [Player(0, routes=holding.routes, stations=holding.stations) for holding in holdings]
