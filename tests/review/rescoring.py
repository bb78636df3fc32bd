"""Checks a finding against its definition in docs/reference/review.md, without the review or the scorer."""

from types import SimpleNamespace

from tests.engine.graphs import scored_slowly
from ttr_qt.atlas.position import Position, position_faults
from ttr_qt.engine import BuildStation, ClaimRoute, DrawBlind, DrawFaceUp, Holding, Phase, events, legal_moves


def ranks(board, holdings):
    """For each seat: its total, and then the tie-breaks."""
    return [
        (row["total"], row["tickets_completed"], -len(holding.stations), row["longest_path"])
        for row, holding in zip(scored_slowly(board, holdings), holdings, strict=True)
    ]


def winners(ranked):
    return [seat for seat, rank in enumerate(ranked) if rank == max(ranked)]


def has_most_tickets(ranked, seat):
    return ranked[seat][1] == max(rank[1] for rank in ranked) > 0


def held(view):
    return Holding(view.me.routes, view.me.stations, view.tickets)


def supposed(steps, finding):
    """The end position as the finding would have it."""
    seat, end = finding.seat, steps[-1].views[finding.seat]
    holdings = [held(steps[-1].views[each]) for each in range(len(end.players))]
    view = steps[finding.move - 1].views[seat]
    mine = held(view) if finding.kind == "last-turn" else holdings[seat]
    routes = finding.routes if finding.station is None else ()
    stations = () if finding.station is None else (finding.station,)
    if finding.kind == "cut-off":
        rival = steps[finding.move].seat
        claims = [each.route for each in steps[finding.move].events if isinstance(each, events.RouteClaimed)]
        assert rival != seat and claims == [*routes] and view.open_routes >> routes[0] & 1
        theirs = holdings[rival]
        holdings[rival] = Holding(tuple({*theirs.routes} - {*routes}), theirs.stations, theirs.tickets)
    else:
        assert view.phase is Phase.TURN and steps[finding.move].seat == seat
    if finding.kind == "last-turn":
        assert not any(
            step.views[seat].phase is Phase.TURN and step.views[seat].my_move
            for step in steps[finding.move :]
        )
        assert any(is_sure(view, move, routes, stations) for move in legal_moves(view))
    assert finding.instead_of in (None, *mine.routes)
    kept = tuple(route for route in mine.routes if route != finding.instead_of)
    assert (finding.kind == "idle-station") == (finding.station in mine.stations)
    holdings[seat] = Holding(kept + routes, tuple({*mine.stations} ^ {*stations}), mine.tickets)
    return holdings


def is_sure(view, move, routes, stations):
    if routes:
        return (
            isinstance(move, ClaimRoute)
            and (move.route,) == routes
            and not view.board.routes[move.route].tunnel
        )
    if stations:
        return isinstance(move, BuildStation) and (move.city,) == stations
    return isinstance(move, DrawBlind | DrawFaceUp)


def check(steps, names, findings):
    end = steps[-1].views[None]
    board, told = end.board, []
    was = ranks(board, [held(steps[-1].views[seat]) for seat in range(len(names))])
    assert [rank[0] for rank in was] == [score.total for score in end.result.scores]
    for finding in findings:
        holdings, text = supposed(steps, finding), finding.text
        assert not position_faults(Position(SimpleNamespace(board=board), "", end.rules, names, holdings))
        now = ranks(board, holdings)
        assert now[finding.seat][0] - was[finding.seat][0] == finding.points > 0, finding
        assert f" {finding.points} point" in text and names[finding.seat] in text and "{" not in text
        for route in {*finding.routes, finding.instead_of} - {None}:
            assert board.title(board.routes[route]) in text or finding.station is not None, finding
        assert finding.station is None or board.cities[finding.station].name in text
        gains_it = has_most_tickets(now, finding.seat) and not has_most_tickets(was, finding.seat)
        assert ("Globetrotter" in text) == (gains_it and board.terms.globetrotter_points > 0), finding
        says_so = "would have won" in text or "shared the win" in text
        assert says_so == (winners(now) != winners(was)), finding
        assert not says_so or all(names[seat] in text.rpartition("more. ")[2] for seat in winners(now))
        assert set(finding.tickets) <= set(end.result.scores[finding.seat].failed)
        told += finding.tickets
    assert len(told) == len(set(told))
    assert all(sum(each.seat == seat for each in findings) <= 3 for seat in range(len(names)))
    assert [each.points for each in findings] == sorted((each.points for each in findings), reverse=True)
