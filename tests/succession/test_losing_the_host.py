"""The host is gone, and the others go on."""

from itertools import combinations, count

import pytest

from tests.succession.room import Room
from tests.succession.stories import agreed_verdict, kinds, succeed
from ttr_qt.engine import ClaimRoute, legal_moves
from ttr_qt.record.entries import Moved
from ttr_qt.table import messages as m
from ttr_qt.table.state import Finished, Rewind


class Digger:
    """Enters a tunnel whenever it can."""

    def __init__(self, bot):
        self._bot = bot

    def choose(self, view, history):
        claims = (move for move in legal_moves(view) if isinstance(move, ClaimRoute))
        tunnel = next((move for move in claims if view.board.routes[move.route].tunnel), None)
        return tunnel or self._bot.choose(view, history)


def before(moment):
    room = Room(seed=2)
    red = room["Red"]
    room.until(lambda: all(each.saw for each in room) and not room.chores())
    if moment == "turn":
        room.play_to(5)
    elif moment == "tunnel":
        room.bot = Digger(room.bot)
        room.until(lambda: red.game.match.game.tunnel)
    elif moment == "end":
        room.until(lambda: red.game.match.game.final_turns == 1 and not room.chores())
    return room


def is_past(moment, room, start):
    game = room["Red"].game.match.game
    if moment == "end":
        return all(each.finished for each in room)
    if moment == "tunnel":
        return not game.tunnel and not game.needs_chance and not room.chores()
    return game.moves >= start + 3 and not room.chores()


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("moment", ["opening", "turn", "tunnel", "end"])
def test_the_host_dies_at_each_write_and_message_and_every_hand_and_seen_move_survives(moment):
    for steps in count():
        room = before(moment)
        red, blue, green = room
        start = red.ledger.moves
        for _ in range(steps):
            room.step()
        if is_past(moment, room, start):
            break
        true = red.game.match.scribe
        red.die()
        room.pump()
        seen = [each.saw for each in (blue, green)]
        heir = green if blue.finished else blue
        if not heir.finished:
            heir.go_on_without_host()
            room.until(lambda heir=heir: heir.host or heir.finished, playing=False)
        assert all(heir.ledger.holds(*each) for each in seen)
        if heir.host:
            kept = min(len(true.entries), heir.ledger.played)
            assert heir.game.match.scribe.rulings[:kept] == true.rulings[:kept]
        if moment == "end":
            room.wait(1)
            if not green.finished and not room.hosts:
                green.go_on_without_host()
            room.play_out()
        else:
            room.play_to(heir.ledger.moves + 2)
            assert green.holdings()[2][0] == tuple(heir.game.match.game.hands[2]) and not green.asked
    assert steps > 8


def test_a_change_of_host_between_rounds_is_no_gap():
    room = Room("Blue,Green,easy").play_to(20)
    hands = {each: each.holdings() for each in room.computers[1:]}
    room["Red"].die()
    succeed(room["Blue"]).wait(1)
    assert {each: each.holdings() for each in hands} == hands
    verdict = agreed_verdict(room.play_out())
    assert (verdict.audit, verdict.keyholders) == ("verified", (0,))
    assert [(each.move, each.seats) for each in verdict.hosts] == [(20, (0,))]


def test_a_draw_that_the_host_took_with_it_is_made_again_and_listed():
    room = Room("Blue,Green").play_to(6)
    room.until(lambda: room["Blue"].ledger.open_round and room["Blue"].saw[0] == room["Red"].ledger.played)
    move = room["Red"].ledger.moves
    room["Red"].die()
    verdict = agreed_verdict(succeed(room["Green"]).play_out())
    assert [(gap.kind, gap.first_move) for gap in verdict.gaps] == [("redrawn", move)]


def one_guest_saw_more(seats="Red,Blue,Green,Yellow"):
    room = Room(seats).play_to(10)
    red, yellow = room["Red"], room["Yellow"]
    room.until(lambda: red.game.match.game.turn == 0 and not room.chores())
    for name in ("Blue", "Green"):
        room[name].incoming = lambda message: None
    moves = red.ledger.moves
    room.until(lambda: yellow.ledger.moves > moves and not yellow.writes())
    red.die()
    for each in room:
        each.incoming = lambda message: message
    return room


