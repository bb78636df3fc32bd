"""The settings file is read as leniently as a map, whichever editor saved it."""

import pytest

from ttr_qt.storage.settings import Settings, change_settings, read_settings


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-16", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\r")])
def test_settings_survive_being_saved_by_another_editor(home, encoding, line_end):
    home.mkdir()
    (home / "settings.toml").write_bytes(f'name = "Zoë"{line_end}speed = 2{line_end}'.encode(encoding))
    change_settings(muted=True)
    assert read_settings() == Settings(name="Zoë", speed=2, muted=True)


def test_an_emptied_file_is_not_taken_for_a_damaged_one(home):
    home.mkdir()
    (home / "settings.toml").write_text("\n")
    change_settings(muted=True)
    assert [path.name for path in home.iterdir()] == ["settings.toml"]
