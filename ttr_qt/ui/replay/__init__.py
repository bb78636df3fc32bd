"""A finished game, played again on the board."""

from ttr_qt.ui.replay.screen import Replayed, ReplayScreen

__all__ = ["ReplayScreen", "Replayed"]
