"""How near a game is to its end."""

from statistics import median_high

from ttr_qt.engine.rules import LAST_ROUND_CARS
from ttr_qt.engine.view import Phase, View


def low_on_cars(view: View) -> list[int]:
    """Who has cars few enough to start the last round with the board's longest route, or two usual ones."""
    builders = [seat for seat, player in enumerate(view.players) if player.routes]
    if not builders or view.final_turns is not None or view.phase is Phase.OVER:
        return []
    lengths = [route.length for route in view.board.routes]
    few = LAST_ROUND_CARS + max(*lengths, 2 * median_high(lengths))
    # A short game may have few from the start, which is no news.
    few = min(few, view.rules.cars_on(view.board) // 2)
    return [seat for seat in builders if view.players[seat].cars <= few]


def still_to_play(view: View) -> list[int]:
    """In the last round, who has a turn to begin or finish, in order. Whoever set it off comes last."""
    if view.phase is Phase.OVER:
        return []
    seats = len(view.players)
    return [(view.turn + later) % seats for later in range(view.final_turns or 0)][-seats:]
