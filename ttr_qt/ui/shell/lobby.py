"""Setting the table before a game: the host arranges it, and guests look on and choose their colour."""

from dataclasses import replace

import msgspec
from PySide6.QtCore import QTimer, Signal

from ttr_qt.atlas import Map
from ttr_qt.engine.rules import PLAYERS_FOR_DOUBLES, SWITCHES
from ttr_qt.table.room import Color, Options, Room
from ttr_qt.table.state import InLobby
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.shell.chat import ChatCard
from ttr_qt.ui.shell.invitation import InvitationCard
from ttr_qt.ui.shell.maps import MapCard
from ttr_qt.ui.shell.options import Courtesies, RuleChoices
from ttr_qt.ui.shell.page import Card, Page, heading
from ttr_qt.ui.shell.seats import Seats
from ttr_qt.ui.shell.sitting import Sitting, table_name
from ttr_qt.ui.shell.table_sheet import confirm_removal
from ttr_qt.ui.widgets import Button, Divider, Label, Scroller, column, row

# The table may answer with something else, as when it numbers a name that is taken.
_PATIENCE_MS = 1500


def _arrangement(state: InLobby) -> object:
    seats = [(place.name, place.color, place.bot, place.remote) for place in state.room.places]
    return seats, state.room.options, state.map


class Lobby(Page):
    table_requested = Signal()

    def __init__(self, sitting: Sitting, state: InLobby, preferences: Preferences) -> None:
        super().__init__(state.room.name)
        self._sitting = sitting
        self._preferences = preferences
        self._state, self._room, self._map = state, state.room, state.map
        self._confirmed = state
        self._answer_due = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._answer_due.timeout.connect(self.forget_changes)
        hosting = state.hosting
        self.status = Label("", "label", 16)
        self.start = Button(self.tr("Start the game"), "primary", pixels=18)
        self.start.clicked.connect(self._start)
        self.bar.addWidget(self.status)
        self.bar.addWidget(self.start)
        self.seats = Seats(self._room, hosting=hosting)
        self.seats.arranged.connect(self._arrange)
        self.seats.sent_away.connect(self._send_away)
        self.seats.chosen.connect(self._choose)
        self._maps = MapCard(preferences.settings.map, hosting=hosting)
        self._maps.chosen.connect(self._choose_map)
        self.chat = ChatCard()
        self.chat.said.connect(lambda text: sitting.expect(sitting.session.say(text)))
        self.chat.spectators_requested.connect(self.table_requested)
        self.invitation = InvitationCard()
        if sitting.host is not None:
            self.invitation.opened.connect(sitting.host.set_open)
        self._rules = RuleChoices(self._room.options, self._map.board)
        self._courtesies = Courtesies(self._room.options)
        for choices in (self._rules, self._courtesies):
            choices.changed.connect(self._choose_options)
            choices.setEnabled(hosting)
        self._lay_out()
        self.start.setHidden(not hosting)
        self.show_state(state)
        self.first = self.start if hosting and self.start.isEnabled() else self.chat.entry

    def _lay_out(self) -> None:
        below = row(spacing=12)
        below.addWidget(self._maps, 6)
        below.addWidget(self.chat, 5)
        left = column(self.seats, spacing=12)
        left.addLayout(below, 1)
        self._summary = Label(pixels=14, tone="soft", wrap=True)
        choices = column(self._rules, Divider(), self._courtesies, 4, self._summary, None, spacing=4)
        rules = Card()
        rules.add(heading(self.tr("Rules")), Scroller(choices))
        for card in (self.invitation, rules):
            card.setFixedWidth(380)
        right = column(self.invitation, spacing=12)
        right.addWidget(rules, 1)
        self.body.addLayout(row(left, right, spacing=12))

    def show_state(self, state: InLobby) -> None:
        self._confirmed = state
        # The answer to an earlier change must not undo a later one that is still on its way.
        if not self._answer_due.isActive() or _arrangement(state) == _arrangement(self._state):
            self.forget_changes()

    def forget_changes(self) -> None:
        """Show the table as it is, whatever was asked of it."""
        self._answer_due.stop()
        self._fill(self._confirmed)

    def _fill(self, state: InLobby) -> None:
        self._state, self._room, self._map = state, state.room, state.map
        room, networked = state.room, any(place.remote for place in state.room.places)
        self.title.setText(room.name)
        self.seats.fill(room, state.mine)
        self._maps.fill(state.map)
        self._rules.fill(room.options, state.map.board)
        self._courtesies.fill(room.options, networked=networked)
        self._summary.setText(self._summary_words())
        self._summary.setHidden(networked and state.hosting)
        self.chat.setVisible(networked)
        self.chat.fill(room, state.chat)
        self.invitation.setVisible(networked and state.invitation is not None)
        if state.invitation is not None:
            self.invitation.fill(state.invitation)
        empty = sum(not place.taken for place in room.places)
        if empty and self.start.hasFocus():
            self.chat.entry.setFocus()
        self.start.setEnabled(not empty)
        self.status.setText(self._status_words(empty))

    def _status_words(self, empty: int) -> str:
        if empty == 1:
            return self.tr("Waiting for one more player")
        if empty:
            return self.tr("Waiting for {count} more players").format(count=empty)
        if self._state.hosting:
            return ""
        return (
            self.tr("Waiting for the host to start")
            if self._state.mine
            else self.tr("You will watch this game")
        )

    def _summary_words(self) -> str:
        room, youngest = self._room, self._room.options.youngest
        words = [
            self.tr("A fair draw decides who starts, unless the youngest is marked.")
            if youngest is None
            else self.tr("{name} starts, being the youngest.").format(name=room.places[youngest].name)
        ]
        if len(room.places) < PLAYERS_FOR_DOUBLES:
            words.append(
                self.tr("With two or three players, only one track of a double route can be claimed.")
            )
        if sum(not place.bot and not place.remote for place in room.places) > 1 and self._state.hosting:
            words.append(
                self.tr(
                    "Cards and tickets are hidden while this computer passes from one person to the next."
                )
            )
        return "\n\n".join(words)

    def _arrange(self, room: Room, game_map: Map | None = None) -> None:
        if self._sitting.host is not None:
            # Shown at once, so that a second change builds on this one even before the table answers.
            self._fill(replace(self._state, room=room, map=game_map or self._map))
            self._answer_due.start()
            self._sitting.expect(self._sitting.host.arrange(room.places, room.options, self._map))
            if any(not place.bot and not place.remote for place in room.places):
                self._sitting.host.rename(table_name(room.places))

    def _choose_options(self, options: Options) -> None:
        self._arrange(msgspec.structs.replace(self._room, options=options))

    def _choose_map(self, name: str, game_map: Map) -> None:
        self._preferences.change(map=name)
        self._arrange(self._room, game_map)

    def _choose(self, name: str, color: Color) -> None:
        if self._sitting.guest is not None:
            self._preferences.change(name=name)
            self._sitting.expect(self._sitting.guest.choose(name, color))

    def _send_away(self, seat: int) -> None:
        confirm_removal(self, self._sitting, self._room.places[seat].name)

    def _start(self) -> None:
        if self._sitting.host is None:
            return
        people = [place for place in self._room.places if not place.bot and not place.remote]
        if len(people) == 1:
            self._preferences.change(name=people[0].name, color=people[0].color)
        self._preferences.change(rules={rule: getattr(self._room.options.rules, rule) for rule in SWITCHES})
        self._sitting.expect(self._sitting.host.start())
