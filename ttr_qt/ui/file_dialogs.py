"""Asking for a file. The dialogs call back, so that a table goes on behind them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ttr_qt.storage.home import home
from ttr_qt.ui.kit.language import tr

Then = Callable[[Path], object]


def choose_saved_game(parent: QWidget, then: Then) -> None:
    saves = home() / "saves"
    title = tr("Open a saved game")
    _dialog(parent, title, saves if saves.is_dir() else _documents(), _games(), then).open()


def choose_map(parent: QWidget, last_folder: str, then: Then) -> None:
    title = tr("Import a map: choose its file, or any one of its three CSV files")
    folder = _documents()
    with suppress(OSError):
        if last_folder and Path(last_folder).is_dir():
            folder = Path(last_folder)
    _dialog(
        parent, title, folder, tr("A map, or any one of its spreadsheets (*.toml *.csv *.tsv)"), then
    ).open()


def choose_position(parent: QWidget, last: Path | None, then: Then) -> None:
    title = tr("Open a position")
    _dialog(parent, title, _documents() if last is None else last.parent, _positions(), then).open()


def choose_spreadsheets(parent: QWidget, then: Then) -> None:
    dialog = _dialog(
        parent, tr("Choose the folder of spreadsheets"), _documents(), tr("Spreadsheets (*.csv)"), then
    )
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_where_to_save(parent: QWidget, then: Then) -> None:
    title = tr("Save the game as")
    _save_as(_dialog(parent, title, _documents(), _games(), then), _game_file(), "ttr")


def choose_where_to_save_copy(parent: QWidget, then: Then) -> None:
    title = tr("Save a copy of the game")
    _save_as(_dialog(parent, title, _documents(), _games(), then), _game_file(), "ttr")


def choose_where_to_save_position(parent: QWidget, last: Path | None, then: Then) -> None:
    title = tr("Save the position as")
    offered = last or _documents() / f"{tr('position', meaning='a file’s name')}.json"
    _save_as(_dialog(parent, title, offered.parent, _positions(), then), offered.name, "json")


def choose_where_to_save_statistics(parent: QWidget, then: Then) -> None:
    title = tr("Save the statistics as")
    name = f"{tr('statistics', meaning='a file’s name')}.csv"
    _save_as(_dialog(parent, title, _documents(), tr("Spreadsheets (*.csv)"), then), name, "csv")


def _game_file() -> str:
    return f"{tr('game', meaning='a file’s name')}-{date.today()}.ttr"


def _save_as(dialog: QFileDialog, name: str, suffix: str) -> None:
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setFileMode(QFileDialog.FileMode.AnyFile)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def _positions() -> str:
    return tr("Positions (*.json)")


def _games() -> str:
    return tr("Saved games (*.ttr)")


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def _dialog(parent: QWidget, title: str, folder: Path, kind: str, then: Then) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setNameFilters([kind, tr("All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog
