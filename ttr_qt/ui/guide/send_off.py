"""The coach's last words: over the scoring, and on the way to a first real game."""

from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import Finished
from ttr_qt.ui.guide.lessons import Lesson
from ttr_qt.ui.guide.placard import HEIGHT, Placard
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.arrow import Arrow, Target
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.table.tabletop import Tabletop


def send_off(results: ResultsScreen, state: Finished, *, nods: bool) -> None:
    button, summary = results.again_button, results.summary
    button.setText(tr("Play on Europe"))
    counting = Lesson(
        tr("Scoring"),
        tr("Routes, finished tickets and the longest line all win points."),
        tr("Watch them add up!"),
    )
    result = state.any_perspective.view.result
    won = result is not None and not set(state.mine).isdisjoint(result.winners)
    parting = Lesson(
        tr("You won!") if won else tr("Well played!"),
        tr("Now you know how to play. Are you ready for the big map?"),
        tr("Click “{button}”.").format(button=button.text()),
    )
    results.walkthrough.above_board.addWidget(_placard(counting))
    summary.above_all.addWidget(_placard(parting))
    Arrow(summary, nods=nods).follow(lambda: Target.of(button, summary) if button.isVisible() else None)


def welcome(table: Tabletop) -> None:
    """It stays until the first move."""
    words = tr(
        "The blue ticket is yours to keep. Tick two more: the outlined routes show how to join them all. "
        "Whenever you are not sure, click “{button}”."
    )
    table.announce(tr("The big map!"), words.format(button=Action.HINT.label), "advice", stay=True)


def _placard(lesson: Lesson) -> QWidget:
    placard = Placard()
    placard.setFixedHeight(HEIGHT)
    placard.say(lesson)
    return placard
