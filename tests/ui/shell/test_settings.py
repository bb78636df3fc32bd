import pytest

from ttr_qt.storage.settings import Settings, change_settings, read_settings, settings_path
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


def test_a_setting_that_cannot_be_stored_still_applies_and_says_so(home, qtbot):
    home.write_text("a file where the folder should be")
    preferences = Preferences()
    with qtbot.waitSignal(preferences.not_saved) as told:
        preferences.speed = 2.0
    assert preferences.duration(500) == 250
    assert "settings.toml" in told.args[0]
