import shutil

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from tests.ui import driving as d
from ttr_qt.storage.home import bundled


def licences(window):
    d.click(window, "About")
    assert "© The Qt Company" in d.words(window) and "Lesser General Public License" in d.words(window)
    d.click(window, "Licences")
    text = d.find(window, "Licences", QPlainTextEdit).toPlainText()
    d.click(window, "Close")
    assert "The lettering" in d.words(window)
    return text


def test_about_gives_qts_notice_and_leads_to_the_licences(window):
    text = licences(window)
    assert "Permission is hereby granted" in text and text.count("-OFL.txt") == 3


@pytest.mark.parametrize("file", ["NOTICES.txt", "ttr_qt-1.dist-info/licenses/LICENSE"])
def test_the_licences_are_found_where_an_installer_or_a_wheel_puts_them(window, tmp_path, monkeypatch, file):
    shutil.copytree(bundled("resources") / "fonts", tmp_path / "ttr_qt/resources/fonts")
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text("The terms of this copy")
    (tmp_path / file).parents[file.count("/") // 2].joinpath("RECORD").write_text(f"{file},,\n")
    monkeypatch.setattr("ttr_qt.ui.home.about.bundled", lambda folder: tmp_path / "ttr_qt" / folder)
    assert "The terms of this copy" in licences(window)
