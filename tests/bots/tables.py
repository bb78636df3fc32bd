"""Positions and bots for the tests."""

import os
import time
from dataclasses import replace
from functools import cache
from random import Random

from tests.atlas.samples import generated
from tests.engine.positions import arranged, change
from ttr_qt.atlas import parse_map
from ttr_qt.bots import Bot, make_bot
from ttr_qt.bots.strategist import Strategist
from ttr_qt.bots.style import HARD, NORMAL
from ttr_qt.engine import STANDARD, DrawFaceUp, Game, Pass, View, legal_moves, seen_by
from ttr_qt.storage.maps import load_map

HERE = "tests.bots.tables:"
HASTY_LEVELS = ("random", "easy", HERE + "HastyNormal", HERE + "HastyHard")
CHARACTERS = ("gentle", "casual", "collector", "builder", "blocker")


@cache
def europe():
    return load_map("europe")


def huge_map():
    return parse_map(generated(470))


def decisions(board, names, rules=STANDARD, seed=0):
    """Play a game, yielding it with the mover's view and history before each decision."""
    rng, game = Random(seed), Game(board, rules, len(names))
    bots = [make_bot(name, Random(seed + seat)) for seat, name in enumerate(names)]
    histories = [[] for _ in names]
    while game.result is None:
        if game.needs_chance:
            events = game.resolve(rng.randrange)
        else:
            seat = game.waiting_for[0]
            yield game, game.view(seat), histories[seat]
            events = game.play(seat, bots[seat].choose(game.view(seat), histories[seat]))
        for seat, history in enumerate(histories):
            history += [seen_by(event, seat) for event in events]


def opening():
    _, view, history = next(decisions(europe().board, ["random", "random"]))
    return view, history


def route(name):
    board = europe().board
    return board.between(*map(board.city, name.split("-")))[0]


def ticket(name):
    board = europe().board
    cities = set(map(board.city, name.split("-")))
    return next(index for index, each in enumerate(board.tickets) if {each.a, each.b} == cities)


def position(hand, *, tickets=(), mine=(), theirs=(), cars=20, rival_cars=20, last_turn=False, **cards):
    """The view of seat 0, to move, in a game for two on the Europe board."""
    game = arranged(hand, board=europe().board, **cards)
    game.tickets[0] = tuple(map(ticket, tickets))
    game.final_turns = 1 if last_turn else None
    change(game, 0, routes=tuple(map(route, mine)), cars=cars, tickets=len(tickets))
    change(game, 1, routes=tuple(map(route, theirs)), cars=rival_cars, tickets=3)
    return View.of(game.view(0).sight, game.board, game.rules)


class HastyHard(Strategist):
    def __init__(self, rng):
        super().__init__(rng, replace(HARD, effort=1))


class HastyNormal(Strategist):
    def __init__(self, rng):
        super().__init__(rng, replace(NORMAL, effort=1))


class Raises(Bot):
    def choose(self, view, history):
        raise ZeroDivisionError("oh dear")


class Exits(Bot):
    def choose(self, view, history):
        raise SystemExit(3)


class Cheats(Bot):
    def choose(self, view, history):
        return Pass()


class Babbles(Bot):
    def choose(self, view, history):
        return "draw"


class Mistypes(Bot):
    def choose(self, view, history):
        return DrawFaceUp(1.0)


class Chatters(Bot):
    def choose(self, view, history):
        print("thinking aloud")
        return legal_moves(view)[0]


class Dies(Bot):
    def choose(self, view, history):
        os._exit(1)


class Hangs(Bot):
    def choose(self, view, history):
        print("hanging", flush=True)
        time.sleep(600)


class CannotStart(Bot):
    def __init__(self, rng):
        raise RuntimeError("no weights file")
