from ttr_qt.record.verdict import Gap, GapKind
from ttr_qt.ui.table.remarks import Remark, remarks_on

NAMES = ("Ann", "Bob", "Cy")


def test_a_computer_that_dies_in_a_shuffle_is_remarked_on_once():
    gaps = [
        Gap(GapKind.SHARE_MISSING, 1, 4, 4),
        Gap(GapKind.SHARE_MISSING, 2, 4, 4),
        Gap(GapKind.AWAY, 1, 5, 6),
        Gap(GapKind.SHARE_MISSING, 1, 9, 9),
    ]
    assert remarks_on(gaps, NAMES) == (
        Remark(4, "Cy’s computer had no part in this shuffle"),
        Remark(5, "The cards were shuffled without Bob, who was away"),
        Remark(9, "Bob’s computer had no part in this shuffle"),
    )
