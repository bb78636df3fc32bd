"""The words of a review."""

from collections.abc import Sequence

from ttr_qt.engine import Board, Result
from ttr_qt.phrases import NOTHING, CityName, Phrase, joined, listing
from ttr_qt.record.luck import Luck
from ttr_qt.review.changes import Change
from ttr_qt.review.report import Kind

_USUAL_DEVIATIONS = 2
_LEAST_CARDS = 2.5
"""In a few draws, a card or two may be many deviations and still no surprise."""
_MOST_TICKETS_NAMED = 3

_LUCKY_DRAWS = Phrase("{name} was lucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.")
_UNLUCKY_DRAWS = Phrase(
    "{name} was unlucky to draw %n [locomotive|locomotives] blind: about {usual} is usual."
)
_LUCKY_TUNNELS = Phrase(
    "{name} was lucky in tunnels, with %n extra [card|cards] due: about {usual} is usual."
)
_UNLUCKY_TUNNELS = Phrase(
    "{name} was unlucky in tunnels, with %n extra [card|cards] due: about {usual} is usual."
)


def finding_text(
    board: Board,
    names: Sequence[str],
    seat: int,
    change: Change,
    tickets: Sequence[int],
    was: Result,
    now: Result,
) -> Phrase:
    def route(index: int | None) -> str | None:
        return None if index is None else board.title(board.routes[index])

    lent = next((loan.route for loan in now.scores[seat].loans if loan.city == change.station), None)
    values: dict[str, object] = {
        "name": names[seat],
        "rival": None if change.rival is None else names[change.rival],
        "route": route(change.route if change.station is None else lent),
        "other": route(change.instead_of),
        "city": None if change.station is None else CityName(board.cities[change.station].name),
        "tickets": _tickets(board, tickets) if tickets else None,
        "n": now.scores[seat].total - was.scores[seat].total,
    }
    sentences = *_story(change, bool(tickets)), _bonus(seat, was, now), _ending(names, seat, was, now)
    return joined(" ", (each.given(**_used_by(each, values)) for each in sentences if each))


def _used_by(sentence: Phrase, values: dict[str, object]) -> dict[str, object]:
    blanks = sentence.template.replace("%n", "{n}")
    return {name: value for name, value in values.items() if f"{{{name}}}" in blanks}


def _story(change: Change, saves_tickets: bool) -> tuple[Phrase, Phrase]:
    """What might have been, and what it would have brought."""
    if change.kind is Kind.LAST_TURN:
        if change.route is not None:
            move = Phrase("On the last turn, {name} held the cards to claim {route}.")
        elif change.station is not None:
            move = Phrase("On the last turn, {name} held the cards to build a station in {city}.")
        else:
            move = Phrase("On the last turn, {name} could simply have drawn cards.")
        if saves_tickets:
            return move, Phrase("That would have finished {tickets}, for %n [point|points] more.")
        return move, Phrase("That would have scored %n [point|points] more.")
    if change.kind is Kind.STATION:
        return (
            Phrase("{name} had a station to spare."),
            Phrase(
                "Built in {city}, it would have borrowed {route} and finished {tickets}: "
                "%n [point|points] more, after the cost of the station."
            ),
        )
    if change.kind is Kind.IDLE_STATION:
        return (
            Phrase("In the end, none of {name}’s tickets needed the station in {city}."),
            Phrase("Left unbuilt, it would have scored %n [point|points] more."),
        )
    if change.kind is Kind.CUT_OFF:
        lack = Phrase("{rival} cut {name} off by claiming {route}.")
    else:
        lack = Phrase("{name} was one route short: {route}, which was still open at the end.")
    if change.instead_of is None:
        return lack, Phrase(
            "{name} had the cars for it, and it would have finished {tickets}, for %n [point|points] more."
        )
    return lack, Phrase(
        "In place of {other}, it would have finished {tickets} for {name}: %n [point|points] more."
    )


def _tickets(board: Board, tickets: Sequence[int]) -> Phrase:
    dearest = sorted((board.tickets[each] for each in tickets), key=lambda ticket: -ticket.points)
    titles = [board.title(ticket) for ticket in dearest[:_MOST_TICKETS_NAMED]]
    if more := len(dearest) - len(titles):
        return Phrase("the tickets {titles} and %n more", titles=titles, n=more)
    return Phrase("the [ticket|tickets] {titles}", titles=listing(titles), n=len(titles))


def _bonus(seat: int, was: Result, now: Result) -> Phrase:
    if now.scores[seat].globetrotter > was.scores[seat].globetrotter:
        return Phrase("That includes the Globetrotter bonus.")
    return NOTHING


def _ending(names: Sequence[str], seat: int, was: Result, now: Result) -> Phrase:
    if now.winners == was.winners:
        return NOTHING
    if now.winners == (seat,) and seat in was.winners:
        return Phrase("{name} would have won outright.")
    winners = listing(names[each] for each in now.winners)
    if len(now.winners) > 1:
        return Phrase("{winners} would have shared the win.", winners=winners)
    return Phrase("{winner} would have won the game.", winner=winners)


def luck_text(name: str, luck: Luck) -> Phrase:
    """Only what lies outside the usual range, as the luck report draws it, is called luck."""
    sentences = []
    if surprise := _surprise(luck.locomotives, luck.expected_locomotives, luck.locomotive_deviation):
        said = _LUCKY_DRAWS if surprise > 0 else _UNLUCKY_DRAWS
        sentences.append(said.given(name=name, n=luck.locomotives, usual=round(luck.expected_locomotives)))
    if surprise := _surprise(luck.surcharge, luck.expected_surcharge, luck.surcharge_deviation):
        said = _UNLUCKY_TUNNELS if surprise > 0 else _LUCKY_TUNNELS
        sentences.append(said.given(name=name, n=luck.surcharge, usual=round(luck.expected_surcharge)))
    if sentences:
        return joined(" ", sentences)
    if luck.blind_draws and luck.tunnels:
        return Phrase("{name} had ordinary luck with locomotives and tunnels.", name=name)
    if luck.blind_draws:
        return Phrase("{name} had ordinary luck with locomotives.", name=name)
    if luck.tunnels:
        return Phrase("{name} had ordinary luck with tunnels.", name=name)
    return Phrase("{name} drew no card blind and entered no tunnel.", name=name)


def _surprise(got: int, expected: float, deviation: float) -> float:
    """How far above what chance predicts, or 0 if that is within the usual range."""
    return got - expected if abs(got - expected) > max(_USUAL_DEVIATIONS * deviation, _LEAST_CARDS) else 0
