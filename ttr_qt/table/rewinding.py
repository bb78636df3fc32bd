"""What a guest does when the host's history parts from the one that it saw."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import astuple

from ttr_qt.fair.keys import signed_by
from ttr_qt.phrases import Phrase
from ttr_qt.record.journal import GameNotes, Receipt
from ttr_qt.record.ledger import Inconsistent, Ledger
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.table.state import Rewind


@dataclass
class Consent:
    always: bool = False
    """A spectator has nothing to lose, and may be a screen that nobody sits at."""
    accepted: Rewind | None = None
    in_advance: bool = False
    """Its player has just chosen this host's course, as the host of another."""
    protested: bool = False
    """The host has been shown the receipt, on this link."""
    left: dict[Rewind, Receipt] = field(default_factory=dict)
    """For each wind-back accepted since the program started, the history that was given up."""


class Parting(NamedTuple):
    """The first entry that differs, and the moves before it."""

    place: int
    moves: int


class Parted(Exception):
    """Nothing was noted. The player must answer the `question`, or else the host list these `rewinds`."""

    def __init__(self, question: Rewind | None, rewinds: Iterable[Rewind] = ()) -> None:
        self.question, self.rewinds = question, tuple(rewinds)


def accepted_rewinds(notes: GameNotes) -> list[Rewind]:
    return [Rewind(gap.last_move, gap.first_move) for gap in notes.own_gaps if gap.kind is GapKind.WOUND_BACK]


def as_gap(rewind: Rewind) -> Gap:
    return Gap(GapKind.WOUND_BACK, None, rewind.to_move, rewind.from_move)


def unlisted(rewinds: Iterable[Rewind], ledger: Ledger) -> list[Rewind]:
    """Those that no epoch owns up to. Guests saw more or less of what was lost, so only `to_move` counts."""
    listed = Counter(epoch.to_move for epoch in ledger.epochs if epoch.cause == "wound-back")
    left_out = []
    for rewind in rewinds:
        listed[rewind.to_move] -= 1
        if listed[rewind.to_move] < 0:
            left_out.append(rewind)
    return left_out


def wind_back(
    notes: GameNotes, ledger: Ledger, parting: Parting, consent: Consent, helped_until: int
) -> bool:
    """Drop what was seen from the parting on, or raise `Parted` or `Inconsistent` and change nothing.

    True if moves or draws are lost. `helped_until` is the last move for whose draw this seat spent a share.
    """
    place, to_move = parting
    assert notes.receipt
    if consent.always and not notes.spent and place < ledger.taken_back_at:
        # The history owns up to this by itself, and a spectator had no part in what was taken back.
        notes.seen, notes.own_gaps, notes.finished = notes.seen[:place], [], False
        return False
    proof = astuple(notes.receipt)[:-1]
    other_host = not signed_by(ledger.holders.host_key, notes.receipt.signature, "history", *proof)
    rewind, dropped = Rewind(notes.receipt.moves, to_move, other_host, ledger.moves), notes.seen[place:]
    answered = {announcement[: len(dropped[0].head)] for announcement in notes.spent}
    # Another copy of the same save differs only in the entries that hosting it added.
    lost = rewind.from_move > to_move or any(seen.events or seen.head in answered for seen in dropped)
    rewinds = accepted_rewinds(notes)
    if lost:
        rewinds.append(rewind)
    elif set(notes.spent) <= set(ledger.heads):
        # A wind-back is undone by a return to the very history that it gave up.
        for undone in unlisted(rewinds, ledger):
            left = consent.left.get(undone)
            if ledger.holds(left.length, left.head) if left else undone.from_move <= helped_until:
                rewinds.remove(undone)
    renewed = ledger.wound_back_since(notes.receipt.epoch)
    # A host that finished the game before this seat came back had no chance to open an epoch.
    if not ledger.revealed:
        if not consent.protested and ((lost and not renewed) or unlisted(rewinds, ledger)):
            raise Parted(None, rewinds)
        # A new host does not answer for what only a spectator saw at another's table.
        if lost and not renewed and not (consent.always and other_host):
            move = min(to_move + 1, rewind.from_move)
            raise Inconsistent(Phrase("The host changed a history that it had shown you"), move)
    if lost and not (consent.always or consent.in_advance) and consent.accepted != rewind:
        raise Parted(rewind)
    if lost:
        consent.left[rewind] = notes.receipt
    del notes.seen[place:]
    notes.own_gaps = [gap for gap in notes.own_gaps if gap.kind is not GapKind.WOUND_BACK]
    notes.own_gaps += map(as_gap, rewinds)
    notes.finished = False
    return lost
