from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from tests.workshop.test_connecting import scattered
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.notes import notes
from ttr_qt.atlas.sketch import Sketch, Spot
from ttr_qt.engine import STANDARD, Board, City, Route, Ticket
from ttr_qt.errors import BadInput
from ttr_qt.storage.maps import load_map
from ttr_qt.workshop import edits
from ttr_qt.workshop.colors import balanced
from ttr_qt.workshop.connecting import connected
from ttr_qt.workshop.tickets import fair_points, fair_tickets, revalued, suggested_terms
from ttr_qt.workshop.trial import Played, Trial, findings, try_out

MAPS = "europe", "usa", "aegean"


def chain(*lengths):
    count = len(lengths) + 1
    cities = tuple(City(f"c{n}", f"C{n}") for n in range(count))
    routes = tuple(Route(n, n + 1, length) for n, length in enumerate(lengths))
    spots = tuple(Spot((2.0 + 4 * n, 3.0), None) for n in range(count))
    sketch = Sketch((4.0 * count, 6.0), spots, (None,) * count, (None,) * len(routes), (), None, ())
    return Blueprint(Board("Chain", cities, routes, ()), sketch)


def ticketed(blueprint, seed=0):
    return replace(blueprint, board=fair_tickets(blueprint.board, Random(seed)))


@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("seed", range(3))
def test_colors_are_even_and_neighbours_differ(name, seed):
    before = load_map(name).board
    board = balanced(before, Random(seed))
    spaces = Counter(route.color for route in board.routes for _ in range(route.length))
    assert 0.25 < spaces.pop(None) / sum(route.length for route in board.routes) < 0.36
    assert len(spaces) == 8 and max(spaces.values()) - min(spaces.values()) <= 2
    for tracks in board.routes_at:
        colors = [board.routes[track].color for track in tracks if board.routes[track].color is not None]
        assert len(set(colors)) == len(colors)
    for old, route, tracks in zip(before.routes, board.routes, board.parallels, strict=True):
        assert structs.replace(route, color=old.color) == old
        if route.locomotives:
            assert route.color is None
        else:
            assert len({board.routes[track].color for track in tracks}) == len(tracks)


@pytest.mark.parametrize("name", MAPS)
def test_a_fair_set_serves_five_players_and_every_city(name):
    blueprint = ticketed(load_map(name).blueprint)
    board = parse_map(blueprint.toml()).board
    assert STANDARD.most_players(board) == 5
    assert all(t.points == fair_points(board, t.a, t.b) <= 0.75 * board.terms.cars for t in board.tickets)
    ends = Counter(end for ticket in board.tickets for end in (ticket.a, ticket.b))
    assert len(ends) == len(board.cities) and max(ends.values()) <= 4
    assert len({ticket.points for ticket in board.tickets}) >= 5
    assert any(ticket.kind == "long" for ticket in board.tickets) == (name != "aegean")


@pytest.mark.parametrize("seed", range(20))
def test_a_fair_set_can_be_dealt_and_reached_on_any_small_map(seed):
    rng = Random(seed)
    blueprint = ticketed(chain(*(rng.randint(1, 7) for _ in range(rng.randint(2, 14)))), seed)
    assert STANDARD.most_players(parse_map(blueprint.toml()).board) >= 2
    assert not [note for note in notes(blueprint) if note.place.title.startswith(("ticket", "route"))]


def test_a_fair_set_keeps_the_cars_that_were_chosen_and_lies_within_them():
    board = load_map("europe").board
    board = fair_tickets(replace(board, terms=replace(board.terms, cars=20)), Random(0), keep_choices=True)
    assert board.terms.cars == 20 and max(ticket.points for ticket in board.tickets) <= 14


@pytest.mark.parametrize("seed", range(8))
def test_a_small_map_has_its_tickets_spread_evenly_and_some_that_cross_it(seed):
    board = ticketed(connected(scattered(Random(seed), 12)), seed).board
    ends = Counter(end for ticket in board.tickets for end in (ticket.a, ticket.b))
    assert len(ends) == 12 and 3 <= min(ends.values()) <= max(ends.values()) <= 5
    assert sum(ticket.points > board.terms.cars / 2 for ticket in board.tickets) >= 3


