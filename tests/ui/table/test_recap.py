"""What the others did, the log, and the coming of the end."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication

from tests.ui.game.clicker import hover
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import lit, log, tags, toast, who
from ttr_qt.engine import (
    BuildStation,
    Card,
    ClaimRoute,
    DeclineTunnel,
    DrawBlind,
    DrawFaceUp,
    Pass,
    Payment,
    Rules,
)
from ttr_qt.engine import events as ev
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.game.interaction import TakeOver
from ttr_qt.ui.table.gist import Gist
from ttr_qt.ui.table.log import Log
from ttr_qt.ui.table.note import Note


def draw_two(table, *seats):
    for seat in seats:
        table.play(seat, DrawBlind())
        table.play(seat, DrawBlind())


def claim(table, seat, a="wien", b="zagrab"):
    table.give_hand(seat, red=2)
    (route,) = table.routes(a, b)
    table.play(seat, ClaimRoute(route, Payment(Card.RED, 2)))
    return Spot("route", route)


def leave_cars(table, seat, cars):
    table.game.players[seat] = replace(table.game.players[seat], cars=cars)


def plates(screen):
    return [panel.accessibleDescription() for panel in screen.players]


def notes(screen):
    return [note.accessibleName() for note in screen.findChildren(Note) if note.isVisible()]


def round_of_building(mine):
    """Red draws, Blue claims and Green builds. Then it is Red's turn."""
    table = StagedTable(3, mine).run_to_turn()
    draw_two(table, 0)
    route, roma = claim(table, 1), table.board.city("roma")
    table.give_hand(2, red=1)
    table.play(2, BuildStation(roma, Payment(Card.RED, 1)))
    return table, {route, Spot("city", roma)}


def test_what_rivals_did_is_there_on_opening_stays_through_your_turn_and_comes_back_with_it(staged):
    table, built = round_of_building((0,))
    screen, before = staged(table).screen, table.state
    for _ in range(2):
        assert screen.board.new_pieces.spots == built
        assert plates(screen) == [
            "",
            "Blue claimed Wien – Zágráb (+2)",
            "Green built a station in Roma",
        ]
        table.play(0, DrawBlind())
        table.show()
    assert not screen.board.new_pieces.spots and "claimed" not in plates(screen)[1]
    screen.show_state(before)
    assert screen.board.new_pieces.spots == built


def test_a_shared_computer_shows_each_player_the_others_turns_and_no_card_from_the_deck(staged):
    table, built = round_of_building((0, 1, 2))
    draw_two(table, 0)
    screen = staged(table).screen
    for _ in range(2):
        assert screen.board.new_pieces.spots == {spot for spot in built if spot.kind == "city"}
        assert plates(screen)[0] == "Red took 2 from the deck"
        screen.tell(TakeOver())
    assert screen.playback.shown.seat == 1


def test_a_tunnel_and_two_cards_take_one_line_each_and_pointing_spells_them_out(staged):
    table = staged(green=2)
    screen, (route,) = table.screen, table.routes("venezia", "zurich")
    table.stack_deck(green=9)
    table.play(0, ClaimRoute(route, Payment(Card.GREEN, 2)))
    table.play(0, DeclineTunnel())
    slot, card = next(each for each in enumerate(table.game.cards.display) if each[1] is not Card.LOCOMOTIVE)
    table.play(1, DrawFaceUp(slot))
    table.play(1, DrawBlind())
    table.show()
    heading, tunnel, cards = screen.log_lines[-3:]
    assert (heading.heading, tunnel.gist.kind) == ("Round 1", "turned back")
    assert cards.gist == Gist("cards", cards=(card, None))
    assert all(step in log(screen)[-2] for step in ("tried the tunnel", "showed", "turned back"))
    rows = screen.log.list
    hover(rows.viewport(), rows.visualItemRect(rows.item(rows.count() - 2)).center())
    assert lit(screen) == {route} and any(tunnel.text in note for note in notes(screen))
    hover(screen.players[1])
    QApplication.sendEvent(screen.players[1], QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
    assert any(cards.text in note for note in notes(screen))


def test_a_whole_game_has_a_line_for_each_turn_and_a_heading_for_each_round():
    table = StagedTable(3, rules=Rules(cars=20)).run_until(lambda game: game.result)
    whole, stepwise, history = Log(table.board), Log(table.board), tuple(table.history)
    whole.follow(history, "ABC", ())
    for end in range(len(history) + 1):
        stepwise.follow(history[:end], "ABC", ())
    turns = [event.seat for event in history if isinstance(event, ev.TurnStarted)]
    assert [line.seat for line in whole.lines if line.gist][3:] == turns
    rounds = [f"Round {number + 1}" for number in range(len(turns[:-3:3]))]
    assert [line.heading for line in whole.lines if line.heading] == [*rounds, "Last round"]
    assert stepwise.lines == whole.lines


def test_the_end_is_seen_coming(staged):
    table = staged()
    draw_two(table, 0)
    claim(table, 1)
    for cars, words in ((11, ""), (10, "The end is near: Blue has 10 cars")):
        leave_cars(table, 1, cars)
        table.show()
        assert (tags(table.screen), "few cars" in who(table.screen)[1]) == (words, bool(words))


def test_a_short_game_is_not_near_its_end_until_half_the_cars_are_laid(staged):
    table = staged(StagedTable(rules=Rules(cars=8)).run_to_turn())
    draw_two(table, 0)
    claim(table, 1)
    for cars, words in ((7, ""), (5, ""), (4, "The end is near: Blue has 4 cars")):
        leave_cars(table, 1, cars)
        table.show()
        assert tags(table.screen) == words


def test_every_onlooker_is_told_what_is_left_of_the_last_round(staged):
    def told(mine):
        table = staged(StagedTable(3, mine).run_to_turn())
        leave_cars(table, 0, 3)
        claim(table, 0)
        table.show()
        words = [toast(table.screen)]
        for seat in (1, 2, 0):
            if len(mine) > 1:
                table.screen.tell(TakeOver())
            words.append(tags(table.screen))
            draw_two(table, seat)
            table.show()
            table.screen.playback.catch_up()
        assert table.game.result and not tags(table.screen)
        return words

    reds = "Last round!. Red has 1 car left. Everyone has one more turn, Red too."
    more, last = "You have one more turn", "This is your last turn"
    over = "You have had your last turn. "
    yours = "Last round!. You have 1 car left. Everyone has one more turn, and yours is last."
    assert told((0,)) == [yours, more, more, last]
    assert told((1,)) == [reds, last, over + "Green and Red still play", over + "Red still plays"]
    assert told((0, 1, 2)) == [reds, last, last, last]
    assert told(())[1:] == [
        "Last round: Blue, Green and Red have one turn each",
        "Last round: Green and Red have one turn each",
        "Last round: Red has one turn",
    ]


def test_a_game_that_ends_in_passes_says_so(staged):
    table = staged(StagedTable(2).run_to_turn())
    table.stack_deck()
    game = table.game
    game.cards.display[:] = [None] * 5
    game.ticket_pile.pool.clear()
    game.ticket_pile.returned.clear()
    for seat, words in ((0, "The game ends after 1 more pass in a row"), (1, "")):
        table.give_hand(seat)
        table.play(seat, Pass())
        table.show()
        assert tags(table.screen) == words
    assert log(table.screen)[-1] == "Everyone has passed, so the game is over"
