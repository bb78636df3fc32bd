"""A finished game, played again on the board."""

from ttr_qt.ui.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
