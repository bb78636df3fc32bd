"""Draws are uniform, by tests that are shown to notice when they are not."""

from collections import Counter
from hashlib import sha256
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from ttr_qt.engine.cards import CARDS, FULL_DECK
from ttr_qt.engine.piles import TicketPile, TrainCards
from ttr_qt.fair.draws import Draws, round_seed, secret_commitment, share_commitment
from ttr_qt.fair.hashing import digest, encode

ROUNDS = 20_000


def rounds(kind=Draws, varying="share"):
    """All but one of the things that a seed takes stay fixed, as they would if everyone else colluded."""
    entropy, fixed = Random(varying).randbytes, bytes(32)
    for number in range(ROUNDS):
        secret = entropy(32) if varying == "secret" else fixed
        share = entropy(32) if varying == "share" else fixed
        yield kind(
            round_seed(secret, fixed, number if varying == "round" else 0, [fixed, share, fixed])
        ).below


def fits(outcomes, weights):
    """Pearson's test at about one chance in 30,000, with Wilson and Hilferty's form of the distribution."""
    counts = Counter(outcomes)
    assert counts.keys() <= weights.keys()
    scale = counts.total() / sum(weights.values())
    misfit = sum((counts[each] - weight * scale) ** 2 / (weight * scale) for each, weight in weights.items())
    freedom = len(weights) - 1
    spread = 2 / (9 * freedom)
    return ((misfit / freedom) ** (1 / 3) - 1 + spread) / sqrt(spread) < 4


def first_card(chances):
    return fits(
        (TrainCards().draw(chance, []) for chance in chances), dict(zip(CARDS, FULL_DECK, strict=True))
    )


def every_place(chances):
    return fits((chance(110) for chance in chances), dict.fromkeys(range(110), 1))


def order_of_tickets(chances):
    orders = (TicketPile(range(4)).draw(4, chance) for chance in chances)
    return fits(orders, dict.fromkeys(permutations(range(4)), 1))


def huge_pile(chances):
    return fits((chance(3 << 62) >> 62 for chance in chances), dict.fromkeys(range(3), 1))


class FondOfLocomotives(Draws):
    def below(self, bound):
        return bound - 1 if super().below(50) == 0 else super().below(bound)


class OneByte(Draws):
    def below(self, bound):
        return super().below(256) % bound


class Stuck(Draws):
    def below(self, bound):
        self._counter = 0
        return super().below(bound)


class NeverRejects(Draws):
    def below(self, bound):
        return super().below(1 << 64) % bound


PLANTED = {
    first_card: FondOfLocomotives,
    every_place: OneByte,
    order_of_tickets: Stuck,
    huge_pile: NeverRejects,
}


@pytest.mark.parametrize("check", PLANTED)
def test_one_honest_share_makes_draws_uniform(check):
    assert check(rounds())


@pytest.mark.parametrize("varying", ["secret", "round"])
def test_draws_are_uniform_with_no_honest_share(varying):
    assert every_place(rounds(varying=varying))


@pytest.mark.parametrize("check", PLANTED)
def test_a_planted_bias_is_noticed(check):
    assert not check(rounds(PLANTED[check]))


def test_a_seed_depends_on_every_part_and_on_the_order_of_shares():
    a, b, c = (sha256(bytes([n])).digest() for n in range(3))
    inputs = [(a, a, 0, []), (b, a, 0, []), (a, b, 0, []), (a, a, 1, [])]
    inputs += [(a, a, 0, shares) for shares in ([b], [c], [b, c], [c, b])]
    assert len({round_seed(*each) for each in inputs}) == len(inputs)


def test_the_quick_draw_is_the_labelled_hash():
    draws = Draws(seed := bytes(range(32)))
    assert [draws.below(1 << 64) for _ in range(3)] == [
        int.from_bytes(digest("draw", seed, n)[:8]) for n in range(3)
    ]


def test_pieces_cannot_be_moved_across_their_borders_or_purposes():
    assert len({encode("a", "bc"), encode("ab", "c"), encode("a", "b", "c"), encode("a", "bc", "")}) == 4
    assert secret_commitment(bytes(32)) != share_commitment(bytes(32))
