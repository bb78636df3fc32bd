"""The table as one onlooker sees it, following a game event by event."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, Phase, View
from ttr_qt.table.state import Perspective
from ttr_qt.ui.board.survey import Spot
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.countdown import countdown
from ttr_qt.ui.table.effects import Effects
from ttr_qt.ui.table.log import Log
from ttr_qt.ui.table.log_lines import Line
from ttr_qt.ui.table.playback import Act, Playback
from ttr_qt.ui.table.players import facts_of
from ttr_qt.ui.table.pointing import Pointing
from ttr_qt.ui.table.scene import Scene
from ttr_qt.ui.table.tabletop import Tabletop


def is_opening(view: View) -> bool:
    """Nobody's tickets are counted until all have chosen."""
    return view.phase in (Phase.OPENING, Phase.CHANCE) and not any(each.tickets for each in view.players)


class TableView(Tabletop):
    """Set `scene`, and hand a perspective to `playback`. All is drawn from those two, by `draw` alone."""

    def __init__(
        self, game_map: Map, scene: Scene, first: Perspective, preferences: Preferences, sounds: Sounds
    ) -> None:
        super().__init__(game_map, len(scene.places), preferences)
        self.scene = scene
        self._sounds = sounds
        self._log = Log(game_map.board)
        self.playback = Playback(first, self.perform, self)
        self.effects = Effects(self, self.playback, lambda: self.scene, preferences, sounds)
        self.pointing = Pointing(self, self.playback, lambda: self.scene)
        self.playback.changed.connect(self.draw)
        self.playback.cut.connect(self.effects.abandon)
        self.log.pointed_at.connect(self._spell_out)
        for panel in self.players:
            panel.tip_wanted.connect(partial(self.tip_beside, panel))
            panel.pointed_at.connect(lambda _: self.point_out())

    @property
    def log_lines(self) -> Sequence[Line]:
        return self._log.lines

    def perform(self, event: Event) -> Act:
        return self.effects.perform(event)

    def draw(self) -> None:
        view, scene, playback = self.playback.shown, self.scene, self.playback
        places, you = scene.places, None if scene.replayed or scene.by_name else view.seat
        if playback.heard == playback.told:
            # Until an event has landed, its train may be rolling in, and the view does not have it.
            self.board.set_pieces([place.color for place in places], view.players)
        self.market.show_cards(view, None if view.seat is None else places[view.seat].color)
        self.hand.show_cards(view.hand, scene.no_hand if view.seat is None else "")
        self._draw_tickets(view)
        names = [place.name for place in places]
        history = playback.target.history if scene.history is None else scene.history
        self._log.follow(history[: playback.heard], names, scene.remarks)
        self.log.show_lines(self._log.lines, places)
        lately = self._log.since_turn_of(you)
        self.board.new_pieces.tag(_pieces_placed(lately.values()))
        acting = self._awaited() if scene.acting is None else scene.acting
        for seat, panel in enumerate(self.players):
            hand = scene.hands.get(seat)
            panel.show_facts(
                facts_of(view, seat, places[seat], seat in acting, hand, seat == you, scene.online),
                lately.get(seat),
            )
        self.turn_bar.show_countdown(countdown(view, you, names, self._log.passes))
        if not playback.busy:
            self.effects.rest()

    def _spell_out(self, line: Line | None) -> None:
        if line is None or line.seat is None:
            self.point_out()
        elif line.cities:
            self.point_out(line.cities, text=line.text)
        else:
            self.tip_beside(self.log, "", line.text)

    def _awaited(self) -> tuple[int, ...]:
        view = self.playback.shown
        if is_opening(view):
            return self.playback.target.view.waiting_for
        return () if view.phase is Phase.OVER else (view.turn,)

    def _draw_tickets(self, view: View) -> None:
        if view.seat is not None and self.scene.by_name:
            name = self.scene.places[view.seat].name
            self.tickets.show_tickets(view, view.tickets, tr("{name}’s tickets").format(name=name))
        elif view.seat is None or not self.scene.replayed:
            self.tickets.show_tickets(view, view.tickets, tr("Your tickets"))
        else:
            title = tr("{name} picks from") if view.offer else tr("{name}’s tickets")
            name = self.scene.places[view.seat].name
            self.tickets.show_tickets(view, view.offer or view.tickets, title.format(name=name))


def _pieces_placed(turns: Iterable[Line]) -> Iterator[Spot]:
    for turn in turns:
        if turn.gist and turn.gist.kind == "route":
            yield Spot("route", turn.routes[0])
        elif turn.gist and turn.gist.kind == "station":
            yield Spot("city", turn.cities[0])
