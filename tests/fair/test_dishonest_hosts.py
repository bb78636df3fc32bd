"""No host that cheats gets `verified` from an honest guest."""

import copy

import pytest
from msgspec.structs import replace

from tests.fair.doubles import Cheat, Forgetful, SecondRoll, Secretive, another, last_in_the_pile
from tests.fair.tables import (
    BLUE,
    GREEN,
    HOST,
    audits,
    draw_two,
    failure,
    gaps,
    instead_of_shares,
    keep_tickets,
    play,
    play_to_the_hosts_last_move,
    shares_sent,
    table,
    without_coast,
)
from tests.table.bench import SHORT, Bench
from ttr_qt.engine import LOCOMOTIVE, ClaimRoute, DrawBlind, DrawFaceUp, DrawTickets, KeepTickets, Payment
from ttr_qt.fair.draws import share_commitment
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import audit
from ttr_qt.record.entries import Commit, Handover, Moved, Sealed, Tally
from ttr_qt.record.packing import pack
from ttr_qt.record.verdict import Audit
from ttr_qt.table.dealer import SHARE_WAIT
from ttr_qt.table.messages import Endorsements, Seating, Update
from ttr_qt.table.room import Options
from ttr_qt.table.state import Closed, Finished, Rewind

pytestmark = pytest.mark.usefixtures("version")

WRONG_CARDS = "What you were shown is not the cards that the shares give"
REWRITTEN = "The host changed a history that it had shown you"


@pytest.fixture
def bench(version):
    return table(host=Cheat)


@pytest.fixture
def scribe(bench):
    return bench.match.scribe


def claim_with_every_locomotive(bench):
    held = bench.game.hands[HOST][LOCOMOTIVE]
    route = next(
        n for n, route in enumerate(bench.game.board.routes) if route.length == held and not route.tunnel
    )
    return play(bench, ClaimRoute(route, Payment(None, 0, held)))


def failures(bench):
    """The one move and reason that every guest gives."""
    (found,) = {failure(visitor) for visitor in bench.visitors}
    return found


def test_a_host_that_could_cheat_and_does_not_is_verified(bench):
    assert audits(bench.play_out()) == [Audit.VERIFIED] * 2


# Picking cards


def test_a_host_that_picks_its_own_cards_fails_where_they_first_show(bench, scribe):
    scribe.referee.rig = last_in_the_pile
    draw_two(bench)
    scribe.referee.rig = None
    keep_tickets(bench)
    keep_tickets(bench)
    spent = claim_with_every_locomotive(bench)
    move, reason = failures(bench.play_out())
    assert move == spent
    assert reason.startswith("Red's move was against the rules")


def test_a_host_that_picks_a_face_up_card_fails_at_that_draw(bench, scribe):
    scribe.referee.rig = another
    rigged = play(bench, DrawFaceUp(0))
    scribe.referee.rig = None
    assert failures(bench.play_out()) == (rigged, WRONG_CARDS)


@pytest.mark.parametrize("move", [DrawBlind(), DrawTickets()], ids=["card", "tickets"])
def test_a_host_that_picks_what_a_guest_draws_fails_at_that_draw(bench, scribe, move):
    draw_two(bench)
    scribe.referee.rig = another
    rigged = play(bench, move)
    scribe.referee.rig = None
    blue, green = bench.play_out().visitors
    assert failure(blue) == (rigged, WRONG_CARDS)
    assert green.state.verdict.audit is not Audit.VERIFIED


def test_a_lie_told_to_one_guest_alone_costs_the_host_that_signature_everywhere(bench):
    blue, green = bench.visitors

    def one_card_fewer(message):
        if isinstance(message, Update) and message.sight.moves == 4:
            return replace(message, sight=replace(message.sight, deck=message.sight.deck - 1))
        return message

    blue.incoming = one_card_fewer
    end = bench.play_out().game.moves
    assert failure(blue) == (4, "The position that you were shown is not true")
    for verdict in (green.state.verdict, audit(green.state.record)):
        assert gaps(verdict) == [("unsigned", BLUE, end, end)]


# Changing the secret


def test_a_host_that_reveals_another_secret_fails_at_its_commitment(bench, scribe):
    scribe.referee.secrets[0] = bytes(32)
    assert failures(bench.play_out()) == (0, "The host's secret is not the one that it committed to")


