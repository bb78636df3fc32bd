"""Drawing train cards and tickets."""

from tests.engine.positions import (
    BLACK,
    BLUE,
    GREEN,
    LOCO,
    ORANGE,
    PINK,
    RED,
    RED_3,
    WHITE,
    YELLOW,
    arranged,
    claim,
    counted,
    of_kind,
    pay,
    play,
    refused,
)
from ttr_qt.engine import (
    ClaimRoute,
    DrawBlind,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    Phase,
    events,
    legal_moves,
)

TWO_LOCOMOTIVES = (PINK, LOCO, LOCO, YELLOW, ORANGE)


def test_a_turn_draws_two_cards_each_blind_or_face_up():
    game = arranged()
    play(game, DrawBlind(), GREEN)
    assert (game.phase, game.turn) == (Phase.SECOND_CARD, 0)
    play(game, DrawFaceUp(2))
    assert game.hands[0] == counted([GREEN, BLUE]) and game.turn == 1


def test_a_face_up_card_is_replaced_at_once_and_its_replacement_may_be_taken():
    game = arranged()
    play(game, DrawFaceUp(1), RED)
    assert game.view(0).display == (PINK, RED, BLUE, YELLOW, ORANGE)
    play(game, DrawFaceUp(1))
    assert game.hands[0] == counted([WHITE, RED])


def test_a_face_up_locomotive_is_the_whole_turn():
    game = arranged(display=TWO_LOCOMOTIVES)
    play(game, DrawFaceUp(1))
    assert game.hands[0] == counted([LOCO]) and game.turn == 1


def test_a_face_up_locomotive_cannot_be_the_second_card_even_if_just_laid():
    game = arranged()
    play(game, DrawFaceUp(0), LOCO)
    assert "cannot be your second card" in refused(game, DrawFaceUp(0))


def test_a_blind_locomotive_counts_as_one_card():
    game = arranged()
    play(game, DrawBlind(), LOCO)
    play(game, DrawBlind(), LOCO)
    assert game.hands[0] == counted([LOCO, LOCO])


def test_the_second_card_must_be_taken_before_anything_else():
    game = arranged([RED] * 3)
    play(game, DrawBlind())
    for move in (DrawTickets(), ClaimRoute(RED_3, pay(RED, RED, RED))):
        assert refused(game, move) == "Take your second train card first"


def test_nobody_moves_out_of_turn():
    assert refused(arranged(), DrawBlind(), seat=1) == "It is not your turn"


def test_a_third_face_up_locomotive_clears_the_display_between_the_two_draws():
    game = arranged(display=TWO_LOCOMOTIVES)
    play(game, DrawFaceUp(0), LOCO, *[RED] * 5)
    assert game.cards.display == [RED] * 5
    assert game.cards.discards == counted([LOCO, LOCO, LOCO, YELLOW, ORANGE])
    assert game.phase is Phase.SECOND_CARD


def test_the_display_is_cleared_again_if_the_new_one_is_no_better():
    game = arranged(display=TWO_LOCOMOTIVES)
    happened = play(game, DrawFaceUp(0), LOCO, RED, RED, LOCO, LOCO, LOCO, *[BLACK] * 5)
    assert len(of_kind(events.DisplayCleared, happened)) == 2 and game.cards.display == [BLACK] * 5


def test_the_display_stays_when_fewer_than_three_other_cards_are_left():
    game = arranged(display=TWO_LOCOMOTIVES, deck=[LOCO] * 4)
    assert not of_kind(events.DisplayCleared, play(game, DrawFaceUp(0), LOCO))
    assert game.cards.display.count(LOCO) == 3


def test_three_other_cards_anywhere_are_enough_to_clear_the_display():
    game = arranged(display=TWO_LOCOMOTIVES, deck=[LOCO], discards=[RED])
    assert of_kind(events.DisplayCleared, play(game, DrawFaceUp(0), LOCO))


def test_the_display_is_cleared_at_most_ten_times_in_a_row():
    game = arranged(display=TWO_LOCOMOTIVES, deck=[LOCO], discards=[RED])
    game.play(0, DrawFaceUp(0))
    happened = game.resolve(lambda size: size - 1)
    assert len(of_kind(events.DisplayCleared, happened)) == 10
    assert game.cards.display.count(LOCO) == 3 and game.phase is Phase.SECOND_CARD


def test_the_discards_become_the_deck_only_when_a_card_is_needed():
    game = arranged(deck=[RED], discards=[GREEN, GREEN])
    assert not of_kind(events.Reshuffled, play(game, DrawBlind(), RED))
    assert of_kind(events.Reshuffled, play(game, DrawBlind(), GREEN))
    assert (game.view(0).deck, sum(game.view(0).discards)) == (1, 0)


def test_with_deck_and_discards_empty_only_face_up_cards_can_be_taken():
    game = arranged(deck=[])
    assert refused(game, DrawBlind()) == "The deck and the discards are empty"
    play(game, DrawFaceUp(0))
    assert refused(game, DrawFaceUp(0)) == "No card lies there"
    play(game, DrawFaceUp(1))
    assert game.cards.display == [None, None, BLUE, YELLOW, ORANGE]


def test_gaps_in_the_display_are_filled_as_soon_as_cards_are_discarded():
    game = arranged(display=[PINK, WHITE, BLUE], deck=[])
    claim(game, RED_3, RED, RED, RED)
    assert game.cards.display == [PINK, WHITE, BLUE, RED, RED] and game.view(0).deck == 1


def test_the_turn_ends_with_one_card_when_no_second_can_be_taken():
    game = arranged(display=[PINK, LOCO], deck=[])
    play(game, DrawFaceUp(0))
    assert (game.phase, game.turn) == (Phase.TURN, 1)


def test_drawing_tickets_takes_three_and_keeps_at_least_one():
    game = arranged()
    play(game, DrawTickets())
    assert len(game.view(0).offer) == 3 and len(legal_moves(game.view(0))) == 7
    assert refused(game, KeepTickets(())) == "You must keep at least 1 ticket"
    assert refused(game, DrawBlind()) == "Choose your tickets first"


def test_only_tickets_on_offer_can_be_kept_and_each_once():
    game = arranged()
    assert refused(game, KeepTickets((0,))) == "You have no tickets to choose from"
    play(game, DrawTickets())
    for tickets in (game.tickets[0][:1], game.offers[0][:1] * 2, (999,)):
        assert "only the tickets that you drew" in refused(game, KeepTickets(tickets))


def test_kept_tickets_stay_and_the_others_go_under_the_pile():
    game = arranged()
    held, drawn = game.tickets[0], []
    play(game, DrawTickets())
    a, b, c = game.offers[0]
    play(game, KeepTickets((b,)))
    assert game.tickets[0] == (*held, b) and game.turn == 1
    while game.view(0).ticket_pile:
        play(game, DrawTickets())
        drawn += game.offers[game.turn]
        play(game, KeepTickets(game.offers[game.turn]))
    assert drawn[-2:] == [a, c]


def test_the_last_tickets_are_all_taken_and_then_none_can_be_drawn():
    game = arranged()
    del game.ticket_pile.pool[2:]
    play(game, DrawTickets())
    assert len(game.offers[0]) == 2
    play(game, KeepTickets(game.offers[0]))
    assert refused(game, DrawTickets()) == "There are no tickets left"
