import tomllib

import pytest

from tests.ui import driving as d
from tests.ui.game.clicker import press
from tests.ui.game.watching import searching
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.bots import Why
from ttr_qt.storage.home import bundled
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.board.picture import Picture
from ttr_qt.ui.editor.proof import ChangingPicture, Proof
from ttr_qt.ui.kit.language import worded
from ttr_qt.ui.languages import languages, name_cities, speak

MAPS = [parse_map(file.read_bytes()) for file in sorted(bundled("maps").rglob("*.toml"))]


def named_in(language):
    speak(language)
    name_cities(in_language=True)


def on_the_board(game_map, city, picture=Picture):
    return picture(game_map).survey.names.cities[game_map.board.city(city)]


def test_settings_turns_them_on_and_off_whatever_the_language(window):
    europe = load_map("europe")
    d.click(window, "Settings")
    assert on_the_board(europe, "wien") == "Wien"
    d.click(window, "In my language")
    assert on_the_board(europe, "wien") == "Vienna"
    d.choose(window, "Language", "Polski")
    assert on_the_board(europe, "wien") == "Wiedeń"
    d.click(window, "As on the board")
    assert on_the_board(europe, "wien") == "Wien"


def test_the_boards_that_are_lettered_in_english_always_follow_the_language(window):
    d.click(window, "Change the language")
    d.choose(window, "Language", "Deutsch")
    d.click(window, "Done")
    d.click(window, "Guided first game")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert on_the_board(window.table.current.map, "venice") == "Venedig"
    assert on_the_board(load_map("aegean"), "athens") == "Athen"
    assert on_the_board(load_map("europe"), "venezia") == "Venezia"


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pl"])
def test_no_name_covers_anything_on_any_built_in_board(language):
    named_in(language)
    assert [list(overlaps(Picture(each).survey.geometry)) for each in MAPS] == [[]] * len(MAPS)


def test_every_listed_city_is_on_a_board_and_every_language_is_ours():
    kinds = tomllib.loads((bundled("resources") / "translations/cities.toml").read_text("utf-8"))
    listed = kinds["local"] | kinds["english"]
    assert set(listed) <= {city.name for each in MAPS for city in each.board.cities}
    assert {code for names in listed.values() for code in names} == set(languages())


def test_a_hint_has_them_in_the_window_but_not_on_the_command_line():
    named_in("pl")
    board = load_map("europe").board
    route = board.routes[board.between(board.city("wien"), board.city("munchen"))[0]]
    hint = Why.STATION_SAVES.value.given(route=board.title(route), n=2)
    assert "Monachium – Wiedeń" in worded(hint)
    assert hint == "It lends you München – Wien, which saves 2 cars"


@pytest.mark.parametrize("typed", ["wiede", "wien", "vienna"])
@pytest.mark.parametrize("key", ["f", "r", "s", "e"], ids=["city", "route", "station", "plan"])
def test_a_search_finds_a_city_by_either_name(staged, key, typed):
    named_in("pl")
    screen = staged(red=1).screen
    press(screen, key, typed)
    assert {"Wiedeń" in entry.text for entry in searching(screen).found} == {True}


def test_the_editor_shows_what_was_typed():
    named_in("pl")
    assert on_the_board(Proof.of(load_map("europe").blueprint), "wien", ChangingPicture) == "Wien"
