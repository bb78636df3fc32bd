"""What the check of a game cannot vouch for, in words."""

from collections.abc import Sequence

from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.ui.kit.language import tr


def gap_words(gap: Gap, names: Sequence[str]) -> str:
    # In the log, a "draw" would be read as a player's move.
    plainer = {
        GapKind.SHARE_MISSING: tr("{name}’s computer had no part in this shuffle"),
        GapKind.AWAY: tr("The cards were shuffled without {name}, who was away"),
        GapKind.NEW_COMPUTER: tr("{name}’s seat was handed to a guest’s computer"),
    }
    return (plainer.get(gap.kind) or tr(gap.template)).format(
        name="" if gap.seat is None else names[gap.seat]
    )


def dated_gap_words(gap: Gap, names: Sequence[str]) -> str:
    if gap.first_move != gap.last_move:
        when = tr("Moves {first}–{last}").format(first=gap.first_move, last=gap.last_move)
    else:
        when = tr("Move {number}").format(number=gap.first_move) if gap.first_move else tr("The deal")
    return f"{when}: {gap_words(gap, names)}."
