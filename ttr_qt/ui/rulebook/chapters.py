"""The rules of one game, in our own words. The pictures are all of Europe."""

from ttr_qt.engine import LOCOMOTIVE, Card
from ttr_qt.ui.art.bonuses import paint_express, paint_globetrotter
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.lobby.ticket_words import all_dealt_are_kept
from ttr_qt.ui.rulebook import advice, tickets
from ttr_qt.ui.rulebook.chapter import Chapter
from ttr_qt.ui.rulebook.diagrams import Diagram, Example
from ttr_qt.ui.rulebook.edition import Edition
from ttr_qt.ui.words import cars_words, points_words


def chapters(edition: Edition) -> list[Chapter]:
    pages = [
        _idea(edition),
        _cards(),
        _routes(edition),
        _ferries() if edition.has_ferries else None,
        _tunnels() if edition.has_tunnels else None,
        tickets.tickets(edition),
        _stations(edition) if edition.terms.stations else None,
        _ending(edition),
        advice.tips(edition),
        tickets.sets(edition) if edition.board.ticket_sets else None,
        advice.variants() if edition.general else None,
        advice.playing_together(),
    ]
    return [page for page in pages if page]


def _idea(edition: Edition) -> Chapter:
    journey, stations = ("paris", "frankfurt", "munchen", "wien"), edition.terms.stations
    pieces = [cars_words(edition.rules.cars_on(edition.board))]
    if stations:
        pieces.append(tr("%n [station|stations]", n=stations))
    if all_dealt_are_kept(edition.rules, edition.terms):
        beginning = tr(
            "You begin with: {pieces}, 4 train cards, and {tickets}. The youngest player goes first."
        )
    else:
        beginning = tr(
            "You begin with: {pieces}, 4 train cards, and a choice of {tickets}. The youngest player "
            "goes first."
        )
    return Chapter.of(
        tr("The idea"),
        Diagram(
            journey,
            (Example(tr("Red has joined both cities"), ticket=("paris", "wien")),),
            (("red", journey),),
        ),
        tr(
            "Your aim: Build railways across the map, and finish with the most points. Points come from "
            "the routes that you claim and from your secret tickets, each of which names two cities to "
            "join."
        ),
        beginning.format(pieces=", ".join(pieces), tickets=tickets.dealt_words(edition.terms)),
        tr(
            "On your turn: Do just one of four things. Draw train cards, claim a route, draw tickets, or "
            "build a station."
        )
        if stations
        else tr(
            "On your turn: Do just one of three things. Draw train cards, claim a route, or draw tickets."
        ),
        tr("The end: When someone is down to two cars or fewer, everyone has one last turn."),
    )


def _cards() -> Chapter:
    display = (Card.RED, Card.BLUE, LOCOMOTIVE, Card.GREEN, Card.YELLOW)
    return Chapter.of(
        tr("Drawing cards"),
        Diagram((), (Example(tr("The deck, and the five cards that lie face up"), (None, *display)),)),
        tr(
            "Take two: One at a time, from the face-up cards or blind from the deck. A face-up card is "
            "replaced at once, and your hand has no limit."
        ),
        tr(
            "Locomotives: They stand in for any colour. A face-up locomotive is your whole turn, so it "
            "cannot be your second card. One that you draw blind counts as just one card."
        ),
        tr(
            "Too many: Whenever three of the five face-up cards are locomotives, all five are swept away "
            "and new ones laid."
        ),
        tr(
            "The deck: It holds 12 cards of each of 8 colours, and 14 locomotives. When it runs out, the "
            "discards take its place."
        ),
    )


def _routes(edition: Edition) -> Chapter:
    example = Example(tr("Blue paid three green for this one"), (Card.GREEN,) * 3)
    scores = [
        tr("%n [car earns|cars earn] {points}", n=length).format(points=edition.terms.route_points[length])
        for length in sorted({route.length for route in edition.board.routes})
    ]
    if edition.most_tracks > 2:
        side_by_side = tr(
            "Side by side: Nobody may own two tracks between the same two cities. With two or three "
            "players, claiming one track closes the rest."
        )
    else:
        side_by_side = tr(
            "Double routes: Nobody may own both tracks. With two or three players, claiming one track "
            "closes the other."
        )
    return Chapter.of(
        tr("Claiming routes"),
        Diagram(("berlin", "wien"), (example,), (("blue", ("berlin", "wien")),)),
        tr(
            "Pay: One card for each space, in the route’s colour. A gray route takes any one colour. Any "
            "free route will do, even one far from your others."
        ),
        tr("Score: {scores}.").format(scores=listed(scores)),
        side_by_side * (edition.most_tracks > 1),
    )


