"""Altered programs in the new roles. Everyone else is the real thing."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.fair.doubles import LaxLedger, LaxReferee
from tests.succession.room import Computer, Room, course_of, scribe_of
from tests.succession.stories import agreed_verdict, kinds, succeed
from tests.table.bench import SHORT
from ttr_qt.engine import DrawBlind, Rules, events
from ttr_qt.fair.draws import Draws, nth_share, round_seed
from ttr_qt.fair.keys import Key
from ttr_qt.record.audit import audit
from ttr_qt.record.custody import Warrant
from ttr_qt.record.entries import Draw, Epoch, Moved, NewHost, Resumed, Reveal, Tally
from ttr_qt.record.journal import Journal
from ttr_qt.record.packing import pack, unpack
from ttr_qt.record.save import SeatSecrets
from ttr_qt.table import messages as m
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.state import Closed, Rewind
from ttr_qt.table.succession.candidate import Inheritance
from ttr_qt.table.succession.pages import pages_of


def altering(kind, change):
    return lambda message: change(message) if isinstance(message, kind) else message


def with_keyholder(seats="Red,Blue,Green,Yellow", **more):
    """Blue has the secret."""
    room = Room(seats, **more).play_to(6)
    room["Red"].game.tenure.give_spare_key(1)
    return room.wait(1).play_to(12)


def lax(scribe):
    scribe.ledger.__class__, scribe.referee.__class__ = LaxLedger, LaxReferee
    return scribe


def take_over(computer, scribe, receipt=None):
    notes = computer.guests[0].journal.game
    seat = SeatSecrets(computer.guests[0].key.private, notes.share_key)
    scribe.take_over([seat], receipt or notes.receipt.signature)
    return scribe


def open_table(computer, scribe):
    """Beside its seat as a guest, on a computer of its own."""
    room, charter = computer.room, computer.guests[0].journal.custody.charter
    room.computers.append(rogue := Computer(room, "Rogue"))
    inheritance = Inheritance(scribe, course_of(scribe), charter, frozenset())
    rogue.host = Host(GameStage.inherit(rogue._company(rogue._new_door(charter.family)), inheritance))
    rogue.moves = list
    rogue.settle()
    return rogue


# False pieces and locks


def test_a_false_piece_is_ignored_and_a_true_one_still_serves():
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    red, blue, green, yellow = room
    red.die(), yellow.die()
    green.outgoing = altering(m.Gift, lambda gift: replace(gift, piece=bytes(32)))
    blue.go_on_without_host()
    assert not room.wait(10).hosts and blue.guests[0].journal.custody.secret is None
    yellow.come_back()
    agreed_verdict(room.wait(5).play_out())


def test_a_host_that_deals_false_pieces_fails_its_audit():
    room = Room()
    red, blue, green = room
    blue.incoming = altering(m.Entrust, lambda given: replace(given, pieces=given.pieces[::-1]))
    room.play_out()
    assert (blue.state.verdict.audit, "false pieces" in blue.state.verdict.reason) == ("failed", True)
    assert kinds(green.state.verdict) == kinds(audit(red.state.record, room.map)) == {"unsigned"}


def test_a_false_spare_key_is_refused_at_once():
    room = Room("Red,Blue", spare_key=True)
    room["Blue"].incoming = altering(m.Entrust, lambda given: replace(given, secret=bytes(32)))
    assert "secret is impossible" in room.wait(1)["Blue"].state.why.text


@pytest.mark.parametrize("host_stays", [True, False])
def test_a_host_that_writes_a_false_lock_is_caught_at_the_end_or_by_its_successor(host_stays):
    room = Room()
    red, blue, _ = room
    scribe = lax(red.game.match.scribe)
    write = scribe.write
    scribe.write = lambda entry: write(
        replace(entry, lock=entry.lock[::-1]) if isinstance(entry, Moved) and entry.lock else entry
    )
    if host_stays:
        room.play_out()
    else:
        room.play_to(8)
        red.die()
        blue.go_on_without_host()
        assert isinstance(room.wait(5)["Blue"].state, Closed) and not room.hosts
    assert (blue.state.verdict.audit, blue.state.verdict.move) == ("failed", 1)


# False histories


def a_move_of_the_old_hosts_made_up(blue):
    scribe = lax(scribe_of(blue))
    scribe.move(scribe.game.turn, DrawBlind(), "timer")
    return take_over(blue, scribe)


def cut_short(blue):
    update = [each for each in blue.heard if isinstance(each, m.Update)][-6]
    entries = blue.guests[0].journal.custody.entries[: update.start + len(update.entries)]
    return take_over(blue, scribe_of(blue, entries=entries), update.signature)


def with_anothers_seat(blue):
    scribe = lax(scribe_of(blue))
    honest = take_over(blue, scribe_of(blue)).ledger.epochs[-1]
    host = honest.host
    scribe.referee.secrets.append(scribe.referee.secret)
    scribe.write(
        replace(honest, host=NewHost(host.key, (0, 1), host.signatures * 2, host.proof, host.receipt))
    )
    return scribe


def with_a_new_secret(blue):
    scribe = lax(take_over(blue, scribe_of(blue)))
    scribe.referee.secrets.append(scribe.referee.secret)
    scribe.write(Epoch(scribe.ledger.epoch + 1, bytes(32), "wound-back"))
    return scribe


def under_the_true_hosts_name(blue):
    """The true history, relayed."""
    scribe = scribe_of(blue)
    scribe.sign = lambda: blue.guests[0].journal.game.receipt.signature
    return scribe


FORGERIES = [a_move_of_the_old_hosts_made_up, cut_short, with_anothers_seat, with_a_new_secret]


@pytest.mark.parametrize("forge", [*FORGERIES, under_the_true_hosts_name])
def test_a_claimant_with_a_false_history_is_ignored_and_leaves_no_mark(forge):
    room = with_keyholder()
    red, blue, green, _ = room
    scribe, journal = forge(blue), pack(green.guests[0].journal)
    red.die(), blue.die()
    blue.come_back().calls = list
    rogue = open_table(blue, scribe)
    rogue.game.match.owning_up.notice_other_course = lambda *_: None
    rogue.game.tenure.meet = lambda course: True
    room.wait(2)
    assert any(isinstance(each, m.Update) for each in green.heard[-8:]), "it never got a hearing"
    assert pack(green.guests[0].journal) == journal and green.state.vacancy and not green.guests[0].ending
    rogue.die()
    del blue.calls
    red.come_back()
    assert agreed_verdict(room.play_out()).audit == "verified"


def test_a_claimant_that_owns_up_to_dropping_moves_must_ask_and_is_never_verified():
    room = with_keyholder()
    red, blue, green, yellow = room
    red.die()
    rogue = open_table(blue, cut_short(blue))
    rogue.game.tenure.meet = lambda course: True
    blue.die()
    assert [type(each.state) for each in (room.wait(2)["Green"], yellow)] == [Rewind, Rewind]
    green.accept_rewind(), yellow.accept_rewind()
    del rogue.moves
    assert "wound-back" in kinds(agreed_verdict(room.play_out()))


def a_move_against_the_rules(blue):
    """All that is public in it holds. Only replaying it shows the fault."""
    scribe = lax(take_over(blue, scribe_of(blue)))
    scribe.ledger.append(raw := pack(Moved(0, "station 0 red 9 0", "stand-in")))
    scribe.entries.append(raw)
    return scribe


@pytest.mark.parametrize(
    "forge", [a_move_of_the_old_hosts_made_up, with_anothers_seat, a_move_against_the_rules]
)
def test_a_false_history_given_to_a_candidate_is_passed_over(forge):
    room = with_keyholder()
    red, blue, green, _ = room
    false, seen = pages_of(course_of(forge(blue))), green.saw
    pages = iter(false)
    gift = blue.guests[0].heir.gift_for
    blue.guests[0].heir.gift_for = lambda warrant: [gift(warrant)[0], *pages]
    red.die()
    succeed(green)
    assert next(pages, None) is None and green.saw == seen and len(green.ledger.holders.changes) == 1
    agreed_verdict(room.play_out())


@pytest.mark.parametrize("secrets", ["none", "false", "true"])
def test_a_false_ending_given_to_a_candidate_is_not_laid_on_the_honest_host(secrets):
    room = with_keyholder("Red,Blue,Green")
    red, blue, green = room
    scribe = take_over(blue, scribe_of(blue))
    told = {"none": (), "false": (bytes(32),), "true": (scribe.referee.secret,)}[secrets]
    scribe.ledger.append(raw := pack(Reveal(told, (), Tally((), ()))))
    scribe.entries.append(raw)
    blue.guests[0].heir.gift_for = lambda warrant: [m.Gift(), *pages_of(course_of(scribe))]
    red.die()
    green.go_on_without_host()
    room.wait(5)
    assert (bool(green.host), green.finished) == (secrets == "true", False)
    red.come_back()
    agreed_verdict(room.wait(5).play_out())


def bring(blue, scribe, spans=()):
    """As a guest's protest."""
    guest = blue.guests[0]
    receipt = replace(guest.journal.game.receipt, signature=scribe.sign())
    guest.outbox += [m.Rewinds(spans), *pages_of(course_of(scribe)), m.Enter("Blue", receipt=receipt)]
    blue.settle()
    blue.room.wait(5)


