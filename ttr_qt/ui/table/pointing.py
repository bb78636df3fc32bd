"""What lights up, and what is said, as the mouse or the keyboard moves over things."""

from collections.abc import Callable
from functools import partial

from ttr_qt.engine import route_refusal
from ttr_qt.ui.art.flags import flag_color
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.table.log_lines import Line
from ttr_qt.ui.table.playback import Playback
from ttr_qt.ui.table.players import longest_of
from ttr_qt.ui.table.scene import Scene
from ttr_qt.ui.table.tabletop import Tabletop
from ttr_qt.ui.table.tickets import TicketState
from ttr_qt.ui.words import route_words


class Pointing:
    def __init__(self, table: Tabletop, playback: Playback, scene: Callable[[], Scene]) -> None:
        self._table, self._playback, self._scene = table, playback, scene
        self.tips = True
        table.board.route_hovered.connect(self._route)
        table.tickets.pointed_at.connect(self._ticket)
        table.tickets.clicked.connect(lambda standing: table.board.reveal(self._ends(standing)))
        table.log.pointed_at.connect(self._line)
        table.log.clicked.connect(lambda line: table.board.reveal(line.cities))
        for seat, panel in enumerate(table.players):
            panel.pointed_at.connect(partial(self._player, seat))

    def _route(self, route: int) -> None:
        view = self._playback.shown
        if route < 0 or not self.tips:
            self._table.point_out()
            return
        track, owner = view.board.routes[route], view.owner(route)
        text = route_words(view.board, route)
        if owner is not None:
            text = tr("Claimed by {name}").format(name=self._scene().places[owner].name)
        elif view.seat is not None and not self._scene().replayed and (why := route_refusal(view, route)):
            text += f"\n{worded(why)}"
        self._table.point_out((track.a, track.b), worded(view.board.title(track)), text)

    def _ticket(self, standing: TicketState | None) -> None:
        if standing is None:
            self._table.board.clear_highlight("ticket")
            return
        color = flag_color(self._table.tickets.flags.get(standing.ticket, 0))
        self._table.board.highlight("ticket", routes=standing.path, cities=self._ends(standing), color=color)

    def _ends(self, standing: TicketState) -> tuple[int, int]:
        ticket = self._table.map.board.tickets[standing.ticket]
        return ticket.a, ticket.b

    def _line(self, line: Line | None) -> None:
        self._table.board.highlight(
            "log", routes=line.routes if line else (), cities=line.cities if line else ()
        )

    def _player(self, seat: int, pointed: bool) -> None:
        view = self._playback.shown
        routes = view.players[seat].routes if pointed else ()
        if view.board.terms.express_points:
            routes = longest_of(view.board, routes)
        self._table.board.highlight("player", routes=routes)
