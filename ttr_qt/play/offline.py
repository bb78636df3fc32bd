"""Games played without a table, for simulations, that still leave a real and verifiable record."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, Move, Rules, View, seen_by
from ttr_qt.engine.piles import Chance
from ttr_qt.fair.draws import Draws, unshared_round_seeds
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.record.entries import PLAYER_COLORS, Seat
from ttr_qt.record.first_release import first_release_map
from ttr_qt.record.formats import FIRST, NEWEST
from ttr_qt.record.record import Record
from ttr_qt.record.scribe import Scribe

Chooser = Callable[[View, Sequence[Event]], Move]


def seeded_rounds(seed: int | str) -> Iterator[Chance]:
    """For each `Game.resolve` in turn, the very draws that `record_game` makes from this seed."""
    entropy = Random(seed).randbytes
    game_id, _key, secret = entropy(SECRET_SIZE), entropy(SECRET_SIZE), entropy(SECRET_SIZE)
    return (Draws(each).below for each in unshared_round_seeds(secret, game_id))


def record_game(
    game_map: Map,
    rules: Rules,
    names: Sequence[str],
    bots: Sequence[str],
    choose: Chooser,
    seed: int | str,
    max_moves: int,
    first: int | None = None,
) -> Record:
    """`choose` gives a legal move for the view's seat. A game that reaches `max_moves` is left unfinished."""
    seats = [Seat(*seat) for seat in zip(names, PLAYER_COLORS, bots, strict=False)]
    # What the first release could have played, it can verify.
    older = None if rules.vary_the_board else first_release_map(game_map)
    entropy = Random(seed).randbytes
    scribe = Scribe.begin(older or game_map, rules, seats, first, entropy, format=FIRST if older else NEWEST)
    game = scribe.game
    histories: list[list[Event]] = [[] for _ in seats]
    while game.result is None and (game.needs_chance or game.moves < max_moves):
        if game.needs_chance:
            scribe.announce()
            scribe.draw()
        else:
            seat = game.waiting_for[0]
            scribe.move(seat, choose(game.view(seat), histories[seat]))
        for seat, history in enumerate(histories):
            history.extend(seen_by(event, seat) for event in scribe.rulings[-1].events)
    if game.result:
        scribe.reveal()
    return scribe.record()
