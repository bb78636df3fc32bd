"""What the check of a game cannot vouch for, in words."""

from collections.abc import Sequence

from ttr_qt.phrases import Phrase
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.ui.kit.language import tr, worded

# In the log, a "draw" would be read as a player's move.
_PLAINER = {
    GapKind.SHARE_MISSING: Phrase("{name}’s computer had no part in this shuffle"),
    GapKind.AWAY: Phrase("The cards were shuffled without {name}, who was away"),
    GapKind.NEW_COMPUTER: Phrase("{name}’s seat was handed to a guest’s computer"),
}


def gap_words(gap: Gap, names: Sequence[str]) -> str:
    usual = gap.naming(names)
    return worded(_PLAINER.get(gap.kind, usual).given(**usual.values))


def dated_gap_words(gap: Gap, names: Sequence[str]) -> str:
    if gap.first_move != gap.last_move:
        when = tr("Moves {first}–{last}").format(first=gap.first_move, last=gap.last_move)
    else:
        when = tr("Move {number}").format(number=gap.first_move) if gap.first_move else tr("The deal")
    return tr("{where}: {problem}.").format(where=when, problem=gap_words(gap, names))
