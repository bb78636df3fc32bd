"""The `champion` level: it plans as `hard` does, and knows better what its rivals will do next.

So it takes a contested route just before they would, leaves the others for later, and spends its spare cars
where they hurt.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import prod
from random import Random

from ttr_qt.bots.building import Builder
from ttr_qt.bots.chart import Chart, chart_of
from ttr_qt.bots.forecast import Forecast, can_forecast
from ttr_qt.bots.plans import Appraiser, GamePlan
from ttr_qt.bots.rivals import Outlook, Rival, has_stand_in
from ttr_qt.bots.strategist import Strategist
from ttr_qt.bots.style import HARD
from ttr_qt.engine import Cards, Event, View
from ttr_qt.engine.board import members
from ttr_qt.engine.rules import PLAYERS_FOR_DOUBLES

CHAMPION = replace(
    HARD, turn=5.0, dawdling=1.0, deadline=2.1, loyalty=1.5, patience=3.0, danger=2.5, exposure=1.5, spite=1.0
)

_DETOUR = 0.5
_PRIZE = 0.4
"""The shares of a rival's detour, and of a long route's prize, that count as harm."""
_UPSET = 2.0
"""What it costs a rival to lose any route that it has collected for."""
_BROKEN_LINE = 0.7
"""The share of the Express that it loses with the one route that would join its network."""
_THREAT = 2.2
_LATER = 0.5
"""How much a rival's next two turns count toward the risk of waiting, and how much the later ones."""
_UNFORESEEN = 0.1


class Champion(Strategist):
    """On a map too large to forecast, it plays as `hard`."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng, CHAMPION)

    def _appraise(self, view: View, history: Sequence[Event], unseen: Cards) -> Appraiser:
        chart = chart_of(view.board)
        if not can_forecast(view):
            return Appraiser(chart, view, HARD, Outlook(chart, view, history, watchful=True), unseen)
        return Appraiser(chart, view, self.style, Foresight(chart, view, history), unseen)

    def _builder(self, appraiser: Appraiser, plan: GamePlan) -> Builder:
        if isinstance(appraiser.outlook, Foresight):
            return _Racer(appraiser, plan, appraiser.outlook)
        return super()._builder(appraiser, plan)


class Foresight(Outlook):
    """An outlook whose guesses are forecasts."""

    def __init__(self, chart: Chart, view: View, history: Sequence[Event]) -> None:
        super().__init__(chart, view, history, watchful=True)
        self._chart, self._view = chart, view
        self._forecasts = forecasts = [Forecast(rival) for rival in self.rivals]
        myself = Rival(chart, view, view.me, None)
        myself.read()
        self._exposed = myself.harms()
        # Paths turn out far less certain than `hard` takes them to be.
        self.paths = [(each.path(), 21 + min(37, 2 * each.player.cars)) for each in forecasts]
        self.harm = {}
        for route in members(view.open_routes):
            tracks, spare = self._tracks(route)
            chances = [_any(each.chances[track] for track in tracks) for each in forecasts]
            self.wanted[route] = _any(chances) * (0.5 if spare else 1)
            if not spare:
                harms = (
                    self._harm(each, tracks, chance) for each, chance in zip(forecasts, chances, strict=True)
                )
                self.harm[route] = sum(harms) / len(forecasts)

    def threat(self, route: int) -> float:
        """The chance that the rivals shut this seat out of the route within two turns."""
        tracks, spare = self._tracks(route)
        threats = (each.threat(r, self._exposed.get(r, 0.0)) for each in self._forecasts for r in tracks)
        return _any(threats) * (0.5 if spare else 1)

    def _tracks(self, route: int) -> tuple[tuple[int, ...], bool]:
        """Those whose claim closes this route, and whether a second would still be open."""
        view = self._view
        if len(view.players) < PLAYERS_FOR_DOUBLES:
            return (route, *self._chart.beside[route]), False
        return (route,), has_stand_in(view, route)

    def _harm(self, forecast: Forecast, tracks: tuple[int, ...], chance: float) -> float:
        loss = _UPSET + _PRIZE * self._chart.prize[tracks[0]]
        if gap := max(forecast.rival.gaps.get(track, 0) for track in tracks):
            loss += _BROKEN_LINE * self._chart.board.terms.express_points / gap
        return chance * loss + _DETOUR * forecast.detour(tracks[0])


class _Racer(Builder):
    def __init__(self, appraiser: Appraiser, plan: GamePlan, foresight: Foresight) -> None:
        super().__init__(appraiser, plan)
        self._foresight = foresight

    def _risk(self, route: int) -> float:
        later = (self._foresight.wanted[route] + _UNFORESEEN) * min(
            1.0, self.style.haste / self.appraiser.horizon
        )
        return min(1.0, _THREAT * self._foresight.threat(route) + _LATER * later)


def _any(chances: Iterable[float]) -> float:
    return 1 - prod(1 - chance for chance in chances)
