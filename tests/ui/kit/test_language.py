import pytest

from ttr_qt.ui.kit.language import tr


@pytest.mark.parametrize(
    ("n", "words"), [(-28, "−28 points"), (-1, "−1 point"), (0, "0 points"), (1, "1 point"), (7, "7 points")]
)
def test_a_count_may_lie_below_zero(n, words):
    assert tr("%n [point|points]", n=n) == words
