"""The rules of the game. No I/O, clock or randomness of its own."""

from ttr_qt.engine import events
from ttr_qt.engine.board import BASE_SET, Board, City, Route, Terms, Ticket, TicketSet
from ttr_qt.engine.cards import CARDS, COLORS, LOCOMOTIVE, Card, Cards, MalformedMove, Payment
from ttr_qt.engine.events import Event, seen_by
from ttr_qt.engine.game import Game
from ttr_qt.engine.keeping import compulsory_tickets, ticket_choices
from ttr_qt.engine.legal import (
    affordable_routes,
    card_draws,
    legal_moves,
    refusal,
    route_payments,
    route_refusal,
    station_cities,
    station_payments,
    station_refusal,
    surcharge_payments,
)
from ttr_qt.engine.moves import (
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    Move,
    Pass,
    PayTunnel,
    parse_move,
)
from ttr_qt.engine.network import cheapest_network
from ttr_qt.engine.refusals import IllegalMove, Reason, Refusal
from ttr_qt.engine.rules import PRESETS, RULEBOOK, STANDARD, Rules
from ttr_qt.engine.scoring import Holding, Loan, Result, Score, score
from ttr_qt.engine.view import Phase, Player, Sight, Tunnel, View

__all__ = [
    "BASE_SET",
    "CARDS",
    "COLORS",
    "LOCOMOTIVE",
    "PRESETS",
    "RULEBOOK",
    "STANDARD",
    "Board",
    "BuildStation",
    "Card",
    "Cards",
    "City",
    "ClaimRoute",
    "DeclineTunnel",
    "DrawBlind",
    "DrawFaceUp",
    "DrawTickets",
    "Event",
    "Game",
    "Holding",
    "IllegalMove",
    "KeepTickets",
    "Loan",
    "MalformedMove",
    "Move",
    "Pass",
    "PayTunnel",
    "Payment",
    "Phase",
    "Player",
    "Reason",
    "Refusal",
    "Result",
    "Route",
    "Rules",
    "Score",
    "Sight",
    "Terms",
    "Ticket",
    "TicketSet",
    "Tunnel",
    "View",
    "affordable_routes",
    "card_draws",
    "cheapest_network",
    "compulsory_tickets",
    "events",
    "legal_moves",
    "parse_move",
    "refusal",
    "route_payments",
    "route_refusal",
    "score",
    "seen_by",
    "station_cities",
    "station_payments",
    "station_refusal",
    "surcharge_payments",
    "ticket_choices",
]
