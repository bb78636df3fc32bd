import threading

import pytest

from ttr_qt.storage.settings import (
    Settings,
    UsualSeat,
    UsualTable,
    change_settings,
    read_settings,
)
from ttr_qt.storage.settings_file import settings_path
from ttr_qt.ui.kit.errands import errand, finish_errands
from ttr_qt.ui.preferences import Preferences

RULEBOOK = {"extra_tickets": False, "keep_long_ticket": False, "shared_stations": False}
FORMAT_1 = """format = 1
speed = 2.0
muted = true
name = "Żółty"
color = "yellow"
opponents = 4
level = "hard"
map = "usa"

[rules]
extra_tickets = false
keep_long_ticket = false
shared_stations = false
"""


def store(content):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_first_format_opens(encoding):
    store(FORMAT_1.encode(encoding))
    assert read_settings() == Settings(
        speed=2.0,
        muted=True,
        name="Żółty",
        color="yellow",
        opponents=4,
        level="hard",
        map="usa",
        rules=RULEBOOK,
    )


def test_two_windows_keep_each_others_changes():
    one, other = Preferences(), Preferences()
    one.change(rules=RULEBOOK)
    other.change(name='"Red"\\')
    finish_errands()
    assert read_settings() == Settings(rules=RULEBOOK, name='"Red"\\')


def test_a_later_releases_settings_are_kept():
    store(b'format = 7\nmuted = true\nlivery = "maroon"\n')
    change_settings(speed=2.0)
    assert read_settings() == Settings(speed=2.0, muted=True)
    assert {"format = 7", 'livery = "maroon"'} <= set(settings_path().read_text().splitlines())


@pytest.mark.parametrize(
    "bad", ["speed = -1", "speed = nan", "speed = 1e-300", 'opponents = "many"', "rules = 3"]
)
def test_one_bad_setting_spoils_no_other(bad):
    store(f'{bad}\nname = "Red"\n'.encode())
    assert read_settings() == Settings(name="Red")


@pytest.mark.parametrize("content", [b"name = 'Red", b"\xff\xfe\x00", b"speed = 'fast'"])
def test_a_damaged_file_is_set_aside_once_and_whole(home, content):
    store(content)
    assert read_settings() == Settings()
    change_settings(muted=True)
    change_settings(name="Red")
    assert read_settings() == Settings(muted=True, name="Red")
    assert [copy.read_bytes() for copy in home.glob("settings.damaged-*")] == [content]


def test_a_change_applies_at_once_and_does_not_wait_for_the_disk():
    preferences, disk = Preferences(), threading.Event()
    errand(disk.wait)
    try:
        preferences.change(name="Red")
        assert (preferences.settings.name, read_settings().name) == ("Red", "")
    finally:
        disk.set()
    finish_errands()
    assert read_settings().name == "Red"


@pytest.mark.parametrize(
    "bad",
    [
        "port = 70000",
        'code = "12"',
        "code = 123456",
        'away = "x"',
        "turn_seconds = -1",
        "cars = 30",
        "seats = [{}]",
        "seats = [1, 2]",
    ],
)
def test_one_bad_value_of_a_table_spoils_no_other(bad):
    store(f"[hosted]\n{bad}\nhints = false\n".encode())
    assert read_settings() == Settings(hosted=UsualTable(hints=False))


def test_a_bad_value_of_a_seat_spoils_no_other_and_a_later_releases_key_is_kept():
    store(b'[shared]\nlamp = 1\nseats = [{name = "Ada", color = "pink"}, {player = "hard", color = "blue"}]')
    table = read_settings().shared
    assert table == UsualTable(seats=(UsualSeat(name="Ada"), UsualSeat("hard", color="blue")))
    change_settings(shared=table, hosted=UsualTable(port=40123))
    assert read_settings() == Settings(shared=table, hosted=UsualTable(port=40123))
    assert "lamp = 1" in settings_path().read_text()


def test_a_setting_that_cannot_be_stored_still_applies_and_says_so(home, qtbot):
    home.write_text("a file where the folder should be")
    preferences = Preferences()
    with qtbot.waitSignal(preferences.not_saved) as told:
        preferences.speed = 2.0
    assert preferences.duration(500) == 250
    assert "settings.toml" in told.args[0]
