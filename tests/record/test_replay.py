"""Replays, and the luck report."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest
from msgspec.structs import replace

from tests.record.games import eventful_table, offline_game, quiet_table, saved
from ttr_qt.engine import LOCOMOTIVE, Phase, Sight, events, seen_by
from ttr_qt.engine.cards import CARDS, FULL_DECK
from ttr_qt.errors import Failure
from ttr_qt.record.luck import luck
from ttr_qt.record.replay import Replay
from ttr_qt.record.shapes import recast
from ttr_qt.table.messages import Update


def test_a_replay_has_the_deal_and_then_one_step_for_each_move(version):
    bench = eventful_table(version)
    replay = Replay(saved(bench).record)
    deal, *moves = replay.steps
    assert (deal.seat, deal.move, deal.views[None].phase) == (None, None, Phase.OPENING)
    assert [step.views[None].moves for step in moves] == list(range(1, bench.game.moves + 1))
    assert all(
        step.seat in before.views[None].waiting_for for before, step in zip(replay.steps, moves, strict=False)
    )
    assert {step.by for step in moves} == {"seat", "stand-in"}
    assert replay.result == moves[-1].views[None].result == bench.game.result


def test_a_replay_shows_each_seat_what_it_saw_at_the_time():
    bench = quiet_table()
    steps = Replay(saved(bench).record).steps
    for visitor in bench.visitors:
        ((seat, seen),) = visitor.state.perspectives.items()
        sights = [recast(each.sight, Sight) for each in visitor.heard if isinstance(each, Update)]
        assert [sight for sight in sights if sight.phase is not Phase.CHANCE] == [
            step.views[seat].sight for step in steps
        ]
        assert seen.history == tuple(seen_by(event, seat) for step in steps for event in step.events)


def test_an_unfinished_or_altered_game_is_not_replayed():
    record = saved(quiet_table()).record
    with pytest.raises(Failure, match="not finished"):
        Replay(replace(record, entries=record.entries[:-1]))
    with pytest.raises(Failure, match="fails its audit"):
        Replay(replace(record, signature=bytes(64)))


def deck_before(step):
    """What nobody holds and nobody can see."""
    public = step.views[None]
    held = [step.views[seat].hand for seat in range(len(public.players))]
    deck = Counter(
        {card: FULL_DECK[card] - public.discards[card] - sum(hand[card] for hand in held) for card in CARDS}
    )
    return deck - Counter(public.display), Counter(dict(zip(CARDS, public.discards, strict=True)))


def hypergeometric(pile, wanted, draws):
    """The mean and the variance."""
    size = pile.total()
    if not draws:
        return 0, 0
    share = sum(pile[card] for card in wanted) / size
    return draws * share, draws * share * (1 - share) * (size - draws) / max(1, size - 1)


@pytest.mark.parametrize(("players", "bot"), [(3, "easy"), (5, "random")])
def test_luck_compares_what_came_with_the_deck_as_it_was(players, bot):
    record = offline_game("europe", players, bot)
    steps = Replay(record).steps
    blind, dug = [[] for _ in range(players)], [[] for _ in range(players)]
    for before, step in pairwise(steps):
        deck, discards = deck_before(before)
        for event in step.events:
            if isinstance(event, events.CardDrawn):
                odds = hypergeometric(deck or discards, {LOCOMOTIVE}, 1)
                blind[event.seat].append((1, event.card is LOCOMOTIVE, *odds))
            elif isinstance(event, events.TunnelFlipped):
                wanted, from_deck = {LOCOMOTIVE, step.move.payment.color}, min(3, deck.total())
                first = hypergeometric(deck, wanted, from_deck)
                second = hypergeometric(discards, wanted, len(event.cards) - from_deck)
                dug[event.seat].append((1, event.due, first[0] + second[0], first[1] + second[1]))

    def summary(trials):
        count, total, mean, variance = map(sum, zip((0, 0, 0, 0), *trials, strict=True))
        return pytest.approx((count, total, mean, sqrt(variance)), abs=1e-6)

    assert any(blind) and any(dug)
    for each, draws, tunnels in zip(luck(record), blind, dug, strict=True):
        drew = each.blind_draws, each.locomotives, each.expected_locomotives, each.locomotive_deviation
        assert drew == summary(draws)
        assert (each.tunnels, each.surcharge, each.expected_surcharge, each.surcharge_deviation) == summary(
            tunnels
        )


def test_over_many_games_luck_evens_out():
    seats = [each for seed in range(25) for each in luck(offline_game("aegean", 4, "random", seed))]
    for excess, deviations in (
        (sum(s.locomotives - s.expected_locomotives for s in seats), [s.locomotive_deviation for s in seats]),
        (sum(s.surcharge - s.expected_surcharge for s in seats), [s.surcharge_deviation for s in seats]),
    ):
        assert abs(excess) < 4 * sqrt(sum(each**2 for each in deviations))


def test_a_map_without_tunnels_has_no_luck_in_them():
    assert {(each.tunnels, each.expected_surcharge) for each in luck(offline_game("usa", 2))} == {(0, 0)}