def test_a_city_added_after_the_tickets_is_noted_until_it_has_one():
    def noted(blueprint):
        return [note.phrase for note in notes(blueprint) if "no ticket leads" in note.phrase]

    late = edits.add_route(edits.add_city(ticketed(chain(*[2] * 8)), "Bude", (6, 5)), 1, 9)
    assert len(noted(late)) == 1 and "to Bude" in noted(late)[0]
    assert not noted(ticketed(late)) and not noted(chain(2, 2))
    usa = load_map("usa").blueprint
    assert not noted(edits.with_board(usa, ticket_sets=()))


def test_one_route_makes_no_set():
    with pytest.raises(BadInput, match="too few routes"):
        ticketed(chain(3))


@pytest.mark.parametrize("name", ["europe", "aegean"])
def test_the_suggested_terms_are_those_of_boards_that_play_well(name):
    board = load_map(name).board
    terms = suggested_terms(replace(board, terms=replace(board.terms, cars=60, stations=0)))
    assert (terms.cars, terms.stations) == (board.terms.cars, board.terms.stations)


def test_values_follow_the_routes_but_for_a_ticket_with_no_way():
    board = chain(2, 3, 4).board
    board = replace(board, routes=board.routes[:2], tickets=(Ticket(0, 2, 9), Ticket(0, 3, 9)))
    assert [ticket.points for ticket in revalued(board).tickets] == [5, 9]


def test_a_trial_finds_a_route_too_long_to_use_and_a_ticket_that_needs_it(monkeypatch):
    monkeypatch.setattr("ttr_qt.workshop.trial._MOST_ROUNDS", 3)
    blueprint = chain(1, 2, 1, 2, 12)
    tickets = Ticket(0, 2, 3), Ticket(0, 5, 18)
    terms = replace(suggested_terms(blueprint.board), cars=8, opening_long=0, opening_regular=1)
    board = replace(blueprint.board, tickets=tickets, terms=replace(terms, opening_keep=1))
    trial = try_out(replace(blueprint, board=board))
    words = dict(findings(trial))
    assert trial.unused == (4,) and words["Routes"] == "Nobody used C4 – C5."
    assert "That is a lot" in words["Tickets"] and "than the rest: C0 – C5 (3 of 3)" in words["Tickets"]
    assert words["Players"] == "It is crowded, even for two."
    assert "routes run out" in words["You might"] and "enough for 2 players only" in words["You might"]


def test_a_trial_says_for_how_many_a_map_is_roomy():
    board = load_map("aegean").board
    tracks = [each[0] for each in set(board.parallels)]
    games = (
        Played(players, 20, frozenset(tracks[: 7 * players]), (0, 1), (), jammed=False)
        for players in (2, 3, 5)
    )
    words = dict(findings(Trial(board, tuple(games))))
    assert words["Players"] == "It is roomy for 2 or 3 players. With 5 it is crowded."
    assert words["Length"] == "A game lasts about 20 turns each: some 20 minutes for 3 people."


def test_a_trial_judges_the_failures_and_names_no_ticket_for_bad_luck():
    board = load_map("aegean").board

    def words(failures_of_the_first):
        failures = [failures_of_the_first, *[5] * 19]
        games = (
            Played(2, 20, frozenset(), *(((), (ticket,)) if n < failed else ((ticket,), ())), jammed=False)
            for ticket, failed in enumerate(failures)
            for n in range(26)
        )
        return dict(findings(Trial(board, tuple(games))))["Tickets"]

    assert words(10) == "Of every 100 tickets kept, 20 fail. That is fine: up to 25 is usual."
    assert words(18).endswith(f"than the rest: {board.title(board.tickets[0])} (18 of 26).")


def test_a_trial_advises_twins_for_a_large_table_and_then_no_more():
    def advice(blueprint):
        tracks = range(len(blueprint.board.routes))
        games = (
            Played(players, 20, frozenset(tracks if players == 5 else tracks[:2]), (0,), (), jammed=False)
            for players in (2, 3, 4, 5)
        )
        return dict(findings(Trial(blueprint.board, tuple(games))))["You might"]

    single = chain(*[2] * 12)
    assert "“Add a twin” on C0 – C1" in advice(single) and "only with four or five" in advice(single)
    twinned = edits.add_route(edits.add_route(single, 0, 1), 1, 2)
    assert "Add a twin" not in advice(twinned) and "room enough for up to 4" in advice(twinned)


def test_a_trial_stops_when_its_progress_raises():
    def stop(done):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        try_out(load_map("aegean").blueprint, stop)
