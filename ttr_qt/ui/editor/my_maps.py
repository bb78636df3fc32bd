"""The editor's first page: the ways to begin a map, and the user's own maps, finished or not."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from ttr_qt.atlas import Map
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import DEFAULT_MAP, load_map, own_maps, remove_map
from ttr_qt.storage.unfinished import Unfinished, discard, unfinished_maps
from ttr_qt.ui.file_dialogs import choose_spreadsheets
from ttr_qt.ui.kit import Button, Divider, Label, Scroller, Sheet, clear, column, row
from ttr_qt.ui.kit.actions import Action, Deed, Keys
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import date_words, tr, worded
from ttr_qt.ui.kit.panels import Panel
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.lobby.maps import MapChoice, MapPreview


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
        when_answered(errand(lambda: (unfinished_maps(), own_maps())), self, lambda found: self._list(*found))
        self._choice.list_maps(DEFAULT_MAP)
        self._show_preview(DEFAULT_MAP)

    def _show_preview(self, name: str) -> None:
        when_answered(errand(partial(_drawn, name)), self, self._preview.show_map, lambda _: None)

    def _list(self, unfinished: list[Unfinished], own: list[tuple[str, str, Path]]) -> None:
        clear(self._rows)
        for each in unfinished:
            title = each.work.blueprint.board.name if each.work else each.path.name
            go_on, remove = partial(self.unfinished_wanted.emit, each.path), partial(discard, each.path)
            loss = (
                tr("The changes since it was last saved will be lost.")
                if each.work and each.work.origin
                else tr("It was never saved, and will be lost.")
            )
            self._add_row(
                title, _standing(each), tr("Go on"), go_on, partial(self._ask_to_remove, title, loss, remove)
            )
        titles = [title for _, title, _ in own]
        for name, title, _ in own:
            title = title if titles.count(title) == 1 else f"{title} ({name})"
            loss = tr("It leaves your list of maps. Games that were played on it keep their own copy.")
            ask = partial(self._ask_to_remove, title, loss, partial(remove_map, name))
            self._add_row(title, tr("Saved"), tr("Open"), partial(self.own_wanted.emit, name), ask)
        if not unfinished and not own:
            self._rows.addWidget(_remark(tr("The maps that you make will be here, finished or not.")))

    def _add_row(self, title: str, standing: str, action: str, deed: Deed, remove: Deed) -> None:
        words = column(
            Label(title, "heading", 17, elide=True),
            Label(standing, pixels=13, tone="soft", elide=True),
            spacing=0,
        )
        line = row(spacing=2)
        line.addLayout(words, 1)
        for button in Button(action, then=deed), Button(tr("Remove…"), "quiet", then=remove):
            button.setAccessibleName(f"{button.text()}: {title}")
            line.addWidget(button)
        self._rows.addLayout(line)

    def _ask_to_remove(self, title: str, loss: str, remove: Callable[[], object]) -> None:
        def refuse(failure: Failure) -> None:
            Sheet.tell(self, tr("It was not removed"), worded(failure))

        def go() -> None:
            self.setFocus()
            when_answered(errand(remove), self, lambda _: self.refresh(), refuse)

        Sheet.confirm(self, tr("Remove {name}?").format(name=title), loss, tr("Remove"), go, danger=True)


def _drawn(name: str) -> Map:
    game_map = load_map(name)
    _ = game_map.geometry
    return game_map


def _standing(each: Unfinished) -> str:
    if each.work is None:
        return tr("Unreadable")
    when = f"{date_words(each.changed)}, {each.changed:%H:%M}"
    cities = tr("%n [city|cities]", n=len(each.work.blueprint.board.cities))
    return " · ".join((tr("Changed, not saved") if each.work.origin else tr("Unfinished"), cities, when))


def _remark(text: str) -> Label:
    return Label(text, tone="soft", wrap=True)


def _paper(content: QLayout) -> QWidget:
    panel = Panel(paper=True)
    panel.setLayout(content)
    return panel
