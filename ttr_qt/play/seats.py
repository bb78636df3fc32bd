"""The journals with which a computer sits down as a guest, after it has hosted or not."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ttr_qt.errors import Failure
from ttr_qt.record.audit import read_map
from ttr_qt.record.custody import Charter
from ttr_qt.record.journal import JOURNAL_FILE, Journal
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.scribe import Scribe
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.storage.saves import read_save
from ttr_qt.table.succession.stepping_down import as_guests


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


def _caught_up(party: list[HeldJournal]) -> list[HeldJournal]:
    """If this computer has hosted the game since, its save has seen more than its journals."""
    journal = party[0].journal
    if not (journal.game and (custody := journal.custody) and custody.hosted_in):
        return party
    with contextlib.suppress(Failure, Inconsistent):
        save = read_save(Path(custody.hosted_in))
        if save.record.setup == journal.game.setup and save.finished:
            journal.game.finished = True
        elif save.record.setup == journal.game.setup and (hosting := save.hosting):
            scribe = Scribe.resume(read_map(save.record), save.record, hosting.secrets, os.urandom)
            charter = replace(custody.charter, stand_ins=hosting.stand_ins, leads=hosting.leads)
            guests = hold_as_guests(scribe, charter, journal.certificate, journal.addresses, party)
            return [each for each in guests if isinstance(each, HeldJournal)] or party
    return party


def hold_as_guests(
    scribe: Scribe,
    charter: Charter,
    certificate: bytes,
    addresses: Sequence[tuple[str, int]],
    held: Sequence[HeldJournal],
) -> list[HeldJournal | Journal]:
    """A host's people get their journals, on disk. One that had no seat watches, and needs no file."""
    files, keys = {each.journal.key: each for each in held}, {each.key for each in scribe.secrets().seats}
    for path, journal in journals():
        mine = journal.key in keys - files.keys() and journal.game and journal.game.setup == scribe.raw_setup
        if mine and (opened := HeldJournal.open_if_free(path)):
            files[journal.key] = opened
    guests: list[HeldJournal | Journal] = []
    for journal in as_guests(
        scribe, charter, certificate, {key: each.journal for key, each in files.items()}
    ):
        journal.addresses = list(addresses)
        if journal.spectator:
            return [journal]
        guests.append(file := files.get(journal.key) or HeldJournal.create(journal))
        file.journal = journal
        file.keep_map(scribe.map.source)
        file.write(JOURNAL_FILE.wrap(journal))
    return guests
