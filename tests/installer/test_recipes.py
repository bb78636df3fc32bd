"""What can be known of the installers without building them. installer/trials tries the built ones."""

import os
import plistlib
import re
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
import zeroconf
from PySide6 import QtCore

from installer import launcher, linux, macos, notices
from installer.freezing import trim_qt
from installer.project import APP_ID, ROOT, kept
from installer.trials import versions
from ttr_qt import __version__
from ttr_qt.errors import Failure
from ttr_qt.net.discovery import SERVICE
from ttr_qt.record.save import SAVE_FILE


def test_the_menu_entry_file_type_and_software_page_agree(tmp_path, monkeypatch):
    monkeypatch.setenv("TTR_QT_HOMEPAGE", "https://example.org/?a&b")
    linux.write_desktop_files(tmp_path)
    page = ElementTree.parse(tmp_path / f"metainfo/{APP_ID}.metainfo.xml")
    menu = ConfigParser(interpolation=None)
    menu.read(tmp_path / "applications" / page.findtext("launchable"))
    entry, kind = menu["Desktop Entry"], ElementTree.parse(tmp_path / "mime/packages/ttr-qt.xml").find("*")
    assert entry["MimeType"] == f"{kind.get('type')};" == f"{page.findtext('provides/mediatype')};"
    assert (
        kind.find(".//{*}match").get("value").encode().decode("unicode_escape").encode() == SAVE_FILE._magic
    )
    assert (tmp_path / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    assert page.find("releases/release").get("version") == __version__
    assert page.findtext("url") == "https://example.org/?a&b"


def test_the_mac_app_declares_the_service_it_uses_and_the_files_it_opens():
    info = plistlib.loads(plistlib.dumps(macos.info_plist(["QtCore"], lambda _: (14, 4, 0))))
    assert [f"{service}.local." for service in info["NSBonjourServices"]] == [SERVICE]
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["ttr"]


@pytest.mark.parametrize(("python", "least"), [((11, 0, 0), "14.4.0"), ((15, 0, 0), "15.0.0")])
def test_the_mac_app_asks_for_the_macos_that_its_qt_and_python_need(python, least):
    needs = {"Versions/A/QtCore": (14, 4, 0), "Versions/3.14/Python": python, "QtCore.abi3.so": (26, 0, 0)}
    assert macos.info_plist(needs, needs.get)["LSMinimumSystemVersion"] == least


@pytest.mark.skipif(not shutil.which("dpkg-parsechangelog"), reason="needs Debian's packaging tools")
@pytest.mark.parametrize("maintainer", ["", "Ann <ann@example.org>"])
def test_debian_can_read_the_changelog(monkeypatch, maintainer):
    monkeypatch.setenv("TTR_QT_MAINTAINER", maintainer)
    done = subprocess.run(
        ["dpkg-parsechangelog", "-l-"], input=linux.changelog(), capture_output=True, text=True
    )
    assert f"Version: {__version__}\n" in done.stdout and maintainer in done.stdout and not done.stderr


@pytest.mark.parametrize("theirs", [{}, {"LD_LIBRARY_PATH": "/opt/drivers"}])
def test_programs_that_the_frozen_game_starts_get_the_players_own_library_path(theirs):
    environment = {f"{name}_ORIG": value for name, value in theirs.items()}
    environment |= {"LD_LIBRARY_PATH": "/bundle", "QT_PLUGIN_PATH": "/bundle/plugins", "LANG": "C"}
    launcher.hide_bundle(environment)
    assert environment == {**theirs, "LANG": "C", "PYINSTALLER_RESET_ENVIRONMENT": "1"}


def test_every_declared_range_has_a_floor_for_the_trial_to_try():
    needs = [versions.floor(need).partition(";")[0] for need in versions.declared()]
    pinned = {need.partition("==")[0] for need in needs if "==" in need}
    assert {re.match(r"[\w-]+", need)[0] for need in needs} == pinned


def test_a_file_that_macos_hands_over_as_an_event_is_opened(tmp_path):
    program = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from ttr_qt.ui import app, window

class Window(window.MainWindow):
    def show(self):
        running = app.Application.instance()
        QTimer.singleShot(0, lambda: running.sendEvent(running, QFileOpenEvent(sys.argv[1])))
        QTimer.singleShot(0, running.quit)

    def open_file(self, path):
        print(path.name)

app.MainWindow = Window
app.run(None)
"""
    command = [sys.executable, "-c", program, tmp_path / "our game.ttr"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "our game.ttr\n"


@pytest.fixture
def without_pyinstaller(monkeypatch):
    monkeypatch.setattr(notices, "_bootloader", notices._python)


def test_the_notices_hold_the_licence_of_each_thing_bundled(without_pyinstaller):
    text = notices.compose([module.__file__ for module in (os, msgspec, zeroconf, QtCore)])
    for words in (
        "grants nothing in the board game itself",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SIL OPEN FONT LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        f"msgspec {msgspec.__version__}",
    ):
        assert words in text
    assert "pytest" not in text


def test_a_library_of_homebrews_python_brings_its_licence(without_pyinstaller, tmp_path):
    keg = tmp_path / "Cellar" / "mpdecimal" / "4.0.1"
    (keg / "lib").mkdir(parents=True)
    (keg / "COPYRIGHT.txt").write_text("The terms of mpdecimal")
    text = notices.compose([str(keg / "lib" / "libmpdec.4.dylib")])
    assert "mpdecimal 4.0.1" in text and "The terms of mpdecimal" in text


def test_a_file_of_unknown_origin_stops_the_build(without_pyinstaller, tmp_path):
    with pytest.raises(Failure, match=r"stray\.dll"):
        notices.compose([str(tmp_path / "stray.dll")])


@pytest.mark.parametrize(
    ("qt", "form"), [("PySide6/Qt", "lib{}.so"), ("PySide6/Qt", "lib{}.dylib"), ("PySide6", "{}.dll")]
)
def test_trimming_keeps_the_plugins_that_the_game_uses_on_every_system(tmp_path, qt, form):
    used, unused = ["imageformats/qsvg", "platforms/qoffscreen"], ["imageformats/qpdf", "multimedia/ffmpeg"]
    files = {
        name: tmp_path / qt / "plugins" / Path(name).with_name(form.format(Path(name).name))
        for name in used + unused
    }
    for file in files.values():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    trim_qt(tmp_path)
    assert [name for name, file in files.items() if file.exists()] == used


def test_a_download_is_kept_only_once_whole_and_until_its_recipe_changes(tmp_path):
    def is_stale(recipe):
        with kept(tmp_path / "download", recipe) as stale:
            return stale

    with pytest.raises(OSError), kept(tmp_path / "download", "first"):
        raise OSError
    assert [is_stale(recipe) for recipe in ("first", "first", "second")] == [True, False, True]


def test_a_missing_tool_is_named_before_any_work(tmp_path):
    command = [sys.executable, "-S", ROOT / "installer" / "build.py", "windows"]
    done = subprocess.run(command, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1 and "nsis" in done.stderr and "Traceback" not in done.stderr