@pytest.mark.parametrize("excess", ["epoch", "entries"])
def test_a_history_that_no_play_could_make_is_not_taken_up(excess):
    room = Room("Red,Blue", spare_key=True).play_to(6)
    red, blue = room
    scribe = take_over(blue, scribe_of(blue))
    scribe.move(scribe.game.turn, DrawBlind(), "timer")
    if excess == "epoch":
        scribe.open_epoch("wound-back", after=2**31 - 3)
    for _ in range(3100 * (excess == "entries")):
        scribe.write(Resumed(bytes(32)))
    length = red.ledger.length
    bring(blue, scribe)
    assert (red.ledger.length, blue.guests[0].ending.trouble) == (length, "bad-message")


def test_a_keyholder_cannot_fill_the_history_with_wind_backs():
    room = with_keyholder()
    for attempt in range(5):
        scribe = take_over(room["Blue"], scribe_of(room["Blue"]))
        bring(room["Blue"], scribe, tuple((900, 32 * attempt + n) for n in range(32)))
    assert 32 <= len(room["Red"].ledger.epochs) <= 65


# Claims


@pytest.mark.parametrize("unattended", [False, True])
def test_a_claim_to_a_live_table_takes_nobody_from_it(unattended):
    room = with_keyholder(unattended=unattended)
    red, blue, green, yellow = room
    rogue = open_table(blue, take_over(blue, scribe_of(blue)))
    rogue.calls = list
    rogue.outgoing = altering(m.History, lambda history: replace(history, guests=(0, 2, 3)))
    blue.die()
    room.wait(10)
    assert red.state.rival.hosts == ("Blue",) and not red.state.halted
    assert {wire.called for wire in room.wires} == {red} and green.state.online and yellow.state.online
    rogue.die(), blue.come_back()
    assert agreed_verdict(room.play_out()).hosts == ()


