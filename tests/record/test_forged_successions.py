"""Each rule of format 2, broken alone: both verifiers stop at that very entry."""

import msgpack
import pytest
from cryptography.exceptions import InvalidSignature
from msgspec.structs import replace

from tests.fair.tables import BLUE, GREEN, HOST
from tests.record import second_verifier as second
from tests.record.games import saved
from tests.record.successions import YELLOW, opened_table, succeeded_table
from tests.record.test_forgery import changes
from ttr_qt.fair.draws import secret_commitment
from ttr_qt.fair.keys import Key, secret_key
from ttr_qt.fair.locks import lock
from ttr_qt.record.audit import audit, referee_for
from ttr_qt.record.entries import claim
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.verdict import Audit

OTHER = bytes(range(32))
NO_RIGHT = "A new host has no right to the table"
HOSTS_SHARE = "The host's share is not the one that it committed to"
IMPOSSIBLE = "A seat was handed over in a way that cannot be"
ONLY_SEALED = "Sealed moves, and only they, are locked"
SHARE_DUE = "The host adds a share to each draw once it has had a guest, and not before"


class Forger:
    """Stands at the first entry of a `kind` that has a `key`, with both verifiers brought up to it."""

    def __init__(self, kind, key="entry", game=succeeded_table, secret=None):
        self.bench = game()
        record = saved(self.bench).record
        entries = [msgpack.unpackb(raw) for raw in record.entries]
        place = next(n for n, each in enumerate(entries) if each["entry"] == kind and key in each)
        self.entry, self.reveal = entries[place], entries[-1]
        self.secret = self.reveal["secrets"][0]
        self.referee = referee_for(record, self.bench.match.map)
        self.history = second.History({"setup": record.setup, "map": record.map}, self.reveal)
        for raw in record.entries[:place]:
            self.referee.append(raw)
            self.history.add(raw)
        if secret:
            self.referee.secrets[len(self.referee.ledger.epochs)] = self.history.secrets[0] = secret

    def refusal(self, **changed):
        """The product's reason, or None if both verifiers take the entry."""
        raw = msgpack.packb(self.entry | changed)
        try:
            self.referee.append(raw)
        except Inconsistent as fault:
            with pytest.raises((AssertionError, InvalidSignature, ValueError)):
                self.history.add(raw)
            return fault.reason
        self.history.add(raw)
        return None

    def host(self, seats, signers, *, key=None, secret=None):
        """The true `host`, claimed for these seats and signed for by those."""
        table = self.bench
        keys = {each.guest.seat: each.guest.key for each in table.visitors} | {BLUE: table.match.scribe.key}
        key = key or self.entry["host"]["key"]
        signed = claim(self.referee.ledger.head, self.entry["number"], key, seats)
        return self.entry["host"] | {
            "key": key,
            "seats": seats,
            "signatures": [keys[seat].sign(*signed) for seat in signers],
            "proof": secret_key(secret or self.secret).sign(*signed),
        }


@pytest.mark.parametrize(
    ("kind", "key", "changed", "reason"),
    [
        ("moved", "lock", {"lock": None}, ONLY_SEALED),
        ("moved", "by", {"lock": bytes(260)}, ONLY_SEALED),
        ("announce", "commitment", {"commitment": None}, SHARE_DUE),
        ("draw", "share", {"share": OTHER}, HOSTS_SHARE),
        ("draw", "share", {"share": None}, HOSTS_SHARE),
        ("epoch", "host", {"host": None}, NO_RIGHT),
        ("epoch", "host", {"cause": "wound-back"}, NO_RIGHT),
        ("epoch", "host", {"number": 9}, NO_RIGHT),
        ("handover", "name", {"name": None}, IMPOSSIBLE),
        ("handover", "name", {"seat": GREEN}, IMPOSSIBLE),
        ("handover", "name", {"key": None, "name": None}, IMPOSSIBLE),
        ("handover", "name", {"seat": GREEN, "key": None, "name": None, "here": True}, IMPOSSIBLE),
        ("handover", "name", {"beside": 4}, IMPOSSIBLE),
        ("keyholder", "seat", {"seat": YELLOW}, "A bot is named as a keyholder"),
    ],
)
def test_an_entry_that_breaks_a_rule_is_refused(kind, key, changed, reason):
    assert Forger(kind, key).refusal() is None
    assert Forger(kind, key).refusal(**changed) == reason


def test_a_host_has_no_share_before_it_has_had_a_guest():
    assert Forger("announce", game=opened_table).refusal(commitment=OTHER) == SHARE_DUE
    assert Forger("draw", game=opened_table).refusal(share=OTHER) == HOSTS_SHARE


@pytest.mark.parametrize("false", [None, "secret", "salt", "move"])
def test_a_lock_must_open_with_the_games_secret_to_what_was_sealed(false):
    forger = Forger("moved", "lock")
    parts = {
        "secret": forger.secret,
        **forger.reveal["sealed"][0],
        false: "keep 0" if false == "move" else OTHER,
    }
    refusal = forger.refusal(lock=lock(parts["secret"], parts["salt"], parts["move"], bytes(12)))
    assert refusal == (false and "The tickets revealed for Yellow are not those that were sealed")


def test_no_part_of_a_new_hosts_credentials_can_be_changed():
    hosts = list(changes(Forger("epoch", "host").entry["host"]))
    assert len(hosts) == 7
    assert {Forger("epoch", "host").refusal(host=each) for each in hosts} == {NO_RIGHT}


@pytest.mark.parametrize(
    ("seats", "signers", "secret", "reason"),
    [
        ([BLUE], [BLUE], None, None),
        ([BLUE, GREEN], [BLUE, GREEN], None, None),
        ([BLUE], [GREEN], None, NO_RIGHT),
        ([HOST, BLUE], [BLUE, BLUE], None, NO_RIGHT),
        ([GREEN, BLUE], [GREEN, BLUE], None, NO_RIGHT),
        ([BLUE, BLUE], [BLUE, BLUE], None, NO_RIGHT),
        ([], [], None, NO_RIGHT),
        ([BLUE], [BLUE], OTHER, NO_RIGHT),
    ],
)
def test_a_new_host_needs_the_secret_and_the_word_of_each_seat_that_it_takes(seats, signers, secret, reason):
    forger = Forger("epoch", "host")
    assert forger.refusal(host=forger.host(seats, signers, secret=secret)) == reason


def test_a_new_host_cannot_sign_its_own_receipt():
    forger, own = Forger("epoch", "host"), Key(OTHER)
    host = forger.host([BLUE], [BLUE], key=own.public)
    assert (
        forger.refusal(host=host | {"receipt": own.sign("history", *forger.referee.ledger.extent)})
        == NO_RIGHT
    )


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("entry", "The host's secret is not the one that it committed to"),
        ("host", "The host changed the game's secret"),
    ],
    ids=["at the start", "at a new host"],
)
def test_the_secret_is_the_one_whose_key_is_in_the_setup(key, reason):
    assert Forger("epoch", key, secret=OTHER).refusal(commitment=secret_commitment(OTHER)) == reason


def test_only_the_last_host_signs_the_record():
    bench = succeeded_table()
    record, ledger = saved(bench).record, bench.match.ledger
    first_receipt = Forger("epoch", "host").entry["host"]["receipt"]
    others = [each.guest.key.sign("history", *ledger.extent) for each in bench.visitors]
    for signature in first_receipt, *others:
        assert audit(replace(record, signature=signature), bench.match.map).audit is Audit.FAILED
