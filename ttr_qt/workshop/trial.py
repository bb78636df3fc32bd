"""Bots play a map that is being made, and their games are put into words."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.engine import STANDARD, Board, Game
from ttr_qt.engine.rules import LAST_ROUND_CARS, MAX_PLAYERS, MIN_PLAYERS, PLAYERS_FOR_DOUBLES
from ttr_qt.phrases import Phrase, joined, verbatim
from ttr_qt.play.simulate import Contest, play_game

_BOT = "casual"
"""It misjudges a ticket about as often as a family does, and is quick enough for dozens of games."""
_ROOMY_FAILURES = 0.25
"""It fails about one ticket in seven however much room there is."""
_FEW_FAILURES = 0.08
_BY_CHANCE = 0.05
"""How often a trial may single out a ticket that is no harder than the others."""
_ROUTES_TO_A_TWIN = 6
"""Europe has eight. More twins bring more cars, and so little more room."""
_ROOMY_FULLNESS = 0.72
"""Five players take about two thirds of Europe's track."""
_WORK = 1_200_000
"""A few seconds. Counting work and not time gives the same games on every computer."""
_WORK_A_MOVE = 40
"""Besides one for each route."""
_MOST_ROUNDS = 15
_SECONDS_A_TURN = 20
_FEWEST_TURNS, _MOST_TURNS = 12, 65
_MOST_NAMED = 4


@dataclass(frozen=True)
class Played:
    """One game."""

    players: int
    turns: float
    """For each player."""
    claimed: frozenset[int]
    completed: tuple[int, ...]
    failed: tuple[int, ...]
    jammed: bool
    """It did not end by anyone's running out of cars."""


@dataclass(frozen=True)
class Trial:
    board: Board
    games: tuple[Played, ...]

    @cached_property
    def tables(self) -> dict[int, "Trial"]:
        """The games of each number of players."""
        return {
            players: Trial(self.board, tuple(game for game in self.games if game.players == players))
            for players in sorted({game.players for game in self.games})
        }

    @property
    def turns(self) -> float:
        return fmean(game.turns for game in self.games)

    @property
    def failures(self) -> float:
        """The share of kept tickets that failed."""
        failed = sum(len(game.failed) for game in self.games)
        return failed / max(failed + sum(len(game.completed) for game in self.games), 1)

    @property
    def jams(self) -> float:
        return fmean(game.jammed for game in self.games)

    @property
    def fullness(self) -> float:
        """The share that gets claimed of the car spaces that may be."""
        board = self.board

        def share(game: Played) -> float:
            tracks = range(len(board.routes))
            usable = tracks if game.players >= PLAYERS_FOR_DOUBLES else {each[0] for each in board.parallels}
            taken, spaces = (sum(board.routes[n].length for n in each) for each in (game.claimed, usable))
            return taken / spaces

        return fmean(map(share, self.games))

    @property
    def roomy(self) -> bool:
        # In a few games, some tickets more may fail by mere chance.
        kept = max(sum(len(game.completed + game.failed) for game in self.games), 1)
        chance = math.sqrt(_ROOMY_FAILURES * (1 - _ROOMY_FAILURES) / kept)
        return (
            self.failures <= _ROOMY_FAILURES + chance and self.fullness <= _ROOMY_FULLNESS and self.jams < 0.5
        )

    @property
    def roomy_for(self) -> list[int]:
        roomy = {players for players, games in self.tables.items() if games.roomy}
        # One player fewer has more room, whatever the luck, unless that closes the double routes.
        return sorted(roomy | {n - 1 for n in roomy if n - 1 in self.tables and n != PLAYERS_FOR_DOUBLES})

    @cached_property
    def unused(self) -> tuple[int, ...]:
        """The routes that nobody claimed, on any of their tracks."""
        claimed = frozenset[int]().union(*(game.claimed for game in self.games))
        return tuple(route for route, tracks in enumerate(self.board.parallels) if claimed.isdisjoint(tracks))

    @cached_property
    def hardest(self) -> list[tuple[int, int, int]]:
        """Tickets that fail too often for bad luck, the worst first, with the times failed and kept."""
        failed = Counter(ticket for game in self.games for ticket in game.failed)
        kept = failed + Counter(ticket for game in self.games for ticket in game.completed)

        def stands_out(failures: int, times: int) -> bool:
            usual = (failed.total() - failures + 1) / (kept.total() - times + 2)
            as_bad = range(failures, times + 1)
            chance = sum(math.comb(times, n) * usual**n * (1 - usual) ** (times - n) for n in as_bad)
            return 3 * failures >= times and chance * len(kept) < _BY_CHANCE

        often = [(ticket, n, kept[ticket]) for ticket, n in failed.items() if stands_out(n, kept[ticket])]
        return sorted(often, key=lambda each: -each[1] / (each[2] + 2))


