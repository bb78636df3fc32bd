"""The text form of moves, and moves that a careless bot might make."""

import copy
import random

import pytest

from tests.engine.positions import (
    GRAY_1,
    GREEN,
    LOCO,
    PINK,
    RED,
    RED_3,
    ROUTES,
    WHITE,
    arranged,
    counted,
    dealt,
    everything,
    play,
)
from ttr_qt.engine import (
    BuildStation,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    MalformedMove,
    Pass,
    Payment,
    PayTunnel,
    Reason,
    Refusal,
    parse_move,
)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("draw", DrawBlind()),
        ("take 4", DrawFaceUp(4)),
        ("claim 12 pink 2 1", ClaimRoute(12, Payment(PINK, 2, 1))),
        ("pay none 0 2", PayTunnel(Payment(None, 0, 2))),
        ("decline", DeclineTunnel()),
        ("tickets", DrawTickets()),
        ("keep 7 0", KeepTickets((7, 0))),
        ("keep", KeepTickets(())),
        ("station 0 green 1 0", BuildStation(0, Payment(GREEN, 1))),
        ("pass", Pass()),
    ],
)
def test_each_move_has_a_text_form_that_reads_back(text, move):
    assert str(move) == text and parse_move(text) == move


@pytest.mark.parametrize(
    "text",
    [
        *("", "Draw", "draw ", "draw 1", "take", "take 01", "take -1", "take +1", "take 1\n", "take ١"),
        *("take 1234567", "keep 1  2", "claim 1 red 2", "pay gray 1 0", "pay locomotive 1 0"),
        *("pay red 0 1", "pay none 1 0"),
    ],
)
def test_no_other_text_is_a_move(text):
    with pytest.raises(MalformedMove):
        parse_move(text)


@pytest.mark.parametrize(
    "make",
    [
        lambda: None,
        lambda: "draw",
        lambda: DrawBlind,
        lambda: type("Draw", (DrawBlind,), {})(),
        lambda: DrawFaceUp(1.0),
        lambda: DrawFaceUp(True),
        lambda: DrawFaceUp(WHITE),
        lambda: DrawFaceUp("1"),
        lambda: ClaimRoute(RED_3, None),
        lambda: ClaimRoute(RED_3, (RED, 3, 0)),
        lambda: ClaimRoute(0.0, Payment(RED, 3)),
        lambda: ClaimRoute(ROUTES[RED_3], Payment(RED, 3)),
        lambda: ClaimRoute(RED_3, Payment(RED, 3.0)),
        lambda: ClaimRoute(RED_3, Payment(RED, 3, None)),
        lambda: ClaimRoute(RED_3, Payment(RED, 4, -1)),
        lambda: ClaimRoute(RED_3, Payment("red", 3)),
        lambda: ClaimRoute(RED_3, Payment(6.0, 3)),
        lambda: ClaimRoute(GRAY_1, Payment(8, 1)),
        lambda: ClaimRoute(GRAY_1, Payment(-3, 1)),
        lambda: BuildStation(1.5, Payment(RED, 1)),
        lambda: BuildStation(1, None),
        lambda: PayTunnel(None),
        lambda: KeepTickets(1),
        lambda: KeepTickets(None),
        lambda: KeepTickets((1.0,)),
        lambda: KeepTickets([[1]]),
        lambda: KeepTickets(iter([1])),
    ],
)
def test_a_move_with_a_part_of_the_wrong_type_is_malformed_and_changes_nothing(make):
    game = arranged([RED] * 4 + [LOCO])
    before = everything(game)
    with pytest.raises(MalformedMove):
        game.play(0, make())
    assert everything(game) == before


def test_a_colour_given_as_its_number_is_that_colour():
    move = ClaimRoute(RED_3, Payment(6, 3))
    assert str(move) == "claim 0 red 3 0"
    game = arranged([RED] * 3)
    play(game, move)
    assert game.cards.discards == counted([RED] * 3)


@pytest.mark.parametrize("collection", [list, set])
def test_tickets_may_be_kept_as_a_list_or_a_set(collection):
    game = dealt()
    move = KeepTickets(collection(game.offers[0]))
    play(game, move)
    assert parse_move(str(move)) == move and game.tickets[0] == game.offers[0]


@pytest.mark.parametrize("move", [DrawBlind(), DrawFaceUp(0)])
def test_a_copy_made_while_a_draw_is_due_goes_its_own_way(move):
    game = arranged()
    game.play(0, move)
    before, twin = everything(game), copy.deepcopy(game)
    twin.resolve(random.Random(0).randrange)
    assert everything(game) == before and not twin.needs_chance


def test_every_reason_has_words_of_its_own():
    sentences = {str(Refusal(reason, 2, 1, RED)) for reason in Reason}
    assert len(sentences) == len(Reason) and not any("{" in sentence for sentence in sentences)
