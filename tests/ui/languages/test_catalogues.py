"""The translations that ship are whole. `python -m ttr_qt.ui.translating` says what is amiss."""

import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QRawFont

from ttr_qt.engine import COLORS, Card, Reason, Refusal
from ttr_qt.ui import translating
from ttr_qt.ui.art.colors import color_name
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.languages import city_names, languages, speak
from ttr_qt.ui.translating import faults, shipped, translations
from ttr_qt.ui.words import cards_words

CATALOGUES = {file.stem.partition("_")[2]: file for file in shipped()}
each_language = pytest.mark.parametrize("language", CATALOGUES)


def test_four_languages_ship_beside_english():
    assert list(languages().values()) == ["English", "Deutsch", "Español", "Français", "Polski"]
    assert list(CATALOGUES) == ["de", "es", "fr", "pl"]


@each_language
def test_no_text_is_missing_and_no_blank_is_lost(language):
    assert list(faults(CATALOGUES[language])) == []


@each_language
def test_the_compiled_file_says_what_its_catalogue_does(language):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUES[language].with_suffix(".qm")))
    for text, forms in translations(CATALOGUES[language]).items():
        counts = (1, 2, 5)[: len(forms)]
        assert [compiled.translate(text.context, text.english, text.meaning, n) for n in counts] == forms


@pytest.mark.parametrize(
    ("english", "form", "fault"),
    [
        ("Your turn", "", "is not translated"),
        ("{name}’s turn", "Au tour de", "has lost {name}"),
        ("{name}’s turn", "Au tour de {name}, {nom}", "has no value for {nom}"),
        ("{name}’s turn", "Au tour de {name} {", "has a brace that opens no blank"),
        ("{name}’s turn", "Au tour de {name} }", "has a brace that closes no blank"),
        ("{name}’s turn", "Au tour de {name:,}", "cannot have {name:,}"),
        ("%n [car|cars]", "des wagons", "has lost %n"),
        ("%n [car|cars]", "%n [wagon|wagons]", "still has English’s [one|many] brackets"),
    ],
)
def test_a_slip_in_any_form_is_noticed(english, form, fault, tmp_path):
    tree = ElementTree.parse(CATALOGUES["fr"])
    message = next(each for each in tree.iter("message") if each.findtext("source") == english)
    [*message.find("translation").iter()][-1].text = form
    tree.write(spoilt := tmp_path / "ttr-qt_fr.ts", encoding="utf-8")
    assert list(faults(spoilt)) == [f"“{english}” {fault}"]


def test_a_text_that_comes_or_goes_is_noticed_and_updating_keeps_the_rest(tmp_path, monkeypatch):
    texts = {**translating.texts(), translating.Text("Mind the gap"): False}
    del texts[translating.Text("Your turn")]
    monkeypatch.setattr(translating, "texts", lambda: texts)
    copy = shutil.copy(CATALOGUES["pl"], tmp_path)
    missing = "“Mind the gap” is not translated"
    assert list(faults(copy)) == [missing, "“Your turn” is no longer in the game"]
    translating.update(copy)
    assert list(faults(copy)) == [missing]
    assert translations(copy).items() < translations(CATALOGUES["pl"]).items()


@each_language
@pytest.mark.parametrize("role", ["display", "heading", "body", "label"])
def test_the_fonts_have_every_letter(language, role):
    words = [form for forms in translations(CATALOGUES[language]).values() for form in forms]
    text = "".join([*words, *(city_names("local", language) | city_names("english", language)).values()])
    font = QRawFont.fromFont(theme.font(role))
    letters = {each for each in text + text.upper() if each.isalpha() or each in "¡¿«»„“”\xa0"}
    assert [each for each in letters if not font.supportsCharacter(ord(each))] == []


@pytest.mark.parametrize(
    ("language", "cars", "cards"),
    [
        ("de", "0 Waggons, 1 Waggon, 2 Waggons, 5 Waggons, 22 Waggons", "1 rote Karte, 5 rote Karten"),
        ("es", "0 vagones, 1 vagón, 2 vagones, 5 vagones, 22 vagones", "1 carta roja, 5 cartas rojas"),
        ("fr", "0 wagon, 1 wagon, 2 wagons, 5 wagons, 22 wagons", "1 carte rouge, 5 cartes rouges"),
        ("pl", "0 wagonów, 1 wagon, 2 wagony, 5 wagonów, 22 wagony", "1 czerwona karta, 5 czerwonych kart"),
    ],
)
def test_counts_and_colours_agree_with_their_nouns(language, cars, cards):
    speak(language)
    assert ", ".join(tr("%n [car|cars]", n=count) for count in (0, 1, 2, 5, 22)) == cars
    assert ", ".join(cards_words(Card.RED, count) for count in (1, 5)) == cards


@each_language
def test_a_colours_list_of_forms_is_never_shown(language):
    speak(language)
    said = [
        *(color_name(card) for card in (*Card, None)),
        *(worded(card) for card in Card),
        *(worded(Refusal(reason, 2, 1, card)) for reason in Reason for card in COLORS),
    ]
    assert [each for each in said if "|" in each or "{" in each] == []
