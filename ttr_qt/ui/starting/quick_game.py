"""Setting up a game against bots, on one sheet that remembers the last."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ttr_qt.bots import LEVELS
from ttr_qt.engine.rules import MAX_PLAYERS, STANDARD
from ttr_qt.table.room import NAME_LIMIT
from ttr_qt.text import plain
from ttr_qt.ui.kit import Label, Segments, Sheet, row
from ttr_qt.ui.kit.fields import form, text_field
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.lobby.colors import ColorChoice
from ttr_qt.ui.lobby.maps import MapChoice
from ttr_qt.ui.lobby.memory import usual_rules
from ttr_qt.ui.lobby.places import Places, own_name, own_place, with_seat
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.starting.ways import quick_game
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.words import level_name


class QuickGame(Sheet):
    def __init__(self, parent: QWidget, preferences: Preferences, sit: Callable[[Visit], None]) -> None:
        super().__init__(parent, tr("Play against bots"), width=560)
        self._preferences = preferences
        settings = preferences.settings
        self._name = text_field(tr("Your name"), NAME_LIMIT, own_name(settings))
        self._color = ColorChoice(tr("Your colour"))
        self._color.select(settings.color)
        self._count = Segments(tr("Opponents"), [str(count) for count in range(1, MAX_PLAYERS)], pixels=16)
        self._count.select(settings.opponents - 1)
        self._level = Segments(tr("Strength"), [level_name(level) for level in LEVELS], pixels=16)
        self._level.select(LEVELS.index(settings.level if settings.level in LEVELS else "easy"))
        self._map = MapChoice()
        self._map.list_maps(settings.map)
        self.body.addLayout(
            form(
                (tr("You"), row(self._name, self._color)),
                (tr("Opponents"), self._count),
                (tr("Strength"), self._level),
                (tr("Map"), self._map),
            )
        )
        if usual_rules(settings.rules) != STANDARD:
            note = tr("The rules are those that you last chose. “More choices” changes them.")
            self.body.addWidget(Label(note, pixels=14, tone="soft", wrap=True, centered=True))
        self.body.addSpacing(4)
        self.add_button(tr("Cancel"), kind="quiet")
        self.add_button(tr("More choices…"), lambda: sit(self._choose(start=False)))
        start = self.add_button(tr("All aboard!"), lambda: sit(self._choose(start=True)), "primary")
        self._name.returnPressed.connect(start.click)

    def _choose(self, *, start: bool) -> Visit:
        self._preferences.change(
            name=plain(self._name.text(), NAME_LIMIT),
            color=self._color.currentData(),
            opponents=self._count.current + 1,
            level=LEVELS[self._level.current],
            map=self._map.currentData(),
        )
        settings = self._preferences.settings
        places: Places = (own_place(settings),)
        for _ in range(settings.opponents):
            places = with_seat(places, settings.level)
        return quick_game(settings, places, start=start)
