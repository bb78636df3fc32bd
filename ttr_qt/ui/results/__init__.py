"""The end of a game: the scoring told on the map, the table, the charts and the audit's verdict."""

from ttr_qt.ui.results.screen import ResultsScreen

__all__ = ["ResultsScreen"]
