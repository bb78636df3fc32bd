"""All that is said of fairness: the seal during a game, the verdict after it, and the gaps in both."""

from collections.abc import Sequence
from itertools import groupby

from ttr_qt.phrases import Phrase
from ttr_qt.record.verdict import Audit, Gap, GapKind, Practice, Verdict
from ttr_qt.table.state import InGame
from ttr_qt.ui.kit.language import listed, tr, worded

# In the log, a "draw" would be read as a player's move.
_PLAINER = {
    GapKind.SHARE_MISSING: Phrase("{name}’s computer had no part in this shuffle"),
    GapKind.AWAY: Phrase("The cards were shuffled without {name}, who was away"),
    GapKind.NEW_COMPUTER: Phrase("{name}’s seat was handed to a guest’s computer"),
    GapKind.WOUND_BACK: Phrase("The game was wound back, so these moves were played again"),
}
_MOST_SPOILT_DRAWS = 5
_LONGEST_CAUSES = 170


def gap_words(gap: Gap, names: Sequence[str]) -> str:
    usual = gap.naming(names)
    return worded(_PLAINER.get(gap.kind, usual).given(**usual.values))


def dated_gap_words(gap: Gap, names: Sequence[str]) -> str:
    if gap.first_move != gap.last_move:
        when = tr("Moves {first}–{last}").format(first=gap.first_move, last=gap.last_move)
    else:
        when = tr("Move {number}").format(number=gap.first_move) if gap.first_move else tr("The deal")
    return tr("{where}: {problem}.").format(where=when, problem=gap_words(gap, names))


def seal_words(state: InGame) -> tuple[str, str, bool]:
    """A title, what it means, and whether everyone who could help to shuffle is doing so."""
    title, text, whole = _shuffling_words(state)
    if state.practice:
        return tr("A practice game"), f"{_practice_words(state.practice)}\n\n{text}", whole
    return title, text, whole


def _practice_words(practice: Practice) -> str:
    if practice.played_on:
        return tr("This game was played on from a turn of another, so it does not count.")
    return tr("[One turn was|%n turns were] taken back, so the game does not count.", n=practice.take_backs)


def _shuffling_words(state: InGame) -> tuple[str, str, bool]:
    places = state.room.places
    guests = [place for place in places if place.remote]
    if not guests:
        text = tr(
            "No card is decided until it is drawn, so nobody, not even a bot, can know what comes next."
        )
        return tr("Shuffled on this computer"), text, True
    helping = [place.name for place in guests if place.contributing]
    resting = [place.name for place in guests if not place.contributing]
    if not helping:
        text = tr("The host’s computer is shuffling alone for now. The others help again when they are back.")
        return tr("Shuffled by the host"), text, False
    text = tr(
        "Every card is shuffled at the moment it is drawn, by the host’s computer "
        "together with those of: {names}. None of them can choose a card or know it beforehand, "
        "and each guest checks this when the game ends."
    ).format(names=listed(helping))
    if resting:
        text += "\n\n" + tr("Not helping just now: {names}.").format(names=listed(resting))
    return tr("Shuffled together"), text, not resting