def test_a_host_that_draws_from_another_secret_than_it_reveals_fails_at_that_draw(bench, scribe):
    draw_two(bench)
    committed, scribe.referee.secrets[0] = scribe.referee.secrets[0], bytes(32)
    rigged = play(bench, DrawTickets())
    scribe.referee.secrets[0] = committed
    assert failure(bench.play_out().visitors[0]) == (rigged, WRONG_CARDS)


def test_a_host_that_moves_house_in_the_middle_of_a_draw_is_not_verified(bench, scribe, version):
    scribe.move(HOST, DrawBlind())
    scribe.announce()
    scribe.move_house()
    bench.pump()
    if version == 1:
        assert failures(bench) == (4, "The host changed its secret in the middle of a draw")
    else:
        for visitor in bench.play_out().visitors:
            assert gaps(visitor.state.verdict) == [("redrawn", None, 4, 4)]


def test_a_host_that_openly_takes_a_new_secret_is_not_verified(bench, scribe, version):
    scribe.referee.secrets[0], first = bytes(32), scribe.referee.secrets[0]
    scribe.move_house()
    scribe.referee.secrets[0] = first
    bench.pump()
    if version == 1:
        for visitor in bench.play_out().visitors:
            assert gaps(visitor.state.verdict) == [("new-host", None, 3, 3)]
    else:
        assert failures(bench) == (3, "The host changed the game's secret")


# Cards and tickets that it does not hold


def test_a_host_that_pays_with_cards_that_it_does_not_hold_fails_at_that_move(bench):
    bench.game.hands[HOST][LOCOMOTIVE] += 1
    paid = claim_with_every_locomotive(bench)
    move, reason = failures(bench.play_out())
    assert move == paid
    assert reason.startswith("Red's move was against the rules")


def test_a_host_that_keeps_a_ticket_that_it_never_drew_fails_at_that_move(bench):
    play(bench, DrawTickets())
    game = bench.game
    game.offers[HOST] = (game.ticket_pile.pool.pop(), *game.offers[HOST][1:])
    kept = play(bench, KeepTickets(game.offers[HOST]))
    move, reason = failures(bench.play_out())
    assert move == kept
    assert reason.startswith("Red's move was against the rules")


def test_a_host_that_swaps_a_ticket_once_it_knows_the_end_fails_where_it_chose(bench, scribe):
    play(bench, DrawTickets())
    first, second = bench.game.offers[HOST]
    kept = play(bench, KeepTickets((first,)))
    scribe.referee.sealed[-1] = Sealed(f"keep {second}", scribe.referee.sealed[-1].salt)
    assert failures(bench.play_out()) == (kept, "The tickets revealed for Red are not those that were sealed")


# Playing with the shares in hand


def test_a_host_that_moves_again_after_asking_for_shares_fails_at_once(bench, scribe):
    scribe.move(HOST, DrawBlind())
    scribe.announce()
    bench.settle_host()
    scribe.ledger.append(raw := pack(Moved(HOST, "tickets")))
    scribe.entries.append(raw)
    scribe.rulings.append(scribe.rulings[-1])
    bench.pump()
    assert failures(bench) == (5, "A move was made after the shares were asked for")


def test_a_host_that_takes_back_a_move_after_seeing_the_shares_fails_at_that_move():
    bench = table()
    before, sent = bench.disk, shares_sent(bench.visitors[0])
    taken_back = play(bench, DrawBlind())
    bench.host_class = Forgetful
    bench.resume(before)
    bench.match.go_on()
    play(bench, DrawTickets())
    bench.reconnect()
    assert failures(bench) == (taken_back, REWRITTEN)
    assert len(sent) == 1


def test_a_host_that_asks_for_shares_before_a_move_fails_at_once_and_gets_none(bench, scribe):
    last = play(bench, DrawBlind())
    sent = shares_sent(bench.visitors[0])
    scribe.announce()
    bench.pump()
    assert failures(bench) == (last, "Shares were asked for before any move that draws")
    assert not sent


def test_a_host_that_asks_for_shares_after_a_move_that_draws_nothing_fails_at_that_move(bench, scribe):
    play(bench, DrawTickets())
    game = bench.game
    scribe.move(HOST, KeepTickets(game.offers[HOST]))
    early, phase = game.moves, game.phase
    game._ask_chance(lambda _: game._ask(phase))
    bench.pump()
    assert failures(bench.play_out()) == (early, "Shares were asked for when nothing was to be drawn")


# Leaving shares out


