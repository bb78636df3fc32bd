"""Where the coach leads, on its own deal and on others. The engine refuses any step that is not legal."""

import pytest

from tests.ui.guide.pupils import play
from ttr_qt.engine import (
    LOCOMOTIVE,
    BuildStation,
    Card,
    ClaimRoute,
    DrawFaceUp,
    Holding,
    PayTunnel,
    Phase,
    score,
)
from ttr_qt.engine.journeys import TicketStatus, ticket_status
from ttr_qt.engine.plan import make_plan


def assert_all_was_needed(game):
    board, mine = game.board, game.result.scores[0]
    routes, stations = game.players[0].routes, game.players[0].stations

    def finished(routes, stations):
        return len(
            score(board, [Holding(routes, stations, game.tickets[0]), game.holdings()[1]]).scores[0].completed
        )

    assert (game.result.winners, len(mine.completed), mine.failed) == ((0,), 3, ())
    assert finished(routes, ()) < 3
    assert finished(tuple(each for each in routes if not board.routes[each].tunnel), stations) < 3
    assert finished(tuple(each for each in routes if not board.routes[each].locomotives), stations) < 3


def test_the_guided_deal_is_short_and_finishes_a_ticket_in_three_turns():
    game, followed = play()
    assert_all_was_needed(game)
    turns = [each.view for each in followed if each.view.phase is Phase.TURN]
    assert len(turns) <= 17
    assert ticket_status(turns[3], turns[3].tickets[0]) is TicketStatus.DONE
    assert any(isinstance(each.move, PayTunnel) for each in followed)
    assert any(isinstance(each.move, BuildStation) for each in followed)


@pytest.mark.parametrize("fresh_from", [1, 12, 30])
def test_following_wins_whatever_is_drawn_after_the_deal(fresh_from):
    for luck in range(2):
        game, followed = play(fresh_from=fresh_from, luck=luck)
        assert_all_was_needed(game)
        for each in followed:
            if isinstance(each.move, ClaimRoute) and (plan := make_plan(each.view)).routes:
                assert plan.includes(each.move.route)


@pytest.mark.parametrize("strays", [(), range(3, 9), range(9, 15)])
def test_whoever_is_sent_to_a_locomotive_is_told_that_it_ends_the_turn(strays):
    ideas = [
        each.lesson.idea
        for each in play(strays=strays)[1]
        if isinstance(each.move, DrawFaceUp) and each.view.display[each.move.slot] is LOCOMOTIVE
    ]
    assert ideas and all(idea.endswith(("no second card.", "your whole turn.")) for idea in ideas)


def test_the_coach_asks_for_no_spare_card_once_there_is_one():
    told = [each for luck in range(4) for each in play(fresh_from=12 if luck else None, luck=luck)[1]]
    asking = [each.view for each in told if each.lesson.idea.endswith("a spare card helps.")]
    # The tunnel that it leads through is three green spaces.
    assert {view.hand[Card.GREEN] + view.hand[LOCOMOTIVE] for view in asking} == {3}


def test_the_coach_names_the_cards_that_a_tunnel_charges_for():
    (idea,) = (each.lesson.idea for each in play()[1] if isinstance(each.move, PayTunnel))
    assert idea == "Each green card or locomotive turned up costs one more card."


def test_a_pupil_who_strays_is_led_to_the_end_in_short_sentences_and_usually_wins():
    games = [play(fresh_from=1, luck=luck, strays=range(luck, luck + 6)) for luck in range(0, 18, 3)]
    assert sum(game.result.winners == (0,) for game, _ in games) >= 5
    lessons = {each.lesson for _, followed in games for each in followed}
    assert max(len(lesson.idea) for lesson in lessons) <= 72
