"""Choosing the rules, and the courtesies of the table."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from ttr_qt.engine import Board
from ttr_qt.engine.rules import MAX_CARS, MIN_CARS, PRESETS
from ttr_qt.table.room import Options
from ttr_qt.ui.kit import Label, Segments, column, plain_tooltip, row
from ttr_qt.ui.kit.fields import Choice, form, show_line
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.memory import switches_of
from ttr_qt.ui.settings import aids_tip

_TIMER_SECONDS = (30, 60, 120, 300)
_CAPTION_WIDTH = 108


class RuleChoices(QWidget):
    changed = Signal(object)
    """With the new Options."""

    def __init__(self, options: Options, board: Board) -> None:
        super().__init__()
        self._options = options
        self._board = board
        self._presets = Segments(tr("Rules"), [tr("Standard"), tr("Rulebook (2005)")])
        self._presets.chosen.connect(self._choose_preset)
        self._switches = {
            "extra_tickets": QCheckBox(),
            "keep_long_ticket": QCheckBox(tr("The long ticket must be kept")),
            "shared_stations": QCheckBox(tr("Stations may share a city")),
        }
        for rule, switch in self._switches.items():
            switch.clicked.connect(lambda on, rule=rule: self._change(**{rule: on}))
        self._cars = QSpinBox()
        self._cars.setAccessibleName(tr("Cars each"))
        tip = tr("From {least} to {most}. Fewer cars make a shorter game.")
        self._cars.setToolTip(plain_tooltip(tip.format(least=MIN_CARS, most=MAX_CARS)))
        self._cars.setRange(MIN_CARS, MAX_CARS)
        self._cars.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self._cars.setKeyboardTracking(False)
        self._cars.valueChanged.connect(self._choose_cars)
        within = row(self._cars, Label(f"{MIN_CARS}–{MAX_CARS}", pixels=13, tone="soft"), spacing=6)
        within.setStretch(0, 1)
        cars = form((tr("Cars each"), within))
        cars.setColumnMinimumWidth(0, _CAPTION_WIDTH)
        self.setLayout(column(self._presets, *self._switches.values(), cars, spacing=3))

    def fill(self, options: Options, board: Board) -> None:
        self._options, self._board = options, board
        rules, presets = options.rules, list(PRESETS.values())
        alike = (index for index, preset in enumerate(presets) if switches_of(preset) == switches_of(rules))
        self._presets.select(next(alike, None))
        board = rules.applied_to(board)
        extras = [worded(board.title(ticket)) for ticket in board.tickets if ticket.kind == "extra"]
        optional = self._switches["extra_tickets"]
        optional.setText(tr("Add this set’s %n optional [ticket|tickets]", n=len(extras)))
        optional.setToolTip(plain_tooltip("\n".join(extras)))
        applies = {
            "extra_tickets": bool(extras),
            "keep_long_ticket": board.terms.opening_long > 0,
            "shared_stations": board.terms.stations > 0,
        }
        one_of_several = board.terms.opening_one_long
        long = tr("One long ticket must be kept") if one_of_several else tr("The long ticket must be kept")
        self._switches["keep_long_ticket"].setText(long)
        for rule, switch in self._switches.items():
            switch.setChecked(getattr(rules, rule))
            switch.setVisible(applies[rule])
        self._presets.setVisible(any(applies.values()))
        if self._cars.value() != rules.cars_on(board):
            self._cars.blockSignals(True)
            self._cars.setValue(rules.cars_on(board))
            self._cars.blockSignals(False)

    def finish_typing(self) -> None:
        self._cars.interpretText()

    def _choose_preset(self, index: int) -> None:
        self._change(**switches_of(list(PRESETS.values())[index]))

    def _choose_cars(self, cars: int) -> None:
        self._change(cars=None if cars == self._board.terms.cars else cars)

    def _change(self, **changes: object) -> None:
        self.changed.emit(replace(self._options, rules=replace(self._options.rules, **changes)))


class Courtesies(QWidget):
    """The options that may still change during play."""

    changed = Signal(object)

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._options = options
        rulings = [(tr("Allowed"), True), (tr("Not allowed"), False)]
        self._hints = Choice(tr("Hints"), rulings)
        self._hints.when_chosen(lambda allowed: self._change(hints=allowed))
        self._aids = Choice(tr("Planning aids"), rulings)
        self._aids.setToolTip(plain_tooltip(aids_tip()))
        self._aids.when_chosen(lambda allowed: self._change(aids=allowed))
        limits = [(self._limit_words(seconds), seconds) for seconds in (None, *_TIMER_SECONDS)]
        self._timer = Choice(tr("Turn timer"), limits)
        self._timer.setToolTip(plain_tooltip(tr("When the time is up, a bot finishes the turn.")))
        self._timer.when_chosen(lambda seconds: self._change(turn_seconds=seconds))
        policies = [(tr("Wait for them"), "wait"), (tr("A bot plays for them"), "bot")]
        self._away = Choice(tr("If someone is away"), policies)
        self._away.when_chosen(lambda away: self._change(away=away))
        self._form = form(
            (tr("Hints"), self._hints),
            (tr("Planning aids"), self._aids),
            (tr("Turn timer"), self._timer),
            (tr("If one is away"), self._away),
            spacing=4,
        )
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setColumnMinimumWidth(0, _CAPTION_WIDTH)
        self.setLayout(self._form)

    def fill(self, options: Options, *, networked: bool) -> None:
        self._options = options
        self._hints.select(options.hints)
        self._aids.select(options.aids)
        self._timer.select(options.turn_seconds, self._limit_words(options.turn_seconds))
        self._away.select(options.away)
        show_line(self._form, self._form.rowCount() - 1, networked)

    def _limit_words(self, seconds: int | None) -> str:
        if seconds is None:
            return tr("No limit")
        if seconds < 120 or seconds % 60:
            return tr("%n [second|seconds]", n=seconds)
        return tr("%n [minute|minutes]", n=seconds // 60)

    def _change(self, **changes: object) -> None:
        self._options = replace(self._options, **changes)
        self.changed.emit(self._options)