def test_a_move_that_only_one_guest_saw_is_kept_if_that_guest_is_there():
    room = one_guest_saw_more()
    seen = room["Yellow"].saw
    assert not room["Blue"].ledger.holds(*seen)
    assert succeed(room["Blue"])["Blue"].ledger.holds(*seen)
    assert "wound-back" not in kinds(agreed_verdict(room.play_out()))


def test_it_is_kept_too_if_that_guest_returns_before_anyone_has_moved():
    room = one_guest_saw_more()
    seen = room["Yellow"].saw
    room["Yellow"].die()
    succeed(room["Blue"]).wait(1)
    room["Yellow"].come_back()
    assert room.wait(1)["Blue"].ledger.holds(*seen)
    assert "wound-back" not in kinds(agreed_verdict(room.play_out()))
    assert not any(each.asked for each in room)


def test_if_that_guest_returns_later_it_is_asked_and_the_history_owns_up():
    room = one_guest_saw_more()
    yellow, lost = room["Yellow"], room["Yellow"].ledger.moves
    yellow.die()
    succeed(room["Blue"]).play_to(lost + 2)
    yellow.come_back()
    question = room.until(lambda: isinstance(yellow.state, Rewind), playing=False)["Yellow"].state
    assert (question, question.other_host) == (Rewind(lost, lost - 1), True)
    yellow.accept_rewind()
    gaps = agreed_verdict(room.play_out()).gaps
    assert [(gap.first_move, gap.last_move) for gap in gaps if gap.kind == "wound-back"] == [(lost - 1, lost)]


def test_two_guests_who_press_together_get_one_host():
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    room["Red"].die()
    for name in ("Yellow", "Green"):
        room[name].go_on_without_host()
    assert room.wait(10).hosts == [room["Green"]]
    assert len(agreed_verdict(room.play_out()).hosts) == 1


def test_a_candidate_whose_port_is_blocked_ends_by_helping_another():
    room = Room().play_to(10)
    room["Red"].die()
    room["Blue"].port_blocked = True
    for name in ("Blue", "Green"):
        room[name].go_on_without_host()
    assert room.wait(10).hosts == [room["Green"]]
    agreed_verdict(room.play_out())


def test_a_guest_who_alone_has_lost_the_host_gets_no_piece():
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    red, blue, *_ = room
    room.split([red], [blue])
    blue.go_on_without_host()
    room.wait(30)
    assert (room.hosts, blue.guests[0].journal.custody.secret) == ([red], None)
    room.heal()
    assert not room.wait(1)["Blue"].candidate
    assert agreed_verdict(room.play_out()).keyholders == (0,)


@pytest.mark.sweep(every=11)
@pytest.mark.parametrize("pair", [*combinations(["Red", "Blue", "Green", "Yellow"], 2)], ids="+".join)
@pytest.mark.parametrize("behind_stands", [False, True])
def test_next_evening_every_pair_goes_on_though_one_is_far_behind_and_the_successor_is_gone(
    pair, behind_stands
):
    room = Room("Red,Blue,Green,Yellow,Black").play_to(8)
    behind, ahead = room[pair[0]], room[pair[1]]
    behind.die()
    if behind.name != "Red":
        room["Red"].die()
    succeed(room["Black"])["Black"].go_on_with_bots()
    room.play_to(40)
    seen, hand = ahead.saw, ahead.holdings()
    for each in room:
        each.die()
    behind.come_back(), ahead.come_back()
    if not behind.host:
        succeed(behind if behind_stands else ahead)
    (host,) = room.wait(2).hosts
    assert host.ledger.holds(*seen) and ahead.holdings() == hand
    host.go_on_with_bots()
    assert "wound-back" not in kinds(agreed_verdict(room.play_out()))


def test_a_lone_guest_cannot_go_on_without_a_spare_key_and_plays_on_when_the_host_returns():
    room = Room("Red,Blue,Blue,easy").play_to(10)
    red, blue = room
    red.die()
    vacancy = room.pump()["Blue"].state.vacancy
    assert (vacancy.possible, vacancy.hosts, blue.state.mine) == (False, ("Red",), (1, 2))
    red.come_back()
    assert agreed_verdict(room.play_out()).keyholders == (0,)


