"""The credits, and the licences behind them."""

from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ttr_qt import __version__
from ttr_qt.storage.home import bundled, home
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.kit import Label, Sheet, column, theme
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import map_words, tr


class AboutSheet(Sheet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, f"ttr-qt {__version__}", width=960)
        game = tr(
            "Ticket to Ride: Europe was designed by Alan R. Moon and is published by Days of Wonder, who own "
            "its name. This is an unofficial fan work, neither made nor endorsed by them, and it uses none "
            "of their pictures or text. If you enjoy it, buy the cardboard game."
        )
        fonts = tr(
            "Abril Fatface by TypeTogether, Besley by the Besley Project Authors and Bitter by the Bitter "
            "Project Authors, all under the SIL Open Font License."
        )
        software = tr(
            "Under the MIT License. It uses Qt {version} and PySide6, copyright © The Qt Company Ltd. and "
            "other contributors, under the GNU Lesser General Public License 3. Their source is at "
            "download.qt.io, and you may replace them with versions of your own. Ratings are worked out by "
            "openskill, under the MIT License."
        )
        places = tr("Towns from GeoNames (geonames.org), under CC BY 4.0. Coasts from Natural Earth.")
        places += " " + tr("The names of countries are from Unicode CLDR.")
        translations = tr(
            "French, German, Spanish and Polish are model-translated, and have not been checked by native "
            "speakers. If you see a wrong word, send it with a better one to whoever gave you the game, or "
            "report it on the web page that you got it from."
        )
        parts = (
            (tr("The game"), game),
            (tr("The map"), map_words(load_map("europe").credits)),
            (tr("The map editor"), places),
            (tr("The translations"), translations),
            (tr("The lettering"), fonts),
            (tr("The program"), software.format(version=qVersion())),
            (tr("Your saves, settings and logs"), str(home())),
        )
        paragraphs = (column(heading(title), Label(words, wrap=True), spacing=0) for title, words in parts)
        self.add_scrolling(column(*paragraphs, spacing=12), tr("About"), height=440)
        self.setAccessibleDescription("\n".join(f"{title}: {words}" for title, words in parts))
        self.add_button(tr("Licences"), lambda: LicenceSheet(parent).open(), closes=False)
        self.add_button(tr("Close"), kind="primary")


class LicenceSheet(Sheet):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"), width=860)
        self.page = QPlainTextEdit("\n\n".join(map(_text_of, _licence_files())), readOnly=True)
        self.page.setFont(theme.font("body", 14))
        self.page.setAccessibleName(self.title.text())
        self.page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.page.setMinimumHeight(360)
        self.body.addWidget(self.page)
        self.add_button(tr("Close"), kind="primary")


def _licence_files() -> Iterator[Path]:
    beside = bundled("resources").parent
    # An installer's copy has one file for all that is inside it.
    if (notices := beside.parent / "NOTICES.txt").is_file():
        yield notices
        return
    if (own := beside / "LICENSE").is_file():
        yield own
    else:
        for wheel in metadata.distributions(name="ttr-qt", path=[str(beside.parent)]):
            yield from (Path(each.locate()) for each in wheel.files or () if each.name == "LICENSE")
    yield from sorted((bundled("resources") / "fonts").glob("*-OFL.txt"))


def _text_of(path: Path) -> str:
    return f"{path.name}\n\n{path.read_text(encoding='utf-8', errors='replace')}"
