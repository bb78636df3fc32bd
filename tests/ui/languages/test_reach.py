"""A translation reaches all that the window says. These two are made up, so that English stands out."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6
import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton, QLabel

import ttr_qt.ui
from tests.atlas.samples import tiny
from tests.record.games import FIXTURES, offline_game
from tests.table.bench import Bench
from tests.ui import driving as d
from ttr_qt.atlas import parse_map
from ttr_qt.bots import Hint, Why
from ttr_qt.bots.cast import LADDER
from ttr_qt.engine import Card, Pass, Reason, Refusal
from ttr_qt.errors import Failure
from ttr_qt.phrases import Phrase
from ttr_qt.record.audit import audit
from ttr_qt.record.replay import Replay
from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.storage.games import recent_games
from ttr_qt.storage.positions import read_position
from ttr_qt.table.messages import Decline
from ttr_qt.table.troubles import Refused, Trouble, bad_host, impossible, notice
from ttr_qt.ui import languages
from ttr_qt.ui.gaps import gap_words
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.words import arrival_words
from ttr_qt.ui.translating import update

POLISH = {
    "%n [car|cars]": ["%n wagon", "%n wagony", "%n wagonów"],
    "{names} [has|have] joined.": ["Dołącza {names}.", "Dołączają {names}.", "Dołączają {names}."],
    "You offered %n {color} [card|cards]; you have {have}": [
        f"Masz {{have}}, a dajesz %n {cards} (kolor {{color}})" for cards in ("kartę", "karty", "kart")
    ],
    "red": ["czerwony"],
    "it": ["ten plik"],
    "{path} is empty": ["pusty jest {path}"],
}


def make_catalogue(path, forms_of):
    update(path)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        slots = translation.findall("numerusform") or [translation]
        for slot, form in zip(slots, forms_of(message.findtext("source"), len(slots)), strict=True):
            slot.text = form
    tree.write(path, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    """In this French every text gains a guillemet. Most of this Polish is English in capitals."""

    def french(text, forms):
        return ["«" + text.replace(": ", ": «")] * forms

    def polish(text, forms):
        capitals = re.sub(r"({.*?}|%n)|.", lambda part: part[1] or part[0].upper(), text)
        return POLISH.get(text, [capitals] * forms)

    folder = tmp_path_factory.mktemp("translations")
    return {
        "fr": make_catalogue(folder / "ttr-qt_fr.ts", french),
        "pl": make_catalogue(folder / "ttr-qt_pl.ts", polish),
    }


@pytest.fixture
def speak(qapp, home, catalogues):
    def install(language):
        (home / "translations").mkdir(parents=True)
        lrelease = Path(PySide6.__file__).parent / "lrelease"
        compiled = home / f"translations/ttr-qt_{language}.qm"
        subprocess.run([lrelease, "-silent", catalogues[language], "-qm", compiled], check=True)
        languages.speak(language)

    yield install
    languages.speak("en")


@pytest.fixture
def translated(speak):
    speak("fr")


@pytest.fixture
def polish(speak):
    speak("pl")


def failure_of(work, *arguments):
    with pytest.raises(Failure) as caught:
        work(*arguments)
    return caught.value


def test_a_translation_reaches_every_text_round_the_game(translated, windows):
    window = windows("Host")
    untranslated = set()
    for button in (None, "«Play against bots", "«Settings", "«Rules", "«Join a table", "«Host a table"):
        if button is not None:
            d.click(window, button)
        d.until(lambda: window.table is None or d.showing(window) == "LobbyScreen")
        texts = (each.text() for kind in (QLabel, QAbstractButton) for each in d.shown(window, kind))
        untranslated |= {text for text in texts if any(map(str.isalpha, text)) and "«" not in text}
        if d.sheet(window):
            d.sheet(window).dismiss()
        window.show_home()
    assert untranslated <= {"Français", *(each.name for each in LADDER)}


def test_a_translation_reaches_every_sentence_that_the_screens_ask_for(translated):
    sources = Path(ttr_qt.ui.__file__).parent.rglob("*.py")
    calls = (node for source in sources for node in ast.walk(ast.parse(source.read_bytes())))
    asked = [
        (call.args[0].value, next((each.value.value for each in call.keywords if each.arg == "meaning"), ""))
        for call in calls
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "tr"
        if isinstance(call.args[0], ast.Constant)
    ]
    assert {("Your turn", ""), ("Normal", "speed")} <= set(asked)
    assert [text for text, meaning in asked if not tr(text, meaning=meaning).startswith("«")] == []


def test_a_translation_reaches_refusals_hints_gaps_and_troubles(translated):
    texts = [
        *(worded(Refusal(reason, need, 0, Card.RED)) for reason in Reason for need in (1, 3)),
        *(worded(Hint(Pass(), *why.given(n=2))) for why in Why),
        *(gap_words(Gap(kind, 0, 1, 2), ["Ann"]) for kind in GapKind),
        *(worded(notice(trouble, detail)) for trouble in Trouble for detail in ("", "(why)")),
        worded(impossible(Phrase("The game is over.")).notice),
    ]
    assert [text for text in texts if not text.startswith("«")] == []
    assert worded(notice(Trouble.BAD_HOST, "(why)")).endswith(" (why)")


def test_a_translation_reaches_every_action(translated):
    assert {text[:1] for action in Action for text in (action.label, action.help)} == {"«", ""}


def test_a_language_with_three_forms_gets_all_three(polish):
    cars = [tr("%n [car|cars]", n=count) for count in (1, 2, 5, 22)]
    assert cars == ["1 wagon", "2 wagony", "5 wagonów", "22 wagony"]
    assert [worded(Refusal(Reason.CARDS_NOT_HELD, need, 0, Card.RED)) for need in (1, 3, 6)] == [
        "Masz 0, a dajesz 1 kartę (kolor czerwony)",
        "Masz 0, a dajesz 3 karty (kolor czerwony)",
        "Masz 0, a dajesz 6 kart (kolor czerwony)",
    ]
    assert (arrival_words(["Ola"]), arrival_words(["Ola", "Jan"])) == (
        "Dołącza Ola.",
        "Dołączają Ola AND Jan.",
    )


def test_a_bad_save_is_explained_in_the_players_language(polish, windows, tmp_path):
    path = tmp_path / ("{path} %n.ttr" if sys.platform == "win32" else "{path} %n [a|b].ttr")
    path.write_bytes((FIXTURES / "mid-game.ttr").read_bytes()[:-1])
    window = windows("Host")
    window.open_file(path)
    d.until(lambda: f"{path} IS TRUNCATED: ITS END IS MISSING" in d.words(window))


def test_so_is_one_in_the_list_of_games(polish, home):
    (home / "saves").mkdir()
    (home / "saves/game.ttr").touch()
    (game,) = recent_games()
    assert (game.unreadable, worded(game.unreadable)) == ("It is empty", "Pusty jest ten plik")


def test_a_bad_map_is_translated_but_for_the_words_of_the_file(polish):
    source = tiny(('"red"', '"reed"'), ("points = 7", "points = []"))
    first, *faults = worded(failure_of(parse_map, source, "red")).splitlines()
    assert first == "CANNOT USE red, WHICH HAS 2 FAULTS:"
    assert [re.sub(r"\d+, (\w+) .*?:", r"\1:", fault) for fault in faults] == [
        '  LINE ROUTE: UNKNOWN color "reed". DID YOU MEAN "red"?',
        "  LINE TICKET: points CANNOT BE A LIST OF 0. GIVE A WHOLE NUMBER FROM 1 TO 200.",
    ]


def test_a_bad_position_is_translated_but_for_the_names(polish, tmp_path):
    path = tmp_path / "end.json"
    players = [{"name": name, "routes": [["Paris", "Dieppe"]]} for name in ("red", "Your turn")]
    path.write_text(json.dumps({"players": players}))
    assert worded(failure_of(read_position, path)) == (
        f"CANNOT USE {path}: THE ROUTE Dieppe – Paris IS OWNED TWICE: BY red AND Your turn."
    )


def test_a_failed_audit_is_translated(polish):
    record = offline_game()
    forged = replace(record, endorsements=(bytes(64), None, None))
    assert worded(audit(forged).reason) == "Red SIGNED A DIFFERENT GAME"
    assert worded(failure_of(Replay, replace(record, map=b""))) == (
        "THIS GAME FAILS ITS AUDIT: THE MAP IS NOT THE ONE THAT THE GAME WAS PLAYED ON (MOVE 0)"
    )
    assert worded(bad_host(failure_of(parse_map, b""))).endswith("LEFT. (CANNOT READ THE MAP: IT IS EMPTY.)")


def test_a_guest_translates_what_the_host_says_in_english(polish):
    bench = Bench("person,remote,easy")
    request = bench.visitors[0].guest.choose("Guest", "red")
    bench.pump()
    assert worded(failure_of(request.done)) == "ANOTHER PLAYER ALREADY HAS THAT COLOUR."
    refused = Refused(Trouble.MOVE_REFUSED, refusal=Refusal(Reason.WRONG_COLOR, color=Card.RED))
    assert worded(Decline.of(refused.notice).read()) == "THIS TAKES ONLY czerwony CARDS AND LOCOMOTIVES"
    unknown = "The game is over. A later release says {more} of %n [thing|things]."
    assert worded(Decline(Trouble.NOT_POSSIBLE, reason=unknown).read()) == unknown


@pytest.mark.parametrize("need", [-1, 2**40])
def test_a_count_that_no_game_has_is_still_worded(polish, need):
    assert re.fullmatch(r"THIS COSTS \d+ CARDS; YOU OFFERED 0", worded(Refusal(Reason.WRONG_COUNT, need)))
