"""Marking who owns what. A mark that no game could come to is refused, with the reason."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas.position import position_faults
from ttr_qt.engine.journeys import path_along
from ttr_qt.table.room import NAME_LIMIT, PLAYER_COLORS, Color
from ttr_qt.text import plain
from ttr_qt.ui.board import BoardView
from ttr_qt.ui.kit import Button, Label, Segments, Sheet, column, plain_tooltip, read_out, row
from ttr_qt.ui.kit.actions import Action, Deed, Keys, add_shortcuts
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import city_words, tr, worded
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.results.outcome import pieces_of
from ttr_qt.ui.results.ticket_spread import TicketSpread
from ttr_qt.ui.scorer.catalogue import Catalogue, title_of
from ttr_qt.ui.scorer.draft import PARTS, Draft, Entrant, Part
from ttr_qt.ui.scorer.roster import RosterLine
from ttr_qt.ui.sound import SoundName, Sounds

_SOUNDS: dict[Part, SoundName] = {"routes": "card", "stations": "station", "tickets": "ticket"}


class PositionEditor(Screen):
    leave = Signal()
    score_wanted = Signal()
    shown = Signal()
    """The draft has been shown afresh, as it is after every change."""

    def __init__(
        self, draft: Draft, preferences: Preferences, sounds: Sounds, commands: Mapping[str, Deed]
    ) -> None:
        """Each of the `commands` gets a button at the top."""
        super().__init__(tr("Score a cardboard game"))
        self._preferences, self._sounds = preferences, sounds
        self.draft = draft
        self._active = draft.players[0].color
        leave = Button(tr("‹ Back"), "quiet", pixels=16, then=self.leave.emit)
        leave.setAccessibleName(tr("Leave the scorer"))
        title = Label(self.accessibleName(), "display", 26, tone="accent", elide=True)
        buttons = (Button(text, pixels=16, then=deed) for text, deed in commands.items())
        head = row(leave, title, row(*buttons, spacing=4), spacing=12, margin=8)
        head.setStretchFactor(title, 1)
        self._left = column(self._foot(), spacing=0)
        page = column(head, spacing=0)
        page.addLayout(row(self._left, self._side(), spacing=0), 1)
        self.setLayout(page)
        self.board = self._add_board()
        picks = [line.pick.click for line in self.lines.values()]
        add_shortcuts(self, {Action.SEARCH: self.catalogue.setFocus, Action.MARK_FOR: picks})
        Keys(self, {Action.CANCEL: self.leave.emit})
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
            self.board = self._add_board()
            self.board.lower()
            self.board.show()
        self.setFocus()
        self._tabs.buttons[PARTS.index("stations")].setEnabled(draft.map.board.terms.stations > 0)
        self._list("routes")
        self._pick(self.player.color)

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

    def _side(self) -> QWidget:
        self.lines = {color: RosterLine(color) for color in PLAYER_COLORS}
        for line in self.lines.values():
            line.picked.connect(self._pick)
            line.dropped.connect(self._drop)
            line.renamed.connect(self._rename)
        self._tabs = Segments(tr("List"), [tr("Routes"), tr("Stations"), tr("Tickets")], pixels=15)
        self._tabs.chosen.connect(self._choose_tab)
        self.catalogue = Catalogue(self.draft)
        self.catalogue.picked.connect(lambda thing: self.toggle(self.catalogue.part, thing))
        self.catalogue.pointed_at.connect(lambda thing: self._point_at(self.catalogue.part, thing))
        score = Button(tr("Score the game"), "primary", pixels=17, then=self.score_wanted.emit)
        score.setFixedHeight(50)
        parts = column(column(*self.lines.values(), spacing=0), self._tabs, self.catalogue, score, spacing=3)
        parts.setContentsMargins(10, 0, 10, 6)
        parts.setStretchFactor(self.catalogue, 1)
        side = QWidget()
        side.setLayout(parts)
        side.setFixedWidth(370)
        return side

    def _foot(self) -> QWidget:
        self.message = Label("", "label", elide=True)
        self.message.setFixedHeight(32)
        words = row(self.message)
        words.setContentsMargins(14, 0, 0, 0)
        self._tickets = TicketSpread(self.draft.map)
        self._tickets.pointed.connect(lambda ticket: self._point_at("tickets", ticket))
        self._no_tickets = Label(pixels=14, tone="soft", wrap=True, centered=True)
        foot = QWidget()
        foot.setLayout(column(words, self._tickets, self._no_tickets, spacing=0))
        foot.setFixedHeight(112)
        return foot

    def _add_board(self) -> BoardView:
        board = BoardView(self.draft.map, self._preferences, self)
        board.route_clicked.connect(lambda route: self.toggle("routes", route))
        board.city_clicked.connect(self._click_city)
        self._left.insertWidget(0, board, 1)
        return board

    def _click_city(self, city: int) -> None:
        board = self.draft.map.board
        if self.catalogue.part == "tickets" or not board.terms.stations:
            self.catalogue.field.setText(city_words(board.cities[city].name))
        else:
            self.toggle("stations", city)

    def _choose_tab(self, index: int) -> None:
        if PARTS[index] != self.catalogue.part:
            self._list(PARTS[index])
            self._advise()

    def _list(self, part: Part) -> None:
        self._tabs.select(PARTS.index(part))
        self.catalogue.list.setAccessibleName(self._tabs.buttons[self._tabs.current].text())
        self.catalogue.list_things(self.draft, part)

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
            title = tr("Remove {name}?", meaning="a person").format(name=player.name)
            Sheet.confirm(
                self,
                title,
                tr("Their routes, stations and tickets go too."),
                tr("Remove", meaning="a person"),
                drop,
                danger=True,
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
        self._no_tickets.setText(empty)
        self._no_tickets.setHidden(bool(player.holding.tickets))
        self._tickets.setVisible(bool(player.holding.tickets))
        self._tickets.show_tickets(draft.map, player.holding.tickets)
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
