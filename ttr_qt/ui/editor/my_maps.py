"""The editor's first page: the ways to begin a map, and the user's own maps, finished or not."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from ttr_qt.atlas import Map
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import DEFAULT_MAP, load_map, remove_map
from ttr_qt.storage.unfinished import Unfinished, discard
from ttr_qt.ui.file_dialogs import choose_spreadsheets
from ttr_qt.ui.kit import Button, Divider, Label, Scroller, Sheet, clear, column, row
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import date_words, tr, worded
from ttr_qt.ui.kit.panels import Panel
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.lobby.maps import MapChoice, MapPreview
from ttr_qt.workshop.shelf import Shelved, shelf


class MyMaps(Screen):
    leave = Signal()
    blank_wanted = Signal()
    copy_wanted = Signal(str)
    own_wanted = Signal(str)
    """Both with a map's name."""
    unfinished_wanted = Signal(Path)
    spreadsheets_wanted = Signal(Path)

    def __init__(self) -> None:
        super().__init__(tr("Make a map"))
        leave = Button(tr("‹ Back"), "quiet", pixels=16, then=self.leave.emit)
        leave.setAccessibleName(tr("Leave the editor"))
        head = row(
            leave, Label(self.accessibleName(), "display", 26, tone="accent"), None, spacing=12, margin=8
        )
        new = Button(tr("Start a new map"), "primary", pixels=20, then=self.blank_wanted.emit)
        self._choice, self._preview = MapChoice(), MapPreview()
        self._choice.when_chosen(self._show_preview)
        copy = Button(tr("Copy it"), then=lambda: self.copy_wanted.emit(self._choice.currentData()))
        sheets = Button(
            tr("Open spreadsheets…"), then=lambda: choose_spreadsheets(self, self.spreadsheets_wanted.emit)
        )
        copying = row(self._choice, copy)
        copying.setStretchFactor(self._choice, 1)
        beginning = _paper(
            column(
                heading(tr("A new map")),
                _remark(tr("Real towns land in their true places, or you can dream up a land of your own.")),
                new,
                Divider(),
                heading(tr("A copy of any map")),
                copying,
                self._preview,
                Divider(),
                heading(tr("From spreadsheets")),
                row(_remark(tr("A folder with cities.csv, routes.csv and tickets.csv.")), sheets),
                spacing=6,
                margin=20,
            )
        )
        self._rows = column(spacing=8)
        mine = _paper(column(heading(tr("My maps")), Scroller(column(self._rows, None)), margin=20))
        body = row(spacing=14, margin=14)
        for panel in beginning, mine:
            body.addWidget(panel, 1)
        page = column(head, spacing=0)
        page.addLayout(body, 1)
        self.setLayout(page)
        self.setFocusProxy(new)
        Keys(self, {Action.CANCEL: self.leave.emit})

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def refresh(self) -> None:
        when_answered(errand(shelf), self, self._list)
        self._choice.list_maps(DEFAULT_MAP)
        self._show_preview(DEFAULT_MAP)

    def _show_preview(self, name: str) -> None:
        when_answered(errand(partial(_drawn, name)), self, self._preview.show_map, lambda _: None)

    def _list(self, maps: list[Shelved]) -> None:
        clear(self._rows)
        for each in maps:
            self._add_row(each)
        if not maps:
            self._rows.addWidget(_remark(tr("The maps that you make will be here, finished or not.")))

    def _add_row(self, shelved: Shelved) -> None:
        title, name, changes = shelved.title, shelved.name, shelved.changes
        words = column(
            Label(title, "heading", 17, elide=True),
            Label(_standing(shelved, changes) if changes else tr("Saved"), pixels=13, tone="soft", wrap=True),
            spacing=0,
        )
        line = row(spacing=2)
        line.addLayout(words, 1)
        if changes and not name:
            take_up = partial(self.unfinished_wanted.emit, changes.path)
        else:
            take_up = partial(self.own_wanted.emit, name)
        ask = (
            partial(self._ask_to_drop, title, changes)
            if changes and name
            else partial(self._ask_to_remove, shelved)
        )
        for button in (
            Button(tr("Go on") if changes else tr("Open"), then=take_up),
            Button(tr("Drop changes…") if changes and name else tr("Remove…"), "quiet", then=ask),
        ):
            button.setAccessibleName(f"{button.text()}: {title}")
            line.addWidget(button)
        self._rows.addLayout(line)

    def _ask_to_drop(self, title: str, changes: Unfinished) -> None:
        text = tr("You keep {name}, as it was when you last saved it.").format(name=title)
        drop = partial(self._remove, partial(discard, changes.path))
        Sheet.confirm(self, tr("Drop your changes?"), text, tr("Drop the changes"), drop, danger=True)

    def _ask_to_remove(self, shelved: Shelved) -> None:
        title, changes = tr("Remove {name}?").format(name=shelved.title), shelved.changes
        if changes is None:
            loss = tr("It leaves your list of maps. Games that were played on it keep their own copy.")
        elif changes.work and changes.work.origin:
            title, loss = tr("Remove this other version?"), tr("It will be lost. No saved map is touched.")
        else:
            loss = tr("It was never saved, and will be lost.")
        remove = partial(discard, changes.path) if changes else partial(remove_map, shelved.name or "")
        Sheet.confirm(self, title, loss, tr("Remove"), partial(self._remove, remove), danger=True)

    def _remove(self, remove: Callable[[], object]) -> None:
        def refuse(failure: Failure) -> None:
            Sheet.tell(self, tr("It was not removed"), worded(failure))

        self.setFocus()
        when_answered(errand(remove), self, lambda _: self.refresh(), refuse)


def _drawn(name: str) -> Map:
    game_map = load_map(name)
    _ = game_map.geometry
    return game_map


def _standing(shelved: Shelved, changes: Unfinished) -> str:
    if changes.work is None:
        return tr("Unreadable")
    if shelved.name:
        state = tr("Changed since it was saved")
    elif changes.work.origin:
        state = tr("Another version, not saved")
    else:
        state = tr("Ready to play, not saved") if shelved.playable else tr("Unfinished")
    cities = tr("%n [city|cities]", n=len(changes.work.blueprint.board.cities))
    return " · ".join((state, cities, f"{date_words(changes.changed)}, {changes.changed:%H:%M}"))


def _remark(text: str) -> Label:
    return Label(text, tone="soft", wrap=True)


def _paper(content: QLayout) -> QWidget:
    panel = Panel(paper=True)
    panel.setLayout(content)
    return panel