def test_a_share_left_out_for_a_second_roll_is_a_gap_in_every_audit(bench):
    SecondRoll.against(bench.host, BLUE)
    rolled = play(bench, DrawBlind())
    for visitor in bench.visitors:
        assert [gap.seat for gap in visitor.state.gaps] == [BLUE], "it shows when it happens"
    for visitor in bench.play_out().visitors:
        assert gaps(visitor.state.verdict) == [("share-missing", BLUE, rolled, rolled)]


def test_a_host_that_calls_a_true_share_false_fails_with_its_owner(bench):
    SecondRoll.against(bench.host, BLUE, accusing=True)
    rolled = play(bench, DrawBlind())
    blue, green = bench.visitors
    assert failure(blue) == (rolled, "The host called your true share false")
    bench.match.let_bot_mind(BLUE, on=True)
    bench.play_out()
    assert ("share-false", BLUE, rolled, rolled) in gaps(green.state.verdict)


def test_a_host_that_uses_a_share_that_it_pocketed_for_a_later_draw_fails_there(bench, scribe):
    blue = bench.visitors[0]
    dealer = SecondRoll.against(bench.host, BLUE)
    dealer.pledge = lambda seat, _: None
    play(bench, DrawBlind())
    scribe.write(Commit(BLUE, share_commitment(dealer.pocketed.share)))
    dealer._shares[BLUE] = dealer.pocketed
    sent = shares_sent(blue)
    known = play(bench, DrawBlind())
    assert failure(blue) == (known, "A draw holds a share that you did not send for it")
    assert not sent


def test_a_host_that_makes_up_a_guests_commitment_fails_at_once(bench, scribe):
    scribe.move_house()
    scribe.write(Commit(BLUE, share_commitment(bytes(32))))
    bench.pump()
    assert failure(bench.visitors[0]) == (3, "The host made up a commitment for your seat")


def test_a_host_that_does_not_ask_a_committed_guest_fails_at_once(bench, scribe):
    scribe.move(HOST, DrawBlind())
    del scribe.ledger.commitments[BLUE]
    scribe.announce()
    bench.pump()
    assert failures(bench) == (4, "A draw does not list the contributors as they committed")


def test_a_host_that_never_lets_a_guest_commit_leaves_a_gap_from_the_deal_on():
    bench = Bench("person,remote,remote", game_map=without_coast("aegean"))
    bench.host.start(bench.rng.randbytes)
    dealer = bench.match.dealer
    pledge = dealer.pledge
    dealer.pledge = lambda seat, commitment: seat == BLUE or pledge(seat, commitment)
    for visitor in bench.play_out().visitors:
        ((kind, seat, first, _),) = gaps(visitor.state.verdict)
        assert (kind, seat, first) == ("away", BLUE, 0)


def test_a_colluding_guest_that_times_out_to_give_the_host_a_choice_is_a_gap(bench):
    honest, accomplice = bench.visitors
    accomplice.outgoing = instead_of_shares(lambda _: None)
    chosen = play(bench, DrawBlind())
    accomplice.outgoing = lambda message: message
    bench.wait(SHARE_WAIT)
    bench.play_out()
    assert gaps(honest.state.verdict) == [("share-missing", GREEN, chosen, chosen)]


def test_a_colluding_guest_cannot_change_its_share_after_the_others_are_in(bench):
    honest, accomplice = bench.visitors
    dealer = SecondRoll.against(bench.host, None)
    accomplice.outgoing = instead_of_shares(lambda _: None)
    chosen = play(bench, DrawBlind())
    dealer._shares[GREEN] = replace(dealer._shares[BLUE], seat=GREEN, share=bytes(32))
    bench.pump()
    assert failure(honest) == (chosen, "A share is not the one that its seat committed to")


# Moving for others


@pytest.mark.parametrize("signature", ["none", "the host's", "another guest's", "an earlier one"])
def test_a_host_that_invents_a_guests_move_fails_at_once(bench, scribe, signature):
    draw_two(bench)
    play(bench, DrawBlind())
    earlier = next(each.entry for each in reversed(scribe.rulings) if isinstance(each.entry, Moved))
    signed = ("move", scribe.ledger.anchor, BLUE, "draw")
    signatures = {
        "none": None,
        "the host's": Key(scribe.secrets().key).sign(*signed),
        "another guest's": bench.visitors[1].guest.key.sign(*signed),
        "an earlier one": earlier.signature,
    }
    scribe.write(Moved(BLUE, "draw", "seat", signatures[signature]))
    bench.pump()
    assert failures(bench) == (7, "Blue did not sign this move")


