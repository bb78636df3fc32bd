"""Whether the people at this computer hide their cards from each other. The table is never told."""

from functools import partial

from ttr_qt.storage.extras import change_extras, read_extras
from ttr_qt.ui.game.interaction import OpenHands
from ttr_qt.ui.game.screen import GameScreen
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.strip import Option
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.words import seats_named


def settle_hands(game: GameScreen, *, opened_in_lobby: bool) -> None:
    """For a game that has just come on the screen. Only its own lobby, or its own past, can open them."""
    state, view = game.interaction.game, game.interaction.view
    if opened_in_lobby and view.moves < len(view.players):
        _agree(game, state.mine)
    else:
        kept = errand(lambda: read_extras(state.game_id).open_hands)
        when_answered(kept, game, lambda seats: _show(game, seats) if seats else None)


def hands_options(game: GameScreen, preferences: Preferences) -> list[Option]:
    """For the menu: nothing, unless several people here play."""

    def choose(seats: tuple[int, ...]) -> None:
        preferences.change(open_hands=bool(seats))
        _agree(game, seats)

    def ask() -> None:
        words = tr(
            "{names} will see each other’s cards and tickets. There is no screen between turns any more."
        ).format(names=seats_named(state.room, state.mine))
        title, action = tr("Play with open hands?"), tr("We all agree")
        Sheet.confirm(game, title, words, action, partial(choose, state.mine))

    state = game.interaction.game
    if len(state.mine) < 2:
        return []
    if game.interaction.hands_open:
        return [(tr("Hide our hands"), partial(choose, ()))]
    return [(tr("Play with open hands…"), ask)]


def _agree(game: GameScreen, seats: tuple[int, ...]) -> None:
    _show(game, seats)
    kept = errand(partial(change_extras, game.interaction.game.game_id, open_hands=seats))
    when_answered(kept, game, failed=lambda why: game.announce(worded(why), topic="warning"))


def _show(game: GameScreen, seats: tuple[int, ...]) -> None:
    game.tell(OpenHands(seats))
    game.show_state(game.interaction.game)
