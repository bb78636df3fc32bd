"""A table whose game can be arranged by hand, for positions that a real one reaches only by luck."""

import random
from concurrent.futures import Future
from dataclasses import replace

from msgspec import structs

from ttr_qt.bots import hint, make_bot
from ttr_qt.engine import CARDS, STANDARD, Game, Phase, seen_by
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, ChatLine, Options, Place, Room
from ttr_qt.table.state import Perspective, Playing
from ttr_qt.ui.game.screen import GameScreen


def answered(result=None):
    answer = Future()
    answer.set_result(result)
    return answer


class StagedTable:
    """Stands where the session does. A move is played at once, and shown at the next `show`."""

    def __init__(self, players=3, mine=(0,), seed=1, rules=STANDARD, map_name="europe"):
        self.map = load_map(map_name).under(rules)
        self.board = self.map.board
        self.rng = random.Random(seed)
        self.game = Game(self.board, rules, players, first=0)
        self.history = list(self.game.resolve(self.rng.randrange))
        self.bots = [make_bot("easy", self.rng) for _ in range(players)]
        places = tuple(
            Place(color.capitalize(), color, bot=None if seat in mine else "easy")
            for seat, color in enumerate(PLAYER_COLORS[:players])
        )
        self.base = Playing(
            hosting=True,
            room=Room("", Options(rules), places),
            map=self.map,
            mine=mine,
            game_id=b"1",
            perspectives={},
        )
        self.played = []
        self.plans = {}
        self.screen = None

    def open(self, preferences, sounds):
        self.screen = GameScreen(self.state, self, preferences, sounds)
        self.screen.resize(1280, 720)
        self.screen.show()
        self.show()
        return self.screen

    @property
    def state(self):
        perspectives = {seat: self.perspective(seat) for seat in (*self.base.mine, None)}
        return replace(self.base, perspectives=perspectives)

    def perspective(self, seat):
        return Perspective(self.game.view(seat), tuple(seen_by(event, seat) for event in self.history))

    def show(self, **changes):
        self.base = replace(self.base, **changes)
        self.screen.show_state(self.state)

    def change_room(self, **changes):
        self.base = replace(self.base, room=structs.replace(self.base.room, **changes))

    def play(self, seat, move, answers=None, *, draw=True):
        assert answers in (None, self.game.moves)
        self.played.append(move)
        self.history += self.game.play(seat, move)
        if draw:
            self.draw()
        return answered()

    def draw(self):
        if self.game.needs_chance:
            self.history += self.game.resolve(self.rng.randrange)

    def jottings(self, game_id):
        return dict(self.plans)

    def jot(self, game_id, seat, jottings):
        self.plans[seat] = jottings
        return answered()

    def say(self, text, seat=0):
        self.show(chat=(*self.base.chat, ChatLine(seat, self.base.room.places[seat].name, text)))
        return answered()

    def hint(self, seat, jottings):
        mine = self.perspective(seat)
        return answered(hint(mine.view, mine.history, jottings))

    def bot_move(self):
        seat = self.game.waiting_for[0]
        self.play(seat, self.bots[seat].choose(self.game.view(seat), ()))

    def run_until(self, reached):
        while not reached(self.game):
            self.bot_move()
        self.played.clear()
        return self

    def run_to_turn(self, seat=0):
        return self.run_until(lambda game: game.phase is Phase.TURN and game.turn == seat)

    def give_hand(self, seat=0, **counts):
        hand = [counts.get(str(card), 0) for card in CARDS]
        self.game.hands[seat] = hand
        self.game.players[seat] = structs.replace(self.game.players[seat], cards=sum(hand))

    def give_tickets(self, tickets, seat=0):
        self.game.tickets[seat] = tuple(tickets)
        self.game.players[seat] = structs.replace(self.game.players[seat], tickets=len(tickets))

    def stack_deck(self, **counts):
        self.game.cards.deck[:] = [counts.get(str(card), 0) for card in CARDS]

    def routes(self, a, b):
        return self.board.between(self.board.city(a), self.board.city(b))

    def ticket(self, a, b):
        ends = {self.board.city(a), self.board.city(b)}
        return next(index for index, ticket in enumerate(self.board.tickets) if {ticket.a, ticket.b} == ends)
