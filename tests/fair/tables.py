"""Tables in memory on which a test chooses the moves, and what their guests conclude."""

import re
from functools import cache

from tests.table.bench import SHORT, Bench
from ttr_qt.atlas import parse_map
from ttr_qt.engine import DrawBlind, DrawTickets, KeepTickets, Phase
from ttr_qt.record.verdict import Audit
from ttr_qt.storage.maps import load_map
from ttr_qt.table.host import Host
from ttr_qt.table.messages import Contribute

HOST, BLUE, GREEN = range(3)
"""The seats of `table()`. The host's is called Red."""


def without_coast(name):
    """Boards are equal only if identical, so this must be the one that a guest or a resume gets too."""
    return parse_map(_source_without_coast(name))


@cache
def _source_without_coast(name):
    return re.split(rb"\r?\n\[coast]", load_map(name).source)[0]


def table(seats="person,remote,remote", seed=0, host=Host, options=SHORT, map_name="aegean", version=None):
    """A game whose opening tickets are chosen, with the first seat to move."""
    bench = Bench(seats, seed, options, without_coast(map_name), host, version=version).start()
    return bench.play_to(len(bench.game.players))


def play(bench, move):
    """Make this move for whoever's turn it is, and return its number."""
    bench.pump()
    seat, moves = bench.game.turn, bench.game.moves
    if seat in bench.match.local_seats:
        bench.host.game.play(seat, move, moves)
    else:
        visitor = next(each for each in bench.visitors if each.wire and each.state.mine == (seat,))
        visitor.guest.play(move, moves)
    bench.pump()
    assert bench.game.moves == moves + 1
    return moves + 1


def draw_two(bench):
    play(bench, DrawBlind())
    return play(bench, DrawBlind())


def keep_tickets(bench):
    """A turn that leaves the train cards alone."""
    play(bench, DrawTickets())
    return play(bench, KeepTickets(bench.game.offers[bench.game.turn]))


def play_to_the_hosts_last_move(bench):
    """Only the host builds, so it has the last turn. It ends that by choosing among tickets."""
    easy = bench.bot

    class Idle:
        def choose(self, view, history):
            idle = view.seat != HOST and view.phase in (Phase.TURN, Phase.SECOND_CARD) and view.deck
            return DrawBlind() if idle else easy.choose(view, history)

    bench.bot = Idle()
    bench.play_until(lambda: bench.game.final_turns == 1)
    assert bench.game.turn == HOST
    play(bench, DrawTickets())
    return bench.game.offers[HOST]


def instead_of_shares(change):
    """For a visitor's `outgoing`. If `change` gives None, no share is sent."""
    return lambda message: change(message) if isinstance(message, Contribute) else message


def shares_sent(visitor):
    """A list that grows by every share that leaves this computer from now on."""
    sent = []
    visitor.outgoing = instead_of_shares(lambda message: sent.append(message) or message)
    return sent


def failure(visitor):
    verdict = visitor.state.verdict
    assert verdict.audit is Audit.FAILED
    return verdict.move, verdict.reason


def gaps(verdict):
    assert verdict.audit is Audit.GAPS, verdict
    return [(gap.kind.value, gap.seat, gap.first_move, gap.last_move) for gap in verdict.gaps]


def audits(bench):
    return [visitor.state.verdict.audit for visitor in bench.visitors]
