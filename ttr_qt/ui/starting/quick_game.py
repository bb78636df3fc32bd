"""Setting up a game against bots, on one sheet that remembers the last."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas import Map
from ttr_qt.engine import Board
from ttr_qt.engine.rules import MAX_PLAYERS, STANDARD
from ttr_qt.phrases import NOTHING
from ttr_qt.table.room import NAME_LIMIT, Place
from ttr_qt.text import plain
from ttr_qt.ui.cast.company import company, offered_level
from ttr_qt.ui.cast.gallery import Gallery
from ttr_qt.ui.cast.introduction import Introduction
from ttr_qt.ui.cast.ladder import Ladder
from ttr_qt.ui.cast.victories import Victories
from ttr_qt.ui.kit import Label, Segments, Sheet, row
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.fields import form, text_field
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.colors import ColorChoice
from ttr_qt.ui.lobby.maps import MapChoice
from ttr_qt.ui.lobby.memory import table_against_bots, usual_map, usual_options, usual_rules
from ttr_qt.ui.lobby.places import Places, own_name, own_place, with_seat
from ttr_qt.ui.lobby.ticket_words import tickets_line
from ttr_qt.ui.lobby.tickets import SetChoice
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.starting.ways import quick_game
from ttr_qt.ui.visit import Visit


def against_bots(preferences: Preferences, *, start: bool = True, **choices: object) -> Visit:
    """The `choices` are fields of `Settings`, and are remembered for the next game."""
    preferences.change(**choices)
    settings = preferences.settings
    return quick_game(settings, _seated(own_place(settings), settings.level, settings.opponents), start=start)


def _seated(player: Place, level: str, opponents: int) -> Places:
    places: Places = (player,)
    for each in company(offered_level(level), opponents):
        places = with_seat(places, each)
    return places


class QuickGame(Sheet):
    def __init__(self, parent: QWidget, preferences: Preferences, sit: Callable[[Visit], None]) -> None:
        super().__init__(parent, tr("Play against bots"), width=700)
        self._preferences, self._sit = preferences, sit
        settings = preferences.settings
        self._name = text_field(tr("Your name"), NAME_LIMIT, own_name(settings))
        self._color = ColorChoice(tr("Your colour"))
        self._color.select(settings.color)
        self._map = MapChoice()
        self._map.list_maps(settings.map)
        self._sets = SetChoice()
        self._line = Label(pixels=13, tone="soft", wrap=True)
        self._chosen_sets = dict(settings.ticket_sets)
        self._board: Board | None = None
        self._count = Segments(tr("Opponents"), [str(count) for count in range(1, MAX_PLAYERS)], pixels=16)
        self._count.select(settings.opponents - 1)
        self._gallery = Gallery(offered_level(settings.level))
        self._introduction = Introduction()
        self._victories = Victories(self)
        self.body.addLayout(
            form(
                (tr("You"), row(self._name, self._color)),
                (tr("Map"), row(self._map, self._sets)),
                ("", self._line),
                (tr("Opponents"), self._count),
            )
        )
        self.body.addWidget(Label(tr("Whom will you play? They grow stronger from left to right."), "label"))
        self.body.addWidget(self._gallery)
        self.body.addWidget(self._introduction)
        note = tr("The rules are those that you last chose. “More choices” changes them.")
        self._unusual = Label(note, pixels=14, tone="soft", wrap=True, centered=True)
        self.body.addWidget(self._unusual)
        self.add_button(tr("Cancel"), kind="quiet")
        self.add_button(tr("The ladder…"), self._show_ladder, closes=False)
        self.add_button(tr("More choices…"), lambda: self._play(start=False))
        start = self.add_button(tr("All aboard!"), self._play, "primary")
        self._name.returnPressed.connect(start.click)
        Keys(self._gallery, {Action.CONFIRM: start.click})
        for change in (
            self._name.textChanged,
            self._count.chosen,
            self._gallery.chosen,
            self._victories.arrived,
        ):
            change.connect(self._introduce)
        self._map.currentIndexChanged.connect(self._read_map)
        self._sets.when_chosen(self._choose_set)
        self._read_map()
        self._introduce()

    def _read_map(self) -> None:
        def take(game_map: Map) -> None:
            if name == self._map.currentData():
                self._board = game_map.board
                self._show_tickets()

        self._sets.setEnabled(False)
        if name := self._map.currentData():
            settings = self._preferences.settings
            self._unusual.setVisible(usual_rules(settings.rules) != STANDARD or name in settings.terms)
            when_answered(errand(lambda: usual_map(name)[1]), self, take)

    def _choose_set(self, name: str) -> None:
        self._chosen_sets[self._map.currentData()] = name
        self._show_tickets()

    def _show_tickets(self) -> None:
        board, settings = self._board, replace(self._preferences.settings, ticket_sets=self._chosen_sets)
        assert board
        rules = usual_options(table_against_bots(settings), self._map.currentData(), board).rules
        self._sets.fill(board, rules.ticket_set)
        self._sets.setEnabled(len(board.sets) > 1)
        crowded = worded(rules.objection(board, MAX_PLAYERS) or NOTHING)
        self._line.setText(f"{tickets_line(rules, board)} {crowded}".strip())
        most = max(1, rules.most_players(board) - 1)
        for count, button in enumerate(self._count.buttons, 1):
            button.setEnabled(count <= most)
        self._count.select(min(self._count.current, most - 1))
        self._introduce()

    @property
    def _player(self) -> Place:
        return Place(plain(self._name.text(), NAME_LIMIT) or tr("Player"), self._color.currentData())

    def _introduce(self) -> None:
        self._gallery.show_beaten(self._victories.of(self._player.name))
        self._introduction.introduce(_seated(self._player, self._gallery.level, self._count.current + 1)[1:])

    def _show_ladder(self) -> None:
        Ladder(self, self._player.name, self._victories, self._challenge).open()

    def _challenge(self, level: str) -> None:
        self.dismiss()
        self._play(level=level, opponents=1)

    def _play(self, *, start: bool = True, **instead: object) -> None:
        choices = {
            "name": plain(self._name.text(), NAME_LIMIT),
            "color": self._color.currentData(),
            "opponents": self._count.current + 1,
            "level": self._gallery.level,
            "map": self._map.currentData(),
            "ticket_sets": self._chosen_sets,
        }
        self._sit(against_bots(self._preferences, start=start, **choices | instead))
