"""Choosing a map, with a look at it first."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ttr_qt.atlas import Map
from ttr_qt.errors import Failure
from ttr_qt.storage.maps import DEFAULT_MAP, available_maps, is_own, load_map, remove_map, removed_maps
from ttr_qt.storage.settings import Settings
from ttr_qt.ui.board.excerpt import Excerpt
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.file_dialogs import choose_map
from ttr_qt.ui.kit import Button, Label, Sheet, row, theme
from ttr_qt.ui.kit.errands import errand, once_painted, when_answered
from ttr_qt.ui.kit.fields import Choice
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import map_words, tr, worded
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.lobby.map_import import import_map
from ttr_qt.ui.preferences import Preferences

_LEAST_HEIGHT = 30


def _is_map(name: str, game_map: Map) -> bool:
    try:
        return load_map(name).source == game_map.source
    except Failure:
        return False


class MapChoice(Choice):
    listed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Map"))

    def list_maps(self, chosen: str, title: str = "") -> None:
        """It lists the chosen one alone until the maps are read. Given a `title`, that one always stays."""

        def fill(maps: list[tuple[str, str, Path]]) -> None:
            self.clear()
            for name, known_as, _ in maps:
                self.addItem(map_words(known_as), name)
            self.select(chosen if title or self.findData(chosen) >= 0 else Settings().map, map_words(title))
            self.listed.emit()

        self.clear()
        self.select(chosen, map_words(title or chosen.capitalize()))
        once_painted(self, lambda: when_answered(errand(available_maps), self, fill))


class MapPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._excerpt: Excerpt | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_map(self, game_map: Map) -> None:
        if self._excerpt:
            self._excerpt.discard()
        picture = Picture(game_map)
        self._excerpt = Excerpt(picture, picture.frame.sheet, self)
        self.setAccessibleName(tr("A picture of the map {title}").format(title=map_words(game_map.title)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A crowded lobby may leave it too little room to show anything.
        if self._excerpt is None or self.height() < _LEAST_HEIGHT:
            return
        size = self._excerpt.shows.size().scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(0, 0, size.width(), size.height())
        area.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            self._excerpt.paint_in(painter, QRectF(area.toRect()))
            painter.setPen(QPen(theme.BRASS_DARK, 1))
            painter.drawRect(area.toRect().adjusted(0, 0, -1, -1))


class MapSection(Section):
    chosen = Signal(str, object)
    """The map's name and the Map."""

    def __init__(self, usual: str, preferences: Preferences, *, hosting: bool) -> None:
        super().__init__()
        self._preferences = preferences
        self._map: Map | None = None
        self._choice = MapChoice()
        self._preview = MapPreview()
        self._facts = Label(pixels=14, tone="soft", elide=True, centered=True)
        self._choice.listed.connect(self._name_the_map)
        if hosting:
            self._choice.list_maps(usual)
        self._choice.setEnabled(hosting)
        self._choice.when_chosen(self._choose)
        importer = Button(tr("Import…"), "quiet", pixels=14)
        importer.setAccessibleName(tr("Import a map"))
        importer.clicked.connect(lambda: choose_map(self, preferences.settings.import_folder, self._import))
        self._remover = Button(tr("Remove…"), "quiet", pixels=14)
        self._remover.setAccessibleName(tr("Remove this map"))
        self._remover.clicked.connect(self._offer_to_remove)
        top = row(heading(tr("Map")), 4, self._choice, importer, self._remover, spacing=6)
        top.setStretchFactor(self._choice, 1)
        self.add(top, self._preview, self._facts)
        # It keeps its place while it cannot be used, or it would turn up under the pointer after an import.
        self._remover.setEnabled(False)
        for button in (importer, self._remover):
            button.setHidden(not hosting)

    @property
    def name(self) -> str:
        """Empty for a map that is not on this computer."""
        return str(self._choice.currentData() or "")

    def fill(self, game_map: Map) -> None:
        if self._map is not None and self._map.source == game_map.source:
            return
        self._map, board = game_map, game_map.board
        self._name_the_map()
        self._preview.show_map(game_map)
        cities = tr("%n [city|cities]", n=len(board.cities))
        routes = tr("%n [route|routes]", n=len(board.routes))
        self._facts.setText(f"{cities} · {routes}")

    def _name_the_map(self) -> None:
        """One that is not on this computer is listed only while the table has it."""
        if self._map is None:
            return
        self._choice.removeItem(self._choice.findData(""))
        listed = [self._choice.itemData(index) for index in range(self._choice.count())]
        # The chosen one comes first, which spares reading the others.
        listed.sort(key=lambda name: name != self._choice.currentData())
        title = map_words(self._map.title)
        if self._choice.findText(title) >= 0:
            # Its file has been edited since the table took it.
            title = tr("{title} (as last played)").format(title=title)
        self._choice.select(next((name for name in listed if _is_map(name, self._map)), ""), title)
        self._remover.setEnabled(is_own(self.name))

    def _choose(self, name: str) -> None:
        try:
            if name:
                self.chosen.emit(name, load_map(name))
        except Failure as failure:
            self._refuse(failure)

    def _import(self, path: Path) -> None:
        self._preferences.change(import_folder=str(path.parent))
        import_map(self, path, self._list_and_choose)

    def _list_and_choose(self, name: str) -> None:
        self._choice.list_maps(name)
        self._choose(name)

    def _offer_to_remove(self) -> None:
        name = self.name

        def remove() -> None:
            when_answered(errand(lambda: remove_map(name)), self, removed, refuse)

        def removed(_: Path) -> None:
            self._choice.setFocus()
            self._list_and_choose(DEFAULT_MAP)

        def refuse(failure: Failure) -> None:
            Sheet.tell(self.window(), tr("The map was not removed"), worded(failure))

        title = tr("Remove {map}?").format(map=self._choice.currentText())
        text = tr("Saved games on it still open. A copy is kept, which you can import again from {folder}")
        Sheet.confirm(
            self.window(), title, text.format(folder=removed_maps()), tr("Remove"), remove, danger=True
        )

    def _refuse(self, failure: Failure) -> None:
        self._name_the_map()
        Sheet.tell(self.window(), tr("This map cannot be used"), worded(failure))
