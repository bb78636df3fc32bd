"""Marking who owns what. A mark that no game could come to is refused, with the reason."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from ttr_qt.atlas.position import position_faults
from ttr_qt.engine.journeys import path_along
from ttr_qt.table.room import NAME_LIMIT, PLAYER_COLORS, Color
from ttr_qt.text import plain
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import Button, Label, Sheet, plain_tooltip, read_out
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.screen import BUTTON_HEIGHT, GAP, Screen
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import pieces_of
from ttr_qt.ui.results.rack import Rack
from ttr_qt.ui.scorer.catalogue import Catalogue, title_of
from ttr_qt.ui.scorer.draft import PARTS, Draft, Entrant, Part
from ttr_qt.ui.scorer.roster import LINE, RosterLine
from ttr_qt.ui.sound import SoundName, Sounds

_SIDE = 350
_HEAD = 56
_FOOT = 112
_SOUNDS: dict[Part, SoundName] = {"routes": "card", "stations": "station", "tickets": "ticket"}


class Desk(Screen):
    leave = Signal()
    score_wanted = Signal()
    shown = Signal()
    """The draft has been shown afresh, as it is after every change."""

    def __init__(self, draft: Draft, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(tr("Score a cardboard game"))
        self._preferences, self._sounds = preferences, sounds
        self.draft = draft
        self._active = draft.players[0].color
        self._title = self.adopt(Label(self.accessibleName(), tone="accent", elide=True), "display", 26)
        self.lines = {color: RosterLine(self, color) for color in PLAYER_COLORS}
        for line in self.lines.values():
            line.picked.connect(self._pick)
            line.dropped.connect(self._drop)
            line.renamed.connect(self._rename)
        self.tabs = {
            part: self.button(text, partial(self._list, part), "quiet", 14)
            for part, text in zip(PARTS, (tr("Routes"), tr("Stations"), tr("Tickets")), strict=True)
        }
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.search = self.adopt(QLineEdit(placeholderText=tr("Type a city or two to find them")))
        self.search.setAccessibleName(tr("Find by city"))
        self.search.textEdited.connect(lambda: self._list(self.catalogue.part))
        self.search.installEventFilter(self)
        self.catalogue: Catalogue = Catalogue(self, draft)
        self.catalogue.toggled.connect(lambda thing: self.toggle(self.catalogue.part, thing))
        self.catalogue.pointed.connect(lambda thing: self._point_at(self.catalogue.part, thing))
        self.score_button = self.button(tr("Score the game"), self.score_wanted.emit, "primary", 17)
        self.leave_button = self.button(tr("‹ Back"), self.leave.emit, "quiet")
        self.leave_button.setAccessibleName(tr("Leave the scorer"))
        self.actions_row: list[Button] = []
        self.message = self.adopt(Label(elide=True), "label", 15)
        self.board = self._new_board()
        self.rack = Rack(self)
        self.rack.pointed.connect(lambda ticket: self._point_at("tickets", ticket))
        QShortcut(
            Qt.Key.Key_Escape, self, self.leave.emit, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        QShortcut(
            QKeySequence(QKeySequence.StandardKey.Find),
            self,
            self.search.setFocus,
            context=Qt.ShortcutContext.WidgetWithChildrenShortcut,
        )
        self.load(draft)

    @property
    def player(self) -> Entrant:
        return self.draft.player(self._active) or self.draft.players[0]

    def load(self, draft: Draft) -> None:
        """Takes a whole new position, on any map."""
        old_map, self.draft = self.draft.map, draft
        if draft.map.source != old_map.source:
            self.board.hide()
            self.board.deleteLater()
            self.board = self._new_board()
            self.board.lower()
            self.board.show()
        self.setFocus()
        self.catalogue.draft = draft
        self.search.clear()
        self.tabs["stations"].setEnabled(draft.map.board.terms.stations > 0)
        self._list("routes")
        self._pick(self.player.color)
        self.rearrange()

    def propose(self, draft: Draft) -> bool:
        """Makes the change, unless it brings a fault that the position did not have."""
        # Names pass through duplicates and blanks as they are typed, and are judged only at the end.
        before = position_faults(self.draft.position)
        if faults := [fault for fault in position_faults(draft.position) if fault not in before]:
            self.refuse(worded(faults[0]))
            return False
        self.draft = draft
        self._fill()
        return True

    def refuse(self, reason: str) -> None:
        self._sounds.play("refuse")
        self.say(tr("That cannot be. {reason}").format(reason=reason), "alert")

    def say(self, text: str, tone: Tone = "normal") -> None:
        self.message.set_tone(tone)
        self.message.setText(text)
        # Long names can push the end of it out of sight.
        self.message.setToolTip(plain_tooltip(text))
        read_out(self.message)

    def toggle(self, part: Part, thing: int) -> None:
        player = self.player
        if self.propose(self.draft.toggled(player, part, thing)):
            self._sounds.play(_SOUNDS[part])
            if thing in player.held(part):
                wording = tr("Taken away from {name}: {thing}")
            else:
                wording = {
                    "routes": tr("{name} owns the route {thing}"),
                    "stations": tr("{name} has a station in {thing}"),
                    "tickets": tr("{name} holds the ticket {thing}"),
                }[part]
            self.say(wording.format(name=player.name, thing=title_of(self.draft.map.board, part, thing)))

    def arrange(self, width: float, height: float) -> None:
        place, left, top = self.scale.place, width - _SIDE - GAP, (_HEAD - BUTTON_HEIGHT) / 2
        start = self.line_up([self.leave_button], GAP - 2, top)
        end = self.line_up(self.actions_row, width - GAP + 2, top, leftward=True)
        place(self._title, start + 8, 0, end - start - 16, _HEAD)
        place(self.board, 0, _HEAD, left - GAP, height - _HEAD - _FOOT)
        place(self.message, GAP, height - _FOOT + 3, left - 3 * GAP, 26)
        place(self.rack, GAP, height - _FOOT + 32, left - 3 * GAP, _FOOT - 40)
        for index, line in enumerate(self.lines.values()):
            line.place(left, _HEAD + index * LINE, _SIDE)
        below = _HEAD + len(self.lines) * LINE + 6
        for index, tab in enumerate(self.tabs.values()):
            place(tab, left + index * _SIDE / 3, below, _SIDE / 3, 38)
        place(self.search, left + 2, below + 41, _SIDE - 4, 32)
        place(self.catalogue, left + 2, below + 78, _SIDE - 4, height - below - 140)
        place(self.score_button, left, height - 56, _SIDE, 50)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """From the search field, the arrows walk the list and Enter marks."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                return QApplication.sendEvent(self.catalogue, event)
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.catalogue.toggle_current()
                self.search.selectAll()
                return True
        return False

    def _new_board(self) -> BoardView:
        board = BoardView(self.draft.map, self._preferences, self)
        board.route_clicked.connect(lambda route: self.toggle("routes", route))
        board.city_clicked.connect(self._click_city)
        QWidget.setTabOrder(self.score_button, board)
        return board

    def _click_city(self, city: int) -> None:
        board = self.draft.map.board
        if self.catalogue.part == "tickets" or not board.terms.stations:
            self.search.setText(board.cities[city].name)
            self._list(self.catalogue.part)
        else:
            self.toggle("stations", city)

    def _list(self, part: Part) -> None:
        changed = part != self.catalogue.part
        if changed:
            self.search.clear()
        for each, tab in self.tabs.items():
            tab.setChecked(each == part)
        self.catalogue.setAccessibleName(self.tabs[part].text())
        self.catalogue.list_things(part, self.search.text())
        if changed:
            self._advise()

    def _pick(self, color: Color) -> None:
        if self.draft.player(color) is None:
            self.draft = self.draft.adding(color)
        self._active = color
        self._fill()
        self._advise()

    def _drop(self, color: Color) -> None:
        if (player := self.draft.player(color)) is None:
            return

        def drop() -> None:
            if self.propose(self.draft.without(player)):
                self.lines[color].pick.setFocus()
                self._advise()

        if any(player.held(part) for part in PARTS):
            title = tr("Remove {name}?").format(name=player.name)
            Sheet.confirm(
                self, title, tr("Their routes, stations and tickets go too."), tr("Remove"), drop, danger=True
            )
        else:
            drop()

    def _rename(self, color: Color, text: str) -> None:
        if (player := self.draft.player(color)) is not None:
            name = plain(text, NAME_LIMIT) or Entrant.new(color).name
            self.draft = self.draft.changing(player, replace(player, name=name))
            self._pick(color)

    def _advise(self) -> None:
        if self.catalogue.part == "tickets":
            advice = tr("Pick {name}’s tickets from the list. Click a city to see only its tickets.")
        elif self.draft.map.board.terms.stations:
            advice = tr(
                "Click {name}’s routes, and the cities with their stations. Click again to take one away."
            )
        else:
            advice = tr("Click {name}’s routes. Click again to take one away.")
        self.say(advice.format(name=self.player.name))

    def _fill(self) -> None:
        draft, player, board = self.draft, self.player, self.draft.map.board
        self._active = player.color
        for line in self.lines.values():
            line.fill(draft, player.color)
        self.catalogue.show_owners(draft)
        holdings = draft.position.holdings
        points = [sum(map(board.points, holding.routes)) for holding in holdings]
        self.board.set_pieces([each.color for each in draft.players], pieces_of(holdings), points)
        empty = tr("{name} has no tickets yet: choose Tickets, on the right").format(name=player.name)
        self.rack.show_tickets(draft.map, player.holding.tickets, (), empty)
        self.shown.emit()

    def _point_at(self, part: Part, thing: int | None) -> None:
        board = self.draft.map.board
        if thing is None:
            self.board.clear_highlight("pointed")
            return
        routes: tuple[int, ...]
        cities: tuple[int, ...]
        if part == "stations":
            routes, cities = (), (thing,)
        elif part == "routes":
            routes, cities = (thing,), (board.routes[thing].a, board.routes[thing].b)
        else:
            routes = path_along(board, self.player.holding.routes, thing) or ()
            cities = board.tickets[thing].a, board.tickets[thing].b
        self.board.highlight("pointed", routes=routes, cities=cities)
        self.board.reveal(cities)
