"""Changing the plan by hand. While this lies open, a click on a route does so too."""

from ttr_qt.engine.board import members
from ttr_qt.engine.plan import still_open
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.kit.scale import let_type_grow
from ttr_qt.ui.kit.search import Findable, SearchList
from ttr_qt.ui.table.columns import FIELD_GROWTH
from ttr_qt.ui.table.tabletop import Where
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import cars_words, other_names


class PlanLeaflet(Popup):
    def __init__(self, table: TableView, planner: Planner) -> None:
        title, text = tr("Change your plan"), tr("Click a route to add it, or to strike it out.")
        super().__init__(table, title, text, dark=True)
        self._table, self._planner = table, planner
        self._entries: list[Findable] = []
        self._search = search = SearchList(title, tr("Or type a city"), suggests=False)
        let_type_grow(search.field, FIELD_GROWTH)
        search.list.setFont(theme.font("body", 11))
        search.picked.connect(planner.toggle)
        search.pointed_at.connect(lambda route: table.board.set_cursor(route=route))
        self.body.addWidget(search)
        self._afresh = self.add_button(tr("Undo all"), planner.start_afresh, "quiet", closes=False)
        for button in (self._afresh, self.add_button(tr("Done"), kind="primary")):
            button.setMinimumWidth(0)
        self.setFocusProxy(search)
        self.closed.connect(table.board.set_cursor)
        Keys(self, {Action.CANCEL: self.dismiss}, lambda: [search], typing_into=search.field)
        table.lay(self, Where.OVER_LOG)
        self.follow()

    def follow(self) -> None:
        view = self._table.playback.shown
        if (plan := self._planner.plan_for(view)) is None:
            self.dismiss()
            return
        board, jottings = view.board, self._planner.jottings_for(view)
        added, struck = still_open(view, jottings.added), still_open(view, jottings.struck)

        def entry(route: int) -> Findable:
            track = board.routes[route]
            if route in added or route in struck:
                state = tr("{cars}, added by you") if route in added else tr("{cars}, struck out")
            else:
                state = tr("{cars}, in your plan") if plan.includes(route) else "{cars}"
            detail = state.format(cars=cars_words(track.length))
            first = plan.includes(route) or route in struck
            return Findable(
                route, worded(board.title(track)), detail, first=first, other_names=other_names(board, track)
            )

        self._afresh.setEnabled(bool(added or struck))
        if (entries := list(map(entry, still_open(view, members(view.open_routes))))) != self._entries:
            self._entries = entries
            self._search.show_entries(entries)
