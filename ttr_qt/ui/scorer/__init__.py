"""Scoring a game that was played on cardboard."""

from ttr_qt.ui.scorer.screen import ScorerScreen

__all__ = ["ScorerScreen"]