def test_a_history_that_a_keyholder_brings_to_a_live_table_does_not_replace_it():
    room = with_keyholder()
    red, blue, *_ = room
    scribe = take_over(blue, scribe_of(blue))
    scribe.move(scribe.game.turn, DrawBlind(), "timer")
    moves = red.ledger.moves
    bring(blue, scribe)
    assert (room.wait(2)["Red"].ledger.moves, red.ledger.holders.changes, red.state.rival) == (
        moves,
        [],
        None,
    )
    assert kinds(agreed_verdict(room.play_out())) == {"wound-back"}


@pytest.mark.parametrize("has_secret", [False, True])
def test_a_removed_guest_cannot_take_the_table(has_secret):
    room = with_keyholder() if has_secret else Room("Red,Blue,Green,Yellow").play_to(12)
    red, blue, green, yellow = room
    journal = unpack(pack(blue.guests[0].journal), Journal)
    red.game.remove(1)
    room.wait(1).play_to(16)
    red.die()
    blue._forget()
    blue.sit([journal])
    blue.go_on_without_host()
    room.wait(10)
    assert not room.hosts
    if has_secret:
        scribe = lax(scribe_of(blue, entries=green.guests[0].journal.custody.entries))
        rogue = open_table(blue, take_over(blue, scribe, green.guests[0].journal.game.receipt.signature))
        assert not room.wait(2)["Green"].state.online
        rogue.die()
    else:
        assert journal.custody.secret is None
    blue.die()
    assert [each.seats for each in agreed_verdict(succeed(yellow).play_out()).hosts] == [(3,)]


def test_a_stranger_is_believed_by_nobody():
    room = Room().play_to(6)
    heir, setup = room["Blue"].guests[0].heir, room["Red"].ledger.setup
    (true,) = room["Red"].host.warrants(bytes(32))
    made_up = Warrant.make(setup.game_id, bytes(32), Key(bytes(32)), bytes(32))
    moved = replace(true, certificate=b"x" * 32)
    assert heir.believes(true, hosting=True)
    assert not any(heir.believes(each, hosting=role) for each in (made_up, moved) for role in (True, False))


def test_a_piece_taken_without_hosting_is_named_by_its_giver():
    room = Room("Red,Blue,Green,Yellow").play_to(10)
    red, blue, green, _ = room
    blue.outgoing = altering(m.Gave, lambda report: None)
    room.split([red], [blue, green])
    blue.go_on_without_host()
    room.until(lambda: blue.guests[0].journal.custody.secret, playing=False)
    blue.candidate = None
    green.die()
    room.heal()
    green.come_back()
    assert agreed_verdict(room.play_out()).keyholders == (0, 1)
    assert not green.guests[0].journal.custody.gifts


