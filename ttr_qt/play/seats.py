"""The journals with which a computer sits down as a guest, after it has hosted or not."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ttr_qt.errors import Failure
from ttr_qt.fair.certificates import certificate_hash
from ttr_qt.record.audit import read_map
from ttr_qt.record.custody import Charter
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.save import Save
from ttr_qt.record.scribe import Scribe
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.storage.saves import read_save
from ttr_qt.table.succession.stepping_down import as_guests

MOST_ADDRESSES = 8
"""That a journal remembers of its table."""


def with_party(held: HeldJournal) -> list[HeldJournal]:
    """This journal first, and those of all who shared its window. Each is brought up to date."""
    notes, party = held.journal.game, [held]
    if notes and held.journal.in_play:
        beside = (
            path
            for path, other in journals()
            if other.party == held.journal.party and other.in_play and not other.spectator
            if other.game and other.game.setup == notes.setup and other.key != held.journal.key
        )
        party += filter(None, map(HeldJournal.open_if_free, beside))
    return _caught_up(party)


def hosted_since(journal: Journal) -> tuple[Path, Save] | None:
    """If this computer has gone on to host the journal's game: its save, which has seen more."""
    if journal.game and (custody := journal.custody) and custody.hosted_in:
        with contextlib.suppress(Failure):
            if (save := read_save(path := Path(custody.hosted_in))).record.setup == journal.game.setup:
                return path, save
    return None


def _caught_up(party: list[HeldJournal]) -> list[HeldJournal]:
    journal = party[0].journal
    if not (hosted := hosted_since(journal)):
        return party
    _, save = hosted
    assert journal.game and journal.custody
    if save.finished:
        for held in party:
            assert held.journal.game
            held.journal.game.finished = True
    elif (hosting := save.hosting) and hosting.door:
        with contextlib.suppress(Failure, Inconsistent):
            scribe = Scribe.resume(read_map(save.record), save.record, hosting.secrets, os.urandom)
            charter = replace(journal.custody.charter, stand_ins=hosting.stand_ins, leads=hosting.leads)
            # Pinned to its own table, it takes any other for a claimant, even the one that it once joined.
            certificate = certificate_hash(hosting.door.certificate)
            guests = hold_as_guests(scribe, charter, certificate, journal.addresses, party)
            if seated := [each for each in guests if isinstance(each, HeldJournal)]:
                for held in set(party) - set(seated):
                    held.release()
                return seated
    return party


def hold_own_journals(scribe: Scribe, held: list[HeldJournal]) -> None:
    """Add to `held` the journals that this host's seats had as guests, if no other copy has them."""
    keys = {each.key for each in scribe.secrets().seats} - {each.journal.key for each in held}
    own = (
        path
        for path, journal in journals()
        if journal.key in keys and journal.game and journal.game.setup == scribe.raw_setup
    )
    held += filter(None, map(HeldJournal.open_if_free, own))


def hold_as_guests(
    scribe: Scribe,
    charter: Charter,
    certificate: bytes,
    addresses: Sequence[tuple[str, int]],
    held: list[HeldJournal],
) -> Sequence[HeldJournal | Journal]:
    """A host's people get their journals, on disk. One that had no seat watches, and needs no file.

    Each file that is opened is added to `held`, even if writing then fails.
    """
    hold_own_journals(scribe, held)
    files = {each.journal.key: each for each in held}
    guests = as_guests(scribe, charter, certificate, {key: each.journal for key, each in files.items()})
    for journal in guests:
        # A command that is run again still names the address at which it first joined.
        earlier = files[journal.key].journal.addresses if journal.key in files else []
        journal.addresses = list(dict.fromkeys([*addresses, *earlier]))[:MOST_ADDRESSES]
        if journal.spectator:
            return [journal]
        if journal.key in files:
            files[journal.key].journal = journal
        else:
            held.append(files.setdefault(journal.key, HeldJournal.create(journal)))
    for journal in guests:
        files[journal.key].keep_map(scribe.map.source)
        files[journal.key].write(JOURNAL_FILE.wrap(journal))
    return [files[journal.key] for journal in guests]
