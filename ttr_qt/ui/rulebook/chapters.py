"""The rules and the tips, in our own words."""

from dataclasses import dataclass

from ttr_qt.engine import LOCOMOTIVE, Card
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.rulebook.illustrations import Example, Illustration


@dataclass(frozen=True)
class Chapter:
    title: str
    illustration: Illustration | None
    points: tuple[tuple[str, str], ...]
    """Each has a lead of a word or two, and a sentence or three."""


def chapters() -> list[Chapter]:
    return [
        _idea(),
        _cards(),
        _routes(),
        _ferries(),
        _tunnels(),
        _tickets(),
        _stations(),
        _ending(),
        _tips(),
        _variants(),
        _fairness(),
    ]


def _chapter(title: str, illustration: Illustration | None, *points: str) -> Chapter:
    """A colon ends each point's lead."""
    halves = (point.partition(":") for point in points)
    return Chapter(title, illustration, tuple((lead.strip(), rest.strip()) for lead, _, rest in halves))


def _idea() -> Chapter:
    journey = ("paris", "frankfurt", "munchen", "wien")
    return _chapter(
        tr("The idea"),
        Illustration(
            journey,
            (Example(tr("Red has joined both cities"), ticket=("paris", "wien")),),
            (("red", journey),),
        ),
        tr(
            "Your aim: Build railways across Europe, and finish with the most points. Points come from "
            "the routes that you claim and from your secret tickets, each of which names two cities to "
            "join."
        ),
        tr(
            "You begin with: 45 cars, 3 stations, 4 train cards, and a choice of one long ticket and "
            "three regular ones. The youngest player goes first."
        ),
        tr(
            "On your turn: Do just one of four things. Draw train cards, claim a route, draw tickets, or "
            "build a station."
        ),
        tr("The end: When someone is down to two cars or fewer, everyone has one last turn."),
    )


