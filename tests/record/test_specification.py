"""docs/reference/file-format.md says all that another program needs, and the docs keep up with the code."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from tests.record import second_verifier as second
from tests.record.games import FIXTURES, REFERENCE, eventful_table, offline_game, quiet_table, saved
from tests.record.successions import SECOND_FIXTURES, opened_table, seatless_table, succeeded_table
from ttr_qt.engine import events
from ttr_qt.engine.piles import TrainCards
from ttr_qt.engine.rules import RULEBOOK, STANDARD
from ttr_qt.fair import draws, hashing
from ttr_qt.fair.keys import Key, secret_key
from ttr_qt.fair.locks import lock
from ttr_qt.fair.pieces import piece
from ttr_qt.net import admission
from ttr_qt.record import custody, entries, journal, save, shapes
from ttr_qt.record.audit import audit, fingerprint
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.record.verdict import GapKind, Practice
from ttr_qt.table import evening, messages, room

SECRET, GAME_ID, SHARE_KEY, SALT, PRIVATE_KEY = (bytes(range(n, n + 32)) for n in range(0, 160, 32))
NONCE = SECRET[:12]
OF_FORMAT_TWO = [
    "public half of the secret's key",
    "piece(1, 3)",
    "piece(3, 1)",
    'lock(salt, "keep 3 17")',
    "seed with the host's share",
    "SIGN(private_key, claim)",
    "proof of the claim",
    "signature of the warrant",
    "proof of the warrant",
]
BOUNDS = (110, 109, 3 << 62, 5, 1, 100)


def vectors(encode, hashed, mac, chance, sign, fingerprint, cards, *format_two):
    shares = [mac(SHARE_KEY, "nth-share", n) for n in range(2)]
    seed = mac(SECRET, "round", GAME_ID, 7, *shares)
    below = chance(seed)
    return {
        'encode("move", "é", 258)': encode("move", "é", 258).hex(),
        'H("secret", secret)': hashed("secret", SECRET).hex(),
        "share 0": shares[0].hex(),
        "share 1": shares[1].hex(),
        'H("share", share 0)': hashed("share", shares[0]).hex(),
        'H("seal", salt, "keep 3 17")': hashed("seal", SALT, "keep 3 17").hex(),
        'SIGN(private_key, "endorse", game_id)': sign("endorse", GAME_ID).hex(),
        "fingerprint of the head game_id": fingerprint(GAME_ID).replace(" ", ""),
        "seed": seed.hex(),
        "below 110, 109, 3 * 2^62 (which starts again once), 5, 1, 100": " ".join(
            str(below(bound)) for bound in BOUNDS
        ),
        "six cards from a full deck": " ".join(cards(chance(seed))),
    } | {name: value.hex() for name, value in zip(OF_FORMAT_TWO, format_two, strict=True)}


def our_vectors():
    def cards(below):
        deck = TrainCards()
        return [str(deck.draw(below, [])) for _ in range(6)]

    def chance(seed):
        return draws.Draws(seed).below

    key, shares = Key(PRIVATE_KEY), [draws.nth_share(SHARE_KEY, n) for n in range(2)]
    claim, warrant = (
        entries.claim(GAME_ID, 2, key.public, (1, 3)),
        custody.Warrant.make(GAME_ID, SALT, key, SECRET),
    )
    return vectors(
        *(hashing.encode, hashing.digest, hashing.mac, chance, key.sign, fingerprint, cards),
        *(secret_key(SECRET).public, piece(SECRET, 1, 3), piece(SECRET, 3, 1)),
        *(lock(SECRET, SALT, "keep 3 17", NONCE), draws.round_seed(SECRET, GAME_ID, 7, [SALT, *shares])),
        *(key.sign(*claim), secret_key(SECRET).sign(*claim), warrant.signature, warrant.proof),
    )


def second_vectors():
    def cards(below):
        piles = second.Piles({"routes": [], "tickets": []}, {"rules": {"extra_tickets": True}, "youngest": 0})
        piles.below = below
        return [piles.card() for _ in range(6)]

    def sign(*parts):
        return key.sign(second.encode(*parts))

    key, secrets = Ed25519PrivateKey.from_private_bytes(PRIVATE_KEY), second.secret_key(SECRET)
    public, shares = (
        key.public_key().public_bytes_raw(),
        [second.mac(SHARE_KEY, "nth-share", n) for n in (0, 1)],
    )
    claim = second.encode("new-host", GAME_ID, 2, public, b"\1\3")
    warrant = second.encode("warrant", GAME_ID, SALT, public)
    return vectors(
        *(second.encode, second.hashed, second.mac, second.chance, sign, second.fingerprint, cards),
        *(secrets.public_key().public_bytes_raw(), second.piece(SECRET, 1, 3), second.piece(SECRET, 3, 1)),
        *(
            second.lock(SECRET, SALT, "keep 3 17", NONCE),
            second.mac(SECRET, "round", GAME_ID, 7, SALT, *shares),
        ),
        *(key.sign(claim), secrets.sign(claim), key.sign(warrant), secrets.sign(warrant)),
    )


def page(name):
    return (REFERENCE / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("computed", [our_vectors, second_vectors])
def test_the_published_vectors_hold(computed):
    block = page("file-format.md").split("```text\n")[1].split("```")[0]
    assert dict(re.findall(r"^(\S.*)\n    (.*)$", block, re.MULTILINE)) == computed()


def drawn_in(replay):
    drawn = []
    for event in (event for step in replay.steps for event in step.events):
        if isinstance(event, events.CardDealt | events.CardDrawn | events.CardLaid):
            drawn.append(str(event.card))
        elif isinstance(event, events.TunnelFlipped):
            drawn += map(str, event.cards)
        elif isinstance(event, events.TicketsDrawn):
            drawn += event.tickets
    return drawn


def check_against_the_second_verifier(content):
    record = SAVE_FILE.unwrap(content, "game").record
    replay = Replay(record)
    verdict, history = audit(record, replay.map), second.verify(content)
    assert (history.piles.drawn, history.piles.first) == (drawn_in(replay), replay.steps[0].views[None].turn)
    assert second.fingerprint(history.head) == verdict.fingerprint.replace(" ", "")
    assert history.gaps == {(gap.kind, gap.seat) for gap in verdict.gaps}
    assert Practice(history.take_backs, bool(history.repeated)) == verdict.practice
    assert history.seats.names == [seat.name for seat in replay.seats]
    if history.second:
        assert history.hosts == [(change.move, change.seats) for change in verdict.hosts]
        assert history.seats.keyholders == set(verdict.keyholders)
    return replay


def test_the_second_verifier_recomputes_games_with_guests_missed_shares_and_epochs(version):
    verdict = eventful_table(version).host.stage.state().verdict
    assert {gap.kind for gap in verdict.gaps} >= {
        GapKind.SHARE_MISSING,
        GapKind.WOUND_BACK,
        GapKind.NEW_COMPUTER,
    }
    assert verdict.hosts
    fixture = {1: FIXTURES, 2: SECOND_FIXTURES}[version] / "finished.ttr"
    for content in quiet_table(version).disk, eventful_table(version).disk, fixture.read_bytes():
        assert content[8:10] == version.to_bytes(2)
        check_against_the_second_verifier(content)


@pytest.mark.parametrize(
    ("game", "hosts", "keyholders", "gaps"),
    [
        (succeeded_table, [(1,)], (0, 1, 2), {("stand-in", 0), ("redrawn", None), ("away", 0)}),
        (
            seatless_table,
            [(), (1,)],
            (0, 1, 3),
            {("hot-seat", 3), ("hot-seat", 2), ("stand-in", 2), ("unsigned", 0)},
        ),
        (opened_table, [], (0,), set()),
    ],
)
def test_the_second_verifier_follows_seats_and_tables_that_change_hands(game, hosts, keyholders, gaps):
    replay, verdict = check_against_the_second_verifier(game().disk), game().host.stage.state().verdict
    assert ([change.seats for change in verdict.hosts], verdict.keyholders) == (hosts, keyholders)
    assert {(gap.kind, gap.seat) for gap in verdict.gaps} >= gaps
    assert "Latecomer" in [seat.name for seat in replay.seats]


def test_the_second_verifier_recomputes_every_way_that_cards_and_tickets_come():
    games = [("europe", 5, "random", 0, STANDARD), ("europe", 3, "easy", 0, RULEBOOK)]
    games += [("usa", 4, "random", 1, STANDARD), ("aegean", 5, "random", 2, STANDARD)]
    met = set()
    for game in games:
        replay = check_against_the_second_verifier(SAVE_FILE.wrap(Save(offline_game(*game))))
        met |= {type(event) for step in replay.steps for event in step.events}
        tickets = [each for each in drawn_in(replay) if isinstance(each, int)]
        met |= {"a returned ticket"} if len(set(tickets)) < len(tickets) else set()
    assert met >= {events.Reshuffled, events.DisplayCleared, events.TunnelDeclined, "a returned ticket"}


@pytest.mark.parametrize(
    ("map_name", "chosen"),
    [
        ("europe", {"ticket_set": "mega", "draw_tickets": 5}),
        ("europe", {"ticket_set": "big-cities"}),
        ("usa", {"ticket_set": "mega", "opening_regular": 2}),
    ],
)
def test_the_second_verifier_recomputes_ticket_sets_and_house_terms(map_name, chosen):
    record = offline_game(map_name, 2, "random", 1, replace(STANDARD, cars=12, **chosen))
    assert check_against_the_second_verifier(SAVE_FILE.wrap(Save(record))).rules.vary_the_board


def test_the_second_verifier_notices_a_forgery(version):
    record = saved(quiet_table(version)).record
    swapped = replace(record, endorsements=(None, *record.endorsements[:0:-1]))
    with pytest.raises(InvalidSignature):
        second.verify(SAVE_FILE.wrap(Save(swapped)))


def test_the_second_verifier_imports_nothing_of_ours():
    nodes = list(ast.walk(ast.parse(Path(second.__file__).read_text(encoding="utf-8"))))
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert not {name.partition(".")[0] for name in imported} & {"ttr_qt", "tests"}


STORED = [
    *get_args(entries.Entry),
    *(entries.Setup, entries.Seat, entries.Share, entries.Sealed, entries.Tally, Record),
    *(Save, save.Hosting, save.Secrets, save.Door, save.Summary),
    *(journal.Journal, journal.GameNotes, journal.Receipt, journal.Beside),
    *(entries.NewHost, save.SeatSecrets, custody.Custody, custody.Charter),
]
SENT = [
    *get_args(messages.GuestMessage | messages.HostMessage),
    *(admission.Greeting, admission.Sign, admission.Knock, admission.Challenge, admission.Confirm),
    *(admission.Admit, messages.SentRoom, room.Place, messages.SentOptions, room.ChatLine),
    *(evening.Evening, evening.Standing, evening.Nudge, shapes.Sight, shapes.Player, shapes.Score),
    *get_args(shapes.Event),
    *(admission.Credentials, custody.Warrant),
]


@pytest.mark.parametrize(("name", "kinds"), [("file-format.md", STORED), ("protocol.md", SENT)])
def test_every_kind_and_key_is_on_its_page(name, kinds):
    words = {
        word
        for shape in kinds
        for word in (*shape.__struct_encode_fields__, shape.__struct_config__.tag)
        if word
    }
    assert not words - set(re.findall(r"`(\w+)`", page(name)))