def _ferries() -> Chapter:
    example = Example(tr("One way to pay for Roma – Palermo"), (LOCOMOTIVE, *(Card.ORANGE,) * 3))
    return Chapter.of(
        tr("Ferries"),
        Diagram(("roma", "palermo", "brindisi"), (example,)),
        tr(
            "Spot one: A ferry crosses water, with ripples along its spaces and a locomotive printed on "
            "one or more of them."
        ),
        tr(
            "Pay: A locomotive card for each printed locomotive, and the rest in any one colour. More "
            "locomotives may stand in, as usual."
        ),
        tr("Plan ahead: If a ticket takes you over the water, put locomotives by early."),
    )


def _tunnels() -> Chapter:
    examples = (
        Example(tr("You lay two green"), (Card.GREEN,) * 2),
        Example(tr("A green and a locomotive: pay two more"), (Card.GREEN, Card.BLUE, LOCOMOTIVE)),
    )
    return Chapter.of(
        tr("Tunnels"),
        Diagram(("zurich", "venezia", "munchen"), examples),
        tr(
            "Dig: A tunnel’s spaces have jagged edges. Lay the usual cards, and three more are turned up "
            "from the deck."
        ),
        tr(
            "Pay extra: Each one that is a locomotive, or of the colour that you laid, costs one more "
            "card of that colour or a locomotive. If you laid only locomotives, only locomotives count, "
            "and only they can pay."
        ),
        tr("Or give up: If you cannot or will not pay, you take your cards back and your turn is over."),
    )


def _stations(edition: Edition) -> Chapter:
    terms = edition.terms
    if terms.stations == 1:
        cost = tr("Pay: You have one station, and it costs any one card.")
    else:
        cost = tr(
            "Pay: You have %n stations. The first costs one card, and each after it one more than the last, "
            "all of one colour.",
            n=terms.stations,
        )
    if edition.rules.shared_stations:
        where = tr("Where: In any city where you have none yet, even if a rival has one there.")
    else:
        where = tr("Where: In any city that has no station yet.")
    unbuilt = tr("Or save it: Each station that you never build is worth {points}.")
    examples = (
        Example(
            tr("The first costs one card") if terms.stations > 1 else tr("It costs one card"), (Card.PINK,)
        ),
        Example(tr("The second, two alike"), (Card.WHITE,) * 2),
    )
    return Chapter.of(
        tr("Stations"),
        Diagram(
            ("paris", "berlin"),
            examples[: terms.stations],
            (("red", ("paris", "frankfurt")), ("yellow", ("frankfurt", "berlin"))),
            ("red", "frankfurt"),
        ),
        tr(
            "Borrow a route: A station lets your tickets use one of a rival’s routes out of the "
            "station’s city. Here Red reaches Berlin over Yellow’s line. The game picks the best route for "
            "you at the end. It does not count toward the longest path."
        ),
        cost,
        where,
        unbuilt.format(points=points_words(terms.station_points)) if terms.station_points else "",
    )


def _ending(edition: Edition) -> Chapter:
    path, terms = ("brest", "paris", "frankfurt", "berlin", "warszawa"), edition.terms
    bonuses = []
    if terms.express_points:
        bonuses.append(Example(tr("For the longest path"), bonus=paint_express))
    if terms.globetrotter_points:
        bonuses.append(Example(tr("For the most tickets completed"), bonus=paint_globetrotter))
    add_up = tr("Add up: Your routes, and your tickets won and lost.")
    tie = tr("A tie: It goes to most tickets completed, then the longer path.")
    if terms.stations:
        tie = tr(
            "A tie: It goes to most tickets completed, then fewest stations built, then the longer path."
        )
    if terms.stations and terms.station_points:
        add_up = tr(
            "Add up: Your routes, your tickets won and lost, and {points} for each station not built."
        )
    express = tr(
        "The Express: {points} more go to the longest unbroken path of one player’s own cars. It may loop, "
        "but uses no route twice. All who tie for it get the {points}."
    )
    globetrotter = tr(
        "The Globetrotter: {points} more go to whoever completes the most tickets, and to all who tie. If "
        "no ticket is completed, nobody gets them."
    )
    return Chapter.of(
        tr("The final score"),
        Diagram(path, tuple(bonuses), (("black", path),)) if bonuses else None,
        tr(
            "Last round: It begins when a player ends a turn with two cars or fewer. Everyone, that "
            "player too, has one more turn."
        ),
        add_up.format(points=terms.station_points),
        express.format(points=terms.express_points) if terms.express_points else "",
        globetrotter.format(points=terms.globetrotter_points) if terms.globetrotter_points else "",
        ""
        if bonuses
        else tr("No bonus: In this game there is none for the longest path or the most tickets."),
        tie,
    )