def passed(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.audit in (Audit.VERIFIED, Audit.GAPS)


def deserves_a_look(verdict: Verdict) -> bool:
    """It adds up, but holds more than a sleeping laptop or a new host explains."""
    spoilt = verdict.draws.incomplete + verdict.draws.redrawn
    return spoilt > _MOST_SPOILT_DRAWS or any(gap.kind is GapKind.WOUND_BACK for gap in verdict.gaps)


def causes(verdict: Verdict, names: Sequence[str]) -> list[str]:
    """What happened out of the ordinary, weightiest first."""
    draws, said = verdict.draws, []

    def of_draws(wording: str, count: int, name: str = "") -> None:
        if count:
            said.append(wording.format(count=count, total=draws.total, name=name))

    def of_seats(wording: str, *kinds: GapKind) -> None:
        if seats := {gap.seat for gap in verdict.gaps if gap.kind in kinds and gap.seat is not None}:
            said.append(wording.format(names=listed([names[seat] for seat in sorted(seats)])))

    kinds = {gap.kind for gap in verdict.gaps}
    if verdict.practice:
        said.append(_practice_words(verdict.practice))
    of_draws(tr("The host shuffled alone for {count} of {total} draws."), draws.unshared)
    if GapKind.WOUND_BACK in kinds:
        again = tr("Some moves were wound back and played again.")
        said.append(
            tr("Moves from an older save or a second table were given up.") if verdict.hosts else again
        )
    if draws.redrawn:
        said.append(tr("%n [draw was|draws were] made again.", n=draws.redrawn))
    for name, count in zip(names, draws.missed, strict=False):
        of_draws(tr("{name}’s computer missed {count} of {total} draws."), count, name)
    for _, (change, *_) in groupby(verdict.hosts, key=lambda change: change.seats):
        who = listed([names[seat] for seat in change.seats] or [tr("Another computer")])
        said.append(tr("{names} took over the table at move {move}.").format(names=who, move=change.move))
    for name, count in zip(names, draws.away, strict=False):
        of_draws(tr("{name} was away for {count} of {total} draws."), count, name)
    of_seats(tr("A bot made moves for {names}."), GapKind.STAND_IN, GapKind.TIMER)
    of_seats(tr("The host’s computer played for {names}."), GapKind.HOT_SEAT)
    of_seats(tr("{names} joined from a new computer."), GapKind.NEW_COMPUTER)
    of_seats(tr("Not signed by {names}."), GapKind.UNSIGNED)
    if GapKind.UNCHECKED in kinds:
        said.append(tr("This computer has no note of some draws."))
    return said


def _briefly(sentences: list[str]) -> str:
    told = sentences[:1]
    for sentence in sentences[1:]:
        if len(" ".join([*told, sentence])) > _LONGEST_CAUSES:
            return " ".join([*told, tr("The details say more.")])
        told.append(sentence)
    return " ".join(told) or tr("The details say what happened.")


def _keyholder_words(verdict: Verdict, names: Sequence[str]) -> list[str]:
    holders = [names[seat] for seat in verdict.keyholders]
    words = tr("The [computer|computers] of {names} could have seen everyone’s cards.", n=len(holders))
    return [words.format(names=listed(holders))] if holders else []


def verdict_words(verdict: Verdict | None, names: Sequence[str], *, witnessed: bool) -> tuple[str, str]:
    """A title and a sentence. Only a computer that `witnessed` the game can speak of more than its file."""
    if verdict is None:
        return tr("Checking the game…"), tr("This computer is going over every card and every move.")
    if passed(verdict) and verdict.practice:
        return tr("A practice game"), _briefly([*causes(verdict, names), tr("Everything adds up.")])
    if verdict.audit is Audit.VERIFIED and (said := causes(verdict, names)):
        title = tr("A fair game") if witnessed else tr("All in order")
        return title, _briefly(said + _keyholder_words(verdict, names))
    if verdict.audit is Audit.VERIFIED and witnessed:
        return tr("A fair game"), tr(
            "This computer checked every card and every move, and all were in order."
        )
    if verdict.audit is Audit.VERIFIED:
        return tr("All in order"), tr(
            "This computer checked every card and move in the file, and they agree."
        )
    if verdict.audit is Audit.GAPS:
        title = tr("Nothing wrong was found") if deserves_a_look(verdict) else tr("Everything adds up")
        return title, _briefly(
            causes(verdict, names) + (_keyholder_words(verdict, names) if verdict.hosts else [])
        )
    if verdict.audit is Audit.FAILED:
        wording = tr(
            "This computer checked the game, and {where} does not follow from the cards and moves before."
        )
        where = tr("move {number}").format(number=verdict.move) if verdict.move else tr("its record")
        return tr("This game does not add up"), wording.format(where=where)
    return tr("Not checked yet"), tr("The host has not sent what this computer needs to check the cards.")


def verdict_details(verdict: Verdict, names: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Headings, each with its paragraphs."""
    sections = []
    if verdict.reason:
        sections.append((tr("What this computer found"), [worded(verdict.reason)]))
    if passed(verdict) and (said := causes(verdict, names)):
        sections.append((tr("What happened"), said))
    if holders := _keyholder_words(verdict, names):
        why = tr("A computer can if it has hosted or was given a key. The game itself never shows them.")
        sections.append((tr("Who could have seen the cards"), [" ".join([*holders, why])]))
    if verdict.gaps:
        gaps = [dated_gap_words(gap, names) for gap in verdict.gaps]
        sections.append((tr("What could not be vouched for"), gaps))
    if passed(verdict):
        unsigned = [seat for seat in range(len(names)) if seat not in verdict.signed]
        signatures = [
            wording.format(names=listed([names[seat] for seat in seats]))
            for wording, seats in (
                (tr("Signed by {names}."), verdict.signed),
                (tr("Not signed by {names}."), unsigned),
            )
            if seats
        ]
        hosts = tr("The host signs for bots, and for everyone who played at its computer.")
        sections.append((tr("Who signed the finished game"), [" ".join([*signatures, hosts])]))
    if verdict.fingerprint:
        aloud = tr("Read it aloud. If it is the same on every computer, you were all shown the same game.")
        sections.append((tr("Fingerprint: {digits}").format(digits=verdict.fingerprint), [aloud]))
    how = tr(
        "The deck has no order for anyone to know. Each card is picked as it is drawn, from a secret number "
        "that the host sealed before the deal and one more from each player at another computer. "
        "At the end the seal is opened, and every computer works out every card again for itself."
    )
    limits = [
        tr("The host’s computer holds everyone’s hands, so an altered program there could look at them."),
        tr("So could one at a computer with a spare key, or at two guests’ computers working together."),
        tr("If the host leaves before the end and nobody takes over, nothing can be checked."),
        tr("To an outsider, a saved game shows only that it adds up, and which computers signed it."),
    ]
    return [*sections, (tr("How the cards are drawn"), [how]), (tr("What is not promised"), limits)]