def try_out(
    blueprint: Blueprint, progress: Callable[[float], object] = lambda _: None, seed: int = 0
) -> Trial:
    """Rounds of one game for each number of players. Raises `BadInput` if the map cannot be played.

    `progress` is told at every move how much is done. To call it off, let that raise.
    """
    game_map = parse_map(blueprint.toml())
    tables = range(MIN_PLAYERS, STANDARD.most_players(game_map.board) + 1)
    games: list[Played] = []
    work = 0

    def step() -> None:
        nonlocal work
        work += _WORK_A_MOVE + len(game_map.board.routes)
        progress(min(max(work / _WORK, len(games) / len(tables) / _MOST_ROUNDS), 1))

    for number in range(_MOST_ROUNDS):
        games += (_play(game_map, players, seed, number, step) for players in tables)
        if work + work / (number + 1) > _WORK:
            break
    return Trial(blueprint.board, tuple(games))


def _play(game_map: Map, players: int, seed: int, number: int, step: Callable[[], None]) -> Played:
    turns, turn, ended = 0, 0, list[Game]()

    def watch(game: Game) -> None:
        nonlocal turns, turn
        turns, turn, ended[:] = turns + (game.turn != turn), game.turn, [game]
        step()

    result = play_game(Contest(game_map, STANDARD, (_BOT,) * players, seed), number, watch).result
    scores, seats = result.scores if result else (), ended[0].players
    return Played(
        players,
        (turns + 1) / players,
        frozenset(route for seat in seats for route in seat.routes),
        tuple(ticket for score in scores for ticket in score.completed),
        tuple(ticket for score in scores for ticket in score.failed),
        min(seat.cars for seat in seats) > LAST_ROUND_CARS,
    )


def findings(trial: Trial) -> list[tuple[Phrase, Phrase]]:
    """Headings, each with a few sentences."""
    return [
        (Phrase("Length"), _length(trial)),
        (Phrase("Tickets"), _tickets(trial)),
        (Phrase("Routes"), _routes(trial)),
        (Phrase("Players"), _players(trial)),
        (Phrase("You might"), _advice(trial)),
    ]


def _length(trial: Trial) -> Phrase:
    players = min(3, max(trial.tables))
    minutes = 5 * max(round(trial.tables[players].turns * players * _SECONDS_A_TURN / 60 / 5), 1)
    return Phrase(
        "A game lasts about %n [turn|turns] each: some {minutes} minutes for {players} people.",
        n=round(trial.turns),
        minutes=minutes,
        players=players,
    )


def _tickets(trial: Trial) -> Phrase:
    if not trial.failures:
        return Phrase("No ticket failed.")
    share = Phrase("Of every 100 tickets kept, %n [fails|fail].", n=max(round(100 * trial.failures), 1))
    if trial.failures < _FEW_FAILURES:
        verdict = Phrase("That is few, which makes for a gentle game.")
    elif round(trial.failures, 2) <= _ROOMY_FAILURES:
        verdict = Phrase("That is fine: up to {most} is usual.", most=round(100 * _ROOMY_FAILURES))
    else:
        verdict = Phrase("That is a lot: up to {most} is usual.", most=round(100 * _ROOMY_FAILURES))
    hardest = [
        Phrase("{ticket} ({failed} of {kept})", failed=failed, kept=kept).given(
            ticket=trial.board.title(trial.board.tickets[ticket])
        )
        for ticket, failed, kept in trial.hardest[: _MOST_NAMED - 1]
    ]
    return joined(
        " ", [share, verdict, hardest and Phrase("Much harder than the rest: {tickets}.", tickets=hardest)]
    )


