"""Adding real towns to the map by typing their names."""

from collections import deque
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase
from ttr_qt.ui.editor.detailed_rows import DetailedRows, add_row
from ttr_qt.ui.editor.workpiece import Workpiece
from ttr_qt.ui.kit import Label, column, read_out
from ttr_qt.ui.kit.actions import Action, Keys
from ttr_qt.ui.kit.errands import reckoning, when_answered
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.kit.lists import PointingList
from ttr_qt.ui.languages import spoken_language
from ttr_qt.workshop.placing import city_of, drawn_nearer, with_town
from ttr_qt.workshop.towns import Town, find_towns, load_towns

_LONGEST_TYPED = 80
_UNKNOWN = Phrase("No town called “{name}” is known. Try another spelling, or click its place on the map.")
_GUESSED = Phrase("“{name}” is not known. Did you mean {town}?")


class TownSearch(QWidget):
    """A field over the likeliest towns, for a dark ground. Finding and placing are done on other threads."""

    added = Signal(int)
    """The new city's index."""

    def __init__(self, workpiece: Workpiece) -> None:
        super().__init__()
        self._workpiece = workpiece
        self._found: list[Town] = []
        self._found_for = ""
        self._searching = False
        self._waiting: deque[Town | str] = deque()
        """The first is being placed. Text was entered before its search had answered."""
        self._complaints: list[str] = []
        self._complained_in_a_pause = False
        """Nothing else was being typed or placed, so whatever is typed next is an answer to it."""
        self._put_back = ""
        """Text that was refused, and is in the field again."""
        self.field = text_field(tr("Add a town"), _LONGEST_TYPED, placeholder=tr("Type a town’s name"))
        self.news = Label(pixels=13, tone="soft", wrap=True)
        self.list = PointingList(tr("Towns found"))
        DetailedRows(self.list, below=True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self.field, self.news, self.list, spacing=5))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._search)
        self.field.textEdited.connect(self._typed_on)
        self.list.clicked.connect(lambda index: self._add(self._found[index.row()]) if self._found else None)
        steps = [partial(self._step, -1), partial(self._step, 1)]
        Keys(self.field, {Action.CONFIRM: self._enter, Action.UP_OR_DOWN: steps})
        self._cities = len(workpiece.blueprint.board.cities)
        workpiece.changed.connect(self._follow)
        self.start_afresh()

    @property
    def busy(self) -> bool:
        """Whether some town has still to land."""
        return bool(self._waiting)

    def start_afresh(self) -> None:
        self.field.clear()
        self._drop_complaints()

    def showEvent(self, event: QShowEvent) -> None:
        reckoning(load_towns)

    def _typed_on(self) -> None:
        if self._complaints and self._complained_in_a_pause:
            self._drop_complaints()

    def _drop_complaints(self) -> None:
        self._complaints.clear()
        if not self.busy:
            self._say(tr("Enter adds the first that is found. A country or state may follow the name."))

    def _follow(self) -> None:
        """Once a city has come or gone by other means, what was typed and said here is stale."""
        before, self._cities = self._cities, len(self._workpiece.blueprint.board.cities)
        if before != self._cities and not self.busy:
            self.start_afresh()

    def _search(self) -> None:
        """One at a time, so that quick typing skips some."""
        typed = self.field.text().strip()
        if not typed:
            self._show("", [])
        elif typed != self._found_for and not self._searching:
            self._searching = True
            answer = reckoning(partial(_find, typed, self._workpiece.blueprint))
            when_answered(answer, self, partial(self._searched, typed))

    def _searched(self, typed: str, towns: list[Town]) -> None:
        self._searching = False
        if self.field.text().strip().startswith(typed):
            self._show(typed, towns)
        self._search()

    def _show(self, typed: str, towns: list[Town]) -> None:
        self._found_for, self._found = typed, towns
        self.list.clear()
        for town in towns:
            there = city_of(self._workpiece.blueprint, town)
            add_row(self.list, _title(town), tr("On the map already") if there else _whereabouts(town))
        if typed and not towns:
            nothing = add_row(self.list, tr("No such town is known."), tr("Try another spelling."))
            nothing.setFlags(Qt.ItemFlag.NoItemFlags)
        # Whoever types without looking up must not get a guess.
        if towns and (not towns[0].guessed or typed == self._put_back):
            self._step(0)

    def _step(self, rows: int) -> None:
        if self._found:
            self.list.setCurrentRow(min(max(self.list.currentRow() + rows, 0), len(self._found) - 1))
            read_out(self, self.list.currentItem().data(Qt.ItemDataRole.AccessibleTextRole))

    def _enter(self) -> None:
        if typed := self.field.text().strip():
            # The first may change once the towns that are waiting have landed.
            row = self.list.currentRow() if self._found and typed == self._found_for else -1
            chosen = row > 0 or (row == 0 and (self._found[0].guessed or not self.busy))
            self._add(self._found[row] if chosen else typed)

    def _add(self, wanted: Town | str) -> None:
        self._put_back = ""
        self.field.clear()
        self.field.setFocus()
        self._waiting.append(wanted)
        if len(self._waiting) == 1:
            self._complaints.clear()
            self._place_next()

    def _place_next(self) -> None:
        if self._waiting:
            wanted, before = self._waiting[0], self._workpiece.blueprint
            self._say(tr("Placing {town}…").format(town=wanted if isinstance(wanted, str) else wanted.name))
            answer = reckoning(partial(_placed, wanted, before))
            when_answered(answer, self, partial(self._land, before), self._refuse)

    def _land(self, before: Blueprint, placed: tuple[Town, Blueprint]) -> None:
        # If the map has been changed meanwhile, the town is placed again, so that the change is not lost.
        if self._workpiece.blueprint is before:
            town, after = placed
            name = after.board.cities[-1].name
            self._workpiece.change(tr("Add {city}").format(city=name), after)
            self._waiting.popleft()
            news = (
                tr("Added {town}: {where}. It is too far away to be shown to scale, so it is drawn nearer.")
                if drawn_nearer(after)
                else tr("Added {town}: {where}.")
            )
            self._say(news.format(town=name, where=_whereabouts(town)))
            self.added.emit(len(after.board.cities) - 1)
        self._place_next()

    def _refuse(self, failure: Failure) -> None:
        wanted = self._waiting.popleft()
        self._complaints.append(worded(failure))
        self._say("")
        self._complained_in_a_pause = not self._waiting and not self.field.text()
        if isinstance(wanted, str) and self._complained_in_a_pause:
            # It can be corrected, and is typed over if it is not.
            self._put_back = wanted
            self.field.setText(wanted)
            self.field.selectAll()
        self._place_next()

    def _say(self, words: str) -> None:
        """A complaint outlasts the news of the towns that were typed just after it."""
        self.news.setText("\n".join(self._complaints[-3:]) or words)
        self.news.set_tone("alert" if self._complaints else "soft")
        read_out(self.news)


def _find(typed: str, blueprint: Blueprint) -> list[Town]:
    among = [city.globe for city in blueprint.sketch.cities if city.globe]
    return find_towns(typed, among, spoken_language())


def _placed(wanted: Town | str, blueprint: Blueprint) -> tuple[Town, Blueprint]:
    towns = _find(wanted, blueprint) if isinstance(wanted, str) else [wanted]
    if not towns:
        raise BadInput(_UNKNOWN.given(name=wanted))
    if isinstance(wanted, str) and towns[0].guessed:
        raise BadInput(_GUESSED.given(name=wanted, town=towns[0].name))
    return towns[0], with_town(blueprint, towns[0], worded)


def _title(town: Town) -> str:
    usual = town.names[0]
    title = town.name if usual in town.name else f"{town.name} ({usual})"
    return tr("{town}?").format(town=title) if town.guessed else title


def _whereabouts(town: Town) -> str:
    place = ", ".join(filter(None, (town.region, town.country)))
    return tr("{place}, near {town}").format(place=place, town=town.near) if town.near else place
