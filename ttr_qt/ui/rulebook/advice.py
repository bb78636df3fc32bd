"""The pages that hold no rule of play: tips, the other ways to play, and playing together."""

from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.rulebook.chapter import Chapter
from ttr_qt.ui.rulebook.edition import Edition


def tips(edition: Edition) -> Chapter:
    terms = edition.terms
    stations = tr(
        "Stations: One costs a turn, a card and %n [point|points]. Rescuing an 8-point ticket gains you 16.",
        n=terms.station_points,
    )
    return Chapter.of(
        tr("Tips"),
        None,
        tr(
            "One railway: Keep tickets that overlap, so that one line serves several and grows toward "
            "the longest path."
        )
        if terms.express_points
        else tr("One railway: Keep tickets that overlap, so that one line serves several."),
        tr("Many tickets: Short ones along your line cost few cars, and each counts toward the Globetrotter.")
        if terms.globetrotter_points
        else "",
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
        _go_long(edition),
        tr("Draw blind: When nothing face up helps, the deck may give you a locomotive at half price."),
        tr("Tunnels: Bring a spare card or two. The game shows your chances before you dig.")
        * edition.has_tunnels,
        stations if terms.stations else "",
        tr(
            "Count cars: Draw new tickets when your railway is large and the end is far off. Once anyone "
            "has ten cars or fewer, finish what you have."
        ),
    )


def _go_long(edition: Edition) -> str:
    lengths, points = [route.length for route in edition.board.routes], edition.terms.route_points
    short, long = min(lengths), max(lengths)
    if points[long] * short <= points[short] * long:
        return ""
    wording = tr(
        "Go long: A route of {long} cars earns {much} points in one turn, and one of {short} only {little}."
    )
    return wording.format(long=long, much=points[long], short=short, little=points[short])


def variants() -> Chapter:
    return Chapter.of(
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
            "change the cars, the tickets dealt and kept, and the bonuses."
        ),
        tr(
            "USA: This map has no tunnels, ferries, stations or long tickets. You are dealt three "
            "tickets and keep at least two. It has ticket sets of its own."
        ),
        tr(
            "Other maps: Each sets its own numbers of cars, stations and tickets. The host can import "
            "one, and the guests receive it when they join. At a table, these pages give its own rules."
        ),
    )


def playing_together() -> Chapter:
    return Chapter.of(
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
