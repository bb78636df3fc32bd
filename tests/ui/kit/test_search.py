import pytest

from ttr_qt.ui.kit.search import answers_to


@pytest.mark.parametrize(
    ("typed", "text", "found"),
    [
        ("elpaso", "El Paso – Houston", True),
        ("houston el-paso", "El Paso – Houston", True),
        ("saultstemarie", "Sault Ste. Marie", True),
        ("pasohou", "El Paso – Houston", False),
        ("stpetersb", "Petrograd – Riga", True),
        ("riga Petersburg", "Petrograd – Riga", True),
        ("Riga to St. Petersburg", "Petrograd – Riga", True),
        ("from riga—petrograd", "Petrograd – Riga", True),
        ("riga/petrograd", "Petrograd – Riga", True),
        ("riga→petrograd", "Petrograd – Riga", True),
        ("Riga to Rome", "Petrograd – Riga", False),
        ("to", "Petrograd – Riga", False),
        ("to", "Miami – Toronto", True),
        ("burg", "Petrograd – Riga", False),
    ],
)
def test_a_name_is_found_however_it_is_spaced_and_another_name_by_its_start(typed, text, found):
    assert answers_to(typed, text, ["St Petersburg"]) == found
