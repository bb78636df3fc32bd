"""The final scoring, cut into steps that can be told one at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from ttr_qt.engine.journeys import path_along
from ttr_qt.ui.kit.language import city_words, tr, worded
from ttr_qt.ui.results.outcome import Outcome
from ttr_qt.ui.words import cars_words, points_words, tickets_words


class Topic(Enum):
    ROUTES = auto()
    LOAN = auto()
    TICKET = auto()
    STATIONS = auto()
    PATH = auto()
    EXPRESS = auto()
    GLOBETROTTER = auto()


@dataclass(frozen=True)
class ScoringStep:
    topic: Topic
    seat: int | None
    title: str
    text: str
    gains: Mapping[int, int] = field(default_factory=dict)
    """The points that seats win or lose by this step."""
    routes: tuple[int, ...] = ()
    """For a ticket or a path, in travelling order."""
    cities: tuple[int, ...] = ()
    ticket: int | None = None


def scoring_steps(outcome: Outcome) -> list[ScoringStep]:
    scores = outcome.result.scores
    text = tr("Every route has scored by its length. Now the tickets are turned over.")
    steps = [
        ScoringStep(
            Topic.ROUTES, None, tr("Routes"), text, {seat: scores[seat].routes for seat in outcome.seats}
        )
    ]
    # The leader comes last, so that the end stays open.
    for seat in sorted(outcome.seats, key=lambda seat: scores[seat].routes):
        steps += _loans(outcome, seat)
        steps += _tickets(outcome, seat)
    terms = outcome.map.board.terms
    if terms.stations:
        text = tr("Each station that was never built is worth {points}.")
        text = text.format(points=points_words(terms.station_points))
        gains = {seat: scores[seat].stations for seat in outcome.seats}
        built = tuple(city for holding in outcome.holdings for city in holding.stations)
        steps.append(ScoringStep(Topic.STATIONS, None, tr("Unbuilt stations"), text, gains, cities=built))
    if terms.express_points:
        steps += _paths(outcome)
    if terms.globetrotter_points:
        steps.append(_globetrotter(outcome))
    return steps


def points_after(steps: list[ScoringStep], outcome: Outcome) -> list[int]:
    return [sum(step.gains.get(seat, 0) for step in steps) for seat in outcome.seats]


def _loans(outcome: Outcome, seat: int) -> Iterator[ScoringStep]:
    board = outcome.map.board
    for loan in outcome.result.scores[seat].loans:
        owner = next(other for other in outcome.seats if loan.route in outcome.holdings[other].routes)
        text = tr("The station in {city} borrows {route} from {owner}.").format(
            city=city_words(board.cities[loan.city].name),
            route=worded(board.title(board.routes[loan.route])),
            owner=outcome.names[owner],
        )
        yield ScoringStep(
            Topic.LOAN, seat, tr("A station helps"), text, routes=(loan.route,), cities=(loan.city,)
        )


def _tickets(outcome: Outcome, seat: int) -> Iterator[ScoringStep]:
    board, score, own = outcome.map.board, outcome.result.scores[seat], outcome.holdings[seat].routes
    held = sorted(score.completed + score.failed, key=lambda ticket: board.tickets[ticket].points)
    for number, index in enumerate(held, 1):
        ticket = board.tickets[index]
        if path := path_along(board, own, index):
            wording = tr("{a} to {b}: the train gets through.")
        elif path := path_along(board, [*own, *(loan.route for loan in score.loans)], index):
            wording = tr("{a} to {b}: the train gets through, thanks to a station.")
        else:
            wording = tr("{a} and {b} were never joined.")
        yield ScoringStep(
            Topic.TICKET,
            seat,
            tr("Ticket {number} of {count}").format(number=number, count=len(held)),
            wording.format(
                a=city_words(board.cities[ticket.a].name), b=city_words(board.cities[ticket.b].name)
            ),
            {seat: ticket.points if index in score.completed else -ticket.points},
            path or (),
            (ticket.a, ticket.b),
            index,
        )


def _paths(outcome: Outcome) -> Iterator[ScoringStep]:
    scores = outcome.result.scores
    for seat in sorted(outcome.seats, key=lambda seat: scores[seat].longest_path):
        if path := scores[seat].path:
            routes = tr("%n [route|routes]", n=len(path))
            text = tr("One unbroken line of {cars}\nover {routes}.")
            text = text.format(cars=cars_words(scores[seat].longest_path), routes=routes)
            yield ScoringStep(Topic.PATH, seat, tr("Longest path"), text, routes=path)
    if winners := [seat for seat in outcome.seats if scores[seat].express]:
        wording = tr(
            "{names} [has the longest path: {cars} from end to end"
            "|tie for the longest path, {cars}, and each gets the bonus].",
            n=len(winners),
        )
        yield ScoringStep(
            Topic.EXPRESS,
            winners[0] if len(winners) == 1 else None,
            tr("The Express"),
            wording.format(names=outcome.listed(winners), cars=cars_words(scores[winners[0]].longest_path)),
            {seat: scores[seat].express for seat in winners},
            tuple(route for seat in winners for route in scores[seat].path),
        )


def _globetrotter(outcome: Outcome) -> ScoringStep:
    board, scores, title = outcome.map.board, outcome.result.scores, tr("The Globetrotter")
    winners = [seat for seat in outcome.seats if scores[seat].globetrotter]
    if not winners:
        text = tr("Nobody completed a ticket, so nobody gets the bonus.")
        return ScoringStep(Topic.GLOBETROTTER, None, title, text)
    wording = tr(
        "{names} [completed {tickets}, the most of anyone"
        "|tie with {tickets} completed, and each gets the bonus].",
        n=len(winners),
    )
    done = [(seat, ticket) for seat in winners for ticket in scores[seat].completed]
    usable = {
        seat: [*outcome.holdings[seat].routes, *(loan.route for loan in scores[seat].loans)]
        for seat in winners
    }
    routes = {route for seat, ticket in done for route in path_along(board, usable[seat], ticket) or ()}
    cities = {city for _, ticket in done for city in (board.tickets[ticket].a, board.tickets[ticket].b)}
    return ScoringStep(
        Topic.GLOBETROTTER,
        winners[0] if len(winners) == 1 else None,
        title,
        wording.format(
            names=outcome.listed(winners), tickets=tickets_words(len(scores[winners[0]].completed))
        ),
        {seat: scores[seat].globetrotter for seat in winners},
        tuple(sorted(routes)),
        tuple(sorted(cities)),
    )