@pytest.mark.parametrize("seats", ["Red,Blue", "Red,Blue,Blue"])
def test_with_a_spare_key_one_computer_goes_on_and_the_history_names_it(seats):
    room = Room(seats, spare_key=True).play_to(10)
    red, blue = room
    guests, hands = tuple(range(1, seats.count(",") + 1)), blue.holdings()
    assert red.state.keyholders == blue.state.keyholders == (0, *guests)
    red.die()
    assert succeed(blue)["Blue"].holdings() == hands
    room.play_to(14)
    red.come_back()
    assert agreed_verdict(room.play_out()).signed == (0, *guests)


def test_two_people_at_one_computer_hold_one_set_of_pieces_and_need_another_computer():
    room = Room("Red,Blue,Green,Blue").play_to(10)
    first, second = (guest.journal.custody for guest in room["Blue"].guests)
    assert first.pieces == second.pieces != room["Green"].guests[0].journal.custody.pieces
    room["Red"].die(), room["Green"].die()
    room["Blue"].go_on_without_host()
    assert not room.wait(10).hosts and room["Blue"].state.vacancy.helpers == ("Green",)
    room["Green"].come_back()
    assert room.wait(5)["Blue"].state.mine == (1, 3)


@pytest.mark.parametrize("last", [False, True], ids=["a move", "the end"])
def test_two_people_can_go_on_when_only_one_of_them_was_told_of(last):
    room = Room("Red,Blue,Blue,Green").play_to(10)
    red, blue, _ = room
    assert blue.state.mine == (1, 2)
    first, second = blue.guests
    room.until(lambda: first.game.record if last else first.heir.course.ledger.moves > 10)
    assert second.heir.course.ledger.length < first.heir.course.ledger.length
    red.die()
    assert blue.state.vacancy.possible
    blue.go_on_without_host()
    room.until(lambda: blue.host or blue.finished)
    assert blue.state.mine == (1, 2)


def test_one_of_two_people_who_was_never_shown_the_game_keeps_a_seat_when_their_computer_hosts():
    room = Room("Red,Blue,Green,Green")
    red, _, green = room
    room.until(lambda: green.guests[0].journal.custody)
    assert not green.guests[1].journal.game
    red.die()
    assert succeed(green)["Green"].state.mine == (2, 3)
    agreed_verdict(room.play_out())


def test_a_guest_who_missed_only_the_end_gets_it_from_one_who_saw_it():
    room = Room("Blue,Green,easy")
    red, blue, green = room
    room.until(lambda: red.game.match.game.final_turns == 1 and not room.chores())
    blue.incoming = lambda message: (
        None if isinstance(message, m.Update) and message.sight.result else message
    )
    room.until(lambda: green.finished and not green.writes())
    red.die()
    blue.go_on_without_host()
    assert isinstance(room.wait(1)["Blue"].state, Finished) and not room.hosts
    agreed_verdict(room)


def test_a_spectator_follows_the_new_host():
    room = Room().play_to(10)
    screen = room.join("Screen", spectator=True)
    room["Red"].die()
    succeed(room["Green"]).play_out()
    assert (screen.state.mine, screen.state.verdict.fingerprint) == ((), agreed_verdict(room).fingerprint)


def test_a_bot_minds_the_old_hosts_seat_only_until_she_is_back():
    room = Room().play_to(10)
    red = room["Red"]
    red.die()
    succeed(room["Blue"]).play_to(20)
    red.come_back()
    back_at = room.wait(3)["Blue"].ledger.length
    rulings = room.play_out()["Blue"].game.match.scribe.rulings
    movers = [
        {each.entry.by for each in part if isinstance(each.entry, Moved) and each.entry.seat == 0}
        for part in (rulings[:back_at], rulings[back_at:])
    ]
    assert movers == [{"seat", "stand-in"}, {"seat"}]


def test_two_people_go_on_though_the_first_ones_seat_has_moved():
    room = Room("Red,Blue,Blue,Green").play_to(6)
    red, blue, _ = room
    red.game.reseating.take(1)
    room.wait(1).play_to(12)
    red.die(), blue.die()
    party = blue.come_back().guests[0].journal.party
    assert succeed(blue)["Blue"].state.mine == (2,)
    room.wait(1)["Blue"].hand_table(3)
    assert [each.journal.party for each in room.wait(1)["Blue"].guests] == [party]


def test_a_successor_with_no_player_goes_on_without_a_guest_who_gave_a_piece_and_then_died():
    room = Room("Red,Blue,Green,Yellow", unattended=True).play_to(10)
    room["Red"].die()
    succeed(room["Blue"])["Green"].die()
    assert "stand-in" in kinds(agreed_verdict(room.play_out()))
