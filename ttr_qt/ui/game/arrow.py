"""Pointing out what to click, one click after another, until a move is made."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QAbstractButton, QPushButton, QWidget

from ttr_qt.atlas.geometry import CAR_WIDTH, CITY_RADIUS
from ttr_qt.engine import (
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawTickets,
    KeepTickets,
    Move,
    Pass,
    PayTunnel,
)
from ttr_qt.ui.game.interaction import Interaction, Proposing, Sent
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import SurchargePopup
from ttr_qt.ui.game.proposals import Claim, MoreTickets, Proposal, Station, alike
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.arrow import Arrow, Target
from ttr_qt.ui.kit.drawing import around
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.table.tabletop import Tabletop


@runtime_checkable
class _Played(Protocol):
    interaction: Interaction


def point_at(table: Tabletop, key: str, move: Move | None) -> None:
    """Light up what this move is about, and keep the arrow of this key on its next click."""
    board, routes, cities = table.map.board, [], []
    match move:
        case ClaimRoute(route):
            routes, cities = [route], [board.routes[route].a, board.routes[route].b]
        case BuildStation(city):
            cities = [city]
        case KeepTickets(tickets):
            cities = [city for each in tickets for city in (board.tickets[each].a, board.tickets[each].b)]
    # The arrow does for pins, but a city needs one to be told from its routes.
    table.board.highlight(key, routes=routes, cities=cities if isinstance(move, BuildStation) else ())
    table.board.reveal(cities)
    arrow = arrow_of(table, key)
    arrow.nods = bool(table.preferences.speed)
    arrow.follow(None if move is None else partial(_next_click, table, move))


def arrow_of(table: Tabletop, key: str) -> Arrow:
    if (arrow := table.findChild(Arrow, key)) is None:
        arrow = Arrow(table, nods=False, scenery=partial(_scenery, table))
        arrow.setObjectName(key)
    return arrow


def _next_click(table: Tabletop, move: Move) -> Target | None:
    state = table.interaction.state if isinstance(table, _Played) else None
    if isinstance(state, Sent):
        return None
    proposal = state.proposal if isinstance(state, Proposing) else None
    for popup in reversed(table.popups):
        # A proposal or a leaflet. If it does not lead to the move, it is in the way.
        if way_out := _button(popup, tr("Cancel"), tr("Close"), tr("Done")):
            if _leads_to(table, proposal, move):
                return Target.of(popup.yes, table)
            if proposal is None or proposal != _browsing_for(move):
                return Target.of(way_out, table)
    match move:
        case ClaimRoute(route):
            return _on_board(table, table.board.route_point(route), CAR_WIDTH * 1.5)
        case BuildStation(city):
            return _on_board(table, table.board.city_point(city), CITY_RADIUS * 2.4)
        case KeepTickets(kept) if offer := table.popup(OfferPopup):
            wrong = (each for each in offer.tickets if each.isChecked() != (each.standing.ticket in kept))
            return Target.of(next(wrong, offer.yes), table)
        case PayTunnel() if tunnel := table.popup(SurchargePopup):
            return Target.of(tunnel.yes, table)
        case DeclineTunnel() if tunnel := table.popup(SurchargePopup):
            return _on(table, _button(tunnel, Action.TURN_BACK.label))
        case Pass():
            return _on(table, _button(table.buttons, Action.PASS.label))
    return _on(table, table.market.pile_for(move))


def _leads_to(table: Tabletop, proposal: Proposal | None, move: Move) -> bool:
    match proposal, move:
        case Claim(int(proposed)), ClaimRoute(route):
            return alike(table.map.board, proposed, route)
        case Station(int(proposed)), BuildStation(city):
            return proposed == city
    return isinstance(proposal, MoreTickets) and isinstance(move, DrawTickets)


def _browsing_for(move: Move) -> Proposal | None:
    """The list in which this move's route or city is found. The board can still be clicked meanwhile."""
    return Claim() if isinstance(move, ClaimRoute) else Station() if isinstance(move, BuildStation) else None


def _button(within: QWidget, *texts: str) -> QPushButton | None:
    return next((each for each in within.findChildren(QPushButton) if each.text() in texts), None)


def _on(table: Tabletop, button: QAbstractButton | None) -> Target | None:
    return Target.of(button, table) if button is not None and button.isVisibleTo(table) else None


def _on_board(table: Tabletop, point: QPoint, units: float) -> Target | None:
    if not table.board.viewport().rect().contains(point):
        # It has been panned out of sight, and a hint brings it back.
        return _on(table, _button(table.buttons, Action.HINT.label))
    size = units * table.board.placing.m11()
    return Target(around(table.on_board(point).toPointF(), size, size))


def _scenery(table: Tabletop) -> Iterator[QRectF]:
    """The routes and names on the board, the popups and the tickets."""
    geometry, placing = table.map.geometry, table.board.placing
    corner = table.place_of(table.board.viewport()).topLeft()
    areas = [QRectF(*label) for label in geometry.labels]
    areas += [QRectF(car.x - 0.35, car.y - 0.35, 0.7, 0.7) for route in geometry.spaces for car in route]
    yield from (placing.mapRect(area).translated(corner) for area in areas)
    yield from map(table.place_of, (*table.popups, table.tickets))
