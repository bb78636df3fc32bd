"""A simple player, who reads the game from its save and moves by real clicks."""

from collections import Counter
from pathlib import Path

from installer.project import BUILD, emptied
from installer.trials.copies import Running
from installer.trials.desktop import Desktop
from installer.trials.twin import twin_of
from ttr_qt.engine import ClaimRoute, DrawBlind, DrawFaceUp, KeepTickets, Move, Pass, View, legal_moves
from ttr_qt.record.audit import read_map
from ttr_qt.record.referee import Referee
from ttr_qt.storage.saves import read_save

_WORTH_CLAIMING = 3


def play_against_bots(game: Running, desktop: Desktop, home: Path) -> tuple[Path, Counter[str]]:
    """From the first screen to the game's end. Returns the save, and a count of the moves by kind."""
    window = game.wait_for("the first screen", desktop.painted_window)
    made: Counter[str] = Counter()
    with twin_of(home, emptied(BUILD / "trials" / "twin"), desktop.size(window)) as twin:
        for button in ("Play against bots", "All aboard!"):
            point = twin.press(button)
            desktop.wait_until_still()
            desktop.click(window, point)
        save = game.wait_for("a save", lambda: next(home.glob("saves/*.ttr"), None))
        while isinstance(view := game.wait_for("the player's turn", lambda: _turn(save)), View):
            move = _choose(view)
            for point in twin.clicks(save, move):
                desktop.wait_until_still()
                desktop.click(window, point)
            game.wait_for(f"the move `{move}`", lambda: _has_moved(save, view))
            made[str(move).split()[0]] += 1
    return save, made


def _choose(view: View) -> Move:
    """Long routes when it can, or else cards. It keeps all its tickets, and keeps out of tunnels."""
    moves, routes = legal_moves(view), view.board.routes
    claims = [move for move in moves if isinstance(move, ClaimRoute) and not routes[move.route].tunnel]
    claims.sort(key=lambda claim: -routes[claim.route].length)
    if claims and routes[claims[0].route].length >= _WORTH_CLAIMING:
        return claims[0]
    others = (move for move in moves if isinstance(move, DrawBlind | DrawFaceUp | KeepTickets | Pass))
    return [*others, *claims][0]


def _view(path: Path) -> View | None:
    """The person's, until the game is over."""
    save = read_save(path)
    if save.finished or save.hosting is None:
        return None
    secrets = save.hosting.secrets
    referee = Referee(read_map(save.record), save.record.setup, secrets.epochs, secrets.sealed)
    for entry in save.record.entries:
        referee.append(entry)
    return referee.game.view(0)


def _turn(save: Path) -> View | bool:
    """True once there will be no other."""
    view = _view(save)
    return view is None or (view.my_move and view)


def _has_moved(save: Path, before: View) -> bool:
    view = _view(save)
    # The bot may choose its first tickets at the same time.
    return view is None or (not view.offer if before.offer else view.moves > before.moves)
