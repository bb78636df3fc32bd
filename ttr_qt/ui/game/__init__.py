"""The playing screen."""

from ttr_qt.ui.game.screen import GameScreen

__all__ = ["GameScreen"]
