"""Finding a route or a city by typing its name."""

from collections.abc import Callable, Sequence

from ttr_qt.engine import (
    View,
    route_refusal,
    station_cities,
)
from ttr_qt.engine.board import members
from ttr_qt.engine.lending import station_sites
from ttr_qt.ui.game.interaction import (
    Cancel,
    Happening,
    Propose,
)
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.game.proposals import Claim, Station
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import city_words, tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.scale import let_type_grow
from ttr_qt.ui.kit.search import Findable, SearchList
from ttr_qt.ui.table.columns import FIELD_GROWTH
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import (
    also_called,
    other_names,
    track_words,
)


class Searches:
    def __init__(self, table: TableView, planner: Planner, tell: Callable[[Happening], None]) -> None:
        self._table, self._planner, self._tell = table, planner, tell

    def find_city(self) -> Popup:
        def found(city: int) -> None:
            popup.dismiss()
            board.highlight("found", cities=[city])
            board.reveal([city])

        board, cities = self._table.board, self._table.map.board.cities
        entries = [
            Findable(index, city_words(city.name), other_names=also_called(city))
            for index, city in enumerate(cities)
        ]
        popup = self._search(tr("Find a city"), entries, found, lambda city: board.set_cursor(city=city))
        return popup

    def which_route(self, view: View) -> Popup:
        board = view.board
        entries = [
            Findable(
                each,
                worded(board.title(board.routes[each])),
                track_words(board, each),
                not route_refusal(view, each),
                other_names=other_names(board, board.routes[each]),
            )
            for each in members(view.open_routes)
        ]
        return self._search(
            tr("Claim a route"),
            entries,
            lambda route: self._tell(Propose(Claim(route))),
            lambda route: self._table.board.set_cursor(route=route),
        )

    def which_city(self, view: View) -> Popup:
        def entry(city: int) -> Findable:
            name, others = city_words(view.board.cities[city].name), also_called(view.board.cities[city])
            if city not in sites:
                return Findable(city, name, other_names=others)
            ticket = worded(view.board.title(view.board.tickets[sites[city]]))
            return Findable(
                city, name, tr("for {ticket}").format(ticket=ticket), first=True, other_names=others
            )

        board, free = self._table.board, station_cities(view)
        sites = station_sites(view) if self._planner.on else {}
        popup = self._search(
            tr("Build a station"),
            list(map(entry, free)),
            lambda city: self._tell(Propose(Station(city))),
            lambda city: board.set_cursor(city=city),
        )
        board.mark_cities(sites or free)
        why = tr("It would help most in a ringed city.") if sites else ""
        self._table.announce(tr("Click the city where you want your station"), why, "advice")
        popup.closed.connect(lambda: board.mark_cities(()))
        popup.closed.connect(lambda: self._table.toast.withdraw("advice"))
        return popup

    def _search(
        self,
        title: str,
        entries: Sequence[Findable],
        pick: Callable[[int], None],
        point: Callable[[int | None], None],
    ) -> Popup:
        def close() -> None:
            self._tell(Cancel())
            popup.dismiss()

        popup, search = Popup(self._table, title, dark=True), SearchList(title, tr("Type a city"))
        let_type_grow(search.field, FIELD_GROWTH)
        search.list.setFont(theme.font("body", 11 if any(each.detail for each in entries) else 13))
        search.picked.connect(lambda index: pick(index))
        search.pointed_at.connect(point)
        popup.body.addWidget(search)
        popup.add_button(tr("Close"), close, "quiet", closes=False)
        popup.setFocusProxy(search)
        popup.closed.connect(lambda: point(None))
        Keys(popup, {Action.CANCEL: close}, lambda: [search], typing_into=search.field)
        self._table.lay(popup, Where.LEFT_COLUMN)
        search.show_entries(entries)
        return popup