@pytest.mark.parametrize("by", ["stand-in", "timer"])
def test_a_move_of_the_hosts_passed_off_as_a_bots_is_a_gap(bench, scribe, by):
    draw_two(bench)
    scribe.move(BLUE, DrawBlind(), by)
    bench.pump()
    assert [gap.kind for gap in bench.visitors[0].state.gaps] == [by], "it shows when it happens"
    for visitor in bench.play_out().visitors:
        assert gaps(visitor.state.verdict) == [(by, BLUE, 6, 6)]


def test_a_stand_in_for_the_hosts_own_seat_is_not_verified(bench, scribe, version):
    scribe.move(HOST, DrawBlind(), "stand-in")
    bench.pump()
    if version == 1:
        assert failures(bench) == (4, "Red needs no stand-in")
    else:
        assert gaps(bench.play_out().visitors[0].state.verdict) == [("stand-in", HOST, 4, 4)]


def test_a_stand_in_for_a_bot_fails_at_once():
    bench = table("easy,remote", host=Cheat)
    bench.match.scribe.move(HOST, DrawBlind(), "stand-in")
    bench.pump()
    assert failures(bench) == (3, "Red needs no stand-in")


def test_a_hot_seat_move_for_a_seat_that_was_never_taken_over_fails_at_once(bench, scribe):
    draw_two(bench)
    scribe.move(BLUE, DrawBlind(), "hot-seat")
    bench.pump()
    assert failures(bench) == (6, "Blue's seat was never taken over")


def test_a_host_that_lends_itself_a_guests_seat_for_one_move_leaves_gaps(bench, scribe):
    draw_two(bench)
    own, blue = Key(bytes(32)), bench.visitors[0]
    scribe.write(Handover(BLUE, own.public))
    scribe.write(Moved(BLUE, "draw", "seat", own.sign("move", scribe.ledger.anchor, BLUE, "draw")))
    scribe.write(Handover(BLUE, blue.guest.key.public))
    bench.play_out()
    assert gaps(blue.state.verdict)[:2] == [("new-computer", BLUE, 5, 5), ("new-computer", BLUE, 6, 6)]


def test_a_host_that_gives_one_key_two_seats_fails_at_once(bench, scribe):
    scribe.write(Handover(BLUE, bench.visitors[1].guest.key.public))
    bench.pump()
    assert failure(bench.visitors[1]) == (3, "One key was given two seats")


# Two games


def fork(bench):
    """A second host of the same game, which has Green while the first keeps Blue."""
    twin = copy.copy(bench)
    green = bench.visitors.pop()
    bench.cut(green)
    twin.visitors = [green]
    twin.resume()
    twin.reconnect()
    twin.match.go_on()
    return twin


def test_two_guests_told_different_endings_each_miss_the_others_signature():
    bench = table()
    first, second = play_to_the_hosts_last_move(bench)
    twin = fork(bench)
    end = play(bench, KeepTickets((first,)))
    play(twin, KeepTickets((second,)))
    (blue,), (green,) = bench.visitors, twin.visitors
    assert gaps(blue.state.verdict) == [("unsigned", GREEN, end, end)]
    assert gaps(green.state.verdict) == [("unsigned", BLUE, end, end)]
    assert blue.state.verdict.fingerprint != green.state.verdict.fingerprint

    blue.guest.receive(Endorsements(green.state.record.endorsements, True))
    assert failure(blue) == (end, "Green signed a different game")


def test_a_move_from_one_guests_game_cannot_be_shown_in_the_others(bench, scribe):
    twin = fork(bench)
    for each, absent in (bench, GREEN), (twin, BLUE):
        each.match.let_bot_mind(absent, on=True)
        each.play_until(lambda each=each: each.game.turn == GREEN and each.game.waiting_for)
    play(twin, DrawBlind())
    rulings = twin.match.scribe.rulings
    scribe.write(next(each.entry for each in reversed(rulings) if isinstance(each.entry, Moved)))
    bench.pump()
    assert failures(bench) == (bench.game.moves, "Green did not sign this move")


def test_a_host_that_starts_again_under_another_setup_fails(bench, scribe):
    blue = bench.visitors[0]
    update = bench.match.update(BLUE, 0, scribe.sign())
    blue.guest.receive(replace(update, setup=pack(replace(scribe.setup, game_id=bytes(32)))))
    assert failure(blue) == (0, "The host changed the game's setup after it began")