def test_both_people_at_a_keyholders_computer_are_named():
    room = Room("Red,Blue,Green,Blue").play_to(6)
    room["Red"].game.tenure.give_spare_key(3)
    assert room.wait(1)["Green"].state.keyholders == (0, 1, 3)


def test_a_guest_cannot_name_another_as_a_keyholder_or_win_the_secret_by_naming_itself():
    room = Room("Red,Blue,Green").play_to(6)
    red, blue, green = room
    guest, game_id = blue.guests[0], red.game.game_id
    own = Warrant.make(game_id, bytes(32), guest.key, None)
    guest.outbox += [m.Gave(replace(own, key=green.guests[0].key.public)), m.Gave(own)]
    blue.settle()
    assert room.wait(1).play_to(12)["Red"].state.keyholders == (0, 1)
    assert guest.journal.custody.secret is None


def test_the_secrets_key_opens_the_history_and_no_seat():
    room = Room().play_out()
    host, link = room["Red"].host, object()
    key = host.game.tenure.key.public
    host.rematch(grows=True)
    host.earlier[0].match.acknowledged.clear()
    host.connect(link, key, protocol=m.PROTOCOL)
    host.receive(link, m.Enter("Thief"))
    assert key not in host.stage.keys and host.peers.get(link) is None


# Foresight


def first_number(seed):
    return Draws(seed).below(1 << 30)


@pytest.mark.parametrize("older_save", [False, True])
def test_a_keyholder_that_is_the_only_contributor_foresees_no_draw(older_save):
    """It has the secret and its own share, and after an older save the host's shares of the first time."""
    room = Room("Red,Blue", spare_key=True, options=replace(SHORT, rules=Rules(cars=20))).play_to(6)
    red, blue = room
    save, custody = red.save, blue.guests[0].journal.custody
    room.play_to(30)
    known = [each.entry.share for each in red.game.match.scribe.rulings if isinstance(each.entry, Draw)]
    if older_save:
        red.die()
        red.save, red.saw = save, None
        red.come_back()
        room.wait(1)["Blue"].accept_rewind()
    start, tried = len(room.wait(1)["Red"].game.match.scribe.rulings), 0
    room.play_to(red.ledger.moves + 24)
    notes, rulings = blue.guests[0].journal.game, red.game.match.scribe.rulings
    mine = {nth_share(notes.share_key, number) for number in range(len(notes.spent))}
    draws = [(place, each.entry) for place, each in enumerate(rulings) if isinstance(each.entry, Draw)]
    for number, (place, draw) in enumerate(draws):
        if place >= start:
            (share,) = (each.share for each in draw.shares)
            true = first_number(round_seed(custody.secret, notes.game_id, number, [draw.share, share]))
            guesses = ([share], *([each, share] for each in known))
            assert share in mine
            assert true not in {
                first_number(round_seed(custody.secret, notes.game_id, number, g)) for g in guesses
            }
            known.append(draw.share)
            tried += 1
    assert tried > 8


def test_the_same_share_and_secret_give_other_cards_under_another_share_of_the_hosts():
    cards = Counter()
    for attempt in range(12):
        room = Room("Red,Blue", spare_key=True).play_to(2)
        match = room["Red"].game.match
        match.scribe.entropy = lambda size, attempt=attempt: bytes([attempt]) * size
        room.bot.choose = lambda view, history: DrawBlind()
        room.play_to(3)
        cards.update(e.card for e in match.scribe.rulings[-1].events if isinstance(e, events.CardDrawn))
    assert cards.total() == 12 and len(cards) > 3


@pytest.mark.parametrize("excuse", ["wound-back", "new-host"])
def test_a_host_that_redraws_until_it_likes_the_card_has_each_try_listed(excuse):
    room = Room().play_to(3)
    match = room["Red"].game.match
    dealer, tries = match.dealer, iter(range(7))
    draw = dealer._draw

    def redraw():
        if next(tries, None) is None:
            return draw()
        match.scribe.move_house() if excuse == "new-host" else match.scribe.open_epoch(excuse)
        dealer._shares, dealer._waiting_since = {}, None
        return None

    dealer._draw = redraw
    verdict = agreed_verdict(room.play_out())
    redrawn = [gap.first_move for gap in verdict.gaps if gap.kind == "redrawn"]
    assert (verdict.audit, verdict.draws.redrawn, len(set(redrawn))) == ("gaps", 7, 1) and redrawn[0] > 3
