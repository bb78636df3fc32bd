"""The popups that ask for no move, and so are no part of the interaction."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import InGame
from ttr_qt.ui.game.plan_leaflet import PlanLeaflet
from ttr_qt.ui.gaps import dated_gap_words, seal_words
from ttr_qt.ui.kit import Label, Panel, row
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.table.tabletop import Tabletop

_GAPS_LISTED = 4


class Leaflets:
    """One lies open at a time."""

    def __init__(self) -> None:
        self.current: Popup | None = None

    @property
    def plan(self) -> PlanLeaflet | None:
        return self.current if isinstance(self.current, PlanLeaflet) else None

    def open(self, lay: Callable[[], Popup]) -> None:
        def forget() -> None:
            self.current = None

        self.close()
        self.current = lay()
        self.current.closed.connect(forget)
        self.current.setFocus()

    def close(self) -> None:
        if self.current is not None:
            self.current.dismiss()


def keys_leaflet(table: Tabletop) -> Popup:
    several = {Action.TAKE_CARD: "1 – 5", Action.ARROWS: tr("Arrows"), Action.ZOOM: "+   −   0"}
    told = [action for action in Action if action.help]
    moves = told.index(Action.TAKE_CARD)
    rows = [(several.get(each) or each.key_name(), each.help) for each in told[moves:] + told[:moves]]
    popup = Popup(table, Action.KEYS.label)
    popup.setAccessibleDescription(" ".join(f"{keys}: {meaning}." for keys, meaning in rows))
    popup.body.setSpacing(0)
    for number, (keys, meaning) in enumerate(rows):
        stripe, name = QWidget() if number % 2 else Panel(paper=True, framed=False), Label(keys, "label", 13)
        name.setFixedWidth(110)
        stripe.setLayout(row(8, name, Label(meaning, pixels=13, wrap=True), margin=1))
        popup.body.addWidget(stripe)
    return _lay(table, popup, 500)


def seal_leaflet(table: Tabletop, state: InGame) -> Popup:
    title, text, _ = seal_words(state)
    if state.gaps:
        names = [place.name for place in state.room.places]
        lately = [dated_gap_words(gap, names) for gap in state.gaps[-_GAPS_LISTED:]]
        if more := len(state.gaps) - len(lately):
            lately.append(tr("[One|%n] more [is|are] in the list of moves.", n=more))
        text = "\n".join([text, "", tr("Noted for the check at the end:"), *lately])
    return _lay(table, Popup(table, title, text), 460)


def _lay(table: Tabletop, popup: Popup, breadth: int) -> Popup:
    popup.breadth = breadth
    popup.answer_with(tr("Close"), popup.dismiss, popup.dismiss)
    return table.lay(popup)
