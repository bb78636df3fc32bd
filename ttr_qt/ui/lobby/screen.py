"""Setting the table before a game: the host arranges it, and guests look on and choose their colour."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QSizePolicy

from ttr_qt.atlas import Map
from ttr_qt.engine import Rules
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.errors import Failure
from ttr_qt.play.session import Response
from ttr_qt.table.naming import namesake
from ttr_qt.table.room import Color, Options, Room
from ttr_qt.table.state import InLobby
from ttr_qt.table.troubles import Refused
from ttr_qt.ui.kit import Button, Label, column, read_out, row
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.kit.strip import Strip
from ttr_qt.ui.lobby import words
from ttr_qt.ui.lobby.chat import ChatSection
from ttr_qt.ui.lobby.invitation import InvitationSection
from ttr_qt.ui.lobby.maps import MapSection
from ttr_qt.ui.lobby.memory import rules_on_map, switches_of, table_against_bots, ticket_choices_with
from ttr_qt.ui.lobby.obstacle import explain_obstacle
from ttr_qt.ui.lobby.places import has_room, in_usual_places, is_here, newcomers, table_name
from ttr_qt.ui.lobby.questions import ask_about_spare_key, ask_newcomer, confirm_removal
from ttr_qt.ui.lobby.rules_section import RulesSection
from ttr_qt.ui.lobby.seat_list import SeatList
from ttr_qt.ui.lobby.tickets import TicketChoices
from ttr_qt.ui.poster.page import Page
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.words import table_words

_STATUS_LETTERS = 52


class LobbyScreen(Page):
    table_requested = Signal()

    def __init__(self, visit: Visit, state: InLobby, preferences: Preferences, sounds: Sounds) -> None:
        super().__init__(table_words(state.room.name))
        self._visit, self._memory = visit, visit.memory
        self._preferences, self._sounds = preferences, sounds
        self._confirmed = self._state = state
        """What the table last said, and what is shown, which may be ahead of it."""
        self._unanswered = 0
        self._starting = False
        self._arrived: list[str] = []
        self._to_place: list[str] = []
        self._refusal = ""
        hosting, room = state.hosting, state.room
        self.status = Label("", "label", 16)
        self.start = Button(tr("Start the game"), "primary", pixels=18)
        self.start.clicked.connect(self._start)
        self._sit = Button(tr("Sit down"), "primary", pixels=18)
        self._sit.clicked.connect(self._sit_down)
        for widget in (self.status, self._sit, self.start):
            self.bar.addWidget(widget)
        self.banner = Strip()
        self.seats = SeatList(room, hosting=hosting)
        self.seats.arranged.connect(self._arrange)
        self.seats.sent_away.connect(self._send_away)
        self.seats.chosen.connect(self._choose)
        self.seats.player_wanted.connect(self._add_player)
        self.seats.open_hands.setChecked(preferences.settings.open_hands)
        self.seats.open_hands.clicked.connect(self._choose_hands)
        usual_map = self._memory.table.map if self._memory else preferences.settings.map
        self._maps = MapSection(usual_map, preferences, hosting=hosting)
        self._maps.chosen.connect(self._choose_map)
        self.chat = ChatSection()
        self.chat.entry.said.connect(lambda text: visit.expect(visit.session.say(text)))
        self.chat.spectators_requested.connect(self.table_requested)
        self.invitation = InvitationSection()
        self.invitation.help_requested.connect(self._explain_obstacle)
        if (host := visit.host) is not None:
            self.invitation.opened.connect(lambda is_open: self._ask(host.set_open(is_open)))
            self.invitation.new_code_requested.connect(lambda: self._ask(host.change_code()))
        self._rules = RulesSection(state)
        self._rules.changed.connect(self._choose_options)
        self._tickets = TicketChoices(room.options.rules, state.map.board, hosting=hosting)
        self._tickets.changed.connect(self._choose_rules)
        self._lay_out()
        self.start.setHidden(not hosting)
        self.show_state(state)
        self.first = self.start if hosting and self.start.isEnabled() else self.chat.entry

    @property
    def hands_open(self) -> bool:
        return len(self._state.mine) > 1 and self.seats.open_hands.isChecked()

    def _lay_out(self) -> None:
        self._maps.add(self._tickets)
        # Beside wrapped words, Qt would give the chat all that it asks for, at the cost of the seats.
        self.chat.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        below = row(spacing=12)
        below.addWidget(self._maps, 6)
        below.addWidget(self.chat, 5)
        left = column(self.banner, self.seats, spacing=12)
        left.addLayout(below, 1)
        self._standings = Label(pixels=14, wrap=True)
        self._series = Section(spacing=2)
        self._series.add(heading(tr("The series so far")), self._standings)
        for card in (self.invitation, self._series, self._rules):
            card.setFixedWidth(380)
        right = column(self.invitation, self._series, spacing=12)
        right.addWidget(self._rules, 1)
        self.body.addLayout(row(left, right, spacing=12))

    def show_state(self, state: InLobby) -> None:
        arrived = newcomers(self._confirmed.room.places, state.room.places)
        knocked = set(_knocks(state)) - set(_knocks(self._confirmed))
        if has_room(state.room) and not has_room(self._confirmed.room):
            self._refusal = ""
        self._confirmed = state
        self._arrived = arrived or self._arrived
        self._to_place += arrived
        if state.hosting and (arrived or knocked):
            self._sounds.play("chat")
            QApplication.alert(self.window())
        # News of an earlier change must not undo a later one that is still on its way.
        if self._unanswered:
            return
        self._fill(state)
        to_place, self._to_place = self._to_place, []
        if self._memory is None or self._starting:
            return
        places = in_usual_places(state.room.places, to_place, self._memory.regulars())
        if places != state.room.places:
            self._arrange(structs.replace(state.room, places=places))
        else:
            self._memory.note_lobby(state, self._maps.name)

    def _fill(self, state: InLobby) -> None:
        self._state, room = state, state.room
        networked = state.invitation is not None or not state.hosting
        regulars = self._memory.regulars() if self._memory else {}
        self._arrived = [name for name in self._arrived if any(name == each.name for each in room.places)]
        arrivals = words.arrival_words(self._arrived) if state.hosting else ""
        self.title.setText(table_words(room.name))
        self.seats.fill(room, state.mine, regulars)
        self.seats.tell(words.lingering_words(state) or arrivals)
        self._maps.fill(state.map)
        self._rules.fill(state, networked=networked, hands_open=self.hands_open)
        self._tickets.fill(room.options.rules, state.map.board)
        self._standings.setText(words.series_words(state.evening.series))
        self._series.setVisible(bool(state.evening.series))
        self.chat.setVisible(networked)
        self.chat.fill(state)
        self.invitation.setVisible(state.invitation is not None)
        if state.invitation is not None:
            self.invitation.fill(state.invitation)
        ready, watching = words.can_start(state), not state.hosting and not state.mine
        if (not ready and self.start.hasFocus()) or (not watching and self._sit.hasFocus()):
            self.chat.entry.setFocus()
        self.start.setEnabled(ready)
        self._sit.setVisible(watching)
        self._sit.setText(tr("Sit down") if has_room(room) else tr("Ask for a seat"))
        status, metrics = words.status_words(state, regulars), self.status.fontMetrics()
        longest = _STATUS_LETTERS * metrics.averageCharWidth()
        self.status.setText(metrics.elidedText(status, Qt.TextElideMode.ElideRight, longest))
        if status != self.status.accessibleName():
            self.status.setAccessibleName(status)
            read_out(self.status)
        self._fill_banner()

    def _explain_obstacle(self) -> None:
        if (invitation := self._state.invitation) and invitation.obstacle:
            explain_obstacle(self, invitation.obstacle, invitation.port)

    def _fill_banner(self) -> None:
        knocks = words.turned_away_words(self._state, room_now=has_room(self._state.room))
        if self._refusal or knocks:
            self.banner.announce(self._refusal or knocks, [(tr("OK"), self._take_down_banner)])
        else:
            self.banner.announce(words.caution_words(self._state))
        # A small window has no room for all three.
        self._tickets.line.setHidden(
            not self.banner.isHidden() and len(self._state.room.places) == MAX_PLAYERS
        )

    def _take_down_banner(self) -> None:
        if self._refusal:
            self._refusal = ""
            self._fill_banner()
        elif self._visit.host is not None:
            self._ask(self._visit.host.forget_knocks())

    def _ask(self, answer: Response) -> None:
        """A refusal is shown on this page, so one that comes of the game's starting goes with it."""

        def answered(failure: Failure | None) -> None:
            self._unanswered -= 1
            if isinstance(failure, Refused):
                self._refusal, self._starting = worded(failure.notice), False
            if isinstance(self._visit.state, InLobby):
                self.show_state(self._confirmed)

        self._unanswered += 1
        self._refusal = ""
        when_answered(answer, self, answered, answered)

    def _arrange(self, room: Room, game_map: Map | None = None) -> None:
        if (host := self._visit.host) is None or self._starting:
            return
        # Shown at once, so that a second change builds on this one even before the table answers.
        self._fill(
            replace(self._state, room=room, map=(game_map or self._state.map).under(room.options.rules))
        )
        self._ask(host.arrange(room.places, room.options, self._state.map))
        if namesake(room.name) and (name := table_name(room.places, self._preferences.settings)) != room.name:
            self._ask(host.rename(name))

    def _choose_options(self, options: Options) -> None:
        self._arrange(structs.replace(self._state.room, options=options))

    def _choose_rules(self, rules: Rules) -> None:
        if self._memory is None:
            table = table_against_bots(self._preferences.settings)
            self._preferences.change(**ticket_choices_with(table, self._maps.name, rules))
        self._choose_options(structs.replace(self._state.room.options, rules=rules))

    def _choose_hands(self, are_open: bool) -> None:
        self._preferences.change(open_hands=are_open)
        self._fill(self._state)

    def _choose_map(self, name: str, game_map: Map) -> None:
        if self._memory is None:
            self._preferences.change(map=name)
        room = self._state.room
        table = self._memory.table if self._memory else table_against_bots(self._preferences.settings)
        if game_map.source != self._state.map.source:
            rules = rules_on_map(room.options.rules, table, name, game_map.board)
            options = structs.replace(room.options, rules=rules)
            self._arrange(structs.replace(room, options=options), game_map)

    def _choose(self, name: str, color: Color, seat: int) -> None:
        if self._visit.guest is not None and seat in self._state.mine:
            if len(self._state.mine) == 1:
                self._preferences.change(name=name)
            if isinstance(self._visit.state, InLobby):
                self._ask(self._visit.guest.choose(name, color, seat))

    def _add_player(self) -> None:
        if (guest := self._visit.guest) is not None:
            how = tr("You take turns at this computer, with your hands hidden or open.")
            ask_newcomer(self, how, lambda name: self._ask(guest.add_player(name)))

    def _sit_down(self) -> None:
        if self._visit.guest is not None and not self._unanswered:
            self._ask(self._visit.guest.sit_down())

    def _send_away(self, seat: int) -> None:
        if self._visit.guest is not None:
            self._ask(self._visit.guest.remove_player(seat))
        else:
            confirm_removal(self, self._visit, self._state.room.places[seat].name)

    def _start(self) -> None:
        if self._visit.host is None or self._starting:
            return
        lone = self._confirmed.invitation.lone_guests if self._confirmed.invitation else ()
        spare_key = self._preferences.settings.spare_key
        if lone and spare_key == "ask":
            names = [self._confirmed.room.places[seat].name for seat in lone]
            ask_about_spare_key(self, names, self._preferences, self._start)
            return
        # A click does not take the keyboard from a field on every system.
        self.seats.finish_typing()
        self._rules.finish_typing()
        room = self._state.room
        people = [place for place in room.places if is_here(place)]
        if len(people) == 1:
            self._preferences.change(name=people[0].name)
        if self._memory is not None:
            self._memory.note_lobby(self._state, self._maps.name)
        else:
            color = people[0].color if len(people) == 1 else self._preferences.settings.color
            self._preferences.change(color=color, rules=switches_of(room.options.rules))
        self._starting = True
        self._visit.host.set_spare_key(bool(lone) and spare_key == "yes")
        self._ask(self._visit.host.start())


def _knocks(state: InLobby) -> tuple[str, ...]:
    return state.invitation.knocked + state.invitation.outdated if state.invitation else ()