def test_a_guest_is_shown_the_signed_rules_and_starter_whatever_the_host_says(bench):
    blue = bench.visitors[0]
    seating = next(each for each in reversed(blue.heard) if isinstance(each, Seating))
    blue.guest.receive(replace(seating, room=replace(seating.room, options=Options(youngest=None))))
    assert blue.state.room.options == SHORT


# Winding back


def test_a_host_that_winds_back_in_silence_fails_even_after_the_guest_restarts():
    bench = table().play_to(8)
    old, saved_at = bench.disk, bench.game.moves
    bench.play_to(14).host_class = Forgetful
    bench.resume(old)
    bench.visitors[0].restart()
    bench.reconnect()
    assert failures(bench) == (saved_at + 1, REWRITTEN)
    bench.visitors[0].restart()
    assert failures(bench) == (saved_at + 1, REWRITTEN)
    assert isinstance(bench.visitors[0].state, Closed)


def test_a_host_cannot_wind_back_further_than_the_player_agreed_to():
    bench = table("person,remote")
    (blue,), oldest = bench.visitors, bench.disk
    draw_two(bench)
    old = bench.disk
    draw_two(bench)
    bench.resume(old)
    bench.reconnect()
    assert blue.state == Rewind(6, 4)
    bench.resume(oldest)
    blue.guest.accept_rewind()
    bench.reconnect()
    assert blue.state == Rewind(6, 2)


def test_a_host_that_plays_its_last_move_again_in_private_gets_no_signature_on_it():
    bench = table("person,remote")
    first, second = play_to_the_hosts_last_move(bench)
    (blue,), before = bench.visitors, bench.disk
    end = play(bench, KeepTickets((first,)))
    bench.resume(before)
    bench.match.go_on()
    play(bench, KeepTickets((second,)))
    bench.reconnect()
    blue.guest.accept_rewind()
    bench.pump()
    assert gaps(blue.state.verdict) == [("wound-back", None, end - 1, end), ("unsigned", BLUE, end, end)]
    assert gaps(bench.host.stage.state().verdict) == [("unsigned", BLUE, end, end)]


def test_winding_back_does_not_undo_a_failed_audit(bench, scribe):
    old = bench.disk
    scribe.referee.secrets[0] = bytes(32)
    caught = failures(bench.play_out())
    bench.resume(old)
    bench.reconnect()
    assert failures(bench) == caught
    assert not any(isinstance(visitor.state, Rewind) for visitor in bench.visitors)


# The end


def test_a_host_that_reveals_false_scores_fails_at_the_end(bench, scribe):
    write = scribe.write

    def boast(entry):
        if tally := getattr(entry, "tally", None):
            (routes, *rest), *others = tally.scores
            entry = replace(entry, tally=Tally(((routes + 1, *rest), *others), tally.winners))
        write(entry)

    scribe.write = boast
    assert failures(bench.play_out()) == (bench.game.moves, "The host's scores are not the true ones")


def test_a_host_that_shows_false_scores_and_records_true_ones_fails_at_the_end(bench):
    def boast(message):
        if isinstance(message, Update) and (result := message.sight.result):
            scores = (replace(result.scores[0], tickets=99), *result.scores[1:])
            return replace(message, sight=replace(message.sight, result=replace(result, scores=scores)))
        return message

    for visitor in bench.visitors:
        visitor.incoming = boast
    assert failures(bench.play_out()) == (
        bench.game.moves,
        "The final scores that you were shown are not true",
    )


def test_a_host_that_ends_the_game_early_fails_there(bench, scribe):
    last = draw_two(bench)
    bench.game.result = table().play_out().game.result
    scribe.reveal()
    bench.game.result = None
    bench.pump()
    assert failures(bench) == (last, "The host ended the game before it was over")


def test_a_host_that_never_reveals_leaves_the_game_unverified():
    bench = table(host=Secretive)
    bench.play_until(lambda: bench.game.result)
    for visitor in bench.visitors:
        state = visitor.state
        assert (type(state), state.verdict.audit, state.record) == (Finished, Audit.UNVERIFIED, None)
        assert "not revealed its secret" in state.verdict.reason


def test_a_host_cannot_take_signatures_out_of_a_guests_copy():
    blue = table().play_out().visitors[0]
    blue.guest.receive(Endorsements((None, None, None), True))
    assert audit(blue.state.record).signed == blue.state.verdict.signed == (HOST, BLUE, GREEN)
