"""The whole state of a game, secrets included, and how moves and chance change it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ttr_qt.engine import events as ev
from ttr_qt.engine.board import Board
from ttr_qt.engine.cards import LOCOMOTIVE, NO_CARDS, Card, Payment
from ttr_qt.engine.legal import refusal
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
)
from ttr_qt.engine.piles import Chance, TicketPile, TrainCards
from ttr_qt.engine.refusals import IllegalMove
from ttr_qt.engine.rules import (
    LAST_ROUND_CARS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    OPENING_HAND,
    RULES_VERSION,
    RULES_VERSIONS,
    TUNNEL_FLIPS,
    Rules,
)
from ttr_qt.engine.scoring import Holding, Result, score
from ttr_qt.engine.view import Phase, Player, Tunnel, View, closed_by

# Python 3.11 is slow to look a member up in an enum, and these are needed at every move.
_CHANCE, _TURN, _SECOND_CARD = Phase.CHANCE, Phase.TURN, Phase.SECOND_CARD


class Game:
    """Seats act through `play` and chance through `resolve`; each returns what happened.

    A new game waits for chance to deal. One `resolve` serves every draw up to the next decision.
    """

    def __init__(
        self, board: Board, rules: Rules, players: int, first: int | None = None, version: int = RULES_VERSION
    ) -> None:
        if version not in RULES_VERSIONS:
            raise ValueError(f"there is no version {version} of the rules")
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ValueError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
        if first is not None and not 0 <= first < players:
            raise ValueError(f"there is no seat {first} to start")
        self.board = board = rules.applied_to(board)
        self.rules = rules
        self.version = version
        self.cards = TrainCards()
        self.ticket_pile = TicketPile(rules.regular_tickets(board))
        self.players = [Player(rules.cars_on(board))] * players
        self.hands = [list(NO_CARDS) for _ in range(players)]
        self.tickets: list[tuple[int, ...]] = [()] * players
        self.offers: list[tuple[int, ...]] = [()] * players
        self.tunnel: Tunnel | None = None
        self.moves = 0
        self.turn = first or 0
        self.phase = _CHANCE
        self.waiting_for: tuple[int, ...] = ()
        self.final_turns: int | None = None
        self.result: Result | None = None
        self._first = first
        self._passes = 0
        self._open_routes = [board.every_route] * players
        self._on_chance: Callable[[Chance], None] = self._deal
        self._events: list[ev.Event] = []

    @property
    def needs_chance(self) -> bool:
        return self.phase is _CHANCE

    def view(self, seat: int | None) -> View:
        """The one list of what a seat, or with None a spectator, may see."""
        cards, pile = self.cards, self.ticket_pile
        tickets: tuple[int, ...]
        offer: tuple[int, ...]
        if seat is None:
            hand, tickets, offer, open_routes = NO_CARDS, (), (), 0
        elif not 0 <= seat < len(self.players):
            raise ValueError(f"there is no seat {seat}")
        else:
            hand, tickets, open_routes = tuple(self.hands[seat]), self.tickets[seat], self._open_routes[seat]
            offer = self.offers[seat] if seat in self.waiting_for else ()
        return View(
            seat,
            self.moves,
            self.phase,
            self.turn,
            self.waiting_for,
            self.final_turns,
            tuple(self.players),
            tuple(cards.display),
            sum(cards.deck),
            tuple(cards.discards),
            len(pile.pool) + len(pile.returned),
            self.tunnel,
            hand,
            tickets,
            offer,
            self.result,
            self.board,
            self.rules,
            open_routes,
        )

    def play(self, seat: int, move: Move) -> list[ev.Event]:
        """Make a move, or raise `IllegalMove` or `MalformedMove` and change nothing."""
        return self.answer(self.view(seat), move)

    def answer(self, view: View, move: Move) -> list[ev.Event]:
        """`play`, for a caller that holds the seat's view of the game as it now stands."""
        if why := refusal(view, move):
            raise IllegalMove(why)
        seat = view.seat
        assert seat is not None and view.moves == self.moves
        self._events = []
        self.moves += 1
        self._passes = self._passes + 1 if type(move) is Pass else 0
        # Commonest first. Simulations spend much of their time here, and `match` is slower.
        if type(move) is DrawFaceUp:
            self._take_face_up(move.slot)
        elif type(move) is ClaimRoute:
            self._claim(move.route, move.payment)
        elif type(move) is DrawBlind:
            self._ask_chance(partial(self._draw_blind, self._after_a_card()))
        elif type(move) is DrawTickets:
            self._ask_chance(self._offer_tickets)
        elif type(move) is KeepTickets:
            self._choose(seat, move.tickets)
        elif type(move) is PayTunnel:
            self._spend(move.payment)
            self._leave_tunnel(move.payment)
        elif type(move) is DeclineTunnel:
            self._turn_back()
        elif type(move) is BuildStation:
            self._build_station(move.city, move.payment)
        else:
            self._events.append(ev.Passed(seat))
            self._end_turn()
        return self._events

    def resolve(self, chance: Chance) -> list[ev.Event]:
        """Make the draws that the game is waiting for."""
        if self.phase is not _CHANCE:
            raise ValueError("the game is not waiting for a draw")
        self._events = []
        while self.phase is _CHANCE:
            self._on_chance(chance)
        return self._events

    def _ask_chance(self, step: Callable[[Chance], None]) -> None:
        self.phase, self.waiting_for, self._on_chance = _CHANCE, (), step

    def _ask(self, phase: Phase) -> None:
        self.phase, self.waiting_for = phase, (self.turn,)

    def _deal(self, chance: Chance) -> None:
        seats, terms = range(len(self.players)), self.board.terms
        for seat in seats:
            for _ in range(OPENING_HAND):
                card = self.cards.draw(chance, self._events)
                self._receive(seat, card)
                self._events.append(ev.CardDealt(seat, card))
        self.cards.refill(chance, self._events)
        long = TicketPile(index for index, ticket in enumerate(self.board.tickets) if ticket.kind == "long")
        for seat in seats:
            offer = long.draw(terms.opening_long, chance)
            self._offer(seat, offer + self.ticket_pile.draw(terms.opening_regular, chance))
        if self._first is None:
            self.turn = chance(len(seats))
        self.phase, self.waiting_for = Phase.OPENING, tuple(seats)

    # Train cards

    def _receive(self, seat: int, card: Card) -> None:
        self.hands[seat][card] += 1
        player = self.players[seat]
        self.players[seat] = replace(player, cards=player.cards + 1)

    def _spend(self, payment: Payment) -> None:
        hand, player = self.hands[self.turn], self.players[self.turn]
        payment.add_to(hand, times=-1)
        self.players[self.turn] = replace(player, cards=player.cards - payment.size)

    def _take_face_up(self, slot: int) -> None:
        card = self.cards.display[slot]
        assert card is not None
        self.cards.display[slot] = None
        self._receive(self.turn, card)
        self._events.append(ev.CardTaken(self.turn, slot, card))
        self._refill_then(self._end_turn if card is LOCOMOTIVE else self._after_a_card())

    def _draw_blind(self, then: Callable[[], None], chance: Chance) -> None:
        card = self.cards.draw(chance, self._events)
        self._receive(self.turn, card)
        self._events.append(ev.CardDrawn(self.turn, card))
        then()

    def _after_a_card(self) -> Callable[[], None]:
        return self._end_turn if self.phase is _SECOND_CARD else self._ask_second_card

    def _ask_second_card(self) -> None:
        if self.cards.can_draw or any(card not in (None, LOCOMOTIVE) for card in self.cards.display):
            self._ask(_SECOND_CARD)
        else:
            self._end_turn()

    def _refill_then(self, then: Callable[[], None]) -> None:
        if self.cards.can_refill:
            self._ask_chance(partial(self._refill, then))
        else:
            then()

    def _refill(self, then: Callable[[], None], chance: Chance) -> None:
        self.cards.refill(chance, self._events)
        then()

    # Routes and stations

    def _claim(self, route: int, payment: Payment) -> None:
        self._spend(payment)
        if self.board.routes[route].tunnel:
            self.tunnel = Tunnel(route, payment)
            self._events.append(ev.TunnelEntered(self.turn, route, payment))
            self._ask_chance(self._flip)
        else:
            self._lay_cars(route, payment, None)

    def _flip(self, chance: Chance) -> None:
        assert self.tunnel
        cards = self.cards
        flipped = tuple(cards.draw(chance, self._events) for _ in range(TUNNEL_FLIPS) if cards.can_draw)
        self.tunnel = tunnel = replace(self.tunnel, flipped=flipped)
        self._events.append(ev.TunnelFlipped(self.turn, tunnel.route, flipped, tunnel.due))
        if tunnel.due:
            self._ask(Phase.TUNNEL)
        else:
            self._leave_tunnel(None)

    def _close_tunnel(self) -> Tunnel:
        tunnel, self.tunnel = self.tunnel, None
        assert tunnel
        self.cards.discard(tunnel.flipped)
        return tunnel

    def _leave_tunnel(self, surcharge: Payment | None) -> None:
        tunnel = self._close_tunnel()
        if surcharge:
            surcharge.add_to(self.cards.discards)
        self._lay_cars(tunnel.route, tunnel.laid, surcharge)

    def _turn_back(self) -> None:
        tunnel = self._close_tunnel()
        for card in tunnel.laid:
            self._receive(self.turn, card)
        self._events.append(ev.TunnelDeclined(self.turn, tunnel.route, tunnel.laid))
        self._refill_then(self._end_turn)

    def _lay_cars(self, route: int, payment: Payment, surcharge: Payment | None) -> None:
        player, points, seats = self.players[self.turn], self.board.points(route), len(self.players)
        self.players[self.turn] = replace(
            player,
            cars=player.cars - payment.size,
            points=player.points + points,
            routes=(*player.routes, route),
        )
        for seat in range(seats):
            self._open_routes[seat] &= ~closed_by(self.board, route, seats, for_owner=seat == self.turn)
        payment.add_to(self.cards.discards)
        self._events.append(ev.RouteClaimed(self.turn, route, payment, points, surcharge))
        self._refill_then(self._end_turn)

    def _build_station(self, city: int, payment: Payment) -> None:
        self._spend(payment)
        payment.add_to(self.cards.discards)
        player = self.players[self.turn]
        self.players[self.turn] = replace(player, stations=(*player.stations, city))
        self._events.append(ev.StationBuilt(self.turn, city, payment))
        self._refill_then(self._end_turn)

    # Tickets

    def _offer(self, seat: int, tickets: tuple[int, ...]) -> None:
        self.offers[seat] = tickets
        self._events.append(ev.TicketsDrawn(seat, len(tickets), tickets))

    def _offer_tickets(self, chance: Chance) -> None:
        self._offer(self.turn, self.ticket_pile.draw(self.board.terms.draw_tickets, chance))
        self._ask(Phase.TICKETS)

    def _choose(self, seat: int, kept: tuple[int, ...]) -> None:
        self.tickets[seat] += tuple(ticket for ticket in self.offers[seat] if ticket in kept)
        if self.phase is Phase.TICKETS:
            self._settle_offer(seat, refused_return=True)
            self._end_turn()
            return
        # Opening choices are made at once, so none shows or touches the pile until all are in.
        self.waiting_for = tuple(other for other in self.waiting_for if other != seat)
        self._events.append(ev.OpeningChosen(seat))
        if not self.waiting_for:
            for each in range(len(self.players)):
                self._settle_offer(each, refused_return=self.board.terms.opening_refused_return)
            self._start_turn()

    def _settle_offer(self, seat: int, *, refused_return: bool) -> None:
        offer, self.offers[seat], held = self.offers[seat], (), self.tickets[seat]
        kept = tuple(ticket for ticket in offer if ticket in held)
        if refused_return:
            self.ticket_pile.returned.extend(
                ticket for ticket in offer if ticket not in kept and self.board.tickets[ticket].kind != "long"
            )
        self.players[seat] = replace(self.players[seat], tickets=len(held))
        self._events.append(ev.TicketsKept(seat, len(kept), kept))

    # Turns

    def _start_turn(self) -> None:
        self._events.append(ev.TurnStarted(self.turn))
        self._ask(_TURN)

    def _end_turn(self) -> None:
        seats = len(self.players)
        if self.final_turns is not None:
            self.final_turns -= 1
        elif self.players[self.turn].cars <= LAST_ROUND_CARS:
            self.final_turns = seats
            self._events.append(ev.LastRound(self.turn))
        if self.final_turns == 0 or self._passes == seats:
            self.result = score(self.board, self.holdings())
            self.phase, self.waiting_for = Phase.OVER, ()
            self._events.append(ev.GameEnded())
        else:
            self.turn = (self.turn + 1) % seats
            self._start_turn()

    def holdings(self) -> list[Holding]:
        """What each seat would be scored on, were the game to end now."""
        return [
            Holding(player.routes, player.stations, tickets)
            for player, tickets in zip(self.players, self.tickets, strict=True)
        ]
