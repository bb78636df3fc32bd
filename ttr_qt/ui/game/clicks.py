"""What a click on the board means, which depends on what lies open."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ttr_qt.ui.game.interaction import (
    Happening,
    Interaction,
    Propose,
    Proposing,
)
from ttr_qt.ui.game.leaflets import Leaflets
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.game.proposals import Claim, Station
from ttr_qt.ui.table.view import TableView


class BoardClicks(QObject):
    missed = Signal()
    """The click was on nothing, so whatever lies open should go."""

    def __init__(
        self,
        table: TableView,
        interaction: Interaction,
        planner: Planner,
        leaflets: Leaflets,
        tell: Callable[[Happening], None],
    ) -> None:
        super().__init__(table)
        self._interaction, self._planner, self._leaflets, self._tell = interaction, planner, leaflets, tell
        board = table.board
        board.route_clicked.connect(self._on_route)
        board.route_right_clicked.connect(planner.toggle)
        board.city_clicked.connect(self._on_city if table.map.board.terms.stations else self._on_nothing)
        board.blank_clicked.connect(self._on_nothing)
        board.card_dropped.connect(lambda route, card: tell(Propose(Claim(route, card))))

    def _on_route(self, route: int) -> None:
        state = self._interaction.state
        # While a city is being picked, a click on a route is a near miss.
        picking_a_city = isinstance(state, Proposing) and state.proposal == Station()
        if self._leaflets.plan:
            self._planner.toggle(route)
        elif not picking_a_city:
            self._tell(Propose(Claim(route)))

    def _on_city(self, city: int) -> None:
        if not self._leaflets.plan:
            self._tell(Propose(Station(city)))

    def _on_nothing(self) -> None:
        # A near miss must not end the changing of a plan, or the next click would begin a claim.
        if not self._leaflets.plan:
            self.missed.emit()