def _routes(trial: Trial) -> Phrase:
    board = trial.board
    titles = list(dict.fromkeys(board.title(board.routes[route]) for route in trial.unused))
    if not titles:
        return Phrase("Every route was used.")
    if len(titles) <= _MOST_NAMED:
        return Phrase("Nobody used {routes}.", routes=titles)
    return Phrase(
        "Nobody used {routes} or %n [other|others].", routes=titles[:_MOST_NAMED], n=len(titles) - _MOST_NAMED
    )


def _players(trial: Trial) -> Phrase:
    roomy = trial.roomy_for
    crowded = [players for players in trial.tables if players not in roomy]
    if not roomy:
        return Phrase("It is crowded, even for two.")
    room = Phrase("It is roomy for {numbers} players.", numbers=_either(roomy))
    if not crowded:
        return room
    return joined(" ", [room, Phrase("With {numbers} it is crowded.", numbers=_either(crowded))])


def _either(numbers: Sequence[int]) -> Phrase:
    *others, last = numbers
    return Phrase("{others} or {last}", others=others, last=last) if others else verbatim(str(last))


def _advice(trial: Trial) -> Phrase:
    board, advice = trial.board, []
    crowded = [players for players in trial.tables if players not in trial.roomy_for]
    if any(each.jams >= 0.5 for each in trial.tables.values()):
        advice.append(Phrase("Add routes or give fewer cars, since the routes run out before the cars do."))
    elif trial.turns < _FEWEST_TURNS:
        advice.append(Phrase("Add cities and routes, and then cars, for a longer game."))
    elif trial.turns > _MOST_TURNS:
        advice.append(Phrase("Give fewer cars, for a shorter game."))
    if crowded and crowded[0] >= PLAYERS_FOR_DOUBLES:
        advice.append(_for_a_large_table(trial, crowded[0]))
    elif crowded and (busiest := _busiest(trial, _MOST_NAMED - 1)):
        advice.append(Phrase("Add ways round the busiest routes: {routes}.", routes=busiest))
    if beyond := [board.title(ticket) for ticket in board.tickets if ticket.points > board.terms.cars]:
        advice.append(Phrase("Check {ticket}, which is worth more than a player has cars.", ticket=beyond[0]))
    if trial.unused:
        advice.append(Phrase("Shorten the unused routes, or add tickets that lead along them."))
    if max(trial.tables) < MAX_PLAYERS:
        advice.append(
            Phrase("Add tickets: there are enough for %n [player|players] only.", n=max(trial.tables))
        )
    return joined(" ", advice) if advice else Phrase("Leave it as it is, and play it.")


def _for_a_large_table(trial: Trial, players: int) -> Phrase:
    routes = set(trial.board.parallels)
    wanted = max(len(routes) // _ROUTES_TO_A_TWIN, 1) - sum(len(tracks) > 1 for tracks in routes)
    enough = Phrase("There is room enough for up to %n [player|players].", n=players - 1)
    if wanted > 0 and (busiest := _busiest(trial, min(wanted, _MOST_NAMED))):
        more = Phrase(
            "For more, use “Add a twin” on {routes}. Twins help only with four or five players.",
            routes=busiest,
        )
    else:
        more = Phrase("For more, add cities, or give fewer cars. More twins would help little.")
    return joined(" ", [enough, more])


def _busiest(trial: Trial, most: int) -> list[str]:
    """Of the single routes."""
    board = trial.board
    claims = Counter(
        route for game in trial.games for route in game.claimed if len(board.parallels[route]) == 1
    )
    return [board.title(board.routes[route]) for route, _ in claims.most_common(most)]
