"""Replays a finished game from its secrets, and says whether it holds."""

from collections.abc import Iterator

from cryptography.hazmat.primitives.kdf.scrypt import Scrypt
from msgspec.structs import replace

from ttr_qt.atlas import Map, parse_map
from ttr_qt.fair.keys import signed_by
from ttr_qt.phrases import Phrase
from ttr_qt.record.ledger import NOT_AS_SIGNED, Inconsistent, Ledger
from ttr_qt.record.record import Record, map_hash
from ttr_qt.record.referee import Comparison, Referee, Ruling, as_agreed
from ttr_qt.record.verdict import Audit, Gap, GapKind, Verdict

UNFINISHED = Phrase("The game is not finished, so its secrets are not revealed yet")


def audit(record: Record, game_map: Map | None = None, compare: Comparison | None = None) -> Verdict:
    try:
        if record.reveal() is None:
            return _unfinished(record)
        referee = referee_for(record, game_map or read_map(record))
        for ruling in rulings(referee, record):
            if compare:
                compare(referee, ruling)
        ledger = referee.ledger
        replayed = Verdict(
            Audit.VERIFIED,
            gaps=tuple(ledger.gaps),
            fingerprint=fingerprint(ledger.head),
            result=referee.game.result,
            draws=ledger.draws,
            hosts=tuple(ledger.holders.changes),
            keyholders=tuple(sorted(ledger.holders.keyholders)),
            practice=ledger.practice,
        )
        return countersigned(replayed, ledger, record)
    except Inconsistent as fault:
        return Verdict(Audit.FAILED, fault.reason, fault.move)


def countersigned(verdict: Verdict, ledger: Ledger, record: Record) -> Verdict:
    """The verdict on a finished game, given the seats' signatures that `record` now holds.

    A missing one is a gap: after a seat's last move, only its signature shows that it was told this ending.
    """
    if verdict.audit is Audit.FAILED:
        return verdict
    signed = signers(ledger, record)
    unsigned = (seat for seat, key in enumerate(ledger.keys) if key and seat not in signed)
    gaps = (
        *(gap for gap in verdict.gaps if gap.kind is not GapKind.UNSIGNED),
        *(Gap(GapKind.UNSIGNED, seat, ledger.moves, ledger.moves) for seat in unsigned),
    )
    return replace(verdict, audit=Audit.GAPS if gaps else Audit.VERIFIED, gaps=gaps, signed=signed)


def read_map(record: Record) -> Map:
    """Under the game's rules."""
    if (setup := Ledger(record.setup).setup).map_hash != map_hash(record.map):
        raise Inconsistent(Phrase("The map is not the one that the game was played on"), 0)
    return as_agreed(parse_map(record.map, Phrase("the game's map")), setup)


def referee_for(record: Record, game_map: Map) -> Referee:
    reveal = record.reveal()
    if reveal is None:
        raise ValueError(UNFINISHED)
    return Referee(game_map, record.setup, reveal.secrets, reveal.sealed)


def rulings(referee: Referee, record: Record) -> Iterator[Ruling]:
    yield from map(referee.append, record.entries)
    _check_host_signature(referee.ledger, record)


def signers(ledger: Ledger, record: Record) -> tuple[int, ...]:
    """The seats that put their name to the finished history."""
    if len(record.endorsements) != len(ledger.keys):
        raise Inconsistent(Phrase("The signatures do not match the seats"), ledger.moves)
    signed = []
    for seat, (key, signature) in enumerate(zip(ledger.keys, record.endorsements, strict=True)):
        if signature is not None and not (key and signed_by(key, signature, "endorse", ledger.head)):
            raise Inconsistent(
                Phrase("{name} signed a different game", name=ledger.holders.seats[seat].name), ledger.moves
            )
        if signature is not None or not (key or seat in ledger.holders.taken):
            signed.append(seat)
    return tuple(signed)


def fingerprint(head: bytes) -> str:
    """Two of some 10^8 games read alike, so the hash is a slow one: no host finds them while players wait."""
    slow = Scrypt(b"ttr-qt/fingerprint", length=32, n=4096, r=8, p=1).derive(head)
    digits = f"{int.from_bytes(slow) % 10**16:016}"
    return " ".join(digits[start : start + 4] for start in range(0, 16, 4))


def _check_host_signature(ledger: Ledger, record: Record) -> None:
    if not ledger.host_signed(record.signature):
        raise Inconsistent(NOT_AS_SIGNED, ledger.moves)


def _unfinished(record: Record) -> Verdict:
    ledger = Ledger(record.setup)
    for raw in record.entries:
        ledger.append(raw)
    _check_host_signature(ledger, record)
    return Verdict(Audit.UNVERIFIED, UNFINISHED, gaps=tuple(ledger.gaps), practice=ledger.practice)