def _cards() -> Chapter:
    display = (Card.RED, Card.BLUE, LOCOMOTIVE, Card.GREEN, Card.YELLOW)
    return _chapter(
        tr("Drawing cards"),
        Illustration((), (Example(tr("The deck, and the five cards that lie face up"), (None, *display)),)),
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


def _routes() -> Chapter:
    example = Example(tr("Blue paid three green for this one"), (Card.GREEN,) * 3)
    return _chapter(
        tr("Claiming routes"),
        Illustration(("berlin", "wien"), (example,), (("blue", ("berlin", "wien")),)),
        tr(
            "Pay: One card for each space, in the route’s colour. A gray route takes any one colour. Any "
            "free route will do, even one far from your others."
        ),
        tr("Score: 1 car earns 1 point, 2 earn 2, 3 earn 4, 4 earn 7, 5 earn 10, 6 earn 15, and 8 earn 21."),
        tr(
            "Double routes: Nobody may own both tracks. With two or three players, claiming one track "
            "closes the other."
        ),
    )


def _ferries() -> Chapter:
    example = Example(tr("One way to pay for Roma – Palermo"), (LOCOMOTIVE, *(Card.ORANGE,) * 3))
    return _chapter(
        tr("Ferries"),
        Illustration(("roma", "palermo", "brindisi"), (example,)),
        tr(
            "Spot one: A ferry crosses water, with ripples along its spaces and a locomotive printed on "
            "one or two of them."
        ),
        tr(
            "Pay: A locomotive card for each printed locomotive, and the rest in any one colour. More "
            "locomotives may stand in, as usual."
        ),
        tr("Plan ahead: If a ticket takes you to London, Palermo or Scandinavia, put locomotives by early."),
    )


def _tunnels() -> Chapter:
    examples = (
        Example(tr("You lay two green"), (Card.GREEN,) * 2),
        Example(tr("Two of these match, so pay two more"), (Card.GREEN, Card.BLUE, LOCOMOTIVE)),
    )
    return _chapter(
        tr("Tunnels"),
        Illustration(("zurich", "venezia", "munchen"), examples),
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


def _tickets() -> Chapter:
    journey = ("zurich", "venezia", "roma", "brindisi")
    example = Example(tr("Green needs one more route"), ticket=("zurich", "brindisi"))
    return _chapter(
        tr("Tickets"),
        Illustration(journey, (example,), (("green", journey[:3]),)),
        tr(
            "Win or lose: At the end, a ticket adds its points if your routes join its two cities, by "
            "any path. If they do not, it takes that many away."
        ),
        tr(
            "At the start: Keep the long ticket and at least two of the three others. Under the "
            "rulebook’s rules, keep any two or more of the four."
        ),
        tr(
            "Draw more: Spend a turn to see three, and keep at least one. What you keep is yours for "
            "good, and secret until the end."
        ),
    )


def _stations() -> Chapter:
    examples = (
        Example(tr("The first costs one card"), (Card.PINK,)),
        Example(tr("The second, two alike"), (Card.WHITE,) * 2),
    )
    return _chapter(
        tr("Stations"),
        Illustration(
            ("paris", "berlin"),
            examples,
            (("red", ("paris", "frankfurt")), ("yellow", ("frankfurt", "berlin"))),
            ("red", "frankfurt"),
        ),
        tr(
            "Borrow a route: A station lets your tickets use one route of another player that touches "
            "its city. Here Red reaches Berlin over Yellow’s line. The game picks the best route for you "
            "at the end."
        ),
        tr(
            "Pay: One card for your first, two of one colour for your second, and three of one colour "
            "for your third."
        ),
        tr(
            "Or save it: Each station that you never build is worth 4 points. A borrowed route does not "
            "count toward the longest path."
        ),
    )


def _ending() -> Chapter:
    path = ("brest", "paris", "frankfurt", "berlin", "warszawa")
    return _chapter(
        tr("The final score"),
        Illustration(path, (Example(tr("For the longest path"), express=True),), (("black", path),)),
        tr(
            "Last round: It begins when a player ends a turn with two cars or fewer. Everyone, that "
            "player too, has one more turn."
        ),
        tr("Add up: Your routes, your tickets won and lost, and 4 for each station not built."),
        tr(
            "The Express: 10 more go to the longest unbroken path of one player’s own cars. It may loop, "
            "but uses no route twice. All who tie for it get the 10."
        ),
        tr("A tie: It goes to most tickets completed, then fewest stations built, then the longer path."),
    )


def _tips() -> Chapter:
    return _chapter(
        tr("Tips"),
        None,
        tr(
            "One railway: Keep tickets that overlap, so that one line serves several and grows toward "
            "the longest path."
        ),
        tr(
            "Your plan: The board shows the fewest cars that would finish your tickets, and the line above "
            "your hand says which cards you lack. A route glows when it is in your plan and you can pay "
            "for it."
        ),
        tr(
            "Stuck: Hint suggests a move and says why, and Enter plays it. In a game on one computer you can "
            "take back your last turn, which makes it a practice game."
        ),
        tr(
            "Gather first: A big hand gives nothing away, and lets you claim several routes in a row "
            "before anyone sees where you are going."
        ),
        tr(
            "Narrow places: Claim early the short routes that have no good way round. With two or three "
            "players, every double route is such a place."
        ),
        tr(
            "Go long: Six cars on one route earn 15 points, and on three short ones only 6, in three "
            "times the turns."
        ),
        tr("Draw blind: When nothing face up helps, the deck may give you a locomotive at half price."),
        tr("Tunnels: Bring a spare card or two. The game shows your chances before you dig."),
        tr("Stations: One costs a turn, a card and 4 points. Rescuing an 8-point ticket gains you 16."),
        tr(
            "Count cars: Draw new tickets when your railway is large and the end is far off. Once anyone "
            "has ten cars or fewer, finish what you have."
        ),
    )


def _variants() -> Chapter:
    return _chapter(
        tr("Other ways to play"),
        None,
        tr(
            "Standard: There are 46 regular tickets. You must keep your long ticket, and several players "
            "may have a station in one city."
        ),
        tr(
            "Rulebook: As printed in 2005. There are 40 regular tickets, you may give back the long one, "
            "and a city holds only one station."
        ),
        tr(
            "House rules: When setting a table, the host can switch each of those three by itself, and "
            "give everyone fewer cars for a shorter game."
        ),
        tr(
            "USA: This map has no tunnels, ferries, stations or long tickets. You are dealt three "
            "tickets and keep at least two."
        ),
        tr(
            "Other maps: Each sets its own numbers of cars, stations and tickets. The host can import "
            "one, and the guests receive it when they join."
        ),
    )


def _fairness() -> Chapter:
    return _chapter(
        tr("Playing together"),
        None,
        tr(
            "One computer: Take turns at the screen. A curtain hides your cards and tickets while you "
            "change places, unless you choose to play with open hands."
        ),
        tr(
            "Several: One person hosts a table and reads out its code. The others, on the same network, "
            "choose Join a table."
        ),
        tr(
            "Nothing is lost: Every move is saved. If a laptop sleeps or the Wi-Fi drops, its seat is kept "
            "and it comes back by itself."
        ),
        tr(
            "Without the host: A host who has to go hands the table to a guest. If the host is just gone, a "
            "guest can choose to go on without them."
        ),
        tr(
            "A fair deck: Every player’s computer adds a secret to each draw, so nobody, not even the "
            "host, can choose a card or know the next one."
        ),
        tr(
            "Checked: At the end, your own computer replays the whole game and tells you whether all was "
            "in order. A tampered program could peek at hands if it has hosted or has a spare key."
        ),
    )
