import pytest

from tests.succession.upheavals import game_of_upheavals


@pytest.mark.sweep(every=6)
@pytest.mark.parametrize("seed", [*range(10), 2563, 3508, 5622])
def test_a_game_of_deaths_partitions_and_returns_finishes_and_loses_no_move_unasked(seed):
    counts = game_of_upheavals(seed)
    assert counts["verified"] + counts["gaps"] == 1
