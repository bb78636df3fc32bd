"""A verdict, for people and as JSON."""

from collections.abc import Sequence

from ttr_qt.engine import Result
from ttr_qt.record.packing import Malformed
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Audit, Verdict

_HEADLINES = {
    Audit.VERIFIED: "every move was legal and every card was drawn fairly",
    Audit.GAPS: "the game is consistent, with these interruptions",
}


def names_in(record: Record) -> Sequence[str]:
    """Empty if its setup cannot be read, which the audit reports."""
    try:
        return [seat.name for seat in record.seats()]
    except Malformed:
        return []


def finishing_order(result: Result) -> list[int]:
    seats = range(len(result.scores))
    return sorted(seats, key=lambda seat: (seat not in result.winners, -result.scores[seat].total))


def exit_status(verdict: Verdict) -> int:
    return 0 if verdict.audit in (Audit.VERIFIED, Audit.GAPS) else 1


def verdict_json(verdict: Verdict, names: Sequence[str]) -> dict[str, object]:
    report: dict[str, object] = {
        "audit": verdict.audit.value,
        "result": verdict.result and verdict.result.to_json(names),
        "fingerprint": verdict.fingerprint or None,
        "signed": [names[seat] for seat in verdict.signed],
        "keyholders": [names[seat] for seat in verdict.keyholders],
        "hosts": [{"move": each.move, "seats": list(each.seats)} for each in verdict.hosts],
        "practice": bool(verdict.practice),
        "take_backs": verdict.practice.take_backs,
        "played_on": verdict.practice.played_on,
        "gaps": [
            {
                "kind": gap.kind.value,
                "seat": gap.seat,
                "first_move": gap.first_move,
                "last_move": gap.last_move,
                "text": gap.describe(names),
            }
            for gap in verdict.gaps
        ],
    }
    return report | {"reason": verdict.reason, "move": verdict.move} if verdict.reason else report


def describe_verdict(verdict: Verdict, names: Sequence[str]) -> str:
    where = "" if verdict.move is None else f" (move {verdict.move})"
    lines = [f"Audit: {verdict.audit.value}: {_HEADLINES.get(verdict.audit, verdict.reason)}{where}"]
    lines += [f"  - {gap.describe(names)}" for gap in verdict.gaps]
    if verdict.practice.played_on:
        lines.append("A practice game: it was played on from a turn of another game")
    if count := verdict.practice.take_backs:
        lines.append(f"A practice game: {count} {'turn was' if count == 1 else 'turns were'} taken back")
    for change in verdict.hosts:
        host = ", ".join(names[seat] for seat in change.seats) or "A computer with no seat"
        lines.append(f"{host} took the table over at move {change.move}")
    if verdict.fingerprint:
        lines.append(f"Fingerprint: {verdict.fingerprint}")
        lines.append(f"Signed by: {', '.join(names[seat] for seat in verdict.signed) or 'the host alone'}")
    if result := verdict.result:
        for seat in finishing_order(result):
            winner = " (winner)" * (seat in result.winners)
            lines.append(f"{result.scores[seat].total:5}  {names[seat]}{winner}")
    return "\n".join(lines)
